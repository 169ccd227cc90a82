hat-name = The Hat
hat-blurb = The same words three times: explain them, act them out, then say just one word
hat-search = fishbowl, salad bowl, celebrities, time’s up, words, teams, шляпа

## Set-up

hat-preset-dealt = Ready-made words
hat-preset-dealt-hint = The phone fills the hat, and you can start at once
hat-preset-written = Your own words
hat-preset-written-hint = The phone goes round, and everybody secretly adds a few
hat-preset-together = Together
hat-preset-together-hint = For two or three: one team, in as few turns as it can
hat-option-together = One team
hat-option-together-hint = Everybody guesses, and the fewer turns the better
hat-option-written = Write your own words
hat-option-written-hint = If somebody can’t read yet, the phone fills the hat with pictures instead
hat-option-hat-words = Words from each player
hat-option-size = Words in the hat
hat-option-seconds = Seconds in a turn
hat-option-teams = Teams
hat-option-skips = Allow skips
hat-option-skips-hint = A hard word can go back in the hat, at no cost
hat-small-teams = Each team needs at least two players. Add players, have fewer teams, or choose Together.
hat-leave-round-ends = Their turn ends, and their word goes back in the hat. Any words already guessed count; if there are none, a teammate starts it again.
hat-leave-regroups = Somebody changes sides, so that no team has fewer than two. If only three stay, they pool their points and play on as one team, and nobody wins.
hat-leave-game-ends = The game ends with the score as it stands.

## A first game

hat-intro-1 = Play in teams, or all as one. The hat is filled with secret words.
hat-intro-2 = Take turns explaining as many as you can, until the hat is empty.
hat-intro-3 = Then the same words go back in twice: to act out, and for one-word clues.
hat-coach-swipe = Swipe right when they get it
hat-coach-remember = Remember these words: each is played three times

## The rules page

hat-diagram = { $form ->
    [mime] Then act out the same words
    [clue] Last, give just one word
   *[explain] First, explain them
}

## The history

hat-award-words = Master of the hat
hat-highlight-words = { $number ->
    [one] got { $number } word across
   *[other] got { $number } words across
}
hat-award-mimed = Silent film star
hat-highlight-mimed = { $number ->
    [one] got { $number } word across without a sound
   *[other] got { $number } words across without a sound
}
hat-award-together = Mind readers
hat-highlight-together = { $number ->
    [one] all three rounds in { $number } turn
   *[other] all three rounds in { $number } turns
}
