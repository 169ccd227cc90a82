chess-name = Chess
chess-blurb = Trap the other king, across the phone or against a bot
chess-search = classic checkmate blitz rapid шахматы
chess-start = Set up the pieces

## Set-up

chess-preset-casual = No clock
chess-preset-casual-hint = Think for as long as you like
chess-preset-rapid = Rapid
chess-preset-rapid-hint = Ten minutes each, and five seconds more for every move
chess-preset-blitz = Blitz
chess-preset-blitz-hint = Three minutes each, and two seconds more for every move
chess-option-clocks = Clocks
chess-option-clocks-hint = They start with the first move
chess-option-minutes = Minutes each
chess-option-increment = Seconds added for a move

## Play

chess-board = The board
chess-captured = Captured: { $pieces }
chess-take-back = Take a move back
chess-menu = Draw or resign
chess-ask-draw = Agree to a draw?
chess-decline-draw = Play on
chess-ask-takeback = Allow a takeback?
chess-allow-takeback = Allow it
chess-decline-takeback = The move stands
chess-claim = Claim a draw
chess-claim-sure = { $why }. Tap again
chess-claim-by-move = Play { $played } and draw? Tap again
chess-no-castling = The king can’t castle out of check, through it or into it.
chess-hint-play-on = play on, and turn the draw down
chess-hint-claim = claim the draw

chess-news-moved = { $name }: { $played }
chess-news-checks = { $name }: { $played }. Check!
chess-news-asks-back = { $name } asks to take a move back
chess-news-took-back = { $name } takes a move back
chess-news-move-stands = { $name } says the move stands
chess-news-plays-on = { $name } turns the draw down

## Rules and results

chess-diagram-mate = Mate: White wins
chess-diagram-stalemate = Stalemate: a draw

## A first game

chess-intro-1 = White starts, and you take turns to move one piece.
chess-intro-2 = Tap a piece to see where it can go. Land on an enemy piece to capture it.
chess-intro-3 = Attack the king so that it can’t be saved. That is mate, and you win.
chess-coach-move = White starts: tap a piece and then a square, or drag it
chess-coach-check = Check! Move the king, block, or capture the attacker

## The history

chess-award-mate = Quickest checkmate
chess-highlight-mate = mate on move { $number }
chess-award-comeback = Best comeback
chess-highlight-comeback = won from { $number } points of material down

## The daily challenge

chess-daily = Chess: mate in two
chess-daily-goal = White to play and mate in two
chess-daily-failed = That isn’t mate in two. Only one first move does it.

## The review

chess-allows-mate = The move that was played allows a mate in one.
chess-leaves-piece = The move that was played leaves { $piece } to be taken on { $square }.
