## Доска

chessboard-white = Белые
chessboard-black = Чёрные
chessboard-to-move = { $colour } ходят
chessboard-kind = { $letter ->
    [P] пешка
    [N] конь
    [B] слон
    [R] ладья
    [Q] ферзь
   *[K] король
}
chessboard-piece = { $letter ->
    [P] белая пешка
    [N] белый конь
    [B] белый слон
    [R] белая ладья
    [Q] белый ферзь
    [K] белый король
    [p] чёрная пешка
    [n] чёрный конь
    [b] чёрный слон
    [r] чёрная ладья
    [q] чёрный ферзь
   *[k] чёрный король
}
chessboard-spare = В резерве: { $piece }, { $count }
chessboard-guess = метка: { $piece }
chessboard-was-pawn = бывшая пешка
chessboard-in-check = под шахом
chessboard-capture-here = здесь было взятие
chessboard-last-move = последний ход
chessboard-target = можно выбрать
chessboard-promote = В кого превратить пешку?
chessboard-flip = Развернуть

## Ничьи и запреты

chessboard-offer-draw = Предложить ничью
chessboard-draw-sure = Ничья? Нажми ещё раз
chessboard-resign-sure = Сдаться? Нажми ещё раз
chessboard-news-offered = { $name } предлагает ничью
chessboard-end-repetition = Позиция повторилась трижды
chessboard-end-agreed = Ничья по согласию сторон
chessboard-no-king-in-check = Король окажется под шахом.
chessboard-no-impossible = Туда эта фигура пойти не может.

chessboard-hint-step = { $piece } { $from }–{ $to }
chessboard-hint-promotion = пешка { $from }–{ $to }, новая фигура — { $piece }
chessboard-hint-drop = { $piece } из резерва на { $to }
chessboard-hint-draw = соглашайся на ничью

## Партия на одной доске

chessboard-end-mate = Шах и мат
chessboard-end-resigned = { $colour } сдаются
chessboard-end-flag = { $colour } просрочили время
chessboard-end-flag-drawn = Время вышло, но сопернику нечем ставить мат
chessboard-end-stalemate = Пат
chessboard-end-dead = Мат ставить нечем
chessboard-end-fifty = Пятьдесят ходов без взятий и ходов пешками
chessboard-end-fivefold = Позиция повторилась пять раз
chessboard-end-seventy-five = Семьдесят пять ходов без взятий и ходов пешками
chessboard-a-piece = { $letter ->
    [N] коня
    [B] слона
    [R] ладью
    [Q] ферзя
   *[P] пешку
}
chessboard-export = Сохранить в PGN
chessboard-resign = Сдаться
chessboard-accept-draw = Согласиться на ничью
chessboard-news-begun = Белыми играет { $name }
chessboard-progress = ход { $number }
chessboard-castles = рокировка { $from }–{ $to }
chessboard-takes = берёт { $piece }
chessboard-en-passant = берёт пешку на проходе
chessboard-promotes = превращается в { $piece }
chessboard-whole = Вся доска

## Чем хорош совет

chessboard-why-mates = Это мат.
chessboard-why-mates-in-two = Следующим ходом — мат при любом ответе.
chessboard-why-wins = Ты берёшь { $piece }, а побить в ответ нечем.
chessboard-why-wins-exchange = Ты берёшь { $piece } более дешёвой фигурой.
chessboard-why-escapes = Так ты избавишься от шаха.
chessboard-why-stops-mate = Это защита от мата в один ход.
chessboard-why-promotes = Пешка превратится в { $piece }.
chessboard-why-forks = Это вилка: под боем { $first } и { $second }.
chessboard-why-takes = Ты берёшь { $piece }, хотя могут побить в ответ.
chessboard-why-saves = У тебя под боем { $piece }, а этот ход снимает угрозу.
chessboard-why-checks = Это шах.
chessboard-why-attacks = Ты нападаешь на { $piece }.
chessboard-why-castles = Рокировка уводит короля из центра и выводит ладью.
chessboard-why-develops = Фигура выходит с первой линии.
chessboard-why-centre = Пешка занимает центр.
chessboard-why-runs = Это проходная. Шагов до превращения: { $count }.
chessboard-why-opens-file = На этой вертикали ладье не мешают свои пешки.
chessboard-why-king = Ферзя у соперника на доске нет, и король идёт к центру.
chessboard-why-defends = У тебя под боем { $piece }, а этот ход даёт защиту.
chessboard-why-frees = Другим твоим фигурам откроются новые поля: ещё { $count }.
chessboard-why-covers = { $count ->
    [one] Оттуда под контролем { $count } поле.
    [few] Оттуда под контролем { $count } поля.
   *[many] Оттуда под контролем { $count } полей.
}
chessboard-why-level = Материал на доске равный.
chessboard-why-ahead = Если считать в пешках, у тебя на { $count } больше.
chessboard-why-behind = Если считать в пешках, у тебя на { $count } меньше.
