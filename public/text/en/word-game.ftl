## Teams

word-game-team = { $colour ->
    [1] Oranges
    [2] Greens
    [3] Purples
   *[0] Blues
}
word-game-line-up = The teams
word-game-line-up-hint = Tap a player to move them to the next team
word-game-team-name = Name of team { $number }
word-game-starts = goes first
word-game-let-start = Let { $team } go first
word-game-shuffle = Shuffle teams
word-game-begin = Begin
word-game-score = Score
word-game-turn-number = Turn
word-game-turns-taken = { $count ->
    [one] Turn
   *[other] Turns
}
word-game-record = Record
word-game-joined = { $name } joins { $team }
word-game-merged = The three who are left play on as one team
word-game-dropped = { $name } leaves. The word was “{ $word }”

## How much is left

word-game-minutes-left = { $count ->
    [one] About a minute left
   *[other] About { $count } minutes left
}
word-game-lap = Lap { $lap } of { $laps }
word-game-to-cards = First to { $count } cards
word-game-to-points = First to { $count } points
word-game-in-hat = { $count ->
    [0] The hat is empty
    [one] { $count } word in the hat
   *[other] { $count } words in the hat
}
word-game-last-lap = The last lap
word-game-tie-break = Tie-break
word-game-tied = The leaders are tied: an open round decides it
word-game-extra-lap = The leaders are tied, so everybody plays one more lap
word-game-stop = Stop right now

## A turn

word-game-performs = { $form ->
    [mime] { $name } mimes
    [draw] { $name } draws
    [clue] { $name } gives the clues
   *[explain] { $name } explains
}
word-game-task = { $form ->
    [mime] Act it out
    [draw] Draw it
    [clue] Give a clue
   *[explain] Explain it
}
word-game-rule = { $form ->
    [mime] Gestures only, and not a sound
    [draw] No talking, but you may nod
    [clue] Just one word, said once
   *[explain] Don’t say the word or any part of it
}
word-game-which-form = { $name }, how will you do it?
word-game-call = { $team }, call a number
word-game-form = { $form ->
    [mime] Show
    [draw] Draw
    [clue] One word
   *[explain] Say
}
word-game-word-number = Word { $number }
word-game-their-word = The other team’s word
word-game-swap = Another card
word-game-start-clock = Start the clock
word-game-open = Open round: everybody guesses
word-game-open-leaders = Open round: all the leaders guess
word-game-who-guessed = Which team got it?
word-game-guessers = { $names } { $count ->
    [1] guesses
   *[other] guess
}
word-game-team-guesses = Guessing: { $team }
word-game-judge = Judge: { $name }
word-game-foul = Foul
word-game-won = “{ $word }”: a card for { $team }
word-game-missed = Nobody got “{ $word }”
word-game-fouled = A foul. The word was “{ $word }”
word-game-share-drawing = Share the drawing of “{ $word }” by { $name }
word-game-drawn-word = “{ $word }”
word-game-drawn-by = Drawn by { $name }
word-game-sketch = The drawing
word-game-keys = The arrows move the pencil. Space puts it down or lifts it.
word-game-ink = { $ink ->
    [1] Red pencil
    [2] Blue pencil
    [3] Green pencil
   *[0] Black pencil
}
word-game-erase = Undo the last line
word-game-unwipe = Bring the drawing back
word-game-wipe = Clear the page

## Many words a turn, and the hat

word-game-blitz-hint = As many words as you can in { $seconds } seconds. { $form ->
    [draw] Draw on paper, and keep the phone to yourself.
   *[other] Keep the phone to yourself.
}
word-game-paused = The clock is stopped until they pick up the phone
word-game-skip = Skip
word-game-skip-at-a-cost = Skip: −1
word-game-put-back = Put it back
word-game-last-word = The last word
word-game-last-word-hint = { $name } keeps explaining, and any team may guess
word-game-snatched = { $team } steal the last word, “{ $word }”
word-game-time-left = { $count ->
    [one] You still have { $count } second of your turn.
   *[other] You still have { $count } seconds of your turn.
}
word-game-next-round = { $form ->
    [clue] All the words go back in. Last round: one-word clues
   *[mime] All the words go back in. This time, act them out
}
word-game-review = Check the list
word-game-review-hint = Tap a word to change its mark
word-game-confirm = All correct: { $points }
word-game-scored = { $count ->
    [one] { $count } word guessed
   *[other] { $count } words guessed
}
word-game-emptied = The hat is empty
word-game-hat = Fill the hat
word-game-only-guess = This hat has no pictures, so { $names } { $count ->
    [1] only guesses
   *[other] only guess
}
word-game-hat-type = Your words for the hat
word-game-hat-add = Into the hat
word-game-added = { $count ->
    [0] { $name } adds nothing
    [one] { $name } adds a word
   *[other] { $name } adds { $count } words
}
word-game-keep-hat = Keep the hat as a list
word-game-hat-list = Our hat
word-game-hat-kept = Kept as “{ $name }”

## The result

word-game-winners = { $team } win
word-game-gallery = Our gallery
word-game-share-gallery = Share the gallery
