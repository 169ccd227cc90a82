whist-name = Вист с нокаутом
whist-blurb = Хоть раз за сдачу перебей чужие карты, иначе выбываешь
whist-search = взятки козырь карты на вылет на выбывание knockout whist
whist-start = Раздать карты
whist-progress = сдача { $number }

## Перед партией

whist-option-name-trumps = Козырь назначает лучший
whist-option-name-trumps-hint = Кто взял больше всех в прошлой сдаче, выбирает старшую масть
whist-option-dogs-life = Последний шанс
whist-option-dogs-life-hint = Кто первым остался без взяток, не выбывает, а получает одну карту
whist-option-always-seven = Всегда по семь карт
whist-option-always-seven-hint = Обычно с каждой сдачей карт на одну меньше. А так партия намного дольше
whist-option-free-trumping = Козырять можно всегда
whist-option-free-trumping-hint = Даже если есть карта той масти, с которой пошли
whist-option-quick = Вынужденный ход делается сам
whist-option-quick-hint = Телефон передают реже, но все узнают, что выбора не было

## Стол

whist-count = взятка { $number } из { $size }
whist-trick = Карты на столе
whist-last-trick = Прошлая взятка, её берёт { $name }
whist-takes = берёт взятку
whist-leads = Заходит { $name }
whist-names = { $name } выбирает козырь
whist-tricks = { $count ->
    [0] 0 взяток
    [one] { $count } взятка
    [few] { $count } взятки
   *[many] { $count } взяток
}
whist-out = нокаут
whist-joins = вступает
whist-role-safe = остаётся в игре
whist-role-in-danger = нужна взятка
whist-role-dog = последний шанс
whist-need-one = Без взятки — нокаут
whist-trickless = Пока без взяток: { $names }
whist-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
whist-all-safe = Взятки есть у всех
whist-knocked-out = В нокауте: { $names }
whist-spared = Последний шанс: { $names }
whist-deal = Следующая сдача

## Свой экран

whist-pick = Выбери карту
whist-play = Пойти
whist-wait = Подожду
whist-end-name = { $name }, выбери козырь
whist-end-facts = Козырь { $suit } · { $standing }
whist-name-trumps = Назначь козырь

## Что происходит

whist-news-dealt = { $name } сдаёт по { $count ->
    [one] одной карте
    [few] { $count } карты
   *[many] { $count } карт
}
whist-news-most = Козырь выбирает { $name }: больше всех взяток
whist-news-lot = По жребию козырь выбирает { $name }
whist-news-named = { $name } назначает козырь: { $suit }
whist-news-played = { $name } кладёт { $card }
whist-news-waited = { $name } придерживает карту
whist-news-took = { $name } берёт взятку: { $card }
whist-news-spared = { $name } получает последний шанс
whist-news-out = { $name } выбывает

## Почему нельзя

whist-no-follow = Масть захода — { $suit }. Она у тебя есть, клади в масть.
whist-no-follow-or-trump = Масть захода — { $suit }. Она у тебя есть: клади в масть или козыря.

## Первая партия

whist-intro-1 = Каждый кладёт по карте. Есть масть, с которой зашли, — клади её.
whist-intro-2 = Взятку берёт старшая карта этой масти, но любой козырь сильнее.
whist-intro-3 = Ни одной взятки за сдачу — выбываешь. Побеждает тот, кто остался.
whist-coach-lead = Заходи: смахни на стол любую карту
whist-coach-follow = Клади в масть. Нет такой — любую

## Правила и итоги

whist-diagram-suit = Берёт старшая карта в масти захода…
whist-diagram-trump = …если никто не положил козыря
whist-losses = Первых вылетов
whist-verdict-winner = победа
whist-verdict-out = нокаут: { $number }-⁠я сдача
whist-verdict-late = не с начала: { $count ->
    [one] { $count } сдача
    [few] { $count } сдачи
    [many] { $count } сдач
   *[other] { $count } сдачи
}

whist-hint-play = клади { $card }
whist-hint-wait = придержи карту до другой взятки
whist-hint-name = пусть козырем будут { $suit }

## История

whist-award-comeback = Чудесное спасение
whist-highlight-comeback = победа с последнего шанса
whist-award-tricks = Больше всех взяток
whist-highlight-tricks = { $number ->
    [one] { $number } взятка за партию
    [few] { $number } взятки за партию
   *[many] { $number } взяток за партию
}

## Чем хорош совет, и как ход назван в разборе

whist-why-trumps = Их у тебя { $count }.
whist-why-stays-in = Это верная взятка, а с ней ты остаёшься в игре.
whist-why-sure = Эту карту никто не перебьёт.
whist-why-only = Другой картой ходить нельзя.
whist-why-no-higher = Перебить могут только козырем: { $suit } постарше им взять неоткуда.
whist-why-ruffs = Козырь бьёт любые { $suit }.
whist-why-cant-take = Эту взятку тебе всё равно не взять.
whist-why-few-higher = { $count ->
    [one] В этой масти не вышла { $count } карта старше, но её могли и не сдать.
    [few] В этой масти не вышли { $count } карты старше, но их могли и не сдать.
   *[many] В этой масти не вышло { $count } карт старше, но их могли и не сдать.
}
whist-why-last-trump = Так ты сбережёшь последний козырь.
whist-why-keeps = Так { $card } останется на другую взятку.
whist-why-tricks-left = После этой взятки будет ещё { $count }.
whist-move-wait = придержать карту
