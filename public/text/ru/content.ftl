content-title = { $pack ->
    [charades] Шарады и свои списки
    [situations] Данетки и свои списки
    [tower] Задания и свои бруски
    [training] Задания и свои списки
   *[words] Слова и свои списки
}
content-summary = { $language ->
    [en] На английском
   *[ru] На русском
}{ $lists ->
    [0] { "" }
   *[other] , плюс свои
}
content-children = С детьми
content-children-hint = Партии короче, боты слабее, ничего сложного и мрачного
content-language = Язык слов и заданий
content-russian = Русский
content-english = Английский
content-missing = Набор ещё не загрузился. Попробуй снова, когда появится сеть, или добавь свой список перед игрой.
content-retry = Попробовать снова
content-level-children = Детская и низкая
content-children-in-force = С детьми: из встроенного набора — ничего сложного и мрачного
content-children-own = Свои списки идут в игру целиком, даже с детьми
quarantine-draft = черновик
quarantine-lists = свои списки
quarantine-seen = список сыгранных слов

## Темы

themes-title = Темы слов
themes-all = Все темы
themes-many = { $count ->
    [one] { $count } тема
    [few] { $count } темы
   *[many] { $count } тем
}
themes-hint = Выбери одну или несколько — сразу для всех игр в слова. Если слов окажется мало, добавятся другие.
themes-name = { $theme ->
    [actions] Действия
    [animals] Животные
    [arts] Искусство
    [body] Тело и здоровье
    [city] Город
    [clothes] Одежда
    [food] Еда
    [home] Дом
    [ideas] Понятия
    [leisure] Досуг
    [nature] Природа
    [people] Люди
    [school] Школа
    [science] Наука
    [sport] Спорт
    [tales] Сказки и кино
    [tech] Техника
    [travel] Поездки
   *[work] Работа
}

## Свои списки

lists-title = { $pack ->
    [charades] Свои шарады
    [situations] Свои данетки
    [tower] Свои бруски
    [training] Свои задания
   *[words] Свои слова
}
lists-alone = Только свои
lists-alone-hint = Без встроенного набора
list-new = Новый список
list-edit = Изменить: { $name }
list-count = { $pack ->
    [charades] { $count ->
        [one] { $count } шарада
        [few] { $count } шарады
       *[many] { $count } шарад
    }
    [situations] { $count ->
        [one] { $count } данетка
        [few] { $count } данетки
       *[many] { $count } данеток
    }
    [tower] { $count ->
        [one] { $count } брусок
        [few] { $count } бруска
       *[many] { $count } брусков
    }
    [training] { $count ->
        [one] { $count } задание
        [few] { $count } задания
       *[many] { $count } заданий
    }
   *[words] { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
}
list-name = Название списка
list-name-default = Наш список
list-hint = { $pack ->
    [charades] Каждая шарада — с новой строки, между частями — плюс: бал+кон
    [situations] В первой строке — история, во второй — разгадка, дальше можно две подсказки. Между данетками оставь пустую строку.
    [tower] Напиши или вставь вопросы и задания. Каждая строка — отдельный брусок.
    [training] Напиши или вставь задания, каждое с новой строки.
   *[words] Напиши или вставь слова: каждое с новой строки либо все подряд через запятую.
}
list-save = Сохранить
list-delete = Удалить список
list-empty = Список пуст. Добавь хотя бы одну строку.
list-bad-entry = «{ $entry }». { $why }
