cards = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
hand = Твои карты
hand-order = Порядок карт: { $order }
hand-order-suit = по масти
hand-order-rank = от младших
hand-order-mixed = вразброс
end-palm = Поставь ладонь на эту линию
end-coached = Прикрой карты и прижми их
end-hint = Прижми и веди пальцем
end-how = Смахни, чтобы сыграть. Выдвини, чтобы выбрать
end-unplayed = Ход не сделан: подними карты
end-lift = { $name }, подними карты: { cards }
end-lower = Опустить карты
card = { $rank } { $suit ->
    [spades] пик
    [hearts] червей
    [clubs] треф
   *[diamonds] бубен
}
card-new = новая
card-ordered = для автохода
order = Автоход
order-short = авто
first-look-call = { $name }, посмотри свои карты
first-look-cards = Твои карты
first-look-later = Передумаешь — нажми «авто».
first-look-yes-hint = Телефон придётся брать реже
first-look-no-hint = Буду брать телефон каждый раз
joker-red = красный джокер
joker-black = чёрный джокер
cards-trumps = Козырь
cards-in-stock = { $count ->
    [0] колода кончилась
   *[other] в колоде { cards }
}
cards-news-out = { $name } выходит: { place }
cards-pick-first = Сначала выбери карту.
suit = { $suit ->
    [spades] пики
    [hearts] черви
    [clubs] трефы
   *[diamonds] бубны
}
rank = { $rank ->
    [jack] валет
    [queen] дама
    [king] король
    [ace] туз
   *[number] { $rank }
}
rank-index = { $rank ->
    [jack] В
    [queen] Д
    [king] К
    [ace] Т
   *[number] { $rank }
}
