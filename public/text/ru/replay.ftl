## Replays

replay-watch = Смотреть повтор
replay-of = Смотреть повтор: { $game }
replay-gone = У этой партии нет повтора. Он хранится только у 20 последних сыгранных партий.
replay-viewpoint = Чьими глазами смотреть
replay-all-open = В открытую
replay-seen-by = Что видит { $name }
replay-play = Запустить
replay-pause = Пауза
replay-back = Шаг назад
replay-on = Шаг вперёд
replay-scrubber = Момент партии
replay-step = Шаг { $number } из { $count }

## Разбор партии

review = Разбор
review-working = { $name }, ищем твои решающие ходы…
review-none = { $name }, решающих ошибок не нашлось: ни один ход сам по себе заметно не менял твоих шансов.
review-found = { $name }, у тебя { $count ->
    [one] { $count } решающий ход
    [few] { $count } решающих хода
   *[many] { $count } решающих ходов
}
review-failed = Разобрать партию не получилось.
review-retry = Ещё раз
review-point = Решающий ход { $number }
game-chances = Шансы на победу
review-played = Сыграно:
review-better = Лучше:
review-again = Переиграть
review-practising = Тренировка
review-return = Вернуться к разбору
review-practice = Это была тренировка: в счёт она не идёт.
