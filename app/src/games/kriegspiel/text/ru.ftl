kriegspiel-name = Шахматы втёмную
kriegspiel-title = { $preset ->
    [school] Втёмную, как в школе
   *[other] Шахматы втёмную
}
kriegspiel-blurb = Шахматы, в которых не видно чужих фигур
kriegspiel-search = кригшпиль кригспиль вслепую невидимки туман посредник kriegspiel chess
kriegspiel-start = Расставить фигуры

## Перед партией

kriegspiel-preset-standard = Обычные
kriegspiel-preset-standard-hint = Телефон объявляет обоим о взятиях и шахах
kriegspiel-preset-school = Школьные
kriegspiel-preset-school-hint = Труднее: о взятиях не объявляют, фигуры просто исчезают
kriegspiel-option-aloud = Телефон говорит вслух
kriegspiel-option-aloud-hint = Телефон зачитает объявления, если умеет говорить
kriegspiel-option-pawn-captures = Объявлять взятия пешками
kriegspiel-option-pawn-captures-hint = Сообщать ли игроку, что его пешка может что-то взять
kriegspiel-option-pawn-captures-told = Да
kriegspiel-option-pawn-captures-counted = Сколько
kriegspiel-option-pawn-captures-asked = Если спросят
kriegspiel-option-pawn-captures-silent = Нет
kriegspiel-option-captures = Что сообщать о взятии
kriegspiel-option-captures-hint = Только поле, ещё и пешка это или фигура — или ничего
kriegspiel-option-captures-square = Поле
kriegspiel-option-captures-kind = Пешка или фигура
kriegspiel-option-captures-silent = Ничего
kriegspiel-option-clocks = Часы
kriegspiel-option-clocks-hint = Твои идут, только пока телефон у тебя
kriegspiel-option-minutes = Минут каждому

## Посредник

kriegspiel-no = Нельзя
kriegspiel-capture = Взятие на { $square }
kriegspiel-capture-pawn = Взята пешка на { $square }
kriegspiel-capture-piece = Взята фигура на { $square }
kriegspiel-check = Шах { $way }
kriegspiel-double-check = Шах { $one } и { $other }
kriegspiel-on-file = по вертикали
kriegspiel-on-rank = по горизонтали
kriegspiel-on-diagonal = по диагонали
kriegspiel-by-knight = конём
kriegspiel-pawn-can-capture = Пешка может бить
kriegspiel-pawn-captures = { $count ->
    [one] Есть { $count } взятие пешкой
    [few] Есть { $count } взятия пешками
   *[many] Есть { $count } взятий пешками
}
kriegspiel-no-pawn-capture = Пешкам бить нечего
kriegspiel-must-try-pawn = Нужно попробовать бить пешкой
kriegspiel-draw-on-offer = Предложена ничья
kriegspiel-watched = Доску видел зритель
kriegspiel-try-first = Нажми на фигуру, потом на поле
kriegspiel-try-again = Попробуй другой ход
kriegspiel-news-no = { $count ->
    [1] { $name } пробует ход. Нельзя!
    [one] { $name } пробует { $count } ход. Нельзя!
    [few] { $name } пробует { $count } хода. Нельзя!
   *[many] { $name } пробует { $count } ходов. Нельзя!
}
kriegspiel-news-moved = { $name } делает ход
kriegspiel-news-lost = У тебя пропадает { $piece } на { $square }
kriegspiel-news-loses = { $name } теряет { $piece } на { $square }
kriegspiel-news-any-yes = { $name }: «Пешка бьёт?» — Да, пробуй!
kriegspiel-news-any-no = { $name }: «Пешка бьёт?» — Нет
kriegspiel-news-looked = { $name } смотрит на свою доску

## Экраны

kriegspiel-men = { $count ->
    [one] { $count } фигура
    [few] { $count } фигуры
   *[many] { $count } фигур
}
kriegspiel-board-empty = Доска, все фигуры скрыты
kriegspiel-board-own = Твои фигуры
kriegspiel-any = Пешка бьёт?
kriegspiel-log = Журнал
kriegspiel-log-title = Что объявил посредник
kriegspiel-markers = Метки
kriegspiel-markers-hint = Нажми на поле, чтобы поставить или убрать метку
kriegspiel-spectate = Зрителям
kriegspiel-spectate-title = Игрокам не смотреть!
kriegspiel-spectate-warning = Сейчас откроются фигуры обеих сторон. Отверни телефон от игроков и не подавай виду. Оба узнают, что на доску смотрели.
kriegspiel-spectate-confirm = Я не играю, покажи
kriegspiel-spectator-only = Смотрят только зрители

## Почему нельзя

kriegspiel-no-repeated = Этот ход посредник уже отклонил.
kriegspiel-no-pawn-first = После такого вопроса сначала попробуй бить пешкой.
kriegspiel-no-already-offered = Твоё предложение ещё в силе.

## Первая партия

kriegspiel-intro-1 = Это шахматы, только тебе видны лишь свои фигуры.
kriegspiel-intro-2 = Пробуй ход. Телефон ответил «Нельзя» — пробуй другой.
kriegspiel-intro-3 = По объявлениям телефона вычисли, где чужой король, и поставь мат.

## Правила и итоги

kriegspiel-diagram-white = Белые что-то берут
kriegspiel-diagram-black = У чёрных пропала пешка
kriegspiel-replay-move = { $number }. { $name }: { $tried }
kriegspiel-replay-refused = { $number }. { $name }: { $tried }? Нельзя!

kriegspiel-hint-any = спроси: «Пешка бьёт?»

## История

kriegspiel-award-mate = Самый быстрый мат вслепую
kriegspiel-highlight-mate = мат на { $number }-⁠м ходу
kriegspiel-award-noes = Приз за упорство
kriegspiel-highlight-noes = { $number ->
    [one] { $number } отказ от посредника
    [few] { $number } отказа от посредника
   *[many] { $number } отказов от посредника
}

## Чем хорош совет

kriegspiel-why-takes-back = Там стоит тот, кто только что у тебя взял.
kriegspiel-why-in-check = Тебе шах: если ход пройдёт, ты от него уйдёшь.
kriegspiel-why-pawn-can-take = Судья говорит, что у твоих пешек есть взятие.
kriegspiel-why-probes = Пройдёт — будет взятие, а нет — попробуешь другой ход.
kriegspiel-why-promotes = Пешка дойдёт до последней горизонтали.
kriegspiel-why-guarded = Там поддержит { $piece }.
kriegspiel-why-reaches = Полей под боем оттуда — до { $count }.
kriegspiel-why-asks = Так ты узнаешь, есть ли у пешек взятие.
kriegspiel-why-men = Фигур у тебя вместе с королём: { $count }.
kriegspiel-why-runs = Шагов до превращения останется: { $count }.
