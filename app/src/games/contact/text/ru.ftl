contact-name = Контакт
contact-blurb = Поймите друг друга с намёка и выведайте слово ведущего по буквам
contact-search = есть контакт, буквы, слова, contact

## Перед игрой

contact-option-rounds = Слов за игру
contact-option-count = До скольких считать
contact-option-count-hint = Пока идёт счёт, ведущий может разгадать намёк и помешать игрокам
contact-option-no-first-letter = Без первой буквы
contact-option-no-first-letter-hint = Ведущий её не называет: её добывают, как и остальные
contact-option-invented = Выдуманные слова
contact-option-invented-hint = Намекать можно и на слово, которого нет в словаре

## Игра

contact-hosts = Ведёт { $name }
contact-hosts-hint = Ведущий загадывает слово, остальные добывают его по буквам
contact-who-hosts = Кто ведёт?
contact-choose = Загадай слово
contact-choose-hint = Возьми готовое существительное или введи своё
contact-own = Своё слово
contact-take = Загадываю
contact-type = Введи слово тайком
contact-field = Существительное
contact-known = Открытые буквы: { $known }
contact-no-letters = Букв пока нет
contact-clues = Намекни на слово с таким началом, но чтобы не понял ведущий
contact-clues-invented = Намекни на слово с таким началом. Выдуманные тоже годятся
contact-call = Есть контакт!
contact-guess = Слово назвали
contact-who-guessed = Кто угадал?
contact-break = Контакт сорван
contact-recount = Другое слово: считаем заново
contact-say = Говорите хором!
contact-say-hint = Слова совпали?
contact-match = Совпали
contact-differ = Не совпали
contact-hit = Это слово ведущего!
contact-who-began = Чей был намёк?
contact-who-hit = Слово раскрыто! Чей был намёк?
contact-more = Ещё
contact-began = { $name } загадывает слово
contact-broken = Ведущий срывает контакт
contact-recounted = Счёт начинается заново
contact-matched = { $name } добывает букву: { $known }…
contact-differed = Слова разные, буквы не будет
contact-leave-round-ends = Слово снимается, очко за него не достаётся никому. Ведёт следующий по кругу.
contact-leave-reveals = Слово ведущего откроется, поэтому отменить выход не получится.

## Первая партия

contact-intro-1 = Ведущий загадал слово. Остальные знают только, как оно начинается.
contact-intro-2 = Намекни на любое слово с тем же началом. Кто понял, кричит: «Есть контакт!»
contact-intro-3 = Ведущий не угадал, а вы назвали слово хором? Открывается следующая буква.
contact-coach-clues = Понимаешь намёк? Не называй слово, а жми «Есть контакт!»
contact-coach-count = Ведущий, назови их слово, пока идёт счёт

## Итоги и страница правил

contact-end-hit = { $name } отгадывает слово через контакт
contact-end-spelt = Открыты все буквы
contact-end-dropped = Загаданное слово
contact-diagram-word = ко
contact-diagram-clue = «Мурлычет». — «Есть контакт!»
contact-diagram-count = Ведущий угадывает, пока идёт счёт
contact-diagram-letter = Совпало — новая буква

## История

contact-award-word = Телепат
contact-highlight-word = отгадывает слово «{ $word }»
contact-award-breaker = Самый цепкий ведущий
contact-highlight-breaker = { $number ->
    [one] { $number } сорванный контакт
    [few] { $number } сорванных контакта
   *[many] { $number } сорванных контактов
}
