kriegspiel-name = Kriegspiel
kriegspiel-title = { $preset ->
    [school] School Kriegspiel
   *[other] Kriegspiel
}
kriegspiel-blurb = Chess in which you can’t see the other side’s pieces
kriegspiel-search = blind chess dark fog of war umpire шахматы втёмную кригшпиль
kriegspiel-start = Set up the pieces

## Set-up

kriegspiel-preset-standard = Standard
kriegspiel-preset-standard-hint = The phone announces captures and checks to you both
kriegspiel-preset-school = School
kriegspiel-preset-school-hint = Harder: captures go unannounced, and pieces just vanish
kriegspiel-option-aloud = The phone speaks
kriegspiel-option-aloud-hint = The phone reads its announcements aloud, if it has a voice
kriegspiel-option-pawn-captures = Announce when a pawn can capture
kriegspiel-option-pawn-captures-hint = Whether you are told that one of your pawns could take something
kriegspiel-option-pawn-captures-told = Yes
kriegspiel-option-pawn-captures-counted = How many
kriegspiel-option-pawn-captures-asked = If asked
kriegspiel-option-pawn-captures-silent = Never
kriegspiel-option-captures = What’s announced after a capture
kriegspiel-option-captures-hint = Just the square, whether it was a pawn or a piece too, or nothing
kriegspiel-option-captures-square = Square
kriegspiel-option-captures-kind = Pawn or piece
kriegspiel-option-captures-silent = Nothing
kriegspiel-option-clocks = Clocks
kriegspiel-option-clocks-hint = Yours runs only while you hold the phone
kriegspiel-option-minutes = Minutes each

## The umpire

kriegspiel-no = No
kriegspiel-capture = Capture on { $square }
kriegspiel-capture-pawn = Pawn taken on { $square }
kriegspiel-capture-piece = Piece taken on { $square }
kriegspiel-check = Check { $way }
kriegspiel-double-check = Check { $one } and { $other }
kriegspiel-on-file = on the file
kriegspiel-on-rank = on the rank
kriegspiel-on-diagonal = on the diagonal
kriegspiel-by-knight = by a knight
kriegspiel-pawn-can-capture = A pawn can capture
kriegspiel-pawn-captures = { $count ->
    [one] One pawn capture
   *[other] { $count } pawn captures
}
kriegspiel-no-pawn-capture = No pawn can capture
kriegspiel-must-try-pawn = You must try a pawn capture
kriegspiel-draw-on-offer = A draw has been offered
kriegspiel-watched = A spectator has looked
kriegspiel-try-first = Try a move: tap a piece, then a square
kriegspiel-try-again = Try another move
kriegspiel-news-no = { $count ->
    [1] { $name } tries a move. No!
   *[other] { $name } tries { $count } moves. No!
}
kriegspiel-news-moved = { $name } has moved
kriegspiel-news-lost = You lose your { $piece } on { $square }
kriegspiel-news-loses = { $name } loses { $piece } on { $square }
kriegspiel-news-any-yes = { $name } asks “Any?” Try!
kriegspiel-news-any-no = { $name } asks “Any?” None
kriegspiel-news-looked = { $name } looks at their own board

## Screens

kriegspiel-men = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
kriegspiel-board-empty = The board, with every piece hidden
kriegspiel-board-own = Your pieces
kriegspiel-any = Any?
kriegspiel-log = History
kriegspiel-log-title = What the umpire said
kriegspiel-markers = Markers
kriegspiel-markers-hint = Tap a square to mark a guess, again to clear it
kriegspiel-spectate = Spectator
kriegspiel-spectate-title = Not for the players!
kriegspiel-spectate-warning = The next screen shows both sides’ pieces. Turn the phone away from the players, and keep a straight face. Both of them will be told that somebody looked.
kriegspiel-spectate-confirm = I’m not playing: show me
kriegspiel-spectator-only = For spectators’ eyes only

## Why not

kriegspiel-no-repeated = The umpire has already refused that this turn.
kriegspiel-no-pawn-first = You asked “Any?”, so try a pawn capture first.
kriegspiel-no-already-offered = Your offer still stands.

## A first game

kriegspiel-intro-1 = It’s chess, but you see only your own pieces.
kriegspiel-intro-2 = Try a move. If the phone says “No”, it isn’t possible: try another.
kriegspiel-intro-3 = Work out from the phone’s calls where the enemy king is, and mate it.

## Rules and results

kriegspiel-diagram-white = White takes something
kriegspiel-diagram-black = Black loses a pawn
kriegspiel-replay-move = { $number }. { $name }: { $tried }
kriegspiel-replay-refused = { $number }. { $name }: { $tried }? No!

kriegspiel-hint-any = ask “Any?”

## The history

kriegspiel-award-mate = Quickest blind mate
kriegspiel-highlight-mate = { $number ->
    [one] mate in { $number } move
   *[other] mate in { $number } moves
}
kriegspiel-award-noes = Most persistent
kriegspiel-highlight-noes = { $number ->
    [one] heard the umpire’s “no” once
   *[other] heard the umpire’s “no” { $number } times
}

## Why a hint’s move is good

kriegspiel-why-takes-back = The piece that took yours stands there.
kriegspiel-why-in-check = You are in check: if the move stands, it gets you out.
kriegspiel-why-pawn-can-take = The umpire says that a pawn of yours can capture.
kriegspiel-why-probes = If it stands, it captures; if not, you try again.
kriegspiel-why-promotes = The pawn reaches the last rank.
kriegspiel-why-guarded = Your { $piece } defends it there.
kriegspiel-why-reaches = From there it covers up to { $count } squares.
kriegspiel-why-asks = You learn whether a pawn can capture.
kriegspiel-why-men = Your pieces left, counting the king: { $count }.
kriegspiel-why-runs = Steps left to promotion: { $count }.
