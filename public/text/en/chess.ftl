## The board

chess-white = White
chess-black = Black
chess-to-move = { $colour }, to move
chess-kind = { $letter ->
    [P] pawn
    [N] knight
    [B] bishop
    [R] rook
    [Q] queen
   *[K] king
}
chess-piece = { $letter ->
    [P] white pawn
    [N] white knight
    [B] white bishop
    [R] white rook
    [Q] white queen
    [K] white king
    [p] black pawn
    [n] black knight
    [b] black bishop
    [r] black rook
    [q] black queen
   *[k] black king
}
chess-spare = In reserve: { $piece }, { $count }
chess-guess = marker: { $piece }
chess-was-pawn = once a pawn
chess-in-check = in check
chess-capture-here = a capture was made here
chess-last-move = last move
chess-target = can be chosen
chess-promote = What does the pawn become?
chess-flip = Flip

## Draws and refusals

chess-offer-draw = Offer a draw
chess-draw-sure = A draw? Tap again
chess-resign-sure = Give up? Tap again
chess-news-offered = { $name } offers a draw
chess-end-repetition = The same position three times
chess-end-agreed = Drawn by agreement
chess-no-impossible = That piece can’t go there.

chess-hint-step = { $piece } { $from }–{ $to }
chess-hint-promotion = pawn { $from }–{ $to }, and make it a { $piece }
chess-hint-drop = drop a { $piece } on { $to }
chess-hint-draw = agree to the draw
