cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
hand = Your cards
card = { $rank } of { $suit }
card-new = new
card-ordered = in your standing order
order = Standing order
order-short = order
joker-red = red Joker
joker-black = black Joker
suit = { $suit }
rank = { $rank }
rank-index = { $rank ->
    [jack] J
    [queen] Q
    [king] K
    [ace] A
   *[number] { $rank }
}
cards-winners = { $count ->
    [0] It’s a draw
    [1] { $names } wins
   *[other] A shared win: { $names }
}
