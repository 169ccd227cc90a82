## What the shell asks for. `search` has other names for the game, among them its name in the other language.

game-template-name = Game Template
game-template-blurb = Keep your secret number, or risk a swap. The highest wins.
game-template-search = numbers luck
game-template-option-highest = Highest number

## Play

game-template-keep = Keep
game-template-swap = Swap
game-template-decided = ready
game-template-not-now = It isn’t your turn.
game-template-progress = still to choose: { $count }
game-template-news-kept = { $name } keeps their number
game-template-news-swapped = { $name } swaps their number
game-template-news-left = { $name } leaves the game
game-template-news-drew = Your new number is { $number }

## The result

game-template-draw = A draw
game-template-verdict = number { $number }
