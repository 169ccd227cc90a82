mafia-name = Мафия
mafia-heading = Мафия · { $time }
mafia-blurb = Найдите тайных убийц, которые стреляют вслепую. Особых ролей нет
mafia-search = мафия школьная классическая mafia
mafia-start = Раздать роли
mafia-losses = Пораж.
mafia-progress = в живых { $count }
mafia-leave-eliminated = Игрок выбывает, как убитый, и это может решить исход.
mafia-leave-reveals = Отменить это нельзя: игра может сразу закончиться, а если роли убитых открывают, откроют и эту.
mafia-diagram-mafia = Их мало, они знакомы и стреляют по ночам
mafia-diagram-honest = Их много, они ничего не знают и голосуют днём
mafia-cast-mafia = Мафия: { $count }
mafia-cast-honest = Честные: { $count }

## Перед партией

mafia-preset-pass = { -pass }
mafia-preset-pass-hint = { -pass-hint }
mafia-preset-middle = { -middle }
mafia-preset-middle-hint = Ведёт телефон: вслух объявляет первую ночь и читает новости
mafia-preset-host = { -host }
mafia-preset-host-hint = { -host-hint }
mafia-option-count = Сколько мафии
mafia-option-count-hint = «Обычно» — по числу игроков. «Тайна» — число никому не объявляют
mafia-option-count-usual = Обычно
mafia-option-count-secret = Тайна
mafia-option-no-end = Конец не объявляется
mafia-option-no-end-hint = Телефон не скажет, что мафии больше нет. Остальные заявляют это сами, а ошибутся — проиграют
mafia-option-strict = Строгие ночи
mafia-option-strict-hint = Ночью все, кроме мафии, обязаны нажать «Никто». Кто нажмёт на имя, выбывает
mafia-option-outnumber = До перевеса мафии
mafia-option-outnumber-hint = Мафия побеждает, как только её становится больше, чем остальных
mafia-option-open-roles = Открывать роли убитых
mafia-option-open-roles-hint = Все узнают, мафия выбыла или нет. Так легче новичкам
mafia-option-day-minutes = Минут на разговор до голосования по кругу
mafia-option-day-minutes-off = Без таймера
mafia-too-many = Мафии должно быть меньше, чем честных. Уменьши её число или добавь игроков.

## Экран игрока

mafia-role = { $side ->
    [mafia] Мафия
   *[honest] Честный житель
}
mafia-card = { $side ->
    [mafia] Днём не выдай себя. Ночью целься туда же, куда и свои: их выстрелов ты не увидишь.
   *[honest] Вычисли мафию и убеди остальных. У тебя есть только чужие слова и своя логика.
}
mafia-card-honest = Мафией может оказаться любой за этим столом.
mafia-card-hold-fire = Этой ночью выбери «Никто», иначе ударит молния.
mafia-card-will-meet = Своих ты увидишь в первую ночь.
mafia-card-allies = { $count ->
    [0] Напарников нет: рассчитывай только на себя.
   *[other] С тобой в деле: { $names }.
}
mafia-card-planner = План за тобой: сейчас выбери по порядку трёх первых жертв.
mafia-card-plan = { $count ->
    [0] План исчерпан.
   *[other] План: { $names }.
}
mafia-task-order = Отметь троих по порядку: первый мафиози — жертв, остальные — подозреваемых.
mafia-order-hint = Тройка первого мафиози станет планом на карточках мафии. Остальные — просто догадки.
mafia-task-night = Мафия стреляет. Честный выбирает подозреваемого — на игру это не влияет.
mafia-task-strict = Мафия стреляет. Честный выбирает «Никто», иначе ударит молния.
mafia-task-eclipse = Выбери сколько угодно целей. Погибнет тот, в кого попадут чаще всех.
mafia-answer = Твой выбор
mafia-answer-hint = До конца игры его никто не узнает.

## Ночь

mafia-sound-check-hint = Он проведёт первую ночь, пока у вас закрыты глаза. Сделайте погромче. Нельзя шуметь — передавайте его по кругу: мафия узнает своих из карточек.
mafia-dusk = Наступает ночь. Все закрывают глаза
mafia-dusk-hint = Потом называй имена и отмечай поднятые руки
mafia-eyes-closed = Глаза закрыты
mafia-tone-wake = Глаза открывает только мафия
mafia-meeting = Мафия открывает глаза
mafia-meeting-hint = Найдите друг друга и без слов договоритесь, в кого стрелять в следующие ночи
mafia-night = Наступает ночь. Телефон идёт по кругу
mafia-call = «{ $name }». Кто стреляет?
mafia-call-hint = Назови имя и отметь, кто поднял руку
mafia-hands = { $count ->
    [0] Никто, дальше
    [one] { $count } рука, дальше
    [few] { $count } руки, дальше
   *[many] { $count } рук, дальше
}
mafia-all-shot = Круг пройден
mafia-all-shot-hint = Нажми на имя, чтобы исправить выстрелы
mafia-hands-list = Проверить руки
mafia-hands-at = { $count ->
    [0] { $name }: никто не стреляет
    [1] { $name }: стреляет { $names }
   *[other] { $name }: стреляют { $names }
}
mafia-shot-at = Поднято рук: { $count }
mafia-mend = «{ $name }». Кто стрелял?
mafia-mend-hint = Отметь стрелявших или сними отметку
mafia-morning = Утро. { $news }
mafia-morning-first = Утро. Город просыпается, а с ним и мафия
mafia-morning-calm = Эту ночь пережили все.
mafia-killed = { $name } погибает
mafia-dead-are-silent = Убитые молчат
mafia-ask = Стреляли?
mafia-shots-yes = Да, этой ночью стреляли
mafia-shots-no = Нет, этой ночью выстрелов не было

## День

mafia-talk = Кто мафия?
mafia-talk-hint = Нажмите на игрока, чтобы начать голосование
mafia-vote = { $name }: казнить?
mafia-needed = Нужно { $count } { $count ->
    [one] голос
    [few] голоса
   *[many] голосов
} из { $living }
mafia-carried = Казнить
mafia-not-carried = Голосов мало
mafia-spared = { $name } остаётся: голосов мало
mafia-executed = { $name } погибает по приговору города
mafia-undecided = Не решили
mafia-round-begins = Голосуем по кругу: решаем судьбу каждого
mafia-eclipse = Солнечное затмение! Стреляют все
mafia-eclipse-blind = Затмение! Все закрывают глаза
mafia-eclipse-ends = Выходит солнце
mafia-eclipsed = { $name } погибает во время затмения
mafia-tie = Поровну, стреляем заново: { $names }
mafia-tie-blind = Поровну! Закрываем глаза и стреляем заново
mafia-candidate = Под прицелом
mafia-deadlock = Трижды поровну: никто не погибает
mafia-called-off = Выбирать больше не из кого: обходимся без жертвы
mafia-wills-hint = Потом живые могут оставить завещания
mafia-will = Завещание
mafia-will-whose = Чьё завещание?
mafia-will-about = { $name }: «Если меня убьют, мафия — …»
mafia-will-is = { $name } завещает: мафия — { $about }
mafia-nightfall = Закончить день
mafia-unmasked = { $name } — { $side ->
    [mafia] мафия
   *[honest] честный житель
}
mafia-strike = Шаровая молния
mafia-strike-hint = Нажмите на того, кто нарушил правила ночи
mafia-strike-sure = { $name }: ударить молнией?
mafia-strike-later = Молния ударит, когда станет светло. Причину не назовут
mafia-pardon-sure = { $name }: отвести молнию?
mafia-strike-final = Отменить это будет нельзя
mafia-struck = { $name } погибает от шаровой молнии
mafia-take-over = Дальше ведёт { $name }
mafia-hosts = Теперь игру ведёт { $name }
mafia-declare = Мафии нет?
mafia-declare-sure = Заявить, что мафии нет? Ошибка — проигрыш
mafia-draw-offer = Три дня и три ночи без жертв: можно согласиться на ничью
mafia-draw-sure = Закончить вничью?

## Первая партия

mafia-intro-1 = Несколько игроков — тайная мафия. Своих они знают, а остальные не знают ничего.
mafia-intro-2 = Ночью мафия стреляет вслепую. Чтобы убить, надо выбрать одну и ту же жертву.
mafia-intro-3 = Днём спорьте и голосуйте, кого казнить. Чья сторона уцелеет, та и победила.
mafia-coach-vote = Кто за — поднимите руки. Сосчитайте и отметьте итог

## Конец

mafia-enemy = Мафия снимает маски
mafia-won-honest = Побеждают честные жители
mafia-won-mafia = Побеждает мафия
mafia-won-false-dawn = Рано радовались: побеждает мафия
mafia-story-cast = { $count ->
    [1] Вся мафия этого города — { $names }.
   *[other] Мафия этого города — { $names }.
} Все остальные — честные люди.
mafia-story-plan = Мафия составляет список: { $names }.
mafia-story-shot = { $name } стреляет. На мушке — { $at }.
mafia-story-second-shot = { $name } входит во вкус и стреляет не раз. На мушке — { $at }.
mafia-story-honest-shot = { $name }, забыв о своей честности, стреляет. На мушке — { $at }.
mafia-story-no-shots = Мафия бережёт патроны.
mafia-story-suspects = { $names } { $count ->
    [1] думает
   *[other] думают
}, что мафия — { $name }, { $side ->
    [mafia] и не зря.
   *[honest] и напрасно.
}
mafia-story-killed = { $side ->
    [mafia] { $name } не просыпается: мафия попала в своего.
   *[honest] { $name } не просыпается.
}
mafia-story-executed = { $side ->
    [mafia] { $name } идёт на казнь. Город не ошибся: это мафия.
   *[honest] { $name } идёт на казнь — без всякой вины.
}
mafia-story-spared = { $side ->
    [mafia] { $name } избегает казни. А зря: это мафия.
   *[honest] { $name } избегает казни: голосов не хватает.
}
mafia-story-eclipse = Солнце гаснет.
mafia-story-volley = Под огнём { $name }: { $count ->
    [1] стреляет
   *[other] стреляют
} { $names }.
mafia-story-eclipsed = { $side ->
    [mafia] Свет возвращается. { $name } погибает — одним мафиози меньше.
   *[honest] Свет возвращается. { $name } погибает без вины.
}
mafia-story-struck = { $name } погибает от шаровой молнии. { $side ->
    [mafia] Одним мафиози меньше.
   *[honest] Одним честным человеком меньше.
}
mafia-story-will = { $name } завещает: мафия — { $about }. { $side ->
    [mafia] В самую точку.
   *[honest] Мимо.
}

## История

mafia-award-bluff = Лучший блеф
mafia-highlight-bluff = { $number ->
    [one] { $number } день в мафии — и победа
    [few] { $number } дня в мафии — и победа
   *[many] { $number } дней в мафии — и победа
}
mafia-award-hunch = Лучшее чутьё
mafia-highlight-hunch = { $number ->
    [one] { $number } попадание в мафию
    [few] { $number } попадания в мафию
   *[many] { $number } попаданий в мафию
}
