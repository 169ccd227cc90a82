durak-name = Durak
durak-title = { $preset ->
    [transfer] Transfer Durak
    [jokers] Durak, 54 cards
   *[classic] Classic Durak
}
durak-blurb = Fend off attacks and shed your cards. The last one holding any is the fool
durak-search = дурак подкидной переводной карты fool podkidnoy perevodnoy classic transfer cards joker
durak-start = Deal the cards

## Set-up

durak-preset-classic = Classic
durak-preset-classic-hint = Beat each card or pick them all up, while the others add more
durak-preset-transfer = Transfer
durak-preset-transfer-hint = Add a card of the same rank, and the next player defends instead
durak-preset-jokers = 54 cards
durak-preset-jokers-hint = The full pack, with two Jokers that beat any other card
durak-option-deck = Cards in the pack
durak-suggest-deck = Play with 52 cards
durak-suggest-deck-hint = Six players take all 36, leaving none to draw
durak-option-joker-colour = A Joker beats its own colour
durak-option-joker-colour-hint = The red one beats only red cards, and the black one black
durak-option-transfer = Transfers
durak-option-transfer-hint = Pass the defence on with a card of the same rank
durak-option-trump-pass = Transfer by showing a trump
durak-option-trump-pass-hint = To pass an attack on with a trump, just show it, and keep it
durak-option-throwers = Who throws in
durak-option-throwers-hint = Who may add cards to an attack, besides the one that opens it
durak-option-throwers-all = Everybody
durak-option-throwers-neighbours = Neighbours
durak-option-throwers-none = Nobody
durak-option-throw-by-suit = Throw in by suit too
durak-option-throw-by-suit-hint = A card added to an attack may match the suit, not only the rank
durak-option-teams = Teams
durak-option-teams-hint = Two or three a side, in alternate seats
durak-option-suit-first = Beat in suit if you can
durak-option-suit-first-hint = No trumping while you hold a higher card of the suit
durak-option-first-bout-five = A smaller first attack
durak-option-first-bout-five-hint = Until somebody defends successfully, an attack has five cards at most, not six
durak-option-epaulettes = Epaulettes
durak-option-epaulettes-hint = A joke badge for a loser who is finished off with sixes
durak-option-after-fool = The fool’s neighbour opens a rematch
durak-option-after-fool-hint = The player on the loser’s left starts, not the one with the lowest trump
durak-deck-too-small = 24 cards are enough for four players at most. Pick a bigger pack under House rules.
durak-uneven-teams = Teams need four or six players. Change who is playing, or turn teams off under House rules.

## The table

durak-stock = { $count ->
    [0] no stock
    [one] { $count } card
   *[other] { $count } cards
}
durak-discard = Cards in the discard pile: { $count }
durak-bout = Cards on the table
durak-coming = { $attacker } leads, { $defender } defends
durak-role-attacks = attacks
durak-role-defends = defends
durak-role-takes = takes
durak-window = Throw in { $cards }?
durak-window-taking = Add { $cards }?
durak-window-or = { $first } or { $last }
durak-window-joker = a Joker
durak-close = { $name }, all beaten?
durak-close-taking = { $name }, is that all?
durak-close-hint = Tap if nobody is throwing in
durak-take-blind = Take without looking

## A player's own screen

durak-lead = { $count ->
    [0] Pick a card to lead
    [one] Lead
   *[other] Lead { $count } cards
}
durak-beat = Beat
durak-beat-card = Beat { $card }
durak-transfer = Transfer
durak-show-trump = Show trump
durak-take = Take
durak-or-defend = or tap a card to defend
durak-throw-in = Throw in
durak-pass = Pass
durak-pass-short = Pass
durak-or-throw-in = or tap a card to throw in
durak-offer = Shall the phone throw in for you?
durak-offer-about = When any card of yours matches the table, it is thrown in, even an ace. You keep your trumps.
durak-offer-about-jokers = When any card of yours matches the table, it is thrown in, even an ace. You keep your trumps and Jokers.
durak-offer-yes = Yes, all but trumps
durak-offer-no = No, I’ll do it myself
durak-order-about = Matching cards are thrown in for you, so you needn’t pick up the phone.
durak-order-non-trumps = Any non-trump
durak-order-non-trumps-hint = Up to an ace
durak-order-low = Any low non-trump
durak-order-low-hint = Up to a ten
durak-order-cards = These cards

## Face to face

durak-end-defend = { $name }, defend or take
durak-end-throw-in = { $name }, throwing in?
durak-end-add = { $name }, anything to add?
durak-end-beaten = All beaten
durak-end-enough = That’s all
durak-end-facts = Trumps { $suit } · { cards-in-stock }

## News

durak-news-dealer-keeps = { $name } deals, and keeps the trump { $card }
durak-news-lowest-trump = { $name } starts: has the lowest trump
durak-news-lot = Nobody has a trump: { $name } is picked to start
durak-news-after-fool = The fool has dealt, and { $name } starts
durak-news-led = { $name } leads { $cards }
durak-news-beat = { $name } beats { $target } with { $card }
durak-news-transferred = { $name } transfers with { $card }
durak-news-showed = { $name } shows { $card } and transfers
durak-news-threw = { $name } throws in { $cards }
durak-news-takes = { $name } is taking
durak-news-picked-up = { $name } picks up { $cards }
durak-news-picked-up-count = { $name } picks up { cards }
durak-news-beat-off = { $name } defends successfully: { cards } discarded

## Refusals

durak-no-not-in-hand = Pick a card from your hand first.
durak-no-mixed-ranks = Lead cards of one rank.
durak-no-too-many = This bout has room for only { $count ->
    [one] one more card
   *[other] { $count } more cards
}.
durak-no-not-attacking = That card is already beaten.
durak-no-too-weak = { $card } doesn’t beat { $target }. You need a higher card of that suit or, against a non-trump, any trump.
durak-no-joker = Nothing beats a Joker.
durak-no-joker-colour = In this game a Joker beats only its own colour.
durak-no-suit-first = You have a higher card of that suit, so you can’t use a trump.
durak-no-match = Nothing on the table matches { $card }.
durak-no-transfers = This game has no transfers.
durak-no-first-bout = The first bout can’t be transferred.
durak-no-already-beating = It’s too late to transfer: you’ve already started defending.
durak-no-wrong-rank = A transfer needs a card of the rank that was led.
durak-no-receiver-short = The next player has too few cards for a transfer.
durak-no-must-lay = This time you have to play the card, not just show it.

## A first game

durak-intro-1 = Attack your neighbour with a card. They must beat it with a higher one of that suit, or a trump.
durak-intro-2 = Others throw in cards of the ranks on the table. Can’t beat them all? Take the lot.
durak-intro-3 = Get rid of your cards. The last one holding any is the fool.
durak-coach-lead = Lead any card: flick it onto the table
durak-coach-defend = Beat it with a higher card of its suit or a trump. Or take
durak-coach-throw-in = Throw in a card of a rank that is on the table, or pass

## Rules and the result

durak-diagram-suit = In one suit, the higher card wins
durak-diagram-trump = A trump beats any other suit
durak-fool = { $count ->
    [one] The fool: { $names }
   *[other] The fools: { $names }
}
durak-draw = A draw: nobody is the fool
durak-last-bout = The last bout
durak-losses = Fool
durak-verdict-winner = winner
durak-verdict-fool = the fool
durak-verdict-epaulettes = the fool, in epaulettes

durak-hint-lead = lead { $cards }
durak-hint-beat = beat { $target } with { $card }
durak-hint-transfer = transfer with { $card }
durak-hint-show = transfer by showing { $card }
durak-hint-take = take the cards
durak-hint-throw = throw in { $cards }
durak-hint-pass = throw nothing in

## The history

durak-award-fool = Biggest fool
durak-highlight-fool = { $number ->
    [one] the fool, with { $number } card in hand
   *[other] the fool, with { $number } cards in hand
}
durak-award-defence = Best defence
durak-highlight-defence = { $number ->
    [one] defended against { $number } card in one bout
   *[other] defended against { $number } cards in one bout
}

## The daily challenge

durak-daily = Durak: find the one winning lead
durak-daily-goal = Go out first. Only one lead wins
durak-daily-failed = Against the best defence, that no longer wins. Even a draw won’t do.
durak-open-hand = { $name } holds

## Why a hint’s move is good, and a move’s name in a review

durak-why-last = That empties your hand.
durak-why-wins = Count the cards: it wins whatever the reply.
durak-why-taking = { $name } is taking anyway.
durak-why-unbeatable = { $name } can’t have anything that beats { $card }.
durak-why-no-higher = { $name } can’t have a higher card in { $suit }.
durak-why-several = You hold { $count } of that rank.
durak-why-cheapest = You have no cheaper card.
durak-why-trumps = { $count ->
    [1] That keeps your last trump.
   *[other] That keeps your trumps.
}
durak-why-few-beat = Cards that could still beat it: { $count }.
durak-why-only = Nothing else in your hand beats it.
durak-why-cheapest-defence = It’s your cheapest card that will do.
durak-why-no-new-rank = That rank is on the table already, so there’s nothing new to throw in.
durak-why-none-of-rank = Nobody can have that rank to throw in.
durak-why-keeps = That keeps { $card } for later.
durak-why-passes-on = Then { $name } has to defend instead.
durak-why-cant-beat = Nothing in your hand beats { $card }.
durak-why-cant-beat-all = You can’t beat them all.
durak-why-nothing-fits = None of your cards fits.
durak-move-beat = { $card } on { $target }
durak-move-transfer = transfer with { $card }
durak-move-take = take the cards
durak-move-pass = throw nothing in
durak-chances = Chance not to be the fool
