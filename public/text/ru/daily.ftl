## The daily challenge

daily = Задача дня
daily-title = Задача за { $day }
daily-making = Готовим задачу…
daily-unmade = Задача не загрузилась.
daily-try = Попытка { $number }
daily-moves =
    Ходов: { $count }
    Норма: { $par }
daily-failed = Так не выйдет
daily-again = Попробовать снова
daily-replay = Ещё раз
daily-solved-on = { $tries ->
    [1] Решена с первой попытки
   *[other] Решена с { $tries }-⁠й попытки
}
daily-solved-in = Решена за { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
} при норме { $par }{ $tries ->
    [1] { "" }
   *[other] , с { $tries }-⁠й попытки
}
daily-tomorrow = Завтра будет новая
daily-first-counts = Снова решена. В зачёт идёт первое решение
daily-streak = { $count ->
    [0] Серии пока нет
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
    [many] Серия: { $count } дней
   *[other] Серия: { $count } дня
}
daily-best = рекорд: { $count }
daily-days = Другие дни
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-weekdays = Пн Вт Ср Чт Пт Сб Вс
daily-catch-up = Пропущенную задачу можно решить позже, и она войдёт в серию.
daily-solved-days = Решено: { $count }

# What a game says unless it has words of its own.
game-daily = Найди выигрыш
game-daily-goal = Выиграй при лучшей защите
game-daily-failed = Выигрыш упущен.

## Medals

medals-earned = Медали за победы над ботами: { $levels }
medals-record = Победы над ботами
medals-score = { $wins } из { $games }
medals-new = { $level ->
    [easy] Бронзовая медаль
    [plain] Серебряная медаль
   *[strong] Золотая медаль
}
medals-first-win = { $names }: { $level ->
    [easy] слабый
    [plain] обычный
   *[strong] сильный
} бот побеждён
