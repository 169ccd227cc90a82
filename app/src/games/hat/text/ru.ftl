hat-name = Шляпа
hat-blurb = Одни и те же слова трижды: объясни, покажи, а потом намекни одним словом
hat-search = бумажки, слова, команды, три раунда, the hat, fishbowl

## Перед игрой

hat-preset-dealt = Готовые слова
hat-preset-dealt-hint = Шляпу наполняет телефон — можно сразу начинать
hat-preset-written = Свои слова
hat-preset-written-hint = Телефон идёт по кругу, и каждый тайком добавляет несколько слов
hat-preset-together = Вместе
hat-preset-together-hint = Для двоих или троих: одна команда, чем меньше ходов, тем лучше
hat-option-together = Одна команда
hat-option-together-hint = Угадывают все, и чем меньше ходов, тем лучше
hat-option-written = Слова пишем сами
hat-option-written-hint = Если кто-то ещё не читает, телефон сам наполнит шляпу картинками
hat-option-hat-words = Слов от каждого
hat-option-size = Слов в шляпе
hat-option-seconds = Секунд на ход
hat-option-teams = Сколько команд
hat-option-skips = Можно пропускать
hat-option-skips-hint = Трудное слово возвращается в шляпу без штрафа
hat-small-teams = В каждой команде нужны хотя бы двое. Добавь игроков, убавь число команд или выбери «Вместе».
hat-leave-round-ends = Ход на этом кончается, слово возвращается в шляпу, а угаданные засчитываются. Если их ещё нет, напарник начнёт ход заново.
hat-leave-regroups = Кто-то сменит команду, чтобы везде было хотя бы по двое. А если останутся трое, они сложат очки и доиграют вместе, без победителя.
hat-leave-game-ends = Игра закончится с нынешним счётом.

## Первая партия

hat-intro-1 = Играйте командами или сообща. В шляпе — слова, которых никто не видит.
hat-intro-2 = По очереди объясняйте их своим на время, пока шляпа не опустеет.
hat-intro-3 = Потом те же слова разыграют ещё дважды: жестами и одним словом.
hat-coach-swipe = Угадали — смахни карточку вправо
hat-coach-remember = Запоминайте слова: каждое разыграют трижды

## Страница правил

hat-diagram = { $form ->
    [mime] Те же слова — жестами
    [clue] И наконец одним словом
   *[explain] Сначала объясняем
}

## История

hat-award-words = Главный шляпник
hat-highlight-words = { $number ->
    [one] { $number } угаданное слово
    [few] { $number } угаданных слова
   *[many] { $number } угаданных слов
}
hat-award-mimed = Звезда немого кино
hat-highlight-mimed = { $number ->
    [one] { $number } слово одними жестами
    [few] { $number } слова одними жестами
   *[many] { $number } слов одними жестами
}
hat-award-together = С полуслова
hat-highlight-together = { $number ->
    [one] вся шляпа за { $number } ход
    [few] вся шляпа за { $number } хода
   *[many] вся шляпа за { $number } ходов
}
