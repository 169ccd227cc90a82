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
