word-cards-name = Объясни, покажи, нарисуй
word-cards-blurb = Объясни слово своей команде, пока не вышло время
word-cards-search = активити, алиас, элиас, шляпа, рисование, команды, activity, say, show, draw, alias, hat
word-cards-title = { $preset ->
    [blitz] Блиц
    [together] Вместе
    [hat] Наша шляпа
   *[classic] Объясни, покажи, нарисуй
}

## Перед игрой

word-cards-preset-classic = Обычная
word-cards-preset-classic-hint = Командами: одно слово за ход и минута, чтобы его объяснить
word-cards-preset-blitz = Блиц
word-cards-preset-blitz-hint = Командами: столько слов, сколько успеете до сигнала
word-cards-preset-together = Вместе
word-cards-preset-together-hint = Для двоих или троих: одна команда против своего рекорда
word-cards-preset-hat = Наша шляпа
word-cards-preset-hat-hint = Каждый тайком добавляет свои слова, ими и играете
word-cards-option-form = Как объясняем
word-cards-option-form-hint = Всегда одинаково — или каждый ход решает команда либо жребий
word-cards-option-form-explain = Слова
word-cards-option-form-mime = Жесты
word-cards-option-form-draw = Рисунок
word-cards-option-form-choice = Выбор
word-cards-option-form-lot = Жребий
word-cards-option-teams = Команд
word-cards-option-seconds = Секунд на ход
word-cards-option-length = Конец игры
word-cards-option-length-hint = Когда выйдет время, кончатся ходы или команда угадает достаточно слов
word-cards-option-length-time = По времени
word-cards-option-length-laps = По кругам
word-cards-option-length-cards = По карточкам
word-cards-option-minutes = Минут
word-cards-option-laps = Кругов
word-cards-option-laps-hint = Сколько ходов у каждой команды, а если она одна — у каждого игрока
word-cards-option-cards = Карточек для победы
word-cards-option-cards-hint = Карточку дают за каждое угаданное слово
word-cards-option-paper = Рисуем на бумаге
word-cards-option-paper-hint = На экране остаётся только таймер
word-cards-option-blitz = Много слов за ход
word-cards-option-blitz-hint = Сколько успеете до сигнала. Рисовать придётся на бумаге
word-cards-option-together = Одна команда
word-cards-option-together-hint = Единственный соперник — ваш рекорд
word-cards-option-hat = Слова из шляпы
word-cards-option-hat-hint = Слова вводите вы сами, и игра идёт, пока они не кончатся
word-cards-option-hat-words = Слов от каждого
word-cards-small-teams = В каждой команде нужны хотя бы двое. Добавь игроков, убавь число команд или выбери «Вместе».
word-cards-no-record = В игре до заданного числа карточек не бывает рекорда. Одной командой играйте по времени или по кругам.

## Команды

word-cards-team = { $colour ->
    [1] Рыжие
    [2] Зелёные
    [3] Лиловые
   *[0] Синие
}
word-cards-line-up = Команды
word-cards-line-up-hint = Нажмите на игрока, чтобы сменить ему команду
word-cards-team-name = Название команды { $number }
word-cards-starts = начинает
word-cards-let-start = Пусть начинает команда «{ $team }»
word-cards-shuffle = Перемешать
word-cards-begin = Начинаем
word-cards-score = Счёт
word-cards-record = Рекорд
word-cards-joined = { $name } теперь в команде «{ $team }»
word-cards-merged = Оставшиеся трое играют одной командой
word-cards-dropped = { $name } выходит. Слово было «{ $word }»
word-cards-leave-round-ends = Команда начнёт ход заново: со следующим игроком и новым словом. Если в блице уже есть угаданные слова, они засчитываются, и ход на этом кончается.
word-cards-leave-regroups = Кто-то сменит команду, чтобы везде было хотя бы по двое. А если останутся трое, они сложат карточки и доиграют вместе, без победителя.
word-cards-leave-game-ends = Игра закончится с нынешним счётом.

## Сколько осталось

word-cards-minutes-left = { $count ->
    [one] Осталась { $count } минута
    [few] Осталось { $count } минуты
   *[many] Осталось { $count } минут
}
word-cards-lap = Круг { $lap } из { $laps }
word-cards-to-cards = { $count ->
    [one] Играем до { $count } карточки
    [few] Играем до { $count } карточек
   *[many] Играем до { $count } карточек
}
word-cards-in-hat = { $count ->
    [0] Шляпа пуста
    [one] В шляпе { $count } слово
    [few] В шляпе { $count } слова
   *[many] В шляпе { $count } слов
}
word-cards-last-lap = Последний круг
word-cards-tie-break = Решающее слово
word-cards-tied = У лидеров поровну: всё решит открытый раунд
word-cards-stop = Закончить сразу

## Ход

word-cards-performs = { $form ->
    [mime] Показывает { $name }
    [draw] Рисует { $name }
   *[explain] Объясняет { $name }
}
word-cards-task = { $form ->
    [mime] Покажи слово
    [draw] Нарисуй слово
   *[explain] Объясни слово
}
word-cards-rule = { $form ->
    [mime] Только жестами, без единого звука
    [draw] Молча, но кивать можно
   *[explain] Без однокоренных слов
}
word-cards-which-form = { $name }, как будешь объяснять?
word-cards-call = «{ $team }», назовите номер
word-cards-form = { $form ->
    [mime] Жестами
    [draw] Рисунком
   *[explain] Словами
}
word-cards-word-number = Слово № { $number }
word-cards-their-word = Слово соперников
word-cards-swap = Другая карточка
word-cards-start-clock = Время пошло
word-cards-open = Открытый раунд: угадывают все
word-cards-open-leaders = Открытый раунд среди лидеров
word-cards-who-guessed = Какая команда угадала?
word-cards-judge = Судья: { $name }
word-cards-foul = Нарушение
word-cards-won = «{ $word }» — карточку берёт команда «{ $team }»
word-cards-missed = Не угадали слово «{ $word }»
word-cards-fouled = Нарушение. Слово было «{ $word }»
word-cards-share-drawing = Поделиться рисунком
word-cards-drawn-word = «{ $word }»
word-cards-drawn-by = Рисует { $name }
word-cards-sketch = Рисунок
word-cards-keys = Стрелки двигают карандаш, пробел опускает и поднимает его.
word-cards-ink = { $ink ->
    [1] Красный карандаш
    [2] Синий карандаш
    [3] Зелёный карандаш
   *[0] Чёрный карандаш
}
word-cards-erase = Стереть последнюю линию
word-cards-unwipe = Вернуть рисунок
word-cards-wipe = Стереть всё

## Блиц и шляпа

word-cards-blitz-hint = Успей как можно больше слов за { $seconds } секунд. { $form ->
    [draw] Рисуй на бумаге, а экран никому не показывай.
   *[other] Экран никому не показывай.
}
word-cards-blitz-paused = Время стоит, пока телефон на столе
word-cards-skip = Пропустить
word-cards-review = Проверьте список
word-cards-review-hint = Нажмите на слово, чтобы исправить отметку
word-cards-confirm = Всё верно: +{ $count }
word-cards-scored = { $count ->
    [one] Угадано { $count } слово
    [few] Угадано { $count } слова
   *[many] Угадано { $count } слов
}
word-cards-hat = Наполняем шляпу
word-cards-hat-type = Твои слова для шляпы
word-cards-hat-add = В шляпу
word-cards-added = { $count ->
    [0] { $name } ничего не кладёт
    [one] { $name } кладёт { $count } слово
    [few] { $name } кладёт { $count } слова
   *[many] { $name } кладёт { $count } слов
}
word-cards-keep-hat = Сохранить шляпу как список
word-cards-hat-kept = Список «{ $name }» сохранён

## Первая партия

word-cards-intro-1 = Разбейтесь на команды. В свой ход прочти в телефоне тайное слово.
word-cards-intro-2 = Объясни, покажи или нарисуй его своей команде, пока не вышло время.
word-cards-intro-3 = Угадали слово — карточка ваша. Побеждает команда, у которой их больше.
word-cards-coach-call = Нажмите любой номер: так слово выбирают вслепую
word-cards-coach-guess = Называйте версии вслух. Есть верная — жмите «Угадали!»

## Итоги и страница правил

word-cards-winners = Побеждает команда «{ $team }»
word-cards-diagram-number = Соперники вслепую называют номер
word-cards-diagram-forms = Минута на слова, жесты или рисунок
word-cards-diagram-red = Красное слово угадывают все

## История

word-cards-award-drawing = Лучший художник
word-cards-highlight-drawing = рисунок «{ $word }» угадан
word-cards-award-words = Звезда сцены
word-cards-highlight-words = { $number ->
    [one] { $number } угаданное слово
    [few] { $number } угаданных слова
   *[many] { $number } угаданных слов
}
