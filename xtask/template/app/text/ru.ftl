## Для каталога и настройки партии. В `search` — другие названия игры, в том числе английское.

game-template-name = Game Template
game-template-blurb = Оставь своё тайное число или рискни и поменяй. Побеждает самое большое.
game-template-search = числа удача
game-template-option-highest = Самое большое число
game-template-option-highest-hint = Больше него тайное число не выпадет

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

## Первая партия

game-template-intro-1 = Каждому достаётся тайное число.
game-template-intro-2 = Оставь его или поменяй вслепую на новое.
game-template-intro-3 = Побеждает самое большое число.
game-template-coach-choose = Большое число оставь, маленькое поменяй

## Итог

game-template-draw = Ничья
game-template-verdict = число { $number }
