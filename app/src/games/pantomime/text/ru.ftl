pantomime-name = Крокодил и шарады
pantomime-blurb = Покажи слово без единого звука, а остальные угадают
pantomime-search = крокодил, шарады, пантомима, корова, жесты, pantomime and charades
pantomime-title = { $preset ->
    [charades] Шарады
   *[mime] Крокодил
}

## Перед игрой

pantomime-preset-mime = Крокодил
pantomime-preset-mime-hint = Один показывает слово жестами. Кто угадает, выходит следующим
pantomime-preset-charades = Шарады
pantomime-preset-charades-hint = Слово показывают по частям: бал + кон
pantomime-option-charades = Слова из двух частей
pantomime-option-charades-hint = Каждую часть показывают отдельно
pantomime-option-rounds = Слов за игру
pantomime-option-typed = Загадываем сами
pantomime-option-typed-hint = Слово тайком вводит сосед справа от того, кто показывает
pantomime-option-timer = На время
pantomime-option-timer-hint = Показ заканчивается по сигналу
pantomime-option-seconds = Секунд на слово
pantomime-option-score = Считать очки
pantomime-option-score-hint = По очку за показ и за отгадку
pantomime-nobody-to-guess = Вдвоём угадывать пришлось бы собственное слово. Добавь третьего игрока или выключи «Загадываем сами».

## Игра

pantomime-shows = Показывает { $name }
pantomime-who-shows = Кто показывает?
pantomime-others-guess = Остальные угадывают
pantomime-setter-types = Сначала { $name } загадывает слово
pantomime-setter-silent = { $name } знает слово и молчит
pantomime-type = Что покажет { $name }?
pantomime-field = Слово или выражение
pantomime-pass = Пусть выберет телефон
pantomime-typed = { $name } загадывает слово
pantomime-no-sound = Только жестами, без единого звука
pantomime-read-charade = Показывай части по очереди
pantomime-begin = Показываю
pantomime-part = Часть { $number }
pantomime-part-on = Угадали? Нажми
pantomime-part-waiting = Перейти к ней
pantomime-whole = Перейти к целому слову
pantomime-whole-on = Теперь слово целиком
pantomime-solved = Угадана часть «{ $part }»
pantomime-who-guessed = Кто угадал?
pantomime-leave-round-ends = Это слово снимается, вместо него будет новое.
pantomime-leave-reveals = Слово откроется, поэтому отменить выход не получится.

## Первая партия

pantomime-intro-1 = Один из вас читает в телефоне тайное слово.
pantomime-intro-2 = Покажи его одними жестами, без единого звука.
pantomime-intro-3 = Остальные наперебой угадывают. Кто угадал, показывает следующим.
pantomime-coach-guess = Называйте версии вслух. Есть верная — жмите «Угадали!»

## Итоги и страница правил

pantomime-ending = Угадано: { $guessed } из { $played }
pantomime-diagram-show = Покажи без звука
pantomime-diagram-first = бал
pantomime-diagram-second = кон
pantomime-diagram-charade = В шараде две части
pantomime-diagram-next = Кто угадает, тот и выходит

## История

pantomime-award-word = Лучший мим
pantomime-highlight-word = показывает «{ $word }» без единого слова
pantomime-award-guesser = Лучший отгадчик
pantomime-highlight-guesser = { $number ->
    [one] { $number } отгаданное слово
    [few] { $number } отгаданных слова
   *[many] { $number } отгаданных слов
}
