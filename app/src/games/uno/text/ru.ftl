uno-name = Последняя карта
uno-blurb = Клади тот же цвет или цифру и сбрось все карты, как в «Уно»
uno-search = уно uno last card карты цвета сто одно
uno-shortened = Один раунд
uno-start = Раздать карты
uno-progress = раунд { $number }

## Перед партией

uno-preset-house = Домашние
uno-preset-house-hint = Попроще: карту «возьми четыре» можно класть когда угодно
uno-preset-official = Официальные
uno-preset-official-hint = Построже: «возьми четыре» — только если нет нужного цвета. Или блефуй
uno-option-target = Играем до
uno-option-target-hint = Один раунд или партия, пока кто-нибудь не наберёт столько очков
uno-option-target-round = конца раунда
uno-suggest-target = Играть до 500 очков
uno-suggest-target-hint = Много раундов вместо одного
uno-option-winner-scores = Очки — победителю раунда
uno-option-winner-scores-hint = Он получает их за все чужие карты, а выигрывает тот, кто наберёт больше
uno-option-calling = Объявлять последнюю карту
uno-option-calling-hint = Осталась одна карта — объяви, иначе поймают и придётся брать ещё
uno-option-calling-button = Кнопкой
uno-option-calling-aloud = Вслух
uno-option-calling-automatic = Авто
uno-option-challenge = +4 можно оспорить
uno-option-challenge-hint = Кто положил её, имея нужный цвет, и попался, берёт карты сам
uno-option-stacking = Штрафы складываются
uno-option-stacking-hint = На +2 можно ответить +2, на +4 — +4, и всё берёт следующий
uno-option-draw-until = Брать, пока не подойдёт
uno-option-draw-until-hint = А не одну карту
uno-option-seven-zero = Обмен картами на 7 и 0
uno-option-seven-zero-hint = Семёрка — обмен картами, ноль — все передают свои дальше
uno-option-reverse-skips = Вдвоём разворот — это пропуск
uno-option-reverse-skips-hint = После карты, меняющей направление, ты ходишь ещё раз

## Карты

uno-colour = { $colour ->
    [uno-red] красный
    [uno-yellow] жёлтый
    [uno-green] зелёный
   *[uno-blue] синий
}
uno-sign-skip = пропуск
uno-sign-reverse = разворот
uno-sign-wild = заказ
uno-wild = { $count ->
    [0] заказ цвета
   *[other] заказ цвета +{ $count }
}

## Стол

uno-stock = Взять из колоды, в ней { cards }
uno-pile = Сброс, карты снизу вверх
uno-clockwise = ход идёт по часовой стрелке
uno-anticlockwise = ход идёт против часовой стрелки
uno-call = Последняя!
uno-catch = Поймать
uno-one-left = { $name }: одна карта
uno-was-it-said = { $name }: слово «Последняя» прозвучало?
uno-said = Да, вовремя
uno-not-said = Нет, штраф
uno-accept-for = { $name } берёт { $count }
uno-challenge = Блеф!

## Свой экран

uno-play = Пойти
uno-draw = Взять карту
uno-or-play = или выбери свою
uno-keep = Оставить
uno-accept = Взять { $count }
uno-hand-order-colour = по цвету
uno-pick-colour = Закажи цвет
uno-end-name = { $name }, назови цвет
uno-end-colour = Сейчас { $colour }
uno-pick-swap = С кем меняешься картами?
uno-evidence = { $name }: что было, кроме +4

## Счёт

uno-scores = Таблица очков
uno-rounds = Очки по раундам
uno-round = Раунд { $number }
uno-total = Всего
uno-goal-round = Побеждает тот, кто первым сбросит карты
uno-goal-loses = Кто наберёт { $target }, проигрывает
uno-goal-wins = Кто наберёт { $target }, выигрывает
uno-went-out = побеждает
uno-round-winner = { $name } выигрывает раунд
uno-round-loser = проигрывает
uno-joins = вступает с худшим счётом
uno-not-dealt-in = не сыграно ни раунда
uno-late-start = В скобках — счёт, с которым вступает опоздавший: худший за столом.
uno-next-round = Следующий раунд
uno-finish = На этом закончить
uno-finish-sure = Точно? Нажми ещё раз

## Что происходит

uno-news-dealt = { $name } сдаёт и открывает { $card }
uno-news-played = { $name } кладёт { $card }
uno-news-wild = { $name } кладёт { $card } — теперь { $colour }
uno-news-swap = { $card } — { $name } и { $other } меняются картами
uno-news-named = { $name } заказывает { $colour }
uno-news-drew = { $name } берёт { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
uno-news-kept = { uno-news-drew } и пасует
uno-news-nothing-to-draw = Брать нечего, { $name } пасует
uno-news-hit = { $name } берёт { $count } и пропускает ход
uno-news-skipped = { $name } пропускает ход
uno-news-rotated = Все передают карты следующему
uno-news-bluff = Это блеф! { uno-news-drew }
uno-news-no-bluff = Всё честно. { uno-news-drew }
uno-news-called = { $name }: «Последняя!»
uno-news-caught = Поймали! { uno-news-drew }
uno-news-caught-by = { $by }: «Поймали!» { uno-news-drew }
uno-news-rebuilt = Сброс перемешан, это новая колода
uno-news-won = { $name } сбрасывает последнюю карту

## Почему нельзя

uno-no-match = Нужен { $colour } или тот же знак, что на верхней карте.
uno-no-only-drawn = Теперь можно пойти только взятой картой.
uno-no-must-answer = Этой картой от штрафа +{ $count } не отбиться.
uno-no-call = Объявляют, когда кладут предпоследнюю карту.
uno-no-catch = Ловить некого. Штрафа за это нет.

## Первая партия

uno-intro-1 = Клади карту того же цвета, с той же цифрой или знаком, что и верхняя.
uno-intro-2 = Нечем ходить — бери из колоды. Четырёхцветная карта подходит к любой.
uno-intro-3 = Остаётся одна карта — объяви: «Последняя!» Кто сбросил все, выиграл раунд.
uno-coach-play = Смахни на стол карту того же цвета, цифры или знака
uno-coach-drawn = Новая карта подошла — клади. Или оставь себе
uno-coach-call = Перед ходом нажми «Последняя!», а то поймают

## Правила и итоги

uno-diagram-colour = Тот же цвет
uno-diagram-sign = Та же цифра или знак
uno-diagram-wild = Заказ — на любую карту
uno-lost = Больше всех штрафных очков: { $names }

uno-hint-play = клади { $card }
uno-hint-wild = клади { $card } и закажи { $colour }
uno-hint-swap = клади { $card }, и пусть { $name } отдаст тебе свои карты
uno-hint-with-call = { $play } и объяви последнюю карту
uno-hint-name = закажи { $colour }
uno-hint-draw = возьми карту
uno-hint-keep = оставь карту себе
uno-hint-accept = бери штрафные карты
uno-hint-challenge = скажи «Блеф!»
uno-hint-call = скажи «Последняя!»
uno-hint-catch = лови — последнюю карту не объявили

## История

uno-award-round = Самый эффектный выход
uno-highlight-round = { $number ->
    [one] выходит, а у остальных на руках { $number } очко
    [few] выходит, а у остальных на руках { $number } очка
   *[many] выходит, а у остальных на руках { $number } очков
}
uno-award-hit = Приз за невезение
uno-highlight-hit = { $number ->
    [one] берёт разом { $number } карту
    [few] берёт разом { $number } карты
   *[many] берёт разом { $number } карт
}

## Чем хорош совет, и как ход назван в разборе

uno-why-out = Это твоя последняя карта.
uno-why-passes-on = Тогда отвечать за штраф будет { $name }.
uno-why-holds-up = { $name } вот-вот выйдет: на руках всего { cards }.
uno-why-swaps = Карт отдашь { $count }, а получишь { $got }.
uno-why-drew-on = На { $colour } { $name } берёт из колоды: так было в прошлый раз.
uno-why-only = Другие карты не подходят.
uno-why-keeps-wild = Так ты сбережёшь заказ, а он подходит ко всему.
uno-why-follows = Этого цвета ({ $colour }) у тебя ещё { $count }.
uno-why-sheds = { $points ->
    [0] Одной картой меньше.
   *[other] Штрафных очков на руке станет меньше на { $points }.
}
uno-why-nothing-fits = Положить нечего.
uno-why-keeps = Так { $card } останется на потом.
uno-why-risky = Если это не блеф, придётся взять на две карты больше.
uno-why-may-bluff = { $name } блефует, если на руке есть { $colour }, а там { cards }.
uno-why-uncalled = Пока молчишь, тебя могут поймать.
uno-why-silent = Тогда { $name } возьмёт две карты.
uno-move-wild = { $card }, цвет — { $colour }
uno-move-swap = { $card }, обмен: { $name }
uno-move-draw = взять из колоды
uno-move-keep = оставить карту
uno-move-challenge = сказать «Блеф!»
uno-chances = Шансы выиграть раунд
