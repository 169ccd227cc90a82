chess-name = Шахматы
chess-blurb = Поставь мат другу или боту — с часами или без
chess-search = классические обычные мат блиц рапид chess
chess-start = Расставить фигуры

## Перед партией

chess-preset-casual = Без часов
chess-preset-casual-hint = Думай сколько хочешь
chess-preset-rapid = Рапид
chess-preset-rapid-hint = По десять минут и ещё пять секунд за каждый ход
chess-preset-blitz = Блиц
chess-preset-blitz-hint = По три минуты и ещё две секунды за каждый ход
chess-option-clocks = Часы
chess-option-clocks-hint = Запускаются с первым ходом
chess-option-minutes = Минут каждому
chess-option-increment = Добавка за ход, секунд

## Игра

chess-board = Доска
chess-captured = Взяты: { $pieces }
chess-take-back = Вернуть ход
chess-menu = Предложить ничью или сдаться
chess-ask-draw = Может, ничья?
chess-decline-draw = Играть дальше
chess-ask-takeback = Разрешить взять ход назад?
chess-allow-takeback = Разрешить
chess-decline-takeback = Не разрешать
chess-claim = Потребовать ничью
chess-claim-sure = { $why }. Нажми ещё раз
chess-claim-by-move = Ход { $played } — и ничья? Нажми ещё раз
chess-no-castling = Нельзя рокировать из-под шаха, под шах и через битое поле.
chess-hint-play-on = откажись от ничьей и играй дальше
chess-hint-claim = потребуй ничью

chess-news-moved = { $name }: { $played }
chess-news-checks = { $name }: { $played }. Шах!
chess-news-asks-back = { $name } просит вернуть ход
chess-news-took-back = { $name } берёт ход назад
chess-news-move-stands = { $name } не разрешает взять ход назад
chess-news-plays-on = { $name } отказывается от ничьей

## Правила и итоги

chess-diagram-mate = Мат: победа белых
chess-diagram-stalemate = Пат: ничья

## Первая партия

chess-intro-1 = Начинают белые, дальше ходите по очереди, одной фигурой за раз.
chess-intro-2 = Нажми на фигуру — увидишь, куда она ходит. Встанешь на место чужой — возьмёшь её.
chess-intro-3 = Напади на короля так, чтобы его было не спасти. Это мат и победа.
chess-coach-move = Ход белых: нажми на фигуру, потом на поле
chess-coach-check = Шах! Уведи короля, закройся или возьми фигуру

## История

chess-award-mate = Молниеносный мат
chess-highlight-mate = мат на { $number }-⁠м ходу
chess-award-comeback = Воля к победе
chess-highlight-comeback = { $number ->
    [one] победа при отставании на { $number } пешку
    [few] победа при отставании на { $number } пешки
   *[many] победа при отставании на { $number } пешек
}

## The daily challenge

chess-daily = Шахматы: мат в два хода
chess-daily-goal = Белые начинают и ставят мат в два хода
chess-daily-failed = Мата в два хода не вышло. Верный первый ход только один.

## Разбор

chess-allows-mate = После сделанного хода соперник сразу может поставить мат.
chess-leaves-piece = После сделанного хода соперник может забрать { $piece } на { $square }.
