mafia-name = Mafia
mafia-heading = Mafia · { $time }
mafia-blurb = Vote out the secret killers, who shoot blind. No special roles
mafia-search = mafia werewolf school classic мафия
mafia-start = Deal the roles
mafia-losses = Losses
mafia-progress = { $count } alive
mafia-leave-eliminated = They are out, as if dead, which may decide the game.
mafia-leave-reveals = It can’t be undone: it may end the game at once, and if roles are shown on death, theirs is.
mafia-diagram-mafia = A few, who know each other, shoot by night
mafia-diagram-honest = The many, who know nothing, vote by day
mafia-cast-mafia = Mafia: { $count }
mafia-cast-honest = Citizens: { $count }

## Set-up

mafia-preset-pass = { -pass }
mafia-preset-pass-hint = { -pass-hint }
mafia-preset-middle = { -middle }
mafia-preset-middle-hint = The phone is the host: it calls the first night aloud, and reads the news
mafia-preset-host = { -host }
mafia-preset-host-hint = { -host-hint }
mafia-option-count = Number of mafia
mafia-option-count-hint = Usual depends on how many play. With Secret, nobody is told the number
mafia-option-count-usual = Usual
mafia-option-count-secret = Secret
mafia-option-no-end = No end announced
mafia-option-no-end-hint = The phone won’t say when the last of the mafia is out. The rest must declare it, and lose if they are wrong
mafia-option-strict = Strict nights
mafia-option-strict-hint = At night, anybody who isn’t mafia must tap Nobody. Tapping a name puts them out of the game
mafia-option-outnumber = End when outnumbered
mafia-option-outnumber-hint = The mafia win as soon as they outnumber everybody else
mafia-option-open-roles = Roles shown on death
mafia-option-open-roles-hint = Everybody learns whether the dead were mafia. Easier for beginners
mafia-option-day-minutes = Minutes of talk before voting
mafia-option-day-minutes-off = No limit
mafia-too-many = The citizens must outnumber the mafia. Pick a smaller number, or add players.

## A player's own screen

mafia-role = { $side ->
    [mafia] Mafia
   *[honest] Honest citizen
}
mafia-card = { $side ->
    [mafia] Pass for a citizen by day. By night, aim where the others will: you won’t see their shots.
   *[honest] Find the mafia and vote them out. All you have is what people say, and how they say it.
}
mafia-card-honest = Anybody at this table could be one of them.
mafia-card-hold-fire = Pick Nobody tonight, or lightning strikes you.
mafia-card-will-meet = You will meet the others on the first night.
mafia-card-allies = { $count ->
    [0] You are on your own, with no one to trust.
   *[other] The other mafia: { $names }.
}
mafia-card-planner = The plan is up to you: next, pick the first three victims in order.
mafia-card-plan = { $count ->
    [0] The plan has run out.
   *[other] The plan: { $names }.
}
mafia-task-order = Tap three in order. First mafioso: the victims. Everybody else: your suspects.
mafia-order-hint = The first mafioso’s three become the plan on the mafia’s cards. Everybody else’s are just guesses.
mafia-task-night = Mafia: this is your shot. Citizens: name a suspect, just for the story.
mafia-task-strict = Mafia: this is your shot. Citizens: pick Nobody, or lightning strikes.
mafia-task-eclipse = Shoot at as many as you like. Whoever is hit most dies.
mafia-answer = Your choice
mafia-answer-hint = Nobody sees it until the game is over.

## The night

mafia-sound-check-hint = It will call the first night while your eyes are closed. Turn it up. If it has to be quiet, the role cards can name the mafia instead.
mafia-dusk = Night falls. Everybody, close your eyes
mafia-dusk-hint = Then call each name, and tap the raised hands
mafia-eyes-closed = All eyes are closed
mafia-tone-wake = Only the mafia open their eyes
mafia-meeting = Mafia, open your eyes
mafia-meeting-hint = Find each other, and agree without a word who to shoot on the nights to come
mafia-night = Night falls. The phone goes round
mafia-call = “{ $name }.” Who fires?
mafia-call-hint = Call the name, and tap whoever raises a hand
mafia-hands = { $count ->
    [0] No hands: next
    [one] One hand: next
   *[other] { $count } hands: next
}
mafia-all-shot = That’s everybody
mafia-all-shot-hint = Tap a name to change who fired
mafia-hands-list = Check the hands
mafia-hands-at = { $count ->
    [0] { $name }: no hands
    [1] { $name }: { $names } fires
   *[other] { $name }: { $names } fire
}
mafia-shot-at = Hands raised: { $count }
mafia-mend = Who fired at { $name }?
mafia-mend-hint = Tap to add or remove a hand
mafia-morning = Morning. { $news }
mafia-morning-first = Morning. The town wakes up, and the mafia with it
mafia-morning-calm = Everybody made it through the night.
mafia-killed = { $name } is dead
mafia-dead-are-silent = The dead keep silent
mafia-ask = Any shots?
mafia-shots-yes = Yes, there was shooting last night
mafia-shots-no = No, not a shot was fired last night

## The day

mafia-talk = Who is mafia?
mafia-talk-hint = Tap a player to hold a vote
mafia-vote = Execute { $name }?
mafia-needed = It takes { $count } votes out of { $living }
mafia-carried = Carried
mafia-not-carried = Not carried
mafia-spared = The vote on { $name } fails
mafia-executed = The town executes { $name }
mafia-undecided = Can’t decide
mafia-round-begins = Everybody is put to the vote in turn
mafia-eclipse = A solar eclipse! Everybody shoots
mafia-eclipse-blind = An eclipse! Everybody, close your eyes
mafia-eclipse-ends = The sun comes out
mafia-eclipsed = { $name } falls in the eclipse
mafia-tie = A tie, so shoot again: { $names }
mafia-tie-blind = A tie! Eyes closed, and shoot again
mafia-candidate = Tied
mafia-deadlock = The same tie three times: nobody dies
mafia-called-off = Only one of the tied is left, so nobody is shot
mafia-wills-hint = Then the living may leave wills: who to suspect if they die
mafia-will = Leave a will
mafia-will-whose = Whose will is it?
mafia-will-about = { $name }: “If I die, the mafia is…”
mafia-will-is = { $name }’s will: { $about } is mafia
mafia-nightfall = End the day
mafia-unmasked = { $name } was { $side ->
    [mafia] mafia
   *[honest] an honest citizen
}
mafia-strike = Ball lightning
mafia-strike-hint = Tap whoever broke the rules at night
mafia-strike-sure = Strike { $name }?
mafia-strike-later = It strikes when the light returns, with no reason given
mafia-pardon-sure = Call off the lightning for { $name }?
mafia-strike-final = It can’t be taken back
mafia-struck = Ball lightning strikes { $name }
mafia-take-over = { $name } takes over as host
mafia-hosts = { $name } is the host now
mafia-declare = All gone?
mafia-declare-sure = Declare the mafia gone? If you’re wrong, you lose
mafia-draw-offer = Three days and nights with no death: you can call it a draw
mafia-draw-sure = End in a draw?

## A first game

mafia-intro-1 = A few of you are secretly mafia. They know each other, and the rest know nothing.
mafia-intro-2 = By night the mafia shoot blind, and kill only if enough of them pick the same victim.
mafia-intro-3 = By day, argue and vote a suspect out. The side that survives wins.
mafia-coach-vote = All in favour raise a hand. Count them, and tap the result

## The end

mafia-enemy = The mafia, unmasked
mafia-won-honest = The town wins
mafia-won-mafia = The mafia win
mafia-won-false-dawn = Too soon to celebrate: the mafia win
mafia-story-cast = { $count ->
    [1] All along, the mafia was just one player: { $names }.
   *[other] All along, the mafia were { $names }.
} Everybody else was innocent.
mafia-story-plan = The mafia draw up a list: { $names }.
mafia-story-shot = { $name } takes aim at { $at }.
mafia-story-second-shot = { $name } gets carried away, and fires at { $at }.
mafia-story-honest-shot = { $name }, an honest citizen who should know better, fires at { $at }.
mafia-story-no-shots = The mafia hold their fire.
mafia-story-suspects = { $names } { $count ->
    [1] suspects
   *[other] suspect
} { $name }, { $side ->
    [mafia] and rightly so.
   *[honest] but wrongly.
}
mafia-story-killed = { $side ->
    [mafia] { $name } is found dead: the mafia have shot one of their own.
   *[honest] { $name } doesn’t wake up.
}
mafia-story-executed = { $side ->
    [mafia] The town executes { $name }, and rightly so.
   *[honest] The town executes { $name }, who was innocent all along.
}
mafia-story-spared = { $side ->
    [mafia] { $name } is put to the vote, and gets away with it.
   *[honest] { $name } is put to the vote, and is spared.
}
mafia-story-eclipse = The sun goes dark.
mafia-story-volley = { $names } { $count ->
    [1] fires
   *[other] fire
} at { $name }.
mafia-story-eclipsed = { $side ->
    [mafia] When the light returns, { $name } lies dead: one mafioso fewer.
   *[honest] When the light returns, { $name } lies dead, and innocent.
}
mafia-story-struck = Ball lightning strikes { $name }, { $side ->
    [mafia] one of the mafia.
   *[honest] an honest citizen.
}
mafia-story-will = { $name } leaves a will that names { $about }, { $side ->
    [mafia] and it is spot on.
   *[honest] and it is wide of the mark.
}

## The history

mafia-award-bluff = Best bluff
mafia-highlight-bluff = { $number ->
    [one] fooled the town for { $number } day, and won
   *[other] fooled the town for { $number } days, and won
}
mafia-award-hunch = Best hunch
mafia-highlight-hunch = { $number ->
    [one] picked out the mafia once
   *[other] picked out the mafia { $number } times
}
