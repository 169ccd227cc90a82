## Для каталога и настройки партии. В `search` — другие названия игры, в том числе английское.

game-template-name = Game Template
game-template-blurb = Оставь своё тайное число или рискни и поменяй. Побеждает самое большое.
game-template-search = числа удача
game-template-option-highest = Самое большое число

## Игра

game-template-keep = Оставить
game-template-swap = Поменять
game-template-decided = готово
game-template-not-now = Сейчас не твой ход.
game-template-progress = осталось ходов: { $count }
game-template-news-kept = { $name } оставляет своё число
game-template-news-swapped = { $name } меняет число
game-template-news-left = { $name } выходит из игры
game-template-news-drew = Твоё новое число: { $number }

## Итог

game-template-draw = Ничья
game-template-verdict = число { $number }
