# Имя всегда стоит в именительном падеже, а глагол при нём — в настоящем времени: так не нужен род.

app-name = Игротека
back = Назад
close = Закрыть
done = Готово
cancel = Отмена
delete-sure = Насовсем? Нажми ещё раз
understood = Понятно
automatic = Авто
bot = Бот
team = Команда { $number }
place = { $place }-⁠е место
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}

## Игроки без имени

avatar-fox = Лиса
avatar-bear = Медведь
avatar-owl = Сова
avatar-frog = Лягушка
avatar-tiger = Тигр
avatar-wolf = Волк
avatar-penguin = Пингвин
avatar-rabbit = Заяц
avatar-panda = Панда
avatar-cat = Кот
avatar-lion = Лев
avatar-hedgehog = Ёж
avatar-dog = Пёс
avatar-koala = Коала
avatar-raccoon = Енот
avatar-zebra = Зебра
avatar-dolphin = Дельфин
avatar-hamster = Хомяк
avatar-parrot = Попугай
avatar-elephant = Слон
avatar-crab = Краб
avatar-giraffe = Жираф
avatar-bee = Пчела
avatar-dragon = Дракон
avatar-mouse = Мышь
avatar-shark = Акула
avatar-octopus = Спрут
avatar-swan = Лебедь
avatar-beaver = Бобр
avatar-eagle = Орёл

## Каталог

filter-how-many = Сколько нас?
filter-any = Сколько угодно
filter-people = { $count ->
    [1] Только я
   *[other] Нас { $count }
}
filter-short = { $minutes } мин
filter-quiet = Тихие
filter-children = С детьми
filter-nothing = Подходящих игр не нашлось.
filter-reset = Показать все игры
search = Поиск
search-hint = Название игры
tiles-any = Во что играем?
tiles-for = { $count ->
    [1] В одиночку
    [2] Для двоих
    [3] Для троих
    [4] Для четверых
    [5] Для пятерых
    [6] Для шестерых
    [7] Для семерых
   *[other] Для { $count } человек
}
tiles-older = Для тех, кто постарше
tiles-other-sizes = Для другого числа игроков
tile-bots = { $count ->
    [1] С ботом
   *[other] С ботами
}
tile-short = { $count ->
    [1] Нужен ещё один
   *[other] Нужно ещё { $count } чел.
}
tile-over = { $count ->
    [one] Не хватит { $count } места
    [few] Не хватит { $count } мест
   *[many] Не хватит { $count } мест
}
tile-minutes = { $minutes } мин
tile-facts = { $seats } чел. · { $time }
tile-phone = Телефон:
tile-passing = { $how ->
    [never] лежит на столе
    [rarely] редко передаём
    [round] идёт по кругу
   *[turn] часто передаём
}
pick = Выбери за нас
pick-again = Не то? Нажмите на кнопку ещё раз
pick-only = Из подходящих осталась только эта
pick-all-played = Во всё подходящее вы сегодня уже играли. Повторим?
pick-nothing = Для всех сразу ничего не нашлось. Попробуйте убрать фильтры
resume = Продолжить
resume-turn = Ход: { $name } · { $progress }
resume-untouched = самое начало
resume-dismiss = { $game }: закрыть партию
resume-dismissed = Партия закрыта
resume-undo = { $game }: вернуть партию
fetching = Загрузка…
fetch-failed-title = Нет связи
fetch-failed = Этой части приложения ещё нет в телефоне, а скачать её не получилось. Проверь интернет и попробуй снова. Партии никуда не денутся.
fetch-again = Попробовать снова

past = Прошлые партии
past-unfinished = не доиграна
past-hint = Последние партии хранятся, пока для них есть место.

## Перед партией

setup-preset = Вариант игры
setup-players = Кто играет
setup-players-hint = По часовой стрелке, можно без имён
setup-name = Имя игрока { $number }
setup-add-person = Игрок
setup-count = Число игроков
setup-add-all = Все
setup-paste = Вставить имена
setup-paste-hint = По часовой стрелке, каждое имя с новой строки или через запятую. Они заменят тех, кто сейчас за столом.
setup-paste-seat = { $count ->
    [0] Рассадить
    [one] Посадить { $count } игрока
    [few] Рассадить { $count } игроков
   *[many] Рассадить { $count } игроков
}
setup-paste-too-many = Имён в списке: { $count }, а мест в этой игре только { $most }.
setup-paste-too-long = В имени «{ $start }…» больше { $most } знаков. Может быть, пропущена запятая?
setup-level = Уровень бота
setup-avatar = { $name }: сменить картинку
setup-remove = { $name }: убрать
setup-to-bot = { $name }: отдать место боту
setup-to-person = { $name }: отдать место человеку
setup-reorder = Пересадить
setup-up = { $name }: выше
setup-down = { $name }: ниже
setup-options = Свои правила
setup-changed = { $count ->
    [0] Всё как обычно
   *[other] Изменено: { $count }
}
setup-seats = Для этой игры нужно от { $fewest } до { $most } игроков.
setup-seats-exactly = Игроков должно быть ровно { $count }.
setup-unknown = С такими настройками сыграть не получится. Выбери вариант игры заново.
option-is = { $option }: { $value }
level-easy = Слабый
level-plain = Обычный
level-strong = Сильный
face-to-face = Лицом к лицу
face-to-face-turns = Телефон лежит между вами, а экран поворачивается к тому, чей ход
face-to-face-ends = Телефон лежит между вами, передавать его не нужно
pace-quick = Быстрый темп
pace-quick-hint = Сыграть вне очереди предлагаем только тем, кому есть чем. Пауз меньше, но все узнают, у кого подходящая карта.

## What a game says unless it has its own words

game-start = Играть
game-shortened = Покороче
screen-advice = { $phone ->
    [ios] Чтобы экран не гас: Настройки › Экран и яркость › Автоблокировка › Никогда.
   *[other] Чтобы экран не гас, отключи автоблокировку в настройках телефона.
}
game-losses = Поражений
game-option-level = Сложность
game-option-level-mixed = Любая
game-option-level-child = Детская
game-option-level-easy = Низкая
game-option-level-medium = Средняя
game-option-level-hard = Высокая

## Партия

to-catalog = Все игры
to-table = Спрятать свой экран
undo = Отменить
turn = { $name }, твой ход
turn-hint = Возьми телефон и потяни вверх
turn-hint-window = Никто не вмешивается? Потяни вверх
lift-hint = Подержи или потяни вверх
private-only = Смотрит только { $name }
private-all-but = { $name } не смотрит
private-host = Смотрит только ведущий
put-down = Положить телефон
keep-holding = Пока не клади телефон…
hint = Подсказка
hint-says = Совет: { $advice }. { $reason }
hint-none = Подсказать не получилось. Попробуй ещё раз.
bot-thinks = { $name } думает…
bot-stuck = Бот не отвечает. Пробуем ещё раз…
skip-to-result = Сразу к итогам
peek = Это я, покажи
peek-hint = Подержи. Остальные об этом узнают
names-and = { $first } и { $last }
leave = Выйти из игры
leave-to-bot = Отдать место боту
leave-sure = Точно? Нажми ещё раз
game-leave-bot-plays = Дальше играет бот. Забрать место обратно можно в списке игроков.
game-leave-play-goes-on = Остальные продолжают игру.
game-leave-round-ends = Этот раунд закончится, и очередь перейдёт к следующему.
game-leave-regroups = Оставшиеся заново разделятся на команды.
game-leave-eliminated = Игрок выбывает из партии.
game-leave-game-ends = Игроков останется слишком мало, и партия закончится.
game-leave-reveals = Откроется секрет, поэтому отменить это будет нельзя.
players = Игроки
players-hint = Нажми на того, кто уходит или вернулся.
seat-left = не играет
seat-lent = играет бот
seat-out = вне игры
seat-out-hint = В этой партии уже не играет, но может сыграть в следующей.
come-back = Вернуться в игру
take-seat-back = Забрать место у бота
take-seat-back-hint = Игра продолжится с того места, до которого дошёл бот.
latecomer = Добавить игрока
latecomer-who = Кто пришёл?
latecomer-name = Имя (необязательно)
latecomer-add = Добавить в игру
latecomer-when = { $when ->
    [round] Место найдётся сразу, а играть можно со следующего хода.
    [deal] Играть можно будет со следующей раздачи.
   *[game] Играть можно будет со следующей партии.
}
latecomer-waits = { $name } ждёт { $when ->
    [deal] следующей раздачи
   *[game] следующей партии
}
latecomer-goes = { $name } всё-таки не играет
news-joined = { $name } вступает в игру
news-came-back = { $name } возвращается в игру
timer-pause = Пауза
timer-paused = На паузе
window-hint = Подержи палец на своей картинке
recap = Что было без тебя
news-looked = { $name } заглядывает в свои карты
menu = Меню игры
news-peeked = { $name } заглядывает в телефон
news-left = { $name } выходит из игры
not-your-move = Сейчас не твой ход.
not-now = Сейчас так нельзя.
news-watched = Зритель заглядывает в игру и видит всё
news-replaced = { $name } уступает место боту

## Правила и итоги

rules = Правила
rules-of = { $game }: правила
rules-play = Играть
rules-in-force = Как играем сейчас
rules-missing = Правила ещё не загрузились. Открой эту страницу, когда появится сеть.
result-change = Сменить игроков или правила
result-games = { $count ->
    [one] За { $count } партию
    [few] За { $count } партии
   *[many] За { $count } партий
}
result-wins = Побед
result-winners = { $count ->
    [0] Ничья
    [1] Побеждает { $names }
   *[other] Победу делят: { $names }
}
new-record = Новый рекорд!
next-game = Другая игра
rematch = Реванш
play-again = Сыграть ещё

## Работа без сети, установка и обновления

offline-sign = { $status ->
    [ready] Работает без сети
    [loading] Загружаем в дорогу…
   *[other] Пока нужна сеть
}
offline-about = { $status ->
    [ready] Всё уже в телефоне: приложение откроется и без интернета.
    [loading] Не выключай интернет, пока загружаются игры.
    [failed] Загрузка оборвалась. Она начнётся заново, когда появится сеть.
    [insecure] Играть можно, но без сети работают только сайты с адресом на https.
   *[unsupported] Этот браузер не сохраняет приложение для работы без сети. Так бывает в приватной вкладке и в режиме блокировки.
}
install-title = Возьми с собой в дорогу
install-why = С главного экрана Игротека открывается как обычное приложение, даже без сети.
install-now = Установить
install-manual = Найди в меню браузера «Установить» или «Добавить на главный экран».
install-ios-share = Нажми «Поделиться», затем «На экран „Домой“».
install-ios-open = Пока есть интернет, открой Игротеку со значка и дождись надписи «Работает без сети».
install-ios-why = Если не заходить неделю, Safari может стереть партии. Установленное приложение хранит свои партии отдельно.
update-ready = Вышла новая версия. Начатые партии сохранятся.
update-busy = Закрой другие вкладки с Игротекой и обнови ещё раз.
update-now = Обновить

## Хранилище

storage-forbidden = Браузер не даёт ничего сохранять. Играть можно, но если закрыть страницу, партии, игроки и списки пропадут.
storage-full = Не хватает места для сохранения. Играть можно, но если закрыть страницу, новые ходы и другие изменения пропадут.
quarantine-game = сохранённая партия «{ $game }»
quarantine-players = список игроков
quarantine-settings = настройки
quarantine-setup = настройки игры «{ $game }»
quarantine-records = записи игры «{ $game }»
quarantine-other = часть сохранённого
quarantine-damaged = Не удалось прочитать: { $what }. Эти данные отложены — ищи их в настройках. Остальное цело.
quarantine-newer = Записано более новой версией Игротеки: { $what }. Эти данные отложены — ищи их в настройках.
quarantine-title = Отложенное
quarantine-about = Эти данные не удалось прочитать. Они хранятся, пока ты их не удалишь.
quarantine-row = Данные: { $what }
quarantine-retry = Попробовать открыть
quarantine-retry-failed = Прочитать по-прежнему не удаётся.
quarantine-export = Сохранить в файл
quarantine-delete = Удалить

## Настройки и «О приложении»

settings = Настройки
language = Язык
theme = Оформление
theme-light = Светлое
theme-dark = Тёмное
text-size = Размер текста
sound = Звук
sound-hint = Голос ведущего, таймеры и звуки игр
sound-test = Проверить звук
sound-muted = Звук выключен. Проверка его включит.
sound-voice-off = Голос выключен. Проверка его включит.
sound-sample = Должно прозвучать: «{ $words }»
voice = Голос
voice-hint = Телефон читает слова ведущего вслух. На экране они есть всегда
sound-no-voice = На этом телефоне нет русского голоса, который работает без сети: будут только сигналы и подписи.
about = О приложении
about-what = Настольные игры на одном телефоне: передавай его по кругу. Он заменит и колоду, и стол, и судью.
about-privacy = Ни регистрации, ни рекламы, ни сервера: приложение никуда не отправляет имена и партии.
about-voice = Вслух читает синтезатор речи самого телефона. На Android он может работать через интернет — тогда фразы вместе с именами уходят его разработчику. Чтобы это исключить, выключи «Голос» в настройках или играй без сети.
credits = Из чего сделано
credit-app = Приложение и рисунки карт
credit-avatars = Картинки игроков и слов
credit-icons = Значки
credit-text-font = Шрифт текста
credit-title-font = Шрифт заголовков
credit-libraries = Библиотеки
