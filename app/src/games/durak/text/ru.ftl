durak-name = Дурак
durak-title = { $preset ->
    [transfer] Переводной дурак
    [jokers] Дурак, 54 карты
   *[classic] Подкидной дурак
}
durak-blurb = Отбивайся и подкидывай. Кто останется с картами, тот и дурак
durak-search = подкидной переводной карты джокер погоны durak fool
durak-start = Раздать карты

## Перед партией

durak-preset-classic = Подкидной
durak-preset-classic-hint = Отбивайся или бери, а остальные подкидывают
durak-preset-transfer = Переводной
durak-preset-transfer-hint = Добавь карту того же достоинства — и отбиваться будет следующий
durak-preset-jokers = 54 карты
durak-preset-jokers-hint = Полная колода и два джокера, которые бьют любую карту
durak-option-deck = Карт в колоде
durak-suggest-deck = Взять колоду в 52 карты
durak-suggest-deck-hint = Вшестером все 36 уйдут на руки, и добирать будет нечего
durak-option-joker-colour = Джокер бьёт свой цвет
durak-option-joker-colour-hint = Красный бьёт только красные карты, чёрный — только чёрные
durak-option-transfer = Можно переводить
durak-option-transfer-hint = Картой того же достоинства атаку можно передать дальше
durak-option-trump-pass = Проездной
durak-option-trump-pass-hint = Чтобы перевести козырем, достаточно его показать
durak-option-throwers = Кто подкидывает
durak-option-throwers-hint = Кто может добавлять карты тому, кто отбивается
durak-option-throwers-all = Все
durak-option-throwers-neighbours = Соседи
durak-option-throwers-none = Никто
durak-option-throw-by-suit = Подкидывать и по масти
durak-option-throw-by-suit-hint = Добавить можно карту не только того же достоинства, но и той же масти
durak-option-teams = Команды
durak-option-teams-hint = Двое на двое или трое на трое, через одного
durak-option-suit-first = Козырять, только если нечем бить в масть
durak-option-suit-first-hint = Есть старшая той же масти — бей ею
durak-option-first-bout-five = Первый отбой — пять карт
durak-option-first-bout-five-hint = Пока никто не отбился, подкидывают до пяти карт, а не до шести
durak-option-epaulettes = Погоны
durak-option-epaulettes-hint = Шуточная награда дураку, которого добили шестёрками
durak-option-after-fool = В реванше ходят из-под дурака
durak-option-after-fool-hint = Начинает сосед проигравшего слева, а не тот, у кого младший козырь
durak-deck-too-small = В 24 карты играют самое большее вчетвером. Выбери колоду побольше в разделе «Свои правила».
durak-uneven-teams = Командами играют вчетвером или вшестером. Измени состав или выключи команды в разделе «Свои правила».

## Стол

durak-stock = { $count ->
    [0] колоды нет
   *[other] { cards }
}
durak-discard = Карт в отбое: { $count }
durak-bout = Карты на столе
durak-coming = { $attacker } ходит, { $defender } отбивается
durak-role-attacks = ходит
durak-role-defends = отбивается
durak-role-takes = берёт
durak-window = Подкинуть { $cards }?
durak-window-taking = Дать вдогонку { $cards }?
durak-window-or = { $first } или { $last }
durak-window-joker = джокера
durak-close = { $name }, бито?
durak-close-taking = { $name }, всё?
durak-close-hint = Нажми, если никто не подкидывает
durak-take-blind = Беру не глядя

## Свой экран

durak-lead = { $count ->
    [0] Выбери карту
    [1] Пойти
   *[other] Пойти: { cards }
}
durak-beat = Побить
durak-beat-card = Побить { $card }
durak-transfer = Перевести
durak-show-trump = Проездной
durak-take = Беру
durak-or-defend = или выбери, чем отбиться
durak-throw-in = Подкинуть
durak-pass = Не подкидываю
durak-pass-short = Пас
durak-end-defend = { $name }, отбивайся
durak-end-throw-in = { $name }, подкинешь?
durak-end-add = { $name }, дашь вдогонку?
durak-end-beaten = Бито
durak-end-enough = Всё, забирай
durak-end-facts = Козырь { $suit } · { cards-in-stock }
durak-or-throw-in = или выбери, что подкинуть
durak-offer = Подкидывать за тебя?
durak-offer-about = Телефон сам подкинет любую подходящую карту, даже туза. Козыри останутся у тебя.
durak-offer-about-jokers = Телефон сам подкинет любую подходящую карту, даже туза. Козыри и джокеры останутся у тебя.
durak-offer-yes = Да, всё, кроме козырей
durak-offer-no = Нет, не надо
durak-order-about = Подходящую карту телефон подкинет за тебя — брать его в руки не придётся.
durak-order-non-trumps = Всё, кроме козырей
durak-order-non-trumps-hint = Вплоть до туза
durak-order-low = Любую мелочь, кроме козырей
durak-order-low-hint = Не старше десятки
durak-order-cards = Вот эти карты

## Что происходит

durak-news-dealer-keeps = { $name } сдаёт, козырь { $card } остаётся на руках
durak-news-lowest-trump = { $name } начинает: младший козырь
durak-news-lot = Козырей ни у кого нет, по жребию начинает { $name }
durak-news-after-fool = Дурак сдаёт, начинает { $name }
durak-news-led = { $name } ходит: { $cards }
durak-news-beat = { $name } бьёт: { $card } на { $target }
durak-news-transferred = { $name } переводит: { $card }
durak-news-showed = { $name } переводит проездным: { $card }
durak-news-threw = { $name } подкидывает: { $cards }
durak-news-takes = { $name } берёт
durak-news-picked-up = { $name } забирает: { $cards }
durak-news-picked-up-count = { $name } забирает { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
durak-news-beat-off = Бито! { $name } отбивается, { cards } — в отбой

## Почему нельзя

durak-no-not-in-hand = Сначала выбери карту.
durak-no-mixed-ranks = Ходить можно только картами одного достоинства.
durak-no-too-many = Сейчас можно положить не больше { $count ->
    [one] { $count } карты
    [few] { $count } карт
   *[many] { $count } карт
}.
durak-no-not-attacking = Эта карта уже побита.
durak-no-too-weak = { $card } не бьёт { $target }. Нужна карта той же масти постарше, а некозырную можно побить и козырем.
durak-no-joker = Джокера не побить ничем.
durak-no-joker-colour = В этой партии джокер бьёт только свой цвет.
durak-no-suit-first = У тебя есть чем побить в масть, поэтому козырять нельзя.
durak-no-match = К картам на столе { $card } не подходит.
durak-no-transfers = В этой партии не переводят.
durak-no-first-bout = В первом заходе не переводят.
durak-no-already-beating = Переводить поздно: ты уже отбиваешься.
durak-no-wrong-rank = Переводят картой того же достоинства, что на столе.
durak-no-receiver-short = Перевести нельзя: у следующего игрока не хватает карт.
durak-no-must-lay = На этот раз карту придётся положить.

## Первая партия

durak-intro-1 = Ходи на соседа. Он должен побить карту старшей той же масти или козырем.
durak-intro-2 = Остальные подкидывают карты тех же достоинств. Не можешь отбиться — забираешь всё.
durak-intro-3 = Избавься от карт. Кто остался с картами последним, тот и дурак.
durak-coach-lead = Ходи с любой карты: смахни её на стол
durak-coach-defend = Бей старшей той же масти или козырем. Нечем — бери
durak-coach-throw-in = Можно подкинуть карту того же достоинства, что на столе

## Правила и итоги

durak-diagram-suit = В масть бьют старшей картой
durak-diagram-trump = Козырь бьёт любую другую масть
durak-fool = { $count ->
    [1] В дураках: { $names }
   *[other] В дураках команда: { $names }
}
durak-draw = Ничья: дураков нет
durak-last-bout = Последний заход
durak-losses = В дураках
durak-verdict-winner = победа
durak-verdict-fool = в дураках
durak-verdict-epaulettes = в дураках, с погонами

durak-hint-lead = ходи { $cards }
durak-hint-beat = бей — { $card } на { $target }
durak-hint-transfer = переведи картой { $card }
durak-hint-show = переведи проездным: { $card }
durak-hint-take = бери карты
durak-hint-throw = подкинь { $cards }
durak-hint-pass = ничего не подкидывай

## История

durak-award-fool = Главный дурак
durak-highlight-fool = { $number ->
    [one] в дураках, на руках { $number } карта
    [few] в дураках, на руках { $number } карты
   *[many] в дураках, на руках { $number } карт
}
durak-award-defence = Железная оборона
durak-highlight-defence = { $number ->
    [one] { $number } отбитая карта за один заход
    [few] { $number } отбитые карты за один заход
   *[many] { $number } отбитых карт за один заход
}

## The daily challenge

durak-daily = Дурак: найди единственный выигрышный ход
durak-daily-goal = Выиграй. Верный первый ход только один
durak-daily-failed = При лучшей защите выигрыша больше нет, а ничья не в счёт.
durak-open-hand = { $name }: карты на руках

## Чем хорош совет, и как ход назван в разборе

durak-why-last = Так у тебя не останется карт.
durak-why-wins = Если посчитать карты, это выигрыш при любом ответе.
durak-why-taking = { $name } всё равно берёт.
durak-why-unbeatable = { $name } не побьёт { $card }: нечем.
durak-why-no-higher = { $name } не побьёт в масть ({ $suit }): старших на этой руке быть не может.
durak-why-several = Таких у тебя { $count }.
durak-why-cheapest = Мельче у тебя ничего нет.
durak-why-trumps = { $count ->
    [1] Так ты сбережёшь последний козырь.
   *[other] Так ты сбережёшь козыри.
}
durak-why-few-beat = Карт, которыми ещё могут побить: { $count }.
durak-why-only = Больше побить нечем.
durak-why-cheapest-defence = Дешевле не отбиться.
durak-why-no-new-rank = Такая уже на столе, так что нового не подкинут.
durak-why-none-of-rank = Такую же не подкинут: их ни у кого нет.
durak-why-keeps = Так { $card } останется у тебя.
durak-why-passes-on = Тогда отбиваться будет { $name }.
durak-why-cant-beat = { $card } побить нечем.
durak-why-cant-beat-all = На все карты не хватит.
durak-why-nothing-fits = Подходящих карт у тебя нет.
durak-move-beat = { $card } на { $target }
durak-move-transfer = перевести: { $card }
durak-move-take = взять
durak-move-pass = не подкидывать
durak-chances = Шансы не остаться в дураках
