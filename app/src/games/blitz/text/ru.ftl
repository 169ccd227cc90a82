blitz-name = Блиц
blitz-blurb = Объясни своей команде как можно больше слов за минуту
blitz-search = алиас, элиас, скажи иначе, объяснялки, слова, команды, blitz, alias

## Перед игрой

blitz-preset-classic = Без штрафов
blitz-preset-classic-hint = Угадали — смахни вправо, не выходит — влево. Последнее слово угадывают все
blitz-preset-strict = Со штрафом
blitz-preset-strict-hint = Для сильных команд: за каждое пропущенное слово снимается очко
blitz-preset-together = Вместе
blitz-preset-together-hint = Для двоих или троих: одна команда против своего рекорда
blitz-option-together = Одна команда
blitz-option-together-hint = Единственный соперник — ваш рекорд
blitz-option-laps = Ходов у каждого
blitz-option-target = Очков для победы
blitz-option-seconds = Секунд на ход
blitz-option-teams = Сколько команд
blitz-option-penalty = Штраф за пропуск
blitz-option-penalty-hint = Минус очко за слово, но ниже нуля счёт не опускается
blitz-small-teams = В каждой команде нужны хотя бы двое. Добавь игроков, убавь число команд или выбери «Вместе».
blitz-leave-round-ends = Ход на этом кончается, угаданные слова засчитываются. Если их ещё нет, напарник начнёт ход заново.
blitz-leave-regroups = Кто-то сменит команду, чтобы везде было хотя бы по двое. А если останутся трое, они сложат очки и доиграют вместе, без победителя.
blitz-leave-game-ends = Игра закончится с нынешним счётом.

## Первая партия

blitz-intro-1 = Играйте командами или сообща. В свой ход объясняй слово с экрана, не называя его.
blitz-intro-2 = Угадали — смахни вправо, это очко. Не выходит — смахни влево.
blitz-intro-3 = После сигнала последнее слово угадывают все. Обгоните соперников или побейте свой рекорд.
blitz-coach-swipe = Угадали — смахни вправо, пропустить — влево
blitz-coach-last-word = Отметьте команду, которая ответит первой

## Страница правил

blitz-diagram-swipe = Вправо — очко, влево — пропуск
blitz-diagram-bell = Последнее слово угадывают все
blitz-diagram-target = Кто первым наберёт очки

## История

blitz-award-turn = Скороговорка вечера
blitz-highlight-turn = { $number ->
    [one] { $number } слово за один ход
    [few] { $number } слова за один ход
   *[many] { $number } слов за один ход
}
blitz-award-words = Мастер объяснять
blitz-highlight-words = { $number ->
    [one] { $number } угаданное слово
    [few] { $number } угаданных слова
   *[many] { $number } угаданных слов
}
blitz-award-together = Команда мечты
blitz-highlight-together = { $number ->
    [one] { $number } слово на всех
    [few] { $number } слова на всех
   *[many] { $number } слов на всех
}
