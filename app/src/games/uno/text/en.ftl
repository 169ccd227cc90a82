uno-name = Last Card
uno-blurb = Match the colour or number, and be the first to run out of cards, as in UNO
uno-search = uno уно последняя карта cards карты crazy eights wild colours
uno-shortened = One round
uno-start = Deal the cards
uno-progress = round { $number }

## Set-up

uno-preset-house = House
uno-preset-house-hint = Simpler: the “draw four” card can be played at any time
uno-preset-official = Official
uno-preset-official-hint = Stricter: “draw four” only if you lack the colour, or as a risky bluff
uno-option-target = Play to
uno-option-target-hint = One round, or a match that ends when somebody has this many points
uno-option-target-round = One round
uno-suggest-target = Play a match to 500
uno-suggest-target-hint = Many rounds, instead of one
uno-option-winner-scores = The winner scores
uno-option-winner-scores-hint = In a match, a round’s winner scores everybody’s cards, and the highest total wins
uno-option-calling = Calling the last card
uno-option-calling-hint = With one card left you must say so, or be caught and draw more
uno-option-calling-button = Button
uno-option-calling-aloud = Aloud
uno-option-calling-automatic = Automatic
uno-option-challenge = Challenge a +4
uno-option-challenge-hint = Whoever plays it while holding the current colour can be caught, and draws instead
uno-option-stacking = Penalties add up
uno-option-stacking-hint = Answer +2 with +2, or +4 with +4, and the next player draws the lot
uno-option-draw-until = Draw until a card fits
uno-option-draw-until-hint = Instead of just one
uno-option-seven-zero = 7 and 0 swap hands
uno-option-seven-zero-hint = A 7 swaps hands, and a 0 passes them all on
uno-option-reverse-skips = Reverse skips with two players
uno-option-reverse-skips-hint = Play a Reverse, and you go again

## Cards

uno-colour = { $colour ->
    [uno-red] red
    [uno-yellow] yellow
    [uno-green] green
   *[uno-blue] blue
}
uno-sign-skip = Skip
uno-sign-reverse = Reverse
uno-sign-wild = Wild
uno-wild = { $count ->
    [0] Wild
   *[other] Wild +{ $count }
}

## The table

uno-stock = Draw from the stock: { cards }
uno-pile = The pile; the top card is last
uno-clockwise = play goes clockwise
uno-anticlockwise = play goes anticlockwise
uno-call = Last card!
uno-catch = Catch!
uno-one-left = { $name } has one card
uno-was-it-said = Did { $name } say “Last card”?
uno-said = Yes, in time
uno-not-said = No: draw two
uno-accept-for = { $name } draws { $count }
uno-challenge = Bluff!

## Your own screen

uno-play = Play
uno-draw = Draw a card
uno-or-play = or tap one to play
uno-keep = Keep
uno-accept = Draw { $count }
uno-hand-order-colour = by colour
uno-pick-colour = Name the colour
uno-end-name = { $name }, name the colour
uno-end-colour = The colour is { $colour }
uno-pick-swap = Whose hand do you take?
uno-evidence = What { $name } held besides the +4

## Scores

uno-scores = Score sheet
uno-rounds = Points by round
uno-round = Round { $number }
uno-total = Total
uno-goal-round = First to run out of cards wins
uno-goal-loses = Whoever reaches { $target } loses
uno-goal-wins = Whoever reaches { $target } wins
uno-went-out = wins the round
uno-round-winner = { $name } wins the round
uno-round-loser = loses the round
uno-joins = joins with the worst score
uno-not-dealt-in = hasn’t played
uno-late-start = In brackets: a latecomer starts with the worst score at the table.
uno-next-round = Next round
uno-finish = Finish here
uno-finish-sure = End the match? Tap again

## What happens

uno-news-dealt = { $name } deals and turns up { $card }
uno-news-played = { $name } plays { $card }
uno-news-wild = { $name } plays { $card } and names { $colour }
uno-news-swap = { $name } plays { $card } and swaps with { $other }
uno-news-named = { $name } names { $colour }
uno-news-drew = { $name } draws { cards }
uno-news-kept = { $name } draws { cards } and passes
uno-news-nothing-to-draw = There is nothing to draw, so { $name } passes
uno-news-hit = { $name } draws { $count } and misses a turn
uno-news-skipped = { $name } misses a turn
uno-news-rotated = Every hand moves on one seat
uno-news-bluff = It was a bluff: { $name } draws { $count }
uno-news-no-bluff = It was no bluff: { $name } draws { $count }
uno-news-called = { $name }: “Last card!”
uno-news-caught = Caught! { $name } draws { $count }
uno-news-caught-by = { $by }: “Catch!” { $name } draws { $count }
uno-news-rebuilt = The pile is shuffled into a new stock
uno-news-won = { $name } goes out

## Why not

uno-no-match = Play { $colour } or match the top card’s number or symbol.
uno-no-only-drawn = After drawing, you can play only the card you drew.
uno-no-must-answer = That card won’t stop you drawing { $count }.
uno-no-call = Call it as you play your second-to-last card.
uno-no-catch = There is nobody to catch. No harm done.

## A first game

uno-intro-1 = Play a card of the same colour, number or symbol as the top of the pile.
uno-intro-2 = Nothing fits? Draw a card. A Wild goes on anything.
uno-intro-3 = Call “Last card!” when you’re down to one. The first to run out wins the round.
uno-coach-play = Flick a card of the same colour, number or symbol. Or draw
uno-coach-drawn = Play the card you drew if it fits, or keep it
uno-coach-call = Press “Last card!” before you play, or you may be caught

## Rules and results

uno-diagram-colour = The same colour
uno-diagram-sign = The same number or symbol
uno-diagram-wild = A Wild goes on anything
uno-lost = Most points, and last place: { $names }

uno-hint-play = play { $card }
uno-hint-wild = play { $card } and name { $colour }
uno-hint-swap = play { $card } and swap with { $name }
uno-hint-with-call = { $play }, and call your last card
uno-hint-name = name { $colour }
uno-hint-draw = draw a card
uno-hint-keep = keep the card
uno-hint-accept = draw the cards
uno-hint-challenge = call the bluff
uno-hint-call = call your last card
uno-hint-catch = catch the player who didn’t call their last card

## The history

uno-award-round = Best-timed exit
uno-highlight-round = { $number ->
    [one] went out, leaving the others with { $number } point in hand
   *[other] went out, leaving the others with { $number } points in hand
}
uno-award-hit = Worst luck
uno-highlight-hit = { $number ->
    [one] drew { $number } card at once
   *[other] drew { $number } cards at once
}

## Why a hint’s move is good, and a move’s name in a review

uno-why-out = It’s your last card.
uno-why-passes-on = Then { $name } faces the penalty instead.
uno-why-holds-up = That holds up { $name }, who has only { cards }.
uno-why-swaps = You give { cards } and get { $got }.
uno-why-drew-on = Last time { $name } drew on { $colour }.
uno-why-only = No other card fits.
uno-why-keeps-wild = That keeps your Wild, which goes on anything.
uno-why-follows = You have { $count } more in { $colour } to follow.
uno-why-sheds = { $points ->
    [0] It’s one card fewer.
   *[other] That’s { $points } fewer points to be left with.
}
uno-why-nothing-fits = You have nothing to play.
uno-why-keeps = That keeps { $card } for later.
uno-why-risky = A wrong challenge costs two more cards.
uno-why-may-bluff = { $name } had { cards } more, and one in { $colour } makes it a bluff.
uno-why-uncalled = Until you do, you can be caught.
uno-why-silent = Then { $name } draws two cards.
uno-move-wild = { $card }, naming { $colour }
uno-move-swap = { $card }, swapping with { $name }
uno-move-draw = draw
uno-move-keep = keep the card
uno-move-challenge = call the bluff
uno-chances = Chance to win the round
