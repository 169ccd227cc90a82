# A first game's pictures

intro-skip = Skip
intro-next = Next
intro-call = { $name }, slide up to start at once
intro-begin = Slide up to start at once
intro-picture = Picture { $number } of { $count }
play-for-real = Now the real game
intro-in-rules = How it goes, in pictures
