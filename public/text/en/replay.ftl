## Replays

replay-watch = Watch the replay
replay-of = Watch the replay: { $game }
replay-gone = This game has no replay. Only the latest 20 finished games keep theirs.
replay-viewpoint = Point of view
replay-all-open = All open
replay-seen-by = As { $name } saw it
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-on = Step forward
replay-scrubber = Point in the game
replay-step = Step { $number } of { $count }

## Reviews

review = Review
review-working = { $name }, looking for your turning points…
review-none = { $name }, no turning point was found: no single move clearly changed your chances.
review-found = { $name }, the game turned { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}
review-failed = Couldn’t finish the review.
review-retry = Try again
review-point = Turning point { $number }
game-chances = Chance to win
review-played = Played:
review-better = Better:
review-again = Try it again
review-practising = Practice
review-return = Back to the review
review-practice = That was practice, and doesn’t count.
