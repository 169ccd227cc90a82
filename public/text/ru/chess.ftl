## Доска

chess-white = Белые
chess-black = Чёрные
chess-to-move = { $colour } ходят
chess-kind = { $letter ->
    [P] пешка
    [N] конь
    [B] слон
    [R] ладья
    [Q] ферзь
   *[K] король
}
chess-piece = { $letter ->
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
chess-spare = В резерве: { $piece }, { $count }
chess-guess = метка: { $piece }
chess-was-pawn = бывшая пешка
chess-in-check = под шахом
chess-capture-here = здесь было взятие
chess-last-move = последний ход
chess-target = можно выбрать
chess-promote = В кого превратить пешку?
chess-flip = Поворот

## Ничьи и запреты

chess-offer-draw = Предложить ничью
chess-draw-sure = Ничья? Нажми ещё раз
chess-resign-sure = Сдаться? Нажми ещё раз
chess-news-offered = { $name } предлагает ничью
chess-end-repetition = Позиция повторилась трижды
chess-end-agreed = По соглашению сторон
chess-no-impossible = Туда эта фигура пойти не может.

chess-hint-step = { $piece } { $from }–{ $to }
chess-hint-promotion = пешка { $from }–{ $to }, новая фигура — { $piece }
chess-hint-drop = { $piece } из резерва на { $to }
chess-hint-draw = соглашайся на ничью
