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

## Why a hint’s move is good

chessboard-why-mates = It’s mate.
chessboard-why-mates-in-two = It mates next move, whatever the reply.
chessboard-why-wins = It takes { $piece }, and nothing can take back.
chessboard-why-wins-exchange = It takes { $piece } with a cheaper piece.
chessboard-why-escapes = It gets you out of check.
chessboard-why-stops-mate = It stops a mate in one.
chessboard-why-promotes = The pawn becomes { $piece }.
chessboard-why-forks = It’s a fork: { $first } and { $second }.
chessboard-why-takes = It takes { $piece }, though they can take back.
chessboard-why-saves = It saves your { $piece }, which is under attack.
chessboard-why-checks = It gives check.
chessboard-why-attacks = It attacks { $piece }.
chessboard-why-castles = Castling takes the king out of the middle, and brings out a rook.
chessboard-why-develops = It brings a piece off the back rank.
chessboard-why-centre = It puts a pawn in the centre.
chessboard-why-runs = No pawn can stop this one. Steps left to promotion: { $count }.
chessboard-why-opens-file = None of your pawns blocks the rook on that file.
chessboard-why-king = They have no queen on the board, so the king can head for the centre.
chessboard-why-defends = It defends your { $piece }, which is under attack.
chessboard-why-frees = It opens { $count } more squares to your other pieces.
chessboard-why-covers = { $count ->
    [one] From there it covers { $count } square.
   *[other] From there it covers { $count } squares.
}
chessboard-why-level = The material on the board is level.
chessboard-why-ahead = Counting in pawns, you are { $count } ahead.
chessboard-why-behind = Counting in pawns, you are { $count } behind.
