swedish-chess-name = Swedish Chess
swedish-chess-title = { $preset ->
    [bughouse] Bughouse
   *[other] Swedish Chess
}
swedish-chess-blurb = Chess in pairs: the pieces you take go to your partner
swedish-chess-search = bughouse tandem double siamese team drops crazyhouse шведки шведские шахматы
swedish-chess-start = Set up the boards
swedish-chess-progress = { $count ->
    [one] { $count } move made
   *[other] { $count } moves made
}

## Set-up

swedish-chess-preset-swedish = Swedish
swedish-chess-preset-swedish-hint = Take turns, with no clocks. The first and last players team up against the middle two
swedish-chess-preset-bughouse = Bughouse
swedish-chess-preset-bughouse-hint = Both boards at once, against the clock. The teams are the same
swedish-chess-option-order = Order of play
swedish-chess-option-order-hint = The two boards take turns, or each goes at its own pace
swedish-chess-option-order-turns = In turn
swedish-chess-option-order-free = Free, with clocks
swedish-chess-option-minutes = Minutes each
swedish-chess-option-drop-mates = Drops can checkmate
swedish-chess-option-drop-mates-hint = You can drop a piece from your partner to give checkmate, not just check
swedish-chess-option-plain-promotion = Normal promotion
swedish-chess-option-plain-promotion-hint = A pawn becomes any piece, instead of taking one off the other board
swedish-chess-option-back-to-pawns = Promoted pieces go back to pawns
swedish-chess-option-back-to-pawns-hint = Whoever captures one gives their partner only a pawn

## The table

swedish-chess-board = Board { $letter }
swedish-chess-waiting = waiting
swedish-chess-agrees = draw?
swedish-chess-tip-start = { $name } starts. { swedish-chess-news-begun }
swedish-chess-tip-drop = To drop a piece, tap it in your reserve, then a square
swedish-chess-steal = { $name }, pick a piece off the other board for your pawn
swedish-chess-steal-here = Tap a circled piece
swedish-chess-steal-from-copy = { $name }, tap a circled piece on your own board to steal it
swedish-chess-copy-of = A copy of board { $letter }
swedish-chess-flip = Turn the boards round
swedish-chess-agree-draw = We all agree to a draw
swedish-chess-resign = { $one } and { $other } resign

## What happens

swedish-chess-news-begun = Partners sit on the same side of the boards
swedish-chess-news-step = { $name }: { $piece } { $from }–{ $to }
swedish-chess-news-castles = { $name } castles
swedish-chess-news-drop = { $name } drops a { $piece } on { $to }
swedish-chess-news-theft = { $name } steals a { $piece } for { $to }
swedish-chess-news-promotion = { $name } promotes to a { $piece } on { $to }
swedish-chess-news-took = A { $piece } for their partner
swedish-chess-news-check = Check!
swedish-chess-news-waits = { $name } has no move, and waits for a piece

## Why not

swedish-chess-no-occupied = A piece can be dropped only on an empty square.
swedish-chess-no-back-rank = A pawn can’t be dropped on the first or last rank.
swedish-chess-no-mating-drop = A drop may give check, but not mate.
swedish-chess-no-nothing-to-steal = The other board has no piece to steal, so the pawn has to wait.
swedish-chess-no-not-loot = Pick a queen, rook, bishop or knight of your own colour.
swedish-chess-no-uncovers = Taking that piece would uncover an attack on a king.

## A first game

swedish-chess-intro-1 = Two teams play chess on two boards. Partners sit side by side.
swedish-chess-intro-2 = What you capture goes to your partner, who can drop it on an empty square.
swedish-chess-intro-3 = The first mate on either board wins for the team.
swedish-chess-coach-move = To move, tap a piece and then a square, or drag it

## Rules and results

swedish-chess-diagram-capture = You take a knight…
swedish-chess-diagram-drop = …and your partner drops it
swedish-chess-winners = { $one } and { $other } win
swedish-chess-end-mate = { $name } is checkmated
swedish-chess-end-resigned = { $name } resigns for the team
swedish-chess-end-flag = { $name } has run out of time
swedish-chess-end-stuck-in-check = Both boards are stuck, and { $name } is in check
swedish-chess-end-stuck = Both boards are stuck

swedish-chess-hint = { $name }, { $advice }
swedish-chess-hint-theft = { $step }, and steal the { $piece } on { $from }

## The history

swedish-chess-award-mate = Quickest mate
swedish-chess-highlight-mate = { $number ->
    [one] mate after { $number } move on the two boards
   *[other] mate after { $number } moves on the two boards
}
swedish-chess-award-supplier = Best partner
swedish-chess-highlight-supplier = { $number ->
    [one] took { $number } piece for their partner
   *[other] took { $number } pieces for their partner
}
