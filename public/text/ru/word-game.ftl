## Команды

word-game-team = { $colour ->
    [1] Рыжие
    [2] Зелёные
    [3] Лиловые
   *[0] Синие
}
word-game-line-up = Команды
word-game-line-up-hint = Нажмите на игрока — он перейдёт в другую команду
word-game-team-name = Название команды { $number }
word-game-starts = первый ход
word-game-let-start = Пусть начинает команда «{ $team }»
word-game-shuffle = Перемешать
word-game-begin = Начинаем
word-game-score = Счёт
word-game-turn-number = Ход
word-game-turns-taken = { $count ->
    [one] Ход
    [few] Хода
   *[many] Ходов
}
word-game-record = Рекорд
word-game-joined = { $name } теперь в команде «{ $team }»
word-game-merged = Оставшиеся трое играют одной командой
word-game-dropped = { $name } выходит из игры. Было загадано «{ $word }»

## Сколько осталось

word-game-minutes-left = { $count ->
    [one] Осталась { $count } минута
    [few] Осталось { $count } минуты
   *[many] Осталось { $count } минут
}
word-game-lap = Круг { $lap } из { $laps }
word-game-to-cards = { $count ->
    [one] Играем до { $count } карточки
    [few] Играем до { $count } карточек
   *[many] Играем до { $count } карточек
}
word-game-to-points = { $count ->
    [one] Играем до { $count } очка
    [few] Играем до { $count } очков
   *[many] Играем до { $count } очков
}
word-game-in-hat = { $count ->
    [0] Шляпа пуста
    [one] В шляпе { $count } слово
    [few] В шляпе { $count } слова
   *[many] В шляпе { $count } слов
}
word-game-last-lap = Последний круг
word-game-tie-break = Решающее слово
word-game-tied = У лидеров поровну: всё решит открытый раунд
word-game-extra-lap = У лидеров поровну: играем ещё круг
word-game-stop = Закончить сразу

## Ход

word-game-performs = { $form ->
    [mime] Показывает { $name }
    [draw] Рисует { $name }
    [clue] Подсказывает { $name }
   *[explain] Объясняет { $name }
}
word-game-task = { $form ->
    [mime] Покажи слово
    [draw] Нарисуй слово
    [clue] Дай подсказку
   *[explain] Объясни слово
}
word-game-rule = { $form ->
    [mime] Только жестами, без единого звука
    [draw] Молча, но кивать можно
    [clue] Всего одно слово, и только раз
   *[explain] Без однокоренных слов
}
word-game-which-form = { $name }, как будешь объяснять?
word-game-call = «{ $team }», назовите номер
word-game-form = { $form ->
    [mime] Жестами
    [draw] Рисунком
    [clue] Одним словом
   *[explain] Словами
}
word-game-word-number = Слово № { $number }
word-game-their-word = Слово соперников
word-game-swap = Другая карточка
word-game-start-clock = Время пошло
word-game-open = Открытый раунд: угадывают все
word-game-open-leaders = Открытый раунд среди лидеров
word-game-who-guessed = Какая команда угадала?
word-game-guessers = { $count ->
    [1] Угадывает
   *[other] Угадывают
} { $names }
word-game-team-guesses = Угадывает команда «{ $team }»
word-game-judge = Судья: { $name }
word-game-foul = Нарушение
word-game-won = «{ $word }» — карточку берёт команда «{ $team }»
word-game-missed = Слово «{ $word }» никто не угадал
word-game-fouled = Нарушение. Было загадано «{ $word }»
word-game-share-drawing = Поделиться рисунком «{ $word }», автор — { $name }
word-game-drawn-word = «{ $word }»
word-game-drawn-by = Художник: { $name }
word-game-sketch = Рисунок
word-game-keys = Стрелки двигают карандаш, пробел опускает и поднимает его.
word-game-ink = { $ink ->
    [1] Красный карандаш
    [2] Синий карандаш
    [3] Зелёный карандаш
   *[0] Чёрный карандаш
}
word-game-erase = Стереть последнюю линию
word-game-unwipe = Вернуть рисунок
word-game-wipe = Стереть всё

## Много слов за ход и шляпа

word-game-blitz-hint = У тебя { $seconds } секунд: чем больше слов, тем лучше. { $form ->
    [draw] Рисуй на бумаге, а экран никому не показывай.
   *[other] Экран никому не показывай.
}
word-game-paused = Время стоит, пока телефон на столе
word-game-skip = Пропустить
word-game-skip-at-a-cost = Пропустить: −1
word-game-put-back = Вернуть в шляпу
word-game-last-word = Последнее слово
word-game-last-word-hint = { $name } объясняет дальше, а угадывают все команды
word-game-snatched = Последнее слово, «{ $word }», перехватывает команда «{ $team }»
word-game-time-left = { $count ->
    [one] Ход продолжается: у тебя ещё { $count } секунда.
    [few] Ход продолжается: у тебя ещё { $count } секунды.
   *[many] Ход продолжается: у тебя ещё { $count } секунд.
}
word-game-next-round = { $form ->
    [clue] Все слова снова в шляпе. Последний раунд: подсказка из одного слова
   *[mime] Все слова снова в шляпе. Теперь показываем жестами
}
word-game-review = Проверьте список
word-game-review-hint = Нажмите на слово, чтобы исправить отметку
word-game-confirm = Всё верно: { $points }
word-game-scored = { $count ->
    [one] Угадано { $count } слово
    [few] Угадано { $count } слова
   *[many] Угадано { $count } слов
}
word-game-emptied = Шляпа пуста
word-game-hat = Наполняем шляпу
word-game-only-guess = В этой шляпе нет картинок, поэтому { $names } только { $count ->
    [1] отгадывает
   *[other] отгадывают
}
word-game-hat-type = Твои слова для шляпы
word-game-hat-add = В шляпу
word-game-added = { $count ->
    [0] { $name } ничего не кладёт
    [one] { $name } кладёт { $count } слово
    [few] { $name } кладёт { $count } слова
   *[many] { $name } кладёт { $count } слов
}
word-game-keep-hat = Сохранить шляпу как список
word-game-hat-list = Наша шляпа
word-game-hat-kept = Список «{ $name }» сохранён

## Итоги

word-game-winners = Побеждает команда «{ $team }»
word-game-gallery = Наша галерея
word-game-share-gallery = Поделиться галереей
