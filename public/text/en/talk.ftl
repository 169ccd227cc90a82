talk-round = Round { $round } of { $rounds }
talk-change-lead = Someone else
talk-finish = Finish
talk-your-word = Your word
talk-memorise = Memorise the word
talk-swap-word = Another word
talk-peek-word = See the word
talk-turn-away = Turn the phone away from the others
talk-no-secret = There’s nothing secret for you to see right now
talk-guessed = Guessed it!
talk-not-guessed = Not guessed
talk-give-up = We give up
talk-give-up-sure = Give up?
talk-give-up-hint = Everybody will see the answer
talk-reveal = Show the answer
talk-time-up = Time’s up!
talk-time-up-hint = A guess at the buzzer still counts

## News and results

talk-swapped = { $name } asks for another word
talk-word-was = The word was “{ $word }”
talk-guessed-by = { $name } got it
talk-nobody-guessed = Nobody got it
talk-score-of = { $name }: { points }

## Refusals

talk-blank = Type something first.
talk-too-long = That is too long: { $most } characters at most.
talk-not-one-word = It has to be one word of two letters or more, with no digits.
talk-not-two-parts = A charade needs exactly two parts, like car+pet.
talk-no-solution = A riddle needs its solution too.
talk-small-team = Each team needs at least two players.
talk-pad-full = The page is full. Erase something to keep drawing.
