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
