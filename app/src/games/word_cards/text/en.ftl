word-cards-name = Say, Show, Draw
word-cards-blurb = Get a word across to your team before the time runs out
word-cards-search = activity, alias, pictionary, hat, teams, drawing, активити, объясни, покажи, нарисуй, алиас, шляпа
word-cards-title = { $preset ->
    [blitz] Blitz
    [together] Together
    [hat] Our hat
   *[classic] Say, Show, Draw
}

## Set-up

word-cards-preset-classic = Classic
word-cards-preset-classic-hint = In teams: one word a turn, and a minute to get it across
word-cards-preset-blitz = Blitz
word-cards-preset-blitz-hint = In teams: as many words as you can before the bell
word-cards-preset-together = Together
word-cards-preset-together-hint = For two or three: one team, against its own record
word-cards-preset-hat = Our hat
word-cards-preset-hat-hint = Everybody secretly adds words, and you play with those
word-cards-option-form = How to put it across
word-cards-option-form-hint = In words, gestures or a drawing; or the team picks each turn, or the phone does
word-cards-option-form-explain = Say
word-cards-option-form-mime = Show
word-cards-option-form-draw = Draw
word-cards-option-form-choice = Team picks
word-cards-option-form-lot = Random
word-cards-option-teams = Teams
word-cards-option-seconds = Seconds in a turn
word-cards-option-length = The game ends
word-cards-option-length-hint = After so many minutes, so many turns each, or when a team has guessed enough words
word-cards-option-length-time = By time
word-cards-option-length-laps = By turns
word-cards-option-length-cards = By cards
word-cards-option-minutes = Minutes
word-cards-option-laps = Turns each
word-cards-option-laps-hint = How many turns each team has; in one team, each player
word-cards-option-cards = Cards to win
word-cards-option-cards-hint = A team wins a card for each word that it guesses
word-cards-option-paper = Draw on paper
word-cards-option-paper-hint = The screen shows only the clock
word-cards-option-blitz = Many words a turn
word-cards-option-blitz-hint = As many as you can before the bell. Drawing is then done on paper
word-cards-option-together = One team
word-cards-option-together-hint = No rivals but your own record
word-cards-option-hat = Words from a hat
word-cards-option-hat-hint = Everybody types in words, and the game lasts until they run out
word-cards-option-hat-words = Words from each player
word-cards-small-teams = Each team needs at least two players. Add players, have fewer teams, or choose Together.
word-cards-no-record = One team can’t set a record in a game that ends by cards. End it by time or by laps.

## Teams

word-cards-team = { $colour ->
    [1] Oranges
    [2] Greens
    [3] Purples
   *[0] Blues
}
word-cards-line-up = The teams
word-cards-line-up-hint = Tap a player to move them to the next team
word-cards-team-name = Name of team { $number }
word-cards-starts = starts
word-cards-let-start = Let { $team } start
word-cards-shuffle = Shuffle teams
word-cards-begin = Begin
word-cards-score = Score
word-cards-record = Record
word-cards-joined = { $name } joins { $team }
word-cards-merged = The three who stay play on as one team
word-cards-dropped = { $name } leaves. The word was “{ $word }”
word-cards-leave-round-ends = Their team starts this turn again, with its next player and a new word. A Blitz that has won words ends there, and keeps them.
word-cards-leave-regroups = Somebody changes sides, so that no team has fewer than two. If only three stay, they pool their cards and play on as one team, and nobody wins.
word-cards-leave-game-ends = The game ends with the score as it stands.

## How much is left

word-cards-minutes-left = { $count ->
    [one] About a minute left
   *[other] About { $count } minutes left
}
word-cards-lap = Lap { $lap } of { $laps }
word-cards-to-cards = First to { $count } cards
word-cards-in-hat = { $count ->
    [0] The hat is empty
    [one] { $count } word in the hat
   *[other] { $count } words in the hat
}
word-cards-last-lap = The last lap
word-cards-tie-break = Tie-break
word-cards-tied = The leaders are level: one open round decides
word-cards-stop = Stop right now

## A turn

word-cards-performs = { $form ->
    [mime] { $name } mimes
    [draw] { $name } draws
   *[explain] { $name } explains
}
word-cards-task = { $form ->
    [mime] Show the word
    [draw] Draw the word
   *[explain] Explain the word
}
word-cards-rule = { $form ->
    [mime] Gestures only, and not a sound
    [draw] In silence, though you may nod
   *[explain] No words of the same root
}
word-cards-which-form = { $name }, how will you do it?
word-cards-call = { $team }, call a number
word-cards-form = { $form ->
    [mime] Show
    [draw] Draw
   *[explain] Say
}
word-cards-word-number = Word { $number }
word-cards-their-word = The rivals’ word
word-cards-swap = Another card
word-cards-start-clock = Start the clock
word-cards-open = Open round: everybody guesses
word-cards-open-leaders = Open round: all the leaders guess
word-cards-who-guessed = Which team got it?
word-cards-judge = Judge: { $name }
word-cards-foul = Foul
word-cards-won = “{ $word }”: a card for { $team }
word-cards-missed = Nobody got “{ $word }”
word-cards-fouled = A foul. The word was “{ $word }”
word-cards-share-drawing = Share the drawing
word-cards-drawn-word = “{ $word }”
word-cards-drawn-by = Drawn by { $name }
word-cards-sketch = The drawing
word-cards-keys = The arrows move the pencil. Space puts it down or lifts it.
word-cards-ink = { $ink ->
    [1] Red pencil
    [2] Blue pencil
    [3] Green pencil
   *[0] Black pencil
}
word-cards-erase = Rub out the last line
word-cards-unwipe = Bring the drawing back
word-cards-wipe = Rub out everything

## Blitz and the hat

word-cards-blitz-hint = As many words as you can in { $seconds } seconds. { $form ->
    [draw] Draw on paper, and keep the phone to yourself.
   *[other] Keep the phone to yourself.
}
word-cards-blitz-paused = The clock waits until they pick the phone up
word-cards-skip = Skip
word-cards-review = Check the list
word-cards-review-hint = Tap a word if it is marked wrongly
word-cards-confirm = All correct: +{ $count }
word-cards-scored = { $count ->
    [one] { $count } word guessed
   *[other] { $count } words guessed
}
word-cards-hat = Fill the hat
word-cards-hat-type = Your words for the hat
word-cards-hat-add = Into the hat
word-cards-added = { $count ->
    [0] { $name } adds nothing
    [one] { $name } adds a word
   *[other] { $name } adds { $count } words
}
word-cards-keep-hat = Keep the hat as a list
word-cards-hat-kept = Kept as “{ $name }”

## A first game

word-cards-intro-1 = Split into teams. On your turn, read a secret word on the phone.
word-cards-intro-2 = Explain it, mime it or draw it for your team before the time runs out.
word-cards-intro-3 = Each word guessed wins a card. The team with the most wins.
word-cards-coach-call = Tap any number: it picks the word, unseen
word-cards-coach-guess = Call out guesses, and tap “Guessed!” when one is right

## The result and the rules page

word-cards-winners = { $team } win
word-cards-diagram-number = The rivals call a number, blind
word-cards-diagram-forms = A minute to say, show or draw it
word-cards-diagram-red = A red word is open to all

## The history

word-cards-award-drawing = Best artist
word-cards-highlight-drawing = drew “{ $word }”, and it was guessed
word-cards-award-words = Best performer
word-cards-highlight-words = { $number ->
    [one] got { $number } word across
   *[other] got { $number } words across
}
