situations-name = Данетки
situations-blurb = Разгадайте странную историю по ответам «да» и «нет»
situations-search = данетки, ситуации, да-нет, загадки, детектив, yes-no riddles

## Перед игрой

situations-option-rounds = Данеток за игру

## Игра

situations-narrates = Загадывает { $name }
situations-narrates-hint = Остальные задают вопросы, а в ответ слышат «да» или «нет»
situations-who-narrates = Кто загадывает?
situations-swap = Другая
situations-list = Список
situations-own = Своя
situations-read-first = Сначала прочти разгадку про себя
situations-begin = Загадываю
situations-open = Открыть разгадку
situations-close = Спрятать разгадку
situations-facts = Что нужно выяснить
situations-hints = Подсказки
situations-list-title = Выбери данетку
situations-played = уже была
situations-type = Своя данетка
situations-field-text = История
situations-solution = Разгадка
situations-replies = Ответ ведущего
situations-help = Помощь
situations-rare-replies = Другие ответы
situations-yes = Да
situations-no = Нет
situations-unanswerable = Нельзя ответить
situations-two-in-one = Два вопроса
situations-irrelevant = Неважно
situations-replied = Вопрос { $number }: { $reply }
situations-hint = Подсказка
situations-hinted = Ведущий даёт подсказку
situations-solve = Разгадали!
situations-who-solved = Кто разгадал?
situations-grim = Эта данетка не для детей
situations-grim-hint = Чтобы доиграть её, выключите «С детьми» в настройках
situations-grim-swap = Другая данетка
situations-leave-round-ends = Эта данетка снимается, загадывает следующий по кругу.
situations-leave-reveals = Разгадка откроется, поэтому отменить выход не получится.

## Первая партия

situations-intro-1 = Ведущий читает странную историю. Разгадку знает только он.
situations-intro-2 = Задавайте любые вопросы, на которые можно ответить «да» или «нет».
situations-intro-3 = Кто объяснит, что произошло, ведёт следующую загадку.
situations-coach-ask = Спрашивайте вслух, а ведущий нажимает ответ

## Итоги и страница правил

situations-solved-by = { $questions ->
    [0] { $name } находит разгадку
    [one] { $name } находит разгадку за { $questions } вопрос
    [few] { $name } находит разгадку за { $questions } вопроса
   *[many] { $name } находит разгадку за { $questions } вопросов
}
situations-revealed = Как всё было на самом деле
situations-verdict = Разгадано: { $count }
situations-diagram-story = Странная история
situations-diagram-ask = Да, нет или неважно
situations-diagram-solve = Кто разгадает, тот и ведёт

## История

situations-award-quick = Самый быстрый сыщик
situations-highlight-quick = { $number ->
    [one] разгадка за { $number } вопрос
    [few] разгадка за { $number } вопроса
   *[many] разгадка за { $number } вопросов
}
situations-award-solver = Знаток данеток
situations-highlight-solver = { $number ->
    [one] { $number } разгаданная история
    [few] { $number } разгаданные истории
   *[many] { $number } разгаданных историй
}
