tower-name = Башня
tower-blurb = Вытяни брусок и положи наверх, не уронив башню
tower-search = башня, дженга, падающая башня, бруски, блоки, фанты, jenga, tower
tower-start = Строить башню
tower-losses = Обвалов

## Перед игрой

tower-preset-tasks = С заданиями
tower-preset-tasks-hint = На каждом бруске — вопрос или задание
tower-preset-plain = Без заданий
tower-preset-plain-hint = Только твёрдая рука. В одиночку — на рекорд высоты
tower-preset-wooden = Своя башня
tower-preset-wooden-hint = Башня у вас настоящая, а телефон раздаёт задания и следит за очередью
tower-option-tasks = Задания
tower-option-tasks-hint = Для какой компании вопросы и задания на брусках
tower-option-tasks-friends = Друзья
tower-option-tasks-children = Дети
tower-option-tasks-acquaintance = Знакомство
tower-option-tasks-none = Нет
tower-option-place = Место
tower-option-place-hint = Задания будут такие, какие здесь можно выполнить
tower-option-place-room = Комната
tower-option-place-train = Поезд
tower-option-place-outdoors = Улица
tower-option-wooden = Деревянная башня
tower-option-wooden-hint = Телефон только раздаёт задания и следит за очередью
tower-option-strict = Беречь верхушку
tower-option-strict-hint = Из-под недостроенного этажа тоже брать нельзя

## На экране

tower-starting = Складываем бруски…
tower-hint-choose =
    Нажми на брусок, чтобы проверить
    Проведи рядом, чтобы повернуть башню
tower-cue = Медленно тяни свободный брусок
tower-assist = Кнопки
tower-hint-chosen =
    Этаж { $layer }, { $slot ->
        [middle] средний
       *[side] крайний
    }{ $fit ->
        [loose] : ходит свободно
        [snug] : идёт с трудом
        [tight] : зажат
       *[untested] { " " }брусок
    }
    { $fit ->
        [tight] На нём всё держится. Может, другой?
       *[other] Медленно тяни по стрелке
    }
tower-hint-hold =
    Брусок { $slot ->
        [middle] над серединой
       *[side] над краем
    }
    Нажми, куда его положить
tower-hint-lay = Устоит?
tower-keys = Башня. Стрелки выбирают брусок, пробел проверяет его, Enter тянет или кладёт, Shift со стрелкой вращает стол.
tower-turn = Повернуть стол
tower-up = Этажом выше
tower-down = Этажом ниже
tower-across = Соседний брусок
tower-knock = Проверить
tower-pull = Тянуть
tower-stop = Стоп
tower-lay = Положить наверх
tower-swap = Другое задание
tower-say-again = Повторить
tower-read-aloud = Прочитайте задание вслух
tower-laid = Прошлые задания
tower-finish = К итогам
tower-not-top = С верхнего этажа брать нельзя.
tower-not-under-top = Сначала нужно достроить этаж над ним.
tower-layers = { $count ->
    [one] этаж
    [few] этажа
   *[many] этажей
}
tower-record = Рекорд: { $count }
tower-failed = Башня не загрузилась
tower-failed-hint = Построить её на экране не удалось. Если есть деревянная башня, телефон будет раздавать задания и следить за очередью.
tower-retry = Ещё раз
tower-go-wooden = Играть со своей башней

## С деревянной башней

tower-wooden-pull = { $name }, тяни брусок
tower-wooden-lay = { $name }, выполни задание и положи брусок
tower-wooden-out = Брусок в руке
tower-wooden-stands = Стоит!
tower-wooden-fell = Упала

## Первая партия

tower-intro-1 = Простукай бруски, найди свободный и медленно вытяни его.
tower-intro-2 = Если на бруске задание, выполни его. Потом положи брусок наверх.
tower-intro-3 = Кто уронит башню, тот проиграл.

## Новости, итоги и страница правил

tower-placed = { $name } кладёт брусок, и башня стоит
tower-fell = { $name } роняет башню
tower-collapsed = Башня падает сама
tower-leave-round-ends = Ход перейдёт к следующему игроку, а с ним и брусок, если он уже в руке.
tower-leave-game-ends = На этом партия закончится.
tower-height = Высота: { $count } { tower-layers }
tower-blocks = { $count ->
    [one] { $count } брусок
    [few] { $count } бруска
   *[many] { $count } брусков
}
tower-diagram-pull = Вытяни брусок
tower-diagram-lay = Положи наверх
tower-diagram-fall = Обвал — проигрыш

## История

tower-award-height = Самая высокая башня
tower-highlight-height = { $number ->
    [one] башня в { $number } этаж
    [few] башня в { $number } этажа
   *[many] башня в { $number } этажей
}
tower-award-fall = Гроза башен
tower-highlight-fall = { $number ->
    [one] роняет башню в { $number } этаж
    [few] роняет башню в { $number } этажа
   *[many] роняет башню в { $number } этажей
}
