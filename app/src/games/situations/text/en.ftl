situations-name = Yes-No Riddles
situations-blurb = Explain a strange story by asking yes-or-no questions
situations-search = lateral thinking puzzles, situations, black stories, данетки

## Set-up

situations-option-rounds = Riddles in a game

## Play

situations-narrates = { $name } is the narrator
situations-narrates-hint = The rest ask yes-or-no questions
situations-who-narrates = Who’s the narrator?
situations-swap = Another
situations-list = List
situations-own = My own
situations-read-first = Read the solution to yourself first
situations-begin = Tell the story
situations-open = Open the solution
situations-close = Hide the solution
situations-facts = What they need to work out
situations-hints = Hints
situations-list-title = Pick a riddle
situations-played = played
situations-type = Your own riddle
situations-field-text = The situation
situations-solution = Solution
situations-replies = The narrator’s reply
situations-help = Help
situations-rare-replies = Other replies
situations-yes = Yes
situations-no = No
situations-unanswerable = Can’t be answered
situations-two-in-one = That’s two questions
situations-irrelevant = Doesn’t matter
situations-replied = Question { $number }: { $reply }
situations-hint = Hint
situations-hinted = The narrator gives a hint
situations-solve = Solved!
situations-who-solved = Who solved it?
situations-grim = This riddle is too grim for children
situations-grim-hint = Switch off “With children” in Settings to go on with it
situations-grim-swap = Another riddle
situations-leave-round-ends = This riddle is dropped, and the next player narrates.
situations-leave-reveals = The solution is shown, so this can’t be undone.

## A first game

situations-intro-1 = The narrator reads out a strange story. Only they know what’s behind it.
situations-intro-2 = Ask anything that can be answered with yes or no.
situations-intro-3 = Whoever explains it all narrates the next one.
situations-coach-ask = Ask yes-or-no questions aloud. The narrator taps each answer

## The result and the rules page

situations-solved-by = { $questions ->
    [0] { $name } solves it
    [one] { $name } solves it in one question
   *[other] { $name } solves it in { $questions } questions
}
situations-revealed = What really happened
situations-verdict = { $count } solved
situations-diagram-story = A strange story
situations-diagram-ask = Yes, no, or doesn’t matter
situations-diagram-solve = The solver narrates next

## The history

situations-award-quick = Quickest detective
situations-highlight-quick = { $number ->
    [one] solved a riddle in { $number } question
   *[other] solved a riddle in { $number } questions
}
situations-award-solver = Master of riddles
situations-highlight-solver = { $number ->
    [one] solved { $number } riddle
   *[other] solved { $number } riddles
}
