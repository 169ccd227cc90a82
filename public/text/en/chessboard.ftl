## The board

chessboard-white = White
chessboard-black = Black
chessboard-to-move = { $colour }, to move
chessboard-kind = { $letter ->
    [P] pawn
    [N] knight
    [B] bishop
    [R] rook
    [Q] queen
   *[K] king
}
chessboard-piece = { $letter ->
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
chessboard-spare = In reserve: { $piece }, { $count }
chessboard-guess = marker: { $piece }
chessboard-was-pawn = promoted pawn
chessboard-in-check = in check
chessboard-capture-here = a capture was made here
chessboard-last-move = last move
chessboard-target = can be chosen
chessboard-promote = Promote the pawn to what?
chessboard-flip = Flip

## Draws and refusals

chessboard-offer-draw = Offer a draw
chessboard-draw-sure = A draw? Tap again
chessboard-resign-sure = Resign? Tap again
chessboard-news-offered = { $name } offers a draw
chessboard-end-repetition = Threefold repetition
chessboard-end-agreed = Drawn by agreement
chessboard-no-king-in-check = Your king would be in check.
chessboard-no-impossible = That piece can’t go there.

chessboard-hint-step = { $piece } { $from }–{ $to }
chessboard-hint-promotion = pawn { $from }–{ $to }, and make it a { $piece }
chessboard-hint-drop = drop a { $piece } on { $to }
chessboard-hint-draw = agree to the draw

## A game on one board

chessboard-end-mate = Checkmate
chessboard-end-resigned = { $colour } resigns
chessboard-end-flag = { $colour } has run out of time
chessboard-end-flag-drawn = Time is up, but the other side has nothing to mate with
chessboard-end-stalemate = Stalemate
chessboard-end-dead = Neither side has enough pieces to mate
chessboard-end-fifty = Fifty moves with no capture or pawn move
chessboard-end-fivefold = Fivefold repetition
chessboard-end-seventy-five = Seventy-five moves with no capture or pawn move
chessboard-a-piece = { $letter ->
    [N] a knight
    [B] a bishop
    [R] a rook
    [Q] a queen
   *[P] a pawn
}
chessboard-export = Save as PGN
chessboard-resign = Resign
chessboard-accept-draw = Accept the draw
chessboard-news-begun = { $name } has White
chessboard-progress = move { $number }
chessboard-castles = castles { $from }–{ $to }
chessboard-takes = takes { $piece }
chessboard-en-passant = takes a pawn en passant
chessboard-promotes = promotes to { $piece }
chessboard-whole = The full board
