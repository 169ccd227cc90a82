labyrinth-name = Лабиринт
labyrinth-blurb = Пройди невидимый лабиринт на ощупь и вынеси клад
labyrinth-search = клад карта сокровище подземелье терра инкогнита на бумаге labyrinth maze
labyrinth-start = В лабиринт
labyrinth-progress = { $size }×{ $size }, круг { $round }

## Перед партией

labyrinth-preset-first = Первый раз
labyrinth-preset-first-hint = Лабиринт 4×4: один клад и короткая река
labyrinth-preset-classic = Классика
labyrinth-preset-classic-hint = 5×5: река, ямы и ложный клад
labyrinth-preset-everything = Всё сразу
labyrinth-preset-everything-hint = 7×7, а ещё клещ, лес, горка и свои стены
labyrinth-preset-peaceful = Кладоискатели
labyrinth-preset-peaceful-hint = Для детей: 4×4, наперегонки за кладом и без стрельбы
labyrinth-option-size = Клеток в ряду
labyrinth-option-fakes = Ложных кладов
labyrinth-option-fakes-hint = Пока не вынесешь, от настоящего не отличить
labyrinth-option-river = Река
labyrinth-option-river-hint = Сносит на клетку, а в какую сторону — неизвестно
labyrinth-option-pits = Ямы
labyrinth-option-pits-hint = Падаешь в одну, вылезаешь из следующей
labyrinth-option-tick = Клещ
labyrinth-option-tick-hint = Кусает всех, кроме первого гостя, и надо успеть в медсанбат
labyrinth-option-forest = Лес
labyrinth-option-forest-hint = В нём плутаешь и попадаешь на случайную лесную клетку
labyrinth-option-hill = Горка
labyrinth-option-hill-hint = С неё видны четыре соседние клетки
labyrinth-option-building = Свои стены
labyrinth-option-building-hint = Каждый может поставить стену на пути у других, а новую найти в арсенале
labyrinth-option-peaceful = Без стрельбы
labyrinth-option-peaceful-hint = Пуль ни у кого нет, а гранаты по-прежнему ломают стены
labyrinth-option-private = Ответы по секрету
labyrinth-option-private-hint = Чужих ходов не слышно, а телефон передают каждый ход
labyrinth-option-aloud = Ответы вслух
labyrinth-option-aloud-hint = Телефон отвечает игрокам голосом
labyrinth-option-paper = Рисуем на бумаге
labyrinth-option-paper-hint = Блокнота в телефоне не будет
labyrinth-too-crowded = На такой маленькой карте всё это не поместится. Увеличь её или что-нибудь выключи.
labyrinth-unplayable-map = На этой карте не хватает настоящего клада или открытого выхода.

## Карты

labyrinth-map = Карта
labyrinth-map-generated = Новая, случайная
labyrinth-map-generated-hint = Её никто не видел, так что играют все
labyrinth-map-drawn-hint = Игроки узнают её размер, число ложных кладов и какие на ней бывают клетки. Кто её видел, пусть лучше смотрит со стороны.
labyrinth-drawn-title = Нарисованная карта
labyrinth-drawn-hint = У нарисованной карты свой размер и ландшафт.
labyrinth-drawn-again = на той же карте
labyrinth-drawn-without = Случайная карта
labyrinth-map-hint = { $size }×{ $size }, { $verdict ->
    [unfinished] не дорисована
    [unfair] нечестная
   *[fair] честная
}
labyrinth-map-edit = Изменить карту «{ $name }»
labyrinth-map-new = Нарисовать
labyrinth-map-new-name = Моя карта
labyrinth-map-import = Из файла
labyrinth-map-name = Название карты
labyrinth-map-use = Играть на ней
labyrinth-map-use-unfair = Всё равно играть
labyrinth-map-received = Карта «{ $name }» сохранена. Сыграем?
labyrinth-map-export = Сохранить
labyrinth-map-delete = Удалить
labyrinth-record-title = Свои карты лабиринта
labyrinth-record-name = свои карты лабиринта
labyrinth-editor = Редактор карты
labyrinth-editor-keys = Карта. Стрелки переходят по клеткам, Enter рисует, Shift со стрелкой меняет стену с той стороны.
labyrinth-smaller = Меньше
labyrinth-larger = Больше
labyrinth-tool = Инструмент
labyrinth-brush = { $brush ->
    [wall] Стены и выходы
    [treasure] Настоящий клад
    [fake] Ложный клад
    [arsenal] Арсенал
    [hospital] Медсанбат
    [river] Река
    [pit] Яма
    [forest] Лес
    [hill] Горка
    [tick] Клещ
   *[rubber] Ластик
}
labyrinth-brush-hint = { $brush ->
    [wall] Нажми между клетками. На внешней стене первое нажатие открывает выход, второе — замуровывает.
    [river] Нажимай на клетки подряд, от истока к устью.
    [pit] Каждая ведёт в следующую по номеру, последняя — в первую.
    [forest] Соседние клетки — это один лес.
    [rubber] Нажми на клетку, чтобы очистить её.
   *[other] Нажми на клетку, чтобы поставить, и ещё раз, чтобы убрать.
}
labyrinth-edit-wall-across-river = Перегораживать реку нельзя.
labyrinth-edit-too-many-pits = Ям бывает не больше девяти.
labyrinth-fair = Карта честная
labyrinth-lack-missing = { $goal ->
    [treasure] Нет настоящего клада
    [exit] Нет открытого выхода
    [arsenal] Нет арсенала
   *[hospital] Нет медсанбата
}
labyrinth-lack-cut-off = До { $goal ->
    [treasure] настоящего клада
    [exit] открытого выхода
    [arsenal] арсенала
   *[hospital] медсанбата
} не дойти с { $cells }
labyrinth-lack-spare-exits = Открытый выход должен быть один: { $cells }
labyrinth-lack-hospital-by-arsenal = Медсанбат стоит вплотную к арсеналу: { $cells }
labyrinth-lack-lone-pit = Яме на { $cells } некуда вести: нужна вторая
labyrinth-more-cells = { $cells } и ещё { $count }
labyrinth-file-empty = Этот файл пуст.
labyrinth-file-too-large = Для карты файл слишком велик: больше { $most } КБ.
labyrinth-file-not-a-map = Это не карта лабиринта. Имя файла с картой кончается на .labyrinth.json.
labyrinth-file-damaged = Файл повреждён или обрывается на строке { $line }. Попроси прислать его заново.
labyrinth-file-field = В файле нет поля «{ $field }», или оно заполнено неверно.
labyrinth-file-newer = Эта карта из более новой версии Игротеки. Обнови приложение, чтобы открыть её.
labyrinth-file-size = Строк в рисунке: { $rows }. У карт от 3×3 до 10×10 столько не бывает.
labyrinth-file-ragged = Строка { $row } в рисунке длиннее или короче, чем нужно.
labyrinth-file-sign = В рисунке непонятный знак: строка { $row }, столбец { $column }.
labyrinth-file-river = Река с клетки { $cell } не доходит до устья.
labyrinth-file-twin-pits = У двух ям один и тот же номер: { $number }.
labyrinth-file-two-treasures = На карте больше одного настоящего клада.

## Выбор клетки

labyrinth-name-start = Откуда начнёшь?
labyrinth-name-start-hint = Выбери клетку. Твой выбор останется в тайне.
labyrinth-name-flee = В тебя попали. Куда бежишь?
labyrinth-name-flee-hint = Можно на любую клетку. Ищи медсанбат.
labyrinth-name-cell = На { $cell }
labyrinth-name-anywhere = Наугад
labyrinth-remain = Не убегать
labyrinth-named = Твой выбор: { $cell }

## Ход

labyrinth-turn-of = Ход: { $name }
labyrinth-prompt-step = { $name }, нажми на стрелку, чтобы шагнуть
labyrinth-prompt-aim = Выбери направление стрелкой
labyrinth-aim = { $tool ->
    [bullet] Выстрелить { $dir }
    [grenade] Бросить гранату { $dir }
    [wall] Построить стену: { $dir }
   *[step] Шагнуть { $dir }
}
labyrinth-stay = Стою
labyrinth-end-turn = Готово
labyrinth-shoot = Выстрел
labyrinth-throw = Граната
labyrinth-build = Стена
labyrinth-linger = Шаг и огонь
labyrinth-bag = Рюкзак
labyrinth-things = Вещи
labyrinth-things-hint = Оставь что-нибудь на клетке — и потом узнаешь это место. Ход на это не тратится.
labyrinth-item = { $item ->
    [treasure] Клад
    [body] Труп
    [bullet] Патроны
   *[grenade] Гранаты
}
labyrinth-counts = с собой { $held }, здесь { $lying }
labyrinth-take = Взять
labyrinth-swap = Сменить
labyrinth-drop = Оставить
labyrinth-log = Как всё было
labyrinth-draw = Согласиться на ничью
labyrinth-draw-sure = Все согласны? Нажми ещё раз
labyrinth-draw-offer = Ничья?
labyrinth-draw-why = Уже { $count ->
    [one] { $count } круг
    [few] { $count } круга
   *[many] { $count } кругов
} ни ранений, ни вынесенных кладов. Можно согласиться на ничью и посмотреть карту, а можно играть дальше.
labyrinth-last-turn = { $name }, прошлый ход
labyrinth-goal-treasure = Найди клад
labyrinth-goal-exit = Теперь ищи выход!
labyrinth-goal-hospital = Ищи медсанбат
labyrinth-chest-found = { $name } находит клад!
labyrinth-chest-fake = Клад ложный!
labyrinth-state-dead = Вне игры
labyrinth-state-wounded = Ранение
labyrinth-state-fever = Жар: { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
labyrinth-state-treasure = Несёт клад
labyrinth-state-body = Несёт труп
labyrinth-state-outside = Снаружи

## Блокнот

labyrinth-pad = Блокнот
labyrinth-pad-of = Блокнот: { $name }
labyrinth-pad-label = Блокнот: { $name }. { $here }
labyrinth-pad-keys = Блокнот. Стрелки двигают курсор, Shift со стрелкой — обрывок под ним, Enter пишет или стирает.
labyrinth-pad-blank = чистое место
labyrinth-pad-slide = Двигать
labyrinth-pad-write = Писать
labyrinth-pad-erase = Стирать
labyrinth-pad-slide-hint = Складывай обрывки, которые совпадают. Масштаб меняется двумя пальцами.
labyrinth-pad-borrow-hint = Можно добавить и чужие:
labyrinth-pad-borrow = Добавить обрывки: { $name }
labyrinth-pad-write-hint = Нажми на клетку или рисуй пальцем.
labyrinth-pad-full = Линии не помещаются: сотри лишние.
labyrinth-pad-word = Своё слово
labyrinth-pad-erase-hint = Нажми на пометку, линию или старый обрывок, чтобы стереть. Обрывки, где только река, ямы или лес, убираются сами.
labyrinth-pad-restore = Вернуть обрывки: { $count }
labyrinth-zoom-in = Крупнее
labyrinth-zoom-out = Мельче

## Части фраз

labyrinth-dir = { $dir ->
    [up] вверх
    [right] вправо
    [down] вниз
   *[left] влево
}
labyrinth-side = { $dir ->
    [up] сверху
    [right] справа
    [down] снизу
   *[left] слева
}
labyrinth-terrain = { $terrain ->
    [arsenal] арсенал
    [hospital] медсанбат
    [river] река
    [pit] яма
    [forest] лес
    [hill] горка
    [tick] клещ
   *[plain] обычная клетка
}
labyrinth-edge = { $side } { $edge ->
    [wall] стена
    [exit] выход
    [door] замурованный выход
   *[open] проход
}
labyrinth-heap = { $item ->
    [treasure] { $count ->
        [1] клад
        [one] { $count } клад
        [few] { $count } клада
       *[many] { $count } кладов
    }
    [body] { $count ->
        [1] труп
        [one] { $count } труп
        [few] { $count } трупа
       *[many] { $count } трупов
    }
    [bullet] { $count ->
        [1] патрон
        [one] { $count } патрон
        [few] { $count } патрона
       *[many] { $count } патронов
    }
   *[grenade] { $count ->
        [1] граната
        [one] { $count } граната
        [few] { $count } гранаты
       *[many] { $count } гранат
    }
}
labyrinth-nothing = ничего нет
labyrinth-sight = { $side } { $what }
labyrinth-no-sights = вокруг пусто
labyrinth-beyond = край лабиринта
labyrinth-someone = кто-то есть

## Слова ведущего

labyrinth-say-welcome = Добро пожаловать в лабиринт. Найди клад и вынеси его наружу.
labyrinth-say-ground = { $terrain ->
    [arsenal] Это арсенал!
    [hospital] Медсанбат. Здесь не стреляют.
    [river] Плюх! Ты в реке.
    [pit] Яма! Падаешь и вылезаешь из другой.
    [forest] Лес. Ты плутаешь среди деревьев.
    [hill] Горка.
    [tick] Высокая трава, а в ней клещ.
   *[plain] Обычная клетка.
}
labyrinth-say-placed = Осматриваешься. { $ground }
labyrinth-say-remained = Ты остаёшься на месте. Ход по-прежнему твой.
labyrinth-say-moved = Шагаешь { $dir }. { $ground }
labyrinth-say-blocked = Бум! Стена { $side }.{ $terrain ->
    [river] { " " }Ты всё ещё где-то в реке.
   *[other] { "" }
}
labyrinth-say-stayed = { $terrain ->
    [river] Ты плывёшь по течению.
    [pit] Стоишь — и проваливаешься в следующую яму.
   *[other] Ты стоишь на месте.
}
labyrinth-say-left = Свет! Выход { $side }, ты снаружи.
labyrinth-say-returned = Возвращаешься в лабиринт. { $ground }
labyrinth-say-found = Под ногами { $things }.
labyrinth-say-lifted = { $fakes ->
    [0] Берёшь клад. Теперь ищи выход!
   *[other] Берёшь клад. Настоящий ли? Вынеси — узнаешь.
}
labyrinth-say-took = Подбираешь { $item ->
    [treasure] клад
    [body] труп
    [bullet] патрон
   *[grenade] гранату
}.
labyrinth-say-dropped = Оставляешь здесь { $item ->
    [treasure] клад
    [body] труп
    [bullet] патрон
   *[grenade] гранату
}.
labyrinth-say-saw = С горки видно: { $sights }.
labyrinth-say-refilled = Запасы снова полны.
labyrinth-say-healed = Рана залечена.
labyrinth-say-cured = Болезнь прошла и больше не вернётся.
labyrinth-say-woke = Ты его будишь. Не повезёт тому, кто придёт следом.
labyrinth-say-infected = Ты заражаешься и всё роняешь. Доберись до медсанбата за { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}!
labyrinth-say-shot = Стреляешь { $dir }. { $count ->
    [0] Мимо.
   *[other] Попадание: { $names }!
}
labyrinth-say-threw = { $fell ->
    [yes] Ба-бах! Стена { $side } рушится.
   *[no] Граната рвётся { $side }, но ничего не рушится.
}
labyrinth-say-built = { $how ->
    [stands] Теперь { $side } стоит твоя стена.
    [needless] Стена { $side } уже есть.
   *[crumbles] Кладка осыпается: { $side } стене не бывать.
}
labyrinth-say-carried = { $prize ->
    [treasure] Открываешь сундук — клад настоящий!
   *[fake] Открываешь сундук, а там камни. Клад ложный!
}
labyrinth-say-died = Здесь твой путь кончается.

## Что происходит

labyrinth-news-placed = { $name } выбирает клетку: { $terrain }
labyrinth-news-remained = { $name } не убегает
labyrinth-news-moved = { $name } идёт { $dir }: { $terrain }
labyrinth-news-blocked = { $name } идёт { $dir }: стена{ $terrain ->
    [river] , и снова река
   *[other] { "" }
}
labyrinth-news-stayed = { $name } стоит на месте: { $terrain }
labyrinth-news-left = { $name } идёт { $dir } и выходит наружу
labyrinth-news-returned = { $name } возвращается: { $terrain }
labyrinth-news-found = { $name } смотрит под ноги: { $things }
labyrinth-news-took = { $name } берёт { $item ->
    [treasure] клад
    [body] труп
    [bullet] патрон
   *[grenade] гранату
}
labyrinth-news-dropped = { $name } оставляет { $item ->
    [treasure] клад
    [body] труп
    [bullet] патрон
   *[grenade] гранату
}
labyrinth-news-saw = { $name } видит: { $sights }
labyrinth-news-refilled = { $name } пополняет запасы
labyrinth-news-healed = { $name } выздоравливает
labyrinth-news-woke = { $name } будит клеща
labyrinth-news-infected = { $name } заражается: на поиски медсанбата { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
labyrinth-news-shot = { $name } стреляет { $dir }: { $count ->
    [0] мимо
   *[other] попадание
}
labyrinth-news-threw = { $name } бросает гранату { $dir }: { $fell ->
    [yes] стена рушится
   *[no] без толку
}
labyrinth-news-built = { $name } строит стену { $side }{ $how ->
    [needless] : она там уже есть
    [crumbles] : кладка осыпается
   *[stands] { "" }
}
labyrinth-news-wounded = { $name } получает ранение и всё роняет
labyrinth-news-wounded-many = { $names } получают ранения
labyrinth-news-died = { $name } погибает
labyrinth-news-died-many = { $names } погибают
labyrinth-news-carried = { $name } выносит { $prize ->
    [treasure] настоящий клад
   *[fake] ложный клад
}
labyrinth-news-passed = { $name } заканчивает ход

## Почему нельзя

labyrinth-no-not-now = Сейчас так нельзя.
labyrinth-no-stepped = В этот ход шагать больше нельзя.
labyrinth-no-outside = Снаружи можно только вернуться в лабиринт.
labyrinth-no-have-none = У тебя этого не осталось.
labyrinth-no-none-here = Здесь этого нет.
labyrinth-no-belt-full = Больше трёх не унести.
labyrinth-no-too-weak = Пока не побываешь в медсанбате, ничего нести не сможешь.

## Первая партия

labyrinth-intro-1 = Телефон прячет лабиринт. Шагай по стрелкам, а он скажет, что на пути.
labyrinth-intro-2 = Карта растёт с каждым шагом. Мешает стена — попробуй пробить её гранатой.
labyrinth-intro-3 = Найди настоящий клад и вынеси его наружу.

## Итоги

labyrinth-end-treasure = { $name } выносит клад!
labyrinth-end-survivor = В живых остаётся только { $name }
labyrinth-end-draw = Клад остаётся в лабиринте
labyrinth-verdict-treasure = Настоящий клад
labyrinth-true-map = Настоящая карта и путь каждого игрока
labyrinth-only-path = Только один путь: { $name }

labyrinth-hint-name = назови клетку { $cell }
labyrinth-hint-step = иди { $dir }
labyrinth-hint-linger = иди { $dir } и не заканчивай ход: может пригодиться выстрел
labyrinth-hint-stay = стой на месте
labyrinth-hint-end = заканчивай ход
labyrinth-hint-shoot = стреляй { $dir }
labyrinth-hint-throw = брось гранату { $dir }
labyrinth-hint-take = возьми { $item ->
    [treasure] клад
    [body] труп
    [bullet] патрон
   *[grenade] гранату
}

## История

labyrinth-award-treasure = Кладоискатель
labyrinth-highlight-treasure = выносит клад на { $number }-⁠м круге
labyrinth-award-walls = Самый крепкий лоб
labyrinth-highlight-walls = { $number ->
    [one] { $number } раз лбом в стену
    [few] { $number } раза лбом в стену
   *[many] { $number } раз лбом в стену
}

## The daily challenge

labyrinth-daily = Лабиринт: уложись в норму ходов
labyrinth-daily-goal = Вынеси клад. Граната хода не тратит
labyrinth-daily-failed = Клад остался в лабиринте.
labyrinth-given = Старт: { $cell } · поле { $size }×{ $size }
labyrinth-give-up = Сдаться
labyrinth-give-up-sure = Закончить попытку? Нажми ещё раз

## Чем хорош совет

labyrinth-need = { $aim ->
    [Exit] тебе нужен выход, чтобы вынести клад
    [Hospital] тебе нужен медсанбат
   *[Treasure] тебе нужен клад
}
labyrinth-why-start = О карте пока ничего не известно, так что годится любая.
labyrinth-why-outside = Снаружи можно только вернуться.
labyrinth-why-way-out = Там выход, а у тебя клад.
labyrinth-why-untried = На твоём обрывке эта сторона не разведана, а { $aim }.
labyrinth-why-open = Там был проход, а { $aim }.
labyrinth-why-seeks = Сейчас { $aim }.
labyrinth-why-drifts = Река и яма действуют и на того, кто стоит.
labyrinth-why-stepped = Шаг в этом ходу уже сделан.
labyrinth-why-laden = { $name } несёт клад, а от раны его выронит.
labyrinth-why-wounded = { $name } уже с раной, а вторая смертельна.
labyrinth-why-wall = Там была стена.
labyrinth-why-treasure = Вынесешь настоящий — победишь.
labyrinth-why-free = Ход на это не тратится.
