town-mafia-name = Городская мафия
town-mafia-heading = Город · { $time }
town-mafia-blurb = Та самая «Мафия», с комиссаром и доктором: вычислите убийц
town-mafia-search = городская классическая мафия город комиссар шериф доктор дон маньяк town mafia
town-mafia-start = Раздать роли
town-mafia-losses = Пораж.
town-mafia-progress = в живых { $count }
town-mafia-leave-eliminated = Игрок уезжает из города и выбывает. На этом игра может закончиться.
town-mafia-leave-reveals = Отменить уход нельзя. Роль откроют, если только вы не держите роли в тайне.

## Перед партией

town-mafia-preset-pass = { -pass }
town-mafia-preset-pass-hint = { -pass-hint }
town-mafia-preset-middle = { -middle }
town-mafia-preset-middle-hint = { -middle-hint }
town-mafia-preset-host = { -host }
town-mafia-preset-host-hint = { -host-hint }
town-mafia-option-mafia = Сколько мафии
town-mafia-option-mafia-hint = Считая дона. «Обычно» — по числу игроков
town-mafia-option-mafia-usual = { -usual }
town-mafia-option-detective = Комиссар
town-mafia-option-detective-hint = Ночью проверяет одного игрока: мафия или нет
town-mafia-option-detective-usual = { -usual }
town-mafia-option-detective-in = { -in }
town-mafia-option-detective-out = { -out }
town-mafia-option-doctor = Доктор
town-mafia-option-doctor-hint = Ночью спасает одного игрока
town-mafia-option-doctor-usual = { -usual }
town-mafia-option-doctor-in = { -in }
town-mafia-option-doctor-out = { -out }
town-mafia-option-don = Дон
town-mafia-option-don-hint = Решает, кого убьёт мафия, и ищет комиссара
town-mafia-option-don-usual = { -usual }
town-mafia-option-don-in = { -in }
town-mafia-option-don-out = { -out }
town-mafia-option-maniac = Маньяк
town-mafia-option-maniac-hint = Каждую ночь убивает и играет один против всех
town-mafia-option-maniac-usual = { -usual }
town-mafia-option-maniac-in = { -in }
town-mafia-option-maniac-out = { -out }
town-mafia-option-secret-roles = Не открывать роли убитых
town-mafia-option-secret-roles-hint = Кто кем был, выяснится только в конце. Городу так труднее
town-mafia-option-talk-minutes = Минут на обсуждение
town-mafia-option-talk-minutes-off = Без таймера
town-mafia-too-hostile = Убийц должно быть меньше, чем мирных жителей. Убавь мафию, убери маньяка или добавь игроков.

## Роли

town-mafia-role = { $role ->
    [mafioso] Мафиози
    [don] Дон
    [maniac] Маньяк
    [doctor] Доктор
    [detective] Комиссар
   *[citizen] Мирный житель
}
town-mafia-clan = { $role ->
    [maniac] Маньяк
   *[mafioso] Мафия
}
town-mafia-about = { $role ->
    [mafioso] Днём притворяйся мирным жителем. Каждую ночь мафия выбирает жертву.
    [don] Кого убьёт мафия, решаешь ты. А ещё каждую ночь проверяешь одного игрока: не комиссар ли это.
    [maniac] Ты играешь против всех и каждую ночь убиваешь. Комиссар примет тебя за мирного жителя.
    [doctor] Ты за город. Каждую ночь спасаешь одного игрока. Две ночи подряд одного и того же нельзя, а себя — только раз.
    [detective] Ты за город. Каждую ночь проверяешь одного игрока и узнаёшь, мафия ли это. Не спеши раскрываться.
   *[citizen] Ты за город. Ночью ты спишь, так что надежда только на смекалку и голос. Найди убийц, пока они не нашли тебя.
}
town-mafia-findings = { $found ->
    [don-yes] Комиссар
    [don-no] Не комиссар
    [detective-yes] Мафия
   *[detective-no] Не мафия
}: { $names }.
town-mafia-allies = С тобой в деле: { $names }.
town-mafia-don = Дон — { $name }.
town-mafia-will-meet = Своих ты увидишь в первую ночь.
town-mafia-goal = { $role ->
    [maniac] Для победы останься с кем-нибудь один на один.
   *[mafioso] Для победы нужно сравняться числом с городом.
}

## Ночь

town-mafia-dusk = Город засыпает. Все закрывают глаза
town-mafia-night = Город засыпает. Телефон идёт по кругу
town-mafia-all-done = Гаснет последнее окно
town-mafia-call = { $role ->
    [don] Просыпается дон
    [maniac] Просыпается маньяк
    [doctor] Просыпается доктор
    [detective] Просыпается комиссар
   *[mafioso] Просыпается мафия
}
town-mafia-call-next = Все спят. { town-mafia-call }
town-mafia-question = { $role ->
    [mafioso] Кто станет жертвой?
    [don] Кто может быть комиссаром?
    [maniac] Кто станет жертвой?
    [doctor] Кого лечить?
    [detective] Кого проверить?
   *[citizen] Кого ты подозреваешь?
}
town-mafia-not-them = { $role ->
    [mafioso] Выбери кого-нибудь не из мафии.
    [doctor] Вчерашнего пациента нельзя, а себя — только раз.
   *[detective] Выбери кого-нибудь, кроме себя.
}
town-mafia-answer = { $role ->
    [doctor] Твой пациент этой ночью: { $names }.
    [citizen] Под подозрением: { $names }.
   *[mafioso] Жертва этой ночи: { $names }.
}
town-mafia-answer-open = Твой выбор: { $names }. После тебя выбирает напарник, и жертва может смениться.
town-mafia-answer-outvoted = Мафия решает иначе. Жертва этой ночи: { $names }.
town-mafia-answer-yes = { $role ->
    [don] Да: { $names } — комиссар.
   *[detective] Да: { $names } — мафия.
}
town-mafia-answer-no = { $role ->
    [don] Нет: { $names } — не комиссар.
   *[detective] Нет: { $names } — не мафия.
}

## День

town-mafia-morning = Утро. Город просыпается
town-mafia-morning-calm = Эту ночь пережили все.
town-mafia-dismissed = { $name } погибает. Роль: { $title }
town-mafia-dismissed-unseen = { $name } погибает
town-mafia-left = { $name } уезжает из города. Роль: { $title }
town-mafia-left-unseen = { $name } уезжает из города
town-mafia-talk-hint = Кто из вас убийца?
town-mafia-nominations = Кого будем судить?
town-mafia-is-nominee = Под судом
town-mafia-vote = { $name }: кто за казнь?
town-mafia-voted = { $count ->
    [0] { $nominee } под судом. За казнь: никто
   *[other] { $nominee } под судом. За казнь: { $names }
}
town-mafia-confirm-verdict = Исполнить приговор
town-mafia-nobody-dismissed = Сегодня никого не казнят
town-mafia-nightfall = Город засыпает

## Первая партия

town-mafia-intro-1 = У каждого тайная роль. Почти все — мирные жители, но в городе завелась мафия.
town-mafia-intro-2 = Ночью мафия выбирает жертву, доктор кого-то лечит, а комиссар кого-то проверяет.
town-mafia-intro-3 = Днём спорьте и голосуйте, кого казнить. Найдёте всех убийц — город спасён.

## Конец

town-mafia-enemy = Кто не давал городу спать
town-mafia-won-town = Побеждают мирные жители
town-mafia-won-mafia = Город достаётся мафии
town-mafia-won-maniac = Последним смеётся маньяк
town-mafia-story-deed = { $role ->
    [don] Дон { $name } наводит справки. { $names }
    [maniac] Маньяк { $name } выходит на охоту. Жертва — { $names }.
    [doctor] Доктор { $name } спешит на вызов. Пациент — { $names }.
    [detective] Комиссар { $name } идёт по следу. { $names }
   *[mafioso] { $name } от имени мафии называет жертву: { $names }.
}
town-mafia-story-shielded = Доктор успевает вовремя: { $name } остаётся в живых.
town-mafia-story-suspects = { $names } { $count ->
    [1] думает
   *[other] думают
}, что { $name } — убийца, и не зря.

## История

town-mafia-award-bluff = Железное алиби
town-mafia-highlight-bluff = { $number ->
    [one] { $number } день под маской — и победа
    [few] { $number } дня под маской — и победа
   *[many] { $number } дней под маской — и победа
}
town-mafia-award-sleuth = Лучший сыщик
town-mafia-highlight-sleuth = { $number ->
    [one] { $number } разоблачённый мафиози
    [few] { $number } разоблачённых мафиози
   *[many] { $number } разоблачённых мафиози
}
town-mafia-award-rescue = Скорая помощь
town-mafia-highlight-rescue = { $number ->
    [one] { $number } спасённая жизнь
    [few] { $number } спасённые жизни
   *[many] { $number } спасённых жизней
}
town-mafia-award-vigilance = Лучший присяжный
town-mafia-highlight-vigilance = { $number ->
    [one] { $number } голос против убийц
    [few] { $number } голоса против убийц
   *[many] { $number } голосов против убийц
}
