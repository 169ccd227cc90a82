word-cards-name = Say, Show, Draw
word-cards-blurb = Explain, mime or draw a word for your team before time runs out
word-cards-search = activity, alias, pictionary, hat, teams, drawing, активити, объясни, покажи, нарисуй, алиас, шляпа
word-cards-title = { $preset ->
    [blitz] Blitz
    [together] Together
    [hat] Our hat
   *[classic] Say, Show, Draw
}

## Set-up

word-cards-preset-classic = Classic
word-cards-preset-classic-hint = In teams: one word a turn, and a minute to say, show or draw it
word-cards-preset-blitz = Blitz
word-cards-preset-blitz-hint = In teams: as many words as you can before the buzzer
word-cards-preset-together = Together
word-cards-preset-together-hint = For two or three: one team, against its own record
word-cards-preset-hat = Our hat
word-cards-preset-hat-hint = Everybody secretly adds words, and you play with those
word-cards-option-form = How to put it across
word-cards-option-form-hint = Always the same way; or the team picks each turn, or all three come up at random
word-cards-option-form-explain = Say
word-cards-option-form-mime = Show
word-cards-option-form-draw = Draw
word-cards-option-form-choice = Team picks
word-cards-option-form-lot = All three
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
word-cards-option-blitz-hint = As many as you can before the buzzer. Drawing is then done on paper
word-cards-option-together = One team
word-cards-option-together-hint = No rivals but your own record
word-cards-option-hat = Words from a hat
word-cards-option-hat-hint = Everybody who can read types in words, and the game lasts until they run out
word-cards-option-hat-words = Words from each player
word-cards-small-teams = Each team needs at least two players. Add players, have fewer teams, or choose Together.
word-cards-no-record = One team can’t set a record in a game that ends by cards. End it by time or by turns.

## Teams

word-cards-leave-round-ends = Their team starts this turn again, with its next player and a new word. A Blitz that has won words ends there, and keeps them.
word-cards-leave-regroups = Somebody changes sides, so that no team has fewer than two. If only three stay, they pool their cards and play on as one team, and nobody wins.
word-cards-leave-game-ends = The game ends with the score as it stands.

## A first game

word-cards-intro-1 = Play in teams, or all as one. On your turn, read a secret word on the phone.
word-cards-intro-2 = Explain it, mime it or draw it for your team before the time runs out.
word-cards-intro-3 = Each word guessed wins a card. Win more than your rivals, or beat your own record.
word-cards-coach-call = Tap any number to pick a word without seeing it
word-cards-coach-guess = Call out guesses, and tap “Guessed it!” for the right one

## The result and the rules page

word-cards-diagram-number = The other team picks a number, unseen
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
word-cards-award-together = Dream team
word-cards-highlight-together = { $number ->
    [one] { $number } word together
   *[other] { $number } words together
}
