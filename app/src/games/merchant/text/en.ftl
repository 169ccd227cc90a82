merchant-name = Merchant
merchant-title = { $preset ->
    [teaching] Merchant: a lesson
   *[classic] Merchant
}
merchant-blurb = Collect cards worth points, rob your rivals, or trade with them
merchant-search = коммерсант торговец сделки болванчик карты business trade deals dummy kommersant cards
merchant-start = Deal the cards

## Set-up

merchant-preset-classic = Classic
merchant-preset-classic-hint = The real game, with everybody’s cards hidden
merchant-preset-teaching = Teaching game
merchant-preset-teaching-hint = For your first game: all cards are face up, and the phone suggests moves
merchant-option-jokers = What a Joker does
merchant-option-jokers-hint = It can cancel somebody’s move, take all of somebody’s cards, or do either
merchant-option-jokers-cancel = Cancels
merchant-option-jokers-raid = Takes a hand
merchant-option-jokers-both = Either
merchant-option-dummy = The Dummy, a spare hand
merchant-option-dummy-hint = Six ownerless cards that anybody can rob or trade with. Two players need it
merchant-option-goodwill = Goodwill, a gift at the end
merchant-option-goodwill-hint = With three or more: at the end, each gives 10 points to a favourite partner, and all see who
merchant-option-queen-suit = A Queen takes only her own suit
merchant-option-queen-suit-hint = A Queen steals points as they are being scored. With this she steals less often
merchant-option-open = Open hands
merchant-option-open-hint = Everybody sees every card
merchant-option-guide = Guide
merchant-option-guide-hint = An easy deal, and advice on everybody’s first three turns
merchant-needs-dummy = Two players need the Dummy. Switch it on under House rules, or add a player.

## The table

merchant-dummy = Dummy
merchant-pile = { $points } points, times { $times }
merchant-costs-short = costs
merchant-used = { cards } used, costing { $costs }
merchant-now-move = { $name } to move
merchant-now-after-raid = { $name } may now bank one suit
merchant-now-bank = { $name } is banking { $sum }
merchant-now-raid = { $name } is raiding { $target }
merchant-now-offer = { $name } offers { $target } a deal
merchant-offer-terms = It takes a King. Each banks their King’s suit from both hands, tripled.
merchant-now-choose = { $name } picks one of the Dummy’s Kings
merchant-now-deal = A deal: { $sides }
merchant-now-queen = { $name } is taking { $points } with a Queen
merchant-now-raid-cancelled = A Joker is stopping the raid
merchant-now-king-cancelled = A Joker is cancelling the King
merchant-now-deal-cancelled = A Joker is calling off the deal
merchant-whose-choice = { $name }, your choice
merchant-whose-window = { $name }, will you step in?
merchant-whose-offer = { $name }, is it a deal?
merchant-window-either = Play a Queen or a Joker?
merchant-window-queen = Play a Queen?
merchant-window-joker = Play a Joker?
merchant-close = { $name }, let it go?
merchant-close-hint = Tap if nobody steps in
merchant-refuse-blind = Refuse without looking
merchant-end-blind = End the turn, banking nothing

## One's own screen

merchant-pick = Pick a card
merchant-bank = Bank { $worth }
merchant-and-discard = and discard { cards }
merchant-discard = Discard
merchant-free = no cost
merchant-end = End the turn
merchant-raid = Raid
merchant-offer = Deal
merchant-accept = It’s a deal
merchant-refuse = Refuse
merchant-or-accept = or tap a King to accept
merchant-offer-open = Answer { $card } with a King: each of you banks their King’s suit from both hands, tripled.
merchant-offer-no-king = A deal triples each King’s suit from both hands. You have no King, so you can only refuse.
merchant-queen-bank = Bank them
merchant-queen-keep = Keep in hand
merchant-cancel = Play the Joker
merchant-pass = Let it go
merchant-or-step-in = or tap a card to step in
merchant-end-raid = Who will you raid?
merchant-end-offer = Who gets the offer?
merchant-end-goodwill = { $name }, cast your vote
merchant-aim-raid = Who will you raid? Choose below.
merchant-aim-offer = Who gets the offer? They need a King too.
merchant-first-look = Shall the phone step in for you?
merchant-first-look-about = Your Queen will take { $least } points or more as another player banks them, and your Joker will stop a raid or a Queen against you. Each costs { $cost }.
merchant-first-look-about-queen = Your Queen will take { $least } points or more as another player banks them. She costs { $cost }.
merchant-first-look-yes = Yes, step in for me
merchant-first-look-no = No, I’ll do it myself
merchant-order-about = The phone steps in for you, so that you needn’t pick it up. This also covers cards that you draw later. If you are alone against bots, it passes for you too.
merchant-order-queen = Play my Queen to steal at least
merchant-order-never = Never
merchant-order-joker = Protect me with my Joker
merchant-order-joker-hint = Against a raid on me, or a Queen on my points

## What the cards do

merchant-about-points = { $card } is worth its face value. You can bank one suit a turn, and its King doubles it.
merchant-about-jack = { $card } raids a hand for the 2–10 of his suit. He costs 10, but is free to discard.
merchant-about-ace = { $card } raids a hand for every card of its suit. It costs 10, but is free to discard.
merchant-about-queen = { $card } plays out of turn: she steals the points a rival is banking. She costs 10.
merchant-about-queen-suit = { $card } plays out of turn: she steals points of her suit as a rival banks them. She costs 10.
merchant-about-king = { $card } doubles the points of his suit, or triples them in a deal with another King. He is free.
merchant-about-joker-cancel = A Joker plays out of turn: it cancels a picture card, an Ace or a deal. It costs 10.
merchant-about-joker-raid = A Joker takes a whole hand in your turn. It costs 10, but is free to discard.
merchant-about-joker-both = A Joker takes a whole hand in your turn, or cancels a card or deal out of turn. It costs 10.

## The guide

merchant-guide-bank = { $name }, play { $card } and bank { $points }. You play one suit a turn.
merchant-guide-double = { $name }, play { $card } and bank { $worth }: its King doubles the { $points }.
merchant-guide-discard = { $name }, nothing pays right now. Discard { $card } for free and draw a new card.
merchant-guide-end = { $name }, there is nothing to bank, so end the turn.
merchant-guide-raid = { $name }, play { $card } and raid { $target }: { $points } more to bank, for a cost of 10.
merchant-guide-seize = { $name }, play your Joker and raid { $target }: a whole hand, for a cost of 10.
merchant-guide-offer = { $name }, play { $card } and offer { $target } a deal: his suit, tripled.
merchant-guide-choose = { $name }, pick { $card } — you bank his suit as well as your own, tripled.
merchant-guide-accept = { $name }, play { $card } to accept: you bank his suit, tripled.
merchant-guide-refuse = { $name }, there’s little in this deal for you. You can just refuse.
merchant-guide-queen = { $name }, your { $card } can take these { $points } points out of turn, for a cost of 10.
merchant-guide-joker = { $name }, your Joker can cancel this out of turn. It costs 10, and is worth it.
merchant-guide-pass = { $name }, you could step in with a Queen or Joker, but it costs 10. Let this one go.
merchant-guide-over = { $name }, the guide ends here. Play on until the cards run out. The bulb gives a hint.

## What happens

merchant-news-dealt = { $name } starts
merchant-news-laid = { $name } plays { $cards }
merchant-news-discarded = { $name } discards { $cards }
merchant-news-ended = { $name } banks nothing
merchant-news-raided = { $name } raids { $target }: { $card }
merchant-news-showed = { $name } shows { $cards }
merchant-news-looted = { $name } takes { $cards }
merchant-news-no-loot = { $name } finds nothing to take
merchant-news-seized = { $name } takes the whole hand: { cards }
merchant-news-foiled = The Dummy’s Joker stops the raid
merchant-news-offered = { $name } offers { $target } a deal: { $card }
merchant-news-refused = { $name } refuses
merchant-news-accepted = { $name } accepts: { $card }
merchant-news-fell-through = The Dummy has no King, so { $card } is lost
merchant-news-queen = { $name } steps in: { $card }
merchant-news-joker = { $name } steps in with a Joker
merchant-news-cancelled = Cancelled: { $card }
merchant-news-intercepted = { $name } banks { $points } with a Queen
merchant-news-kept = { $name } takes { $cards } into their hand
merchant-news-banked = { $name } banks { $sum }
merchant-news-closed = The last card has been played
merchant-news-thanked = { $name } has chosen

## Why not

merchant-no-one-suit = You can only play one suit a turn.
merchant-no-turn-suit = After that raid, this turn’s suit is { $suit }.
merchant-no-wrong-card = That card is no use just now.
merchant-no-already-raided = After a raid you can only bank.
merchant-no-bad-target = Choose another hand.
merchant-no-already-offered = They have already refused this turn.
merchant-no-nothing-to-take = There are no points for a Queen to take.
merchant-no-queen-suit = In this game a Queen takes only her own suit.
merchant-no-nothing-to-cancel = Points without a King can’t be cancelled.
merchant-no-joker-mode = Jokers don’t do that in this game.

## A first game

merchant-intro-1 = Bank cards of one suit for their points. That suit’s King doubles them.
merchant-intro-2 = Raid a rival’s hand with a Jack or an Ace. Each raid costs 10.
merchant-intro-3 = Two Kings make a deal, and both of you bank triple. The richest wins.
merchant-coach-move = Bank cards of one suit, or raid with a Jack or an Ace
merchant-coach-offer = A deal needs a King: play yours to accept, or refuse
merchant-coach-window = To step in, play a Queen or a Joker. Or let it go

## Goodwill, rules and results

merchant-goodwill = Goodwill
merchant-goodwill-about = Before the count, each of you names a favourite partner. Each vote is worth 10 points.
merchant-goodwill-sealed = The choices stay sealed until all are in. Then everybody sees who named whom.
merchant-goodwill-namings = Who named whom
merchant-goodwill-named = { $name } names { $other }
merchant-goodwill-ask = Who did you most enjoy dealing with?
merchant-goodwill-thank = Give them 10
merchant-diagram-points = 2–10 are points
merchant-diagram-king = Doubles, or triples in a deal
merchant-diagram-queen = Steals what a rival banks
merchant-diagram-jack = Raids his suit’s points
merchant-diagram-ace = Raids its whole suit
merchant-diagram-joker = Cancels, or takes a hand
merchant-total = total
merchant-sheet-costs = Costs are 10 for each Ace, Jack, Queen and Joker used.
merchant-sheet-goodwill = The heart is goodwill: 10 for each vote.
merchant-sheet-tie = A tie goes to whoever used fewer cards.
merchant-losses = Last

merchant-hint-end = end your turn
merchant-hint-discard = discard { $cards }
merchant-hint-bank = bank { $cards }
merchant-hint-raid = raid with { $card }. Target: { $target }
merchant-hint-offer = offer a deal with { $card }. Partner: { $target }
merchant-hint-choose = choose { $card }
merchant-hint-accept = accept with { $card }
merchant-hint-refuse = refuse the deal
merchant-hint-queen-keep = play { $card } and take the points into your hand
merchant-hint-queen-bank = play { $card } and bank the points
merchant-hint-joker = play a Joker
merchant-hint-pass = let it go
merchant-hint-thank = name { $name }

## The history

merchant-award-fortune = Biggest fortune
merchant-highlight-fortune = { $number ->
    [one] finished with { $number } point
   *[other] finished with { $number } points
}
merchant-award-haul = Best takings
merchant-highlight-haul = { $number ->
    [one] banked { $number } point at once
   *[other] banked { $number } points at once
}

## Why a hint’s move is good, and a move’s name in a review

merchant-why-doubles = The King doubles them to { $points }.
merchant-why-richest = That’s { $points }, and no suit of yours has more.
merchant-why-banks = That’s { $points } for your bank.
merchant-why-discard = Discarding is free, and makes room in your hand.
merchant-why-holds = { $points ->
    [0] You have no points to bank.
   *[other] That keeps { $points } in your hand for a later turn.
}
merchant-why-loot = Points of that suit lie face up there: { $points }.
merchant-why-whole-hand = A Joker goes for the whole hand: { cards }.
merchant-why-adds = You have { $points } in that suit, and { cards } there face down may add to it.
merchant-why-triples = { $points ->
    [0] A deal counts points three times.
   *[other] A deal triples your { $points } in that suit.
}
merchant-why-no-king = You have no King to agree with.
merchant-why-feeds = A deal would triple points for { $name } too.
merchant-why-takes = She takes { $points }, and costs { $cost }.
merchant-why-cancels = That cancels { $name }’s { $card }.
merchant-why-no-reply = None of your cards can answer.
merchant-why-costs = Stepping in would cost { $cost }, and you keep the card.
merchant-why-lowest = No other player has a lower score.
merchant-why-score = That player has { $points }.
merchant-move-end = end the turn
merchant-move-discard = discard { $cards }
merchant-move-bank = bank { $cards }
merchant-move-raid = raid { $target } with { $card }
merchant-move-offer = offer { $target } a deal with { $card }
merchant-move-accept = deal with { $card }
merchant-move-refuse = refuse
merchant-move-keep = { $card }, into the hand
merchant-move-pass = let it go
