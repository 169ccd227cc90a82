cheat-name = Верю — не верю
cheat-title = { $preset ->
    [quick] Верю — не верю, быстрая
   *[classic] Верю — не верю
}
cheat-blurb = Сбрасывай карты, блефуя, и лови на вранье других
cheat-search = верю не верю веришь блеф врун карты cheat bluff
cheat-start = Раздать карты
cheat-progress = в игре { cards }

## Перед партией

cheat-preset-classic = Полная
cheat-preset-classic-hint = Веришь — добавь свои карты, не веришь — открой чужую
cheat-preset-quick = Быстрая
cheat-preset-quick-hint = Можно пропустить ход, а четыре одинаковые карты выходят из игры
cheat-option-deck = Карт в колоде
cheat-option-deck-hint = «Авто» — 36 карт, а впятером и больше — 54
cheat-option-deck-auto = Авто
cheat-option-deck-24 = 24
cheat-option-deck-36 = 36
cheat-option-deck-52 = 52
cheat-option-deck-54 = 54
cheat-option-true-jokers = Джокер — всегда правда
cheat-option-true-jokers-hint = Он сходит за любую названную карту. Джокеры есть только в колоде из 54 карт
cheat-option-passing = Можно пасовать
cheat-option-passing-hint = Ход можно пропустить. Если пропустят все, стопка выходит из игры
cheat-option-fours = Четыре одинаковые — в отбой
cheat-option-fours-hint = Как только соберутся в одной руке
cheat-option-last-only = Проверять только последние карты
cheat-option-last-only-hint = Открыть можно только последние карты, а не те, что под ними
cheat-option-no-showdown = Не вскрываться в конце круга
cheat-option-no-showdown-hint = Обычно стопку, которой все поверили, открывают. А так она растёт, пока кто-нибудь не усомнится

## Стол

cheat-ranks = { $rank ->
    [Two] двойки
    [Three] тройки
    [Four] четвёрки
    [Five] пятёрки
    [Six] шестёрки
    [Seven] семёрки
    [Eight] восьмёрки
    [Nine] девятки
    [Ten] десятки
    [Jack] валеты
    [Queen] дамы
    [King] короли
   *[Ace] тузы
}
# Больше четырёх карт разом не кладут, так что форма «пять семёрок» не нужна.
cheat-claim = { $count ->
    [1] { $rank ->
        [Two] одна двойка
        [Three] одна тройка
        [Four] одна четвёрка
        [Five] одна пятёрка
        [Six] одна шестёрка
        [Seven] одна семёрка
        [Eight] одна восьмёрка
        [Nine] одна девятка
        [Ten] одна десятка
        [Jack] один валет
        [Queen] одна дама
        [King] один король
       *[Ace] один туз
    }
   *[other] { $count } { $rank ->
        [Jack] валета
        [King] короля
        [Ace] туза
       *[other] { cheat-ranks }
    }
}
cheat-pile = Стопка
cheat-role-answers = отвечает за стопку
cheat-role-doubts = не верит
cheat-opens = Круг начинает { $name }
cheat-believe-or-not = { $name }, веришь?
cheat-last-of-lap = { $name }, поверишь — откроем все карты
cheat-turn-one = { $name } открывает одну карту
cheat-turn-card = { $name }: открыть карту { $number }
cheat-turning = А там…
cheat-showdown = Вскрываемся
cheat-goes-to = Стопку забирает { $name }
cheat-goes-out = Стопка уходит в отбой
cheat-true = правда
cheat-false = обман
cheat-doubt = Не верю
cheat-pass = Пас

## Свой экран

cheat-pick-cards = Выбери до четырёх карт
cheat-name-rank = Выбери, что объявить
cheat-name-any = Что объявишь?
cheat-rank-gone = { $ranks }: все четыре уже в отбое
cheat-open = Сказать: «{ $claim }»
cheat-believe = Верю
cheat-believe-hint = { $count ->
    [0] выбери карты
    [one] и кладу { $count } карту
    [few] и кладу { $count } карты
   *[many] и кладу { $count } карт
}

## Что происходит

cheat-news-dealt = Сдаёт { $name }
cheat-news-opened = { $name } говорит: «{ $claim }»
cheat-news-believed = { $name } верит: «ещё { $claim }»
cheat-news-passed = { $name } пасует
cheat-news-doubted = { $name } не верит
cheat-news-true = Там { $card } — правда!
cheat-news-false = Там { $card } — обман!
cheat-news-showdown = Поверили все — вскрываемся
cheat-news-shown-true = { $name }: { $cards } — всё честно
cheat-news-shown-false = { $name }: { $cards } — обман!
cheat-news-picked-up = { $name } забирает { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
cheat-news-discarded = Всё честно: { cards } в отбой
cheat-news-discarded-unseen = Все пасуют: { cards } в отбой не глядя
cheat-news-four = { $name }: { $claim } — в отбой

## Почему нельзя

cheat-no-too-many = Больше четырёх карт класть нельзя.
cheat-no-such-rank = Такое достоинство назвать нельзя.
cheat-no-passing = В этой партии не пасуют.
cheat-no-own-card = Свою карту открывать нельзя.
cheat-no-not-the-last = В этой партии проверяют только предыдущего игрока.

## Первая партия

cheat-intro-1 = Клади карты рубашкой вверх и называй их. Говорить правду необязательно.
cheat-intro-2 = Следующий либо верит и добавляет свои, либо не верит и открывает одну.
cheat-intro-3 = Кто попался или зря не поверил, берёт всю стопку. Избавься от карт первым.
cheat-coach-open = Выбери до четырёх карт и назови их как хочешь
cheat-coach-answer = Веришь — добавь любые карты. Нет — жми «Не верю»
cheat-coach-doubt = Жми «Не верю» — или бери телефон и добавляй карты
cheat-coach-turn = Нажми на карту в стопке, чтобы открыть её

## Правила и итоги

cheat-diagram-lie = Обман: стопку берёт предыдущий игрок
cheat-diagram-truth = Правда: берёт тот, кто не поверил
cheat-left-holding = { $count ->
    [0] { $name } избавляется от карт позже всех
   *[other] Проигрывает { $name }: на руках { cards }
}
cheat-losses = Проигрышей

cheat-hint-open = положи { $cards } и скажи: «{ $claim }»
cheat-hint-believe = поверь и добавь { $cards }
cheat-hint-pass = пасуй
cheat-hint-doubt = скажи «Не верю»
cheat-hint-turn = открой карту — скорее всего, врёт { $name }

## История

cheat-award-detector = Детектор лжи
cheat-highlight-detector = { $number ->
    [one] { $number } раскрытый обман
    [few] { $number } раскрытых обмана
   *[many] { $number } раскрытых обманов
}
cheat-award-pile = Коллекционер карт
cheat-highlight-pile = { $number ->
    [one] забирает разом { $number } карту
    [few] забирает разом { $number } карты
   *[many] забирает разом { $number } карт
}

## Чем хорош совет, и как ход назван в разборе

cheat-why-last = Это твои последние карты, и это правда.
cheat-why-truth = Это правда, так что на этих картах тебя не поймать.
cheat-why-padded = Честных тут { $some } из { $all }: могут открыть как раз такую.
cheat-why-no-truth = Честных карт у тебя нет.
cheat-why-keeps-truth = Это блеф, зато честные карты останутся: их у тебя { $count }.
cheat-why-too-many = Кто-то врёт: заявлено { $count }, а таких у них не больше { $most }.
cheat-why-going-out = { $name } уже без карт и вот-вот выйдет.
cheat-why-claimed = Заявлено { $count }, а таких, кроме твоих, не больше { $most }.
cheat-why-stack = Карт в этой стопке { $count }, а честных, кроме твоих, не больше { $most }.
cheat-why-pile = Ошибёшься — заберёшь стопку, а в ней { cards }.
cheat-move-open = { $cards } как «{ $claim }»
cheat-move-believe = «Верю» и { $cards }
cheat-move-pass = пас
cheat-move-doubt = «Не верю»
cheat-move-turn = проверить: { $name }
cheat-chances = Шансы выйти раньше остальных
