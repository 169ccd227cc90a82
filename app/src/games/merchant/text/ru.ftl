merchant-name = Коммерсант
merchant-title = { $preset ->
    [teaching] Коммерсант: урок
   *[classic] Коммерсант
}
merchant-blurb = Копи карты с очками, грабь соперников или заключай с ними сделки
merchant-search = торговец бизнес сделки болванчик касса карты merchant
merchant-start = Раздать карты

## Перед партией

merchant-preset-classic = Обычная
merchant-preset-classic-hint = Настоящая игра: чужих карт не видно
merchant-preset-teaching = Учебная
merchant-preset-teaching-hint = Для первого раза: карты открыты, а телефон подсказывает ходы
merchant-option-jokers = Что делает джокер
merchant-option-jokers-hint = Отменяет чужой ход, забирает у соперника все карты — или на выбор
merchant-option-jokers-cancel = Отменяет
merchant-option-jokers-raid = Грабит
merchant-option-jokers-both = И то и другое
merchant-option-dummy = Болванчик
merchant-option-dummy-hint = Шесть карт без хозяина: их можно грабить и брать в сделку. Вдвоём без него нельзя
merchant-option-goodwill = Симпатии: подарок в конце
merchant-option-goodwill-hint = Втроём и больше: в конце каждый дарит 10 очков лучшему партнёру, и все видят кому
merchant-option-queen-suit = Дама берёт только свою масть
merchant-option-queen-suit-hint = Дама перехватывает чужие очки. Так это будет случаться реже
merchant-option-open = В открытую
merchant-option-open-hint = Все видят карты друг друга
merchant-option-guide = Подсказки
merchant-option-guide-hint = Учебный расклад и советы на первые три хода каждого
merchant-needs-dummy = Вдвоём играют только с болванчиком. Включи его в разделе «Свои правила» или добавь игрока.

## Стол

merchant-dummy = Болванчик
merchant-pile = Очков: { $points }, множитель { $times }
merchant-costs-short = плата
merchant-used = Сыграно: { cards }, плата { $costs }
merchant-now-move = Ходит { $name }
merchant-now-after-raid = { $name } может сдать в кассу одну масть
merchant-now-bank = { $name } несёт в кассу { $sum }
merchant-now-raid = { $name } устраивает налёт, цель — { $target }
merchant-now-offer = { $name } предлагает сделку, решает { $target }
merchant-offer-terms = Нужен король. Каждый берёт все очки масти своего короля — свои и партнёра — и утраивает.
merchant-now-choose = { $name } выбирает короля у болванчика
merchant-now-deal = Сделка: { $sides }
merchant-now-queen = { $name } перехватывает дамой { $points }
merchant-now-raid-cancelled = Джокер срывает налёт
merchant-now-king-cancelled = Джокер отменяет короля
merchant-now-deal-cancelled = Джокер срывает сделку
merchant-whose-choice = Выбирает { $name }
merchant-whose-window = { $name }, вмешаешься?
merchant-whose-offer = { $name }, по рукам?
merchant-window-either = Дама или джокер?
merchant-window-queen = Сыграешь дамой?
merchant-window-joker = Сыграешь джокером?
merchant-close = { $name }, пропускаем?
merchant-close-hint = Нажми, если никто не вмешивается
merchant-refuse-blind = Отказаться не глядя
merchant-end-blind = Закончить ход, ничего не сдав

## Свой экран

merchant-pick = Выбери карту
merchant-bank = В кассу: { $worth }
merchant-and-discard = и { cards } в сброс
merchant-discard = Сбросить
merchant-free = бесплатно
merchant-end = Закончить ход
merchant-raid = Налёт
merchant-offer = Сделка
merchant-accept = По рукам
merchant-refuse = Отказаться
merchant-or-accept = или выбери короля для сделки
merchant-offer-open = Ответь на { $card } королём: каждый утроит очки масти своего короля — свои и партнёра.
merchant-offer-no-king = Сделка утраивает очки в масти каждого короля. У тебя короля нет, остаётся отказаться.
merchant-queen-bank = В кассу
merchant-queen-keep = Взять себе
merchant-cancel = Джокер!
merchant-pass = Пас
merchant-or-step-in = или выбери, чем вмешаться
merchant-end-raid = На кого налёт?
merchant-end-offer = Кому предложить сделку?
merchant-end-goodwill = { $name }, отдай свой голос
merchant-aim-raid = На кого налёт? Выбери внизу.
merchant-aim-offer = Кому предложишь сделку? Партнёру тоже нужен король.
merchant-first-look = Вмешиваться за тебя?
merchant-first-look-about = Твоя дама перехватит чужие очки, если их { $least } или больше, а джокер защитит от налёта и чужой дамы. Каждая такая карта стоит { $cost } очков.
merchant-first-look-about-queen = Твоя дама перехватит чужие очки, если их { $least } или больше. Это стоит { $cost } очков.
merchant-first-look-yes = Да, вмешивайся
merchant-first-look-no = Нет, не надо
merchant-order-about = Телефон вмешается за тебя — брать его в руки не придётся. Автоход действует и на карты, которые придут позже. Если все соперники — боты, телефон за тебя и спасует.
merchant-order-queen = Перехватывать дамой, если очков не меньше
merchant-order-never = Никогда
merchant-order-joker = Защищаться джокером
merchant-order-joker-hint = От налёта и от чужой дамы

## Что делают карты

merchant-about-points = { $card } — это очки. За ход сдают в кассу одну масть, а её король их удваивает.
merchant-about-jack = { $card } — налёт: отнимает очки своей масти. Стоит 10, а сбросить можно даром.
merchant-about-ace = { $card } — налёт: отнимает всю свою масть. Стоит 10, а сбросить можно даром.
merchant-about-queen = { $card } играет вне очереди: перехватывает очки по дороге в чужую кассу. Стоит 10.
merchant-about-queen-suit = { $card } вне очереди перехватывает очки своей масти по дороге в чужую кассу. Стоит 10.
merchant-about-king = { $card } удваивает очки своей масти, а в сделке с другим королём утраивает. Бесплатно.
merchant-about-joker-cancel = Джокер играет вне очереди: отменяет туза, картинку или сделку. Стоит 10.
merchant-about-joker-raid = Джокер в твой ход отнимает у соперника все карты. Стоит 10, а сбросить можно даром.
merchant-about-joker-both = Джокер в твой ход отнимает все карты, а вне очереди отменяет карту или сделку. Стоит 10.

## Подсказки

merchant-guide-bank = { $name }, сыграй { $card } и сдай в кассу { $points }. За ход играют одной мастью.
merchant-guide-double = { $name }, сыграй { $card } и сдай в кассу { $worth }: очков тут { $points }, а король их удвоит.
merchant-guide-discard = { $name }, выгодного хода нет. Сбрось { $card } даром и возьми новую карту.
merchant-guide-end = { $name }, сдавать нечего — заканчивай ход.
merchant-guide-raid = { $name }, сыграй { $card } и устрой налёт. Цель — { $target }: в кассу пойдёт на { $points } больше, плата 10.
merchant-guide-seize = { $name }, сыграй джокера и устрой налёт. Цель — { $target }: все карты за 10 очков.
merchant-guide-offer = { $name }, сыграй { $card } и предложи сделку, партнёр — { $target }. Масть короля утроится.
merchant-guide-choose = { $name }, выбери { $card } — утроишь и его масть, и свою.
merchant-guide-accept = { $name }, сыграй { $card } и соглашайся: получишь его масть втройне.
merchant-guide-refuse = { $name }, эта сделка тебе мало что даст. Можно отказаться.
merchant-guide-queen = { $name }, твоя { $card } может вне очереди перехватить эти очки: добыча { $points }, плата 10.
merchant-guide-joker = { $name }, твой джокер может отменить это вне очереди. Плата — 10, но оно того стоит.
merchant-guide-pass = { $name }, можно вмешаться дамой или джокером, но это стоит 10. Сейчас лучше пасовать.
merchant-guide-over = { $name }, советы закончились. Играем, пока не выйдут все карты. Нужна подсказка — поможет лампочка.

## Что происходит

merchant-news-dealt = Начинает { $name }
merchant-news-laid = { $name } выкладывает: { $cards }
merchant-news-discarded = { $name } сбрасывает: { $cards }
merchant-news-ended = { $name } ничего не сдаёт
merchant-news-raided = { $name }: налёт ({ $card }), цель — { $target }
merchant-news-showed = { $name } открывает: { $cards }
merchant-news-looted = { $name } отнимает: { $cards }
merchant-news-no-loot = { $name } уходит без добычи
merchant-news-seized = { $name } отнимает всё, что есть: { cards }
merchant-news-foiled = Джокер болванчика срывает налёт
merchant-news-offered = { $name } предлагает сделку ({ $card }), партнёр — { $target }
merchant-news-refused = { $name } отказывается
merchant-news-accepted = { $name } соглашается: { $card }
merchant-news-fell-through = У болванчика нет короля, { $card } пропадает
merchant-news-queen = { $name } вмешивается: { $card }
merchant-news-joker = { $name } играет джокером
merchant-news-cancelled = Отменено: { $card }
merchant-news-intercepted = { $name } перехватывает в кассу { $points }
merchant-news-kept = { $name } берёт себе: { $cards }
merchant-news-banked = { $name } сдаёт в кассу { $sum }
merchant-news-closed = Сыграна последняя карта
merchant-news-thanked = { $name }: выбор сделан

## Почему нельзя

merchant-no-one-suit = За ход играют одной мастью.
merchant-no-turn-suit = После этого налёта масть хода — { $suit }.
merchant-no-wrong-card = Эта карта сейчас не поможет.
merchant-no-already-raided = После налёта остаётся только сдать очки в кассу.
merchant-no-bad-target = Выбери кого-нибудь другого.
merchant-no-already-offered = Второй раз за ход тому же партнёру не предлагают.
merchant-no-nothing-to-take = Даме сейчас нечего перехватывать.
merchant-no-queen-suit = В этой партии дама берёт только свою масть.
merchant-no-nothing-to-cancel = Очки без короля джокер не отменяет.
merchant-no-joker-mode = В этой партии джокер так не играет.

## Первая партия

merchant-intro-1 = Сдавай в кассу карты одной масти — это очки. Король этой масти их удваивает.
merchant-intro-2 = Валетом или тузом отнимай карты у соперников. Каждый налёт стоит 10 очков.
merchant-intro-3 = Два короля — это сделка: оба получают втрое. Побеждает самый богатый.
merchant-coach-move = Сдай в кассу карты одной масти или грабь валетом, тузом
merchant-coach-offer = Для сделки нужен король: сыграй своим или откажись
merchant-coach-window = Чтобы вмешаться, сыграй дамой или джокером. Или пасуй

## Симпатии, правила и итоги

merchant-goodwill = Симпатии
merchant-goodwill-about = Перед подсчётом каждый называет лучшего партнёра. Один голос — 10 очков.
merchant-goodwill-sealed = Голоса скрыты, пока не выберут все. А потом все увидят, кто кого назвал.
merchant-goodwill-namings = Кто кого назвал
merchant-goodwill-named = { $name } выбирает: { $other }
merchant-goodwill-ask = С кем тебе было приятнее всего иметь дело?
merchant-goodwill-thank = Подарить 10 очков
merchant-diagram-points = 2–10 — это очки
merchant-diagram-king = Удваивает, в сделке утраивает
merchant-diagram-queen = Уводит чужие очки
merchant-diagram-jack = Отнимает очки своей масти
merchant-diagram-ace = Отнимает всю масть
merchant-diagram-joker = Отменяет или отнимает всё
merchant-total = итог
merchant-sheet-costs = Плата — по 10 за каждого сыгранного туза, валета, даму и джокера.
merchant-sheet-goodwill = Сердечко — симпатии, по 10 за голос.
merchant-sheet-tie = При равном счёте выше тот, у кого меньше плата.
merchant-losses = Проигрышей

merchant-hint-end = заканчивай ход
merchant-hint-discard = сбрось { $cards }
merchant-hint-bank = неси в кассу { $cards }
merchant-hint-raid = устрой налёт картой { $card }, цель — { $target }
merchant-hint-offer = выложи { $card } и предложи сделку, партнёр — { $target }
merchant-hint-choose = выбери { $card }
merchant-hint-accept = соглашайся и выложи { $card }
merchant-hint-refuse = откажись от сделки
merchant-hint-queen-keep = сыграй { $card } и возьми эти карты себе
merchant-hint-queen-bank = сыграй { $card } и забери очки в кассу
merchant-hint-joker = сыграй джокером
merchant-hint-pass = пасуй
merchant-hint-thank = пусть подарок получит { $name }

## История

merchant-award-fortune = Самый большой капитал
merchant-highlight-fortune = { $number ->
    [one] капитал — { $number } очко
    [few] капитал — { $number } очка
   *[many] капитал — { $number } очков
}
merchant-award-haul = Лучшая выручка
merchant-highlight-haul = { $number ->
    [one] { $number } очко в кассу за один раз
    [few] { $number } очка в кассу за один раз
   *[many] { $number } очков в кассу за один раз
}

## Чем хорош совет, и как ход назван в разборе

merchant-why-doubles = Король удвоит очки: выйдет { $points }.
merchant-why-richest = Это { $points }: масти дороже у тебя нет.
merchant-why-banks = В кассу пойдёт { $points }.
merchant-why-discard = Сброс ничего не стоит и освобождает руку.
merchant-why-holds = { $points ->
    [0] Нести в кассу нечего.
   *[other] Очки останутся на руке до другого хода: { $points }.
}
merchant-why-loot = Очки этой масти лежат там в открытую: { $points }.
merchant-why-whole-hand = Джокер идёт за всей рукой, а там { cards }.
merchant-why-adds = Очков этой масти у тебя { $points }, а там втёмную ещё { cards }.
merchant-why-triples = { $points ->
    [0] В сделке очки считаются втройне.
   *[other] Сделка утроит твои очки этой масти, а их { $points }.
}
merchant-why-no-king = Без короля согласиться нельзя.
merchant-why-feeds = На сделке втройне заработает и { $name }.
merchant-why-takes = Дама заберёт { $points }, а стоит { $cost }.
merchant-why-cancels = Тогда { $card } не сработает, и { $name } потратит карту зря.
merchant-why-no-reply = Ответить нечем.
merchant-why-costs = Вмешаться стоит { $cost } очков, а так и карта останется.
merchant-why-lowest = Меньше очков нет ни у кого из соперников.
merchant-why-score = Счёт этого игрока — { $points }.
merchant-move-end = закончить ход
merchant-move-discard = сбросить { $cards }
merchant-move-bank = в кассу { $cards }
merchant-move-raid = налёт { $card }, цель — { $target }
merchant-move-offer = сделка { $card }, партнёр — { $target }
merchant-move-accept = сделка { $card }
merchant-move-refuse = отказ
merchant-move-keep = { $card }, карты себе
merchant-move-pass = пас
