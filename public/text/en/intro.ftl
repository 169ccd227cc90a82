# A first game's pictures

intro-skip = Skip
intro-next = Next
intro-begin = Straight to the game
intro-picture = Picture { $number } of { $count }
play-for-real = Now the real game
intro-in-rules = How it goes, in pictures
