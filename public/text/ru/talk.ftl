talk-round = Раунд { $round } из { $rounds }
talk-change-lead = Кто-то другой
talk-finish = Закончить
talk-your-word = Твоё слово
talk-memorise = Запомни слово
talk-swap-word = Другое слово
talk-peek-word = Напомнить слово
talk-turn-away = Отверни телефон от остальных
talk-no-secret = Сейчас для тебя нет ничего секретного
talk-guessed = Угадали!
talk-not-guessed = Не угадали
talk-give-up = Сдаёмся
talk-give-up-sure = Сдаётесь?
talk-give-up-hint = Ответ увидят все
talk-reveal = Показать ответ
talk-time-up = Время вышло!
talk-time-up-hint = Ответ во время сигнала засчитывается

## Новости и итоги

talk-swapped = { $name } просит другое слово
talk-word-was = Загаданное слово: «{ $word }»
talk-guessed-by = Верный ответ даёт { $name }
talk-nobody-guessed = Никто не угадал
talk-score-of = { $name }: { points }

## Отказы

talk-blank = Сначала что-нибудь напиши.
talk-too-long = Слишком длинно: знаков должно быть не больше { $most }.
talk-not-one-word = Нужно одно слово: не короче двух букв, без цифр и пробелов.
talk-not-two-parts = В шараде должно быть ровно две части, например бал+кон.
talk-no-solution = Данетке нужна и разгадка.
talk-small-team = В каждой команде нужны хотя бы двое.
talk-pad-full = Лист заполнен. Сотри что-нибудь, чтобы продолжить.
