## Tonight, and the history

history = History
# How dates are written.
history-locale = en-GB
history-tonight = Tonight: { history-games }
history-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
history-evenings = { $count ->
    [one] { $count } evening
   *[other] { $count } evenings
}
history-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
history-lasts = { $count ->
    [one] came last once
   *[other] came last { $count } times
}
history-length = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
history-lead = { $count ->
    [0] Nobody is ahead yet
    [1] { $names } leads
   *[other] { $names } share the lead
}
history-leads-then = { $name } leads, then { $next }
history-others = { $count } more
history-rule = Each game is out of 10: the more of the table you beat, the more you get. A draw or sitting out is 5, and teammates get the same.
history-tie = Ties go to whoever has more wins.
history-place = Place { $place }: { points }
history-nothing = No games yet tonight
history-over = The evening is over
history-choose = Choose a game
history-end = End the evening
history-resume = Keep playing tonight
history-earlier = Earlier evenings
history-more = Show more
history-people = Players
history-best = Record: { $deed }
history-played-by = Played by { $names }
history-finish = { $place ->
    [0] { $name }: { points }
   *[other] { $name }: place { $place }, { points }
}
history-delete = { $game }: delete from the history
history-undelete = { $game }: put it back
history-deleted = Deleted

## Podiums and trips

history-evening = Evening of { $day }
history-trip = Trip: { $days }
history-times = { history-games } out of { $games }
history-join = Combine with the previous evening into a trip
history-split = Split into evenings
history-whole-trip = The whole trip

## In backups and in quarantine

history-record-latest = The last evening
history-record-earlier = Earlier evenings
history-record-name = the history of your games
