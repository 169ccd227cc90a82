swedish-chess-name = Шведские шахматы
swedish-chess-title = { $preset ->
    [bughouse] Багхаус
   *[other] Шведские шахматы
}
swedish-chess-blurb = Шахматы двое на двое: срубленные фигуры достаются напарнику
swedish-chess-search = шведки багхаус парные командные двойные bughouse swedish chess
swedish-chess-start = Расставить фигуры
swedish-chess-progress = { $count ->
    [one] сделан { $count } ход
    [few] сделано { $count } хода
   *[many] сделано { $count } ходов
}

## Перед партией

swedish-chess-preset-swedish = Шведки
swedish-chess-preset-swedish-hint = По очереди, без часов. Первый и последний игроки — против двух средних
swedish-chess-preset-bughouse = Багхаус
swedish-chess-preset-bughouse-hint = На двух досках одновременно, с часами. Команды те же
swedish-chess-option-order = Как ходим
swedish-chess-option-order-hint = Доски ходят по очереди — или каждая в своём темпе
swedish-chess-option-order-turns = По очереди
swedish-chess-option-order-free = Вразнобой, с часами
swedish-chess-option-minutes = Минут каждому
swedish-chess-option-drop-mates = Можно выставлять с матом
swedish-chess-option-drop-mates-hint = Фигурой от напарника можно сразу поставить мат, а не только шах
swedish-chess-option-plain-promotion = Обычное превращение
swedish-chess-option-plain-promotion-hint = Пешка становится любой фигурой, а не забирает её с соседней доски
swedish-chess-option-back-to-pawns = Превращённая фигура — снова пешка
swedish-chess-option-back-to-pawns-hint = Если её срубят, напарнику соперника достанется только пешка

## Стол

swedish-chess-board = Доска { $letter }
swedish-chess-waiting = ждёт
swedish-chess-agrees = за ничью
swedish-chess-tip-start = Начинает { $name }. { swedish-chess-news-begun }
swedish-chess-tip-drop = Можно выставить фигуру: нажми на неё в резерве и на поле
swedish-chess-steal = { $name }, выбери фигуру с соседней доски вместо пешки
swedish-chess-steal-here = Выбери обведённую фигуру
swedish-chess-steal-from-copy = { $name }, выбери фигуру на копии — она на месте твоей доски
swedish-chess-copy-of = Копия доски { $letter }
swedish-chess-flip = Развернуть доски
swedish-chess-agree-draw = Все согласны на ничью
swedish-chess-resign = { $one } и { $other } сдаются

## Что происходит

swedish-chess-news-begun = Напарники сидят по одну сторону досок
swedish-chess-news-step = { $name }: { $piece } { $from }–{ $to }
swedish-chess-news-castles = { $name } делает рокировку
swedish-chess-news-drop = { $name }: { $piece } из резерва на { $to }
swedish-chess-news-theft = { $name }: { $piece } с соседней доски на { $to }
swedish-chess-news-promotion = { $name }: на { $to } вместо пешки { $piece }
swedish-chess-news-took = Напарнику — { $piece }
swedish-chess-news-check = Шах!
swedish-chess-news-waits = { $name } ждёт фигуру: ходить нечем

## Почему нельзя

swedish-chess-no-occupied = Выставлять можно только на свободное поле.
swedish-chess-no-back-rank = Пешку нельзя выставить на крайнюю горизонталь.
swedish-chess-no-mating-drop = С шахом выставлять можно, а с матом — нет.
swedish-chess-no-nothing-to-steal = С соседней доски нечего снять, пешке придётся подождать.
swedish-chess-no-not-loot = Выбери ферзя, ладью, слона или коня своего цвета.
swedish-chess-no-uncovers = Эту фигуру снять нельзя: откроется удар по королю.

## Первая партия

swedish-chess-intro-1 = Две команды играют в шахматы на двух досках. Напарники сидят рядом.
swedish-chess-intro-2 = Всё, что срубишь, получит напарник — и сможет выставить на свободное поле.
swedish-chess-intro-3 = Первый мат на любой доске приносит победу всей команде.
swedish-chess-coach-move = Нажми на фигуру, потом на поле — или перетащи её

## Правила и итоги

swedish-chess-diagram-capture = Ты берёшь коня…
swedish-chess-diagram-drop = …а напарник его выставляет
swedish-chess-winners = Побеждают { $one } и { $other }
swedish-chess-end-mate = { $name } получает мат
swedish-chess-end-resigned = { $name } сдаётся, и команда проигрывает
swedish-chess-end-flag = { $name } проигрывает по времени
swedish-chess-end-stuck-in-check = Ходов нет на обеих досках, а { $name } под шахом
swedish-chess-end-stuck = Ходов нет на обеих досках

swedish-chess-hint = { $name }, { $advice }
swedish-chess-hint-theft = { $step }, а вместо неё — { $piece } с поля { $from } соседней доски

## История

swedish-chess-award-mate = Самый быстрый мат
swedish-chess-highlight-mate = { $number ->
    [one] мат за { $number } ход на двух досках
    [few] мат за { $number } хода на двух досках
   *[many] мат за { $number } ходов на двух досках
}
swedish-chess-award-supplier = Лучший напарник
swedish-chess-highlight-supplier = { $number ->
    [one] { $number } фигура для напарника
    [few] { $number } фигуры для напарника
   *[many] { $number } фигур для напарника
}
