cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
hand = Your cards
hand-order = Order of your cards: { $order }
hand-order-suit = by suit
hand-order-rank = by rank
hand-order-mixed = mixed
end-palm = Cup your palm on this line
end-coached = Shield your cards, then hold them
end-hint = Hold, and slide along
end-how = Flick a card to play it, or nudge to pick it
end-unplayed = Nothing was played: lift your cards again
end-lift = { $name }, lift your hand: { cards }
end-lower = Put my cards down
card = { $rank } of { $suit }
card-new = new
card-ordered = in your standing order
order = Standing order
order-short = auto
first-look-call = { $name }, look at your cards
first-look-cards = Your cards
first-look-later = You can change this later under “auto”.
first-look-yes-hint = The phone is passed less
first-look-no-hint = I’ll take the phone each time
joker-red = red Joker
joker-black = black Joker
cards-trumps = Trumps
cards-in-stock = { $count ->
    [0] the stock is empty
   *[other] { $count } in the stock
}
cards-news-out = { $name } is out, in { place } place
cards-pick-first = Pick a card first.
suit = { $suit }
rank = { $rank }
rank-index = { $rank ->
    [jack] J
    [queen] Q
    [king] K
    [ace] A
   *[number] { $rank }
}
