## A game for fewer, or for more

setup-who-plays = Waiting their turn
setup-sitting-out = They play next time. Tap one to swap them in
setup-missing = { $count ->
    [one] { $count } more player needed
   *[other] { $count } more players needed
}
setup-missing-hint = Stand-ins join for this game only
setup-guests = Guests
setup-bots = Bots
setup-play-preset = Play “{ $preset }”
setup-games-for = Games for { $count }
setup-guest = { $name }, a guest
setup-bot-for = A bot plays for { $name }
setup-with-guests = { $count ->
    [1] with a guest
   *[other] with { $count } guests
}
setup-with-bots = { $count ->
    [1] with a bot
   *[other] with { $count } bots
}
setup-sit-out = { $count ->
    [one] { $count } sits out
   *[other] { $count } sit out
}
rematch-seat = { $how ->
    [late] { $name } plays too
    [back] { $name } plays again
    [bot] A bot plays for { $name }
   *[out] { $name } sits out
}

## People and companies

people = People
people-who = Who’s here
people-hint = Tap to add or remove
people-edit = Rename or forget
people-cant-read = Who can’t read yet?
people-cant-read-hint = They get pictures, or tasks read aloud
people-name = Name of person { $number }
people-forget = { $name }: forget
people-forgotten = { $name } has been removed
company-add = Group
company-new = New group
company-name = Name of the group
company-name-hint = Name it: Family, Friends…
company-delete = Delete the group
company-deleted = Group deleted. Its people are still here
bring-back = Undo
