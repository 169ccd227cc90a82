## Сегодняшний вечер и история

history = История
# Как пишутся даты.
history-locale = ru
history-tonight = Сегодня: { history-games }
history-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
history-evenings = { $count ->
    [one] { $count } вечер
    [few] { $count } вечера
   *[many] { $count } вечеров
}
history-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
history-lasts = { $count ->
    [one] { $count } последнее место
    [few] { $count } последних места
   *[many] { $count } последних мест
}
history-length = { $hours ->
    [0] { $minutes } мин
   *[other] { $hours } ч { $minutes } мин
}
history-lead = { $count ->
    [0] Пока все наравне
   *[other] Впереди { $names }
}
history-leads-then = Впереди { $name }, следом { $next }
history-others = ещё { $count }
history-rule = Партия даёт до 10 очков: чем больше игроков позади, тем больше. Ничья или пропуск — 5, в команде всем поровну.
history-tie = При равных очках выше тот, у кого больше побед.
history-place = { $place }-⁠е место: { points }
history-nothing = Сегодня ещё не играли
history-over = Вечер завершён
history-choose = Выбрать игру
history-end = Завершить вечер
history-resume = Играем дальше
history-earlier = Прошлые вечера
history-more = Показать ещё
history-people = Игроки
history-best = Звёздный час: { $deed }
history-played-by = За столом: { $names }
history-finish = { $place ->
    [0] { $name }: { points }
   *[other] { $name }: { $place }-⁠е место, { points }
}
history-delete = { $game }: удалить из истории
history-undelete = { $game }: вернуть
history-deleted = Партия удалена

## Пьедестал и поездки

history-evening = Вечер { $day }
history-trip = Поездка: { $days }
history-times = { history-games } из { $games }
history-join = Объединить с прошлым вечером в поездку
history-split = Разделить на вечера
history-whole-trip = Вся поездка

## В резервных копиях и в отложенном

history-record-latest = Последний вечер
history-record-earlier = Прошлые вечера
history-record-name = история партий
