blitz-name = Blitz
blitz-blurb = Explain as many words to your team as you can in a minute
blitz-search = alias, taboo, articulate, explain, words, teams, блиц, алиас, элиас

## Set-up

blitz-preset-classic = Free skips
blitz-preset-classic-hint = Swipe right when they get it, and left to skip. The last word is anybody’s
blitz-preset-strict = Skips cost a point
blitz-preset-strict-hint = For strong teams: every word that you skip takes a point off your score
blitz-preset-together = Together
blitz-preset-together-hint = For two or three: one team, against its own record
blitz-option-together = One team
blitz-option-together-hint = No rivals but your own record
blitz-option-laps = Turns each
blitz-option-target = Points to win
blitz-option-seconds = Seconds in a turn
blitz-option-teams = Teams
blitz-option-penalty = A skip costs a point
blitz-option-penalty-hint = A score never falls below zero
blitz-small-teams = Each team needs at least two players. Add players, have fewer teams, or choose Together.
blitz-leave-round-ends = Their turn ends. Any words already guessed count; if there are none, a teammate starts it again.
blitz-leave-regroups = Somebody changes sides, so that no team has fewer than two. If only three stay, they pool their points and play on as one team, and nobody wins.
blitz-leave-game-ends = The game ends with the score as it stands.

## A first game

blitz-intro-1 = Play in teams, or all as one. On your turn, explain the word on the screen without saying it.
blitz-intro-2 = They got it? Swipe right for a point. Stuck? Swipe left to skip.
blitz-intro-3 = At the buzzer, anybody may guess the last word. Beat your rivals, or your own record.
blitz-coach-swipe = Swipe right when they get it, left to skip
blitz-coach-last-word = Tap the team that says the word first

## The rules page

blitz-diagram-swipe = Right to score, left to skip
blitz-diagram-bell = The last word is open to all
blitz-diagram-target = First to the target wins

## The history

blitz-award-turn = Fastest talker
blitz-highlight-turn = { $number ->
    [one] got { $number } word across in one turn
   *[other] got { $number } words across in one turn
}
blitz-award-words = Best explainer
blitz-highlight-words = { $number ->
    [one] got { $number } word across
   *[other] got { $number } words across
}
blitz-award-together = Dream team
blitz-highlight-together = { $number ->
    [one] { $number } word together
   *[other] { $number } words together
}
