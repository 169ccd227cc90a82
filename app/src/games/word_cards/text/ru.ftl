word-cards-name = Объясни, покажи, нарисуй
word-cards-blurb = Донеси слово до своей команды, пока идёт время
word-cards-search = активити, алиас, элиас, шляпа, рисование, команды, activity, say, show, draw, alias, hat
word-cards-title = { $preset ->
    [blitz] Блиц
    [together] Вместе
    [hat] Наша шляпа
   *[classic] Объясни, покажи, нарисуй
}

## Перед игрой

word-cards-preset-classic = Обычная
word-cards-preset-classic-hint = Командами: одно слово за ход и минута, чтобы объяснить, показать или нарисовать
word-cards-preset-blitz = Блиц
word-cards-preset-blitz-hint = Командами: столько слов, сколько успеете до сигнала
word-cards-preset-together = Вместе
word-cards-preset-together-hint = Для двоих или троих: одна команда против своего рекорда
word-cards-preset-hat = Наша шляпа
word-cards-preset-hat-hint = Каждый тайком добавляет свои слова, ими и играете
word-cards-option-form = Как объясняем
word-cards-option-form-hint = Всегда одинаково, каждый ход на выбор команды или все три способа по жребию
word-cards-option-form-explain = Слова
word-cards-option-form-mime = Жесты
word-cards-option-form-draw = Рисунок
word-cards-option-form-choice = На выбор
word-cards-option-form-lot = Все три
word-cards-option-teams = Сколько команд
word-cards-option-seconds = Секунд на ход
word-cards-option-length = Конец игры
word-cards-option-length-hint = Когда выйдет время, кончатся ходы или команда угадает достаточно слов
word-cards-option-length-time = По времени
word-cards-option-length-laps = По кругам
word-cards-option-length-cards = По карточкам
word-cards-option-minutes = Сколько минут
word-cards-option-laps = Сколько кругов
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

word-cards-leave-round-ends = Команда начнёт ход заново: со следующим игроком и новым словом. Если в блице уже есть угаданные слова, они засчитываются, и ход на этом кончается.
word-cards-leave-regroups = Кто-то сменит команду, чтобы везде было хотя бы по двое. А если останутся трое, они сложат карточки и доиграют вместе, без победителя.
word-cards-leave-game-ends = Игра закончится с нынешним счётом.

## Первая партия

word-cards-intro-1 = Играйте командами или сообща. В свой ход прочти на экране загаданное слово.
word-cards-intro-2 = Объясни, покажи или нарисуй его своей команде, пока не вышло время.
word-cards-intro-3 = Угадали слово — карточка ваша. Обгоните соперников или побейте свой рекорд.
word-cards-coach-call = Нажмите любой номер: так слово выбирают вслепую
word-cards-coach-guess = Угадывайте вслух. Есть ответ — жмите «Угадали!»

## Итоги и страница правил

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
word-cards-award-together = Команда мечты
word-cards-highlight-together = { $number ->
    [one] { $number } слово на всех
    [few] { $number } слова на всех
   *[many] { $number } слов на всех
}
