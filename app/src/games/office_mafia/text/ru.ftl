office-mafia-name = Корпоративная мафия
office-mafia-heading = Офис · { $time }
office-mafia-blurb = Мафия в офисе, десять ролей: найдите врагов, пока вас не уволили
office-mafia-search = корпоративная офисная мафия офис роли компания office mafia
office-mafia-start = Раздать роли
office-mafia-losses = Пораж.
office-mafia-progress = в штате { $count }
office-mafia-leave-eliminated = Игрок уходит по собственному и выбывает. На этом игра может закончиться.
office-mafia-leave-reveals = Роль откроют, поэтому отменить уход нельзя.

## Перед партией

office-mafia-preset-pass = { -pass }
office-mafia-preset-pass-hint = { -pass-hint }
office-mafia-preset-middle = { -middle }
office-mafia-preset-host = { -host }
office-mafia-preset-host-hint = { -host-hint }
office-mafia-preset-middle-hint = { -middle-hint }
office-mafia-option-corrupt = Коррупционеры
office-mafia-option-corrupt-hint = Сколько игроков в клане, который по ночам увольняет. «Обычно» — по числу играющих
office-mafia-option-corrupt-usual = { -usual }
office-mafia-option-raiders = Рейдеры
office-mafia-option-raiders-hint = Сколько игроков во втором таком клане — для большой компании
office-mafia-option-raiders-usual = { -usual }
office-mafia-option-rivals = Кланы-соперники
office-mafia-option-rivals-hint = Два клана не заодно: каждому нужно больше игроков, чем у всех остальных
office-mafia-option-talk-minutes = Минут на обсуждение
office-mafia-option-intern = Стажёр
office-mafia-option-intern-hint = Наследует способность уволенного наставника
office-mafia-option-intern-usual = { -usual }
office-mafia-option-intern-in = { -in }
office-mafia-option-intern-out = { -out }
office-mafia-option-commercial = Коммерческий директор
office-mafia-option-commercial-hint = Ночью узнаёт, на одной ли стороне два игрока
office-mafia-option-commercial-usual = { -usual }
office-mafia-option-commercial-in = { -in }
office-mafia-option-commercial-out = { -out }
office-mafia-option-hr = HR-специалист
office-mafia-option-hr-hint = Ночью защищает одного игрока от увольнения
office-mafia-option-hr-usual = { -usual }
office-mafia-option-hr-in = { -in }
office-mafia-option-hr-out = { -out }
office-mafia-option-security = Специалист службы безопасности
office-mafia-option-security-hint = Ночью узнаёт, враг ли один из игроков
office-mafia-option-security-usual = { -usual }
office-mafia-option-security-in = { -in }
office-mafia-option-security-out = { -out }
office-mafia-option-director = Директор компании
office-mafia-option-director-hint = Раз за игру может уволить кого угодно
office-mafia-option-director-usual = { -usual }
office-mafia-option-director-in = { -in }
office-mafia-option-director-out = { -out }
office-mafia-option-kickback = Откатчик
office-mafia-option-kickback-hint = Враг, который ещё и лишает одного игрока голоса
office-mafia-option-kickback-usual = { -usual }
office-mafia-option-kickback-in = { -in }
office-mafia-option-kickback-out = { -out }
office-mafia-option-head = Руководитель отдела
office-mafia-option-head-hint = Спасает одного игрока от завтрашнего голосования
office-mafia-option-head-usual = { -usual }
office-mafia-option-head-in = { -in }
office-mafia-option-head-out = { -out }
office-mafia-option-contractor = Подрядчик
office-mafia-option-contractor-hint = Узнаёт, есть ли враг среди трёх соседей
office-mafia-option-contractor-usual = { -usual }
office-mafia-option-contractor-in = { -in }
office-mafia-option-contractor-out = { -out }
office-mafia-lone-kickback = Откатчик — один из коррупционеров. Добавь коррупционера или убери откатчика.
office-mafia-no-hostile = Ловить некого. Добавь коррупционера или рейдера.
office-mafia-too-hostile = Врагов должно быть меньше, чем сотрудников. Уменьши кланы или добавь игроков.
office-mafia-no-room = Ролей больше, чем игроков. Убери роль или добавь игроков.

## Роли

office-mafia-role = { $role ->
    [corrupt] Коррупционер
    [raider] Рейдер
    [intern] Стажёр
    [commercial] Коммерческий директор
    [hr] HR-специалист
    [security] Специалист службы безопасности
    [director] Директор компании
    [kickback] Откатчик
    [head] Руководитель отдела
    [contractor] Подрядчик
   *[employee] Сотрудник
}
office-mafia-clan = { $role ->
    [raider] Рейдеры
   *[corrupt] Коррупционеры
}
office-mafia-about = { $role ->
    [corrupt] Враг компании. Каждую ночь выбираешь, кого уволить.
    [raider] Враг компании. Каждую ночь выбираешь, кого уволить.
    [intern] На стороне компании. В первую ночь выбери наставника. Если его уволят и он не враг, его способность станет твоей.
    [commercial] На стороне компании. Каждую ночь выбираешь двух других игроков и узнаёшь, на одной ли они стороне.
    [hr] На стороне компании. Каждую ночь защищаешь от увольнения коллегу или себя, но не одного и того же дважды подряд.
    [security] На стороне компании. Каждую ночь проверяешь одного игрока и узнаёшь, враг ли он.
    [director] На стороне компании. Один раз за игру, в любую ночь, можешь уволить кого угодно. Не ошибись.
    [kickback] Враг компании, коррупционер. Каждую ночь выбираешь, кого уволить, и покупаешь чьё-то молчание: завтра этот игрок не голосует.
    [head] На стороне компании. Каждую ночь ручаешься за другого: завтра голосованием его не уволить. Дважды подряд за одного нельзя.
    [contractor] На стороне компании. Каждую ночь проверяешь игрока и двух его соседей: есть ли среди них враг. После первого «нет» договор расторгают.
   *[employee] На стороне компании. Ночных дел у тебя нет — только глаза, смекалка и голос. Найди врагов и добейся их увольнения.
}
office-mafia-findings = { $found ->
    [security-yes] Против компании
   *[security-no] На стороне компании
}: { $names }.
office-mafia-allies = В твоём клане: { $names }.
office-mafia-will-meet = Свой клан ты увидишь в первую ночь.
office-mafia-goal = Для победы нужно оказаться в большинстве.
office-mafia-goal-shared = { $other ->
    [raider] Рейдеров
   *[corrupt] Коррупционеров
} ты не знаешь и можешь задеть, но победа у вас общая — когда вас больше, чем сотрудников.
office-mafia-goal-rivals = { $other ->
    [raider] Рейдеры
   *[corrupt] Коррупционеры
} — твои соперники: победит клан, который окажется в большинстве сам.
office-mafia-spent = { $role ->
    [director] На стороне компании. Единственный приказ уже подписан. Остаются смекалка и голос.
   *[contractor] На стороне компании. Договор расторгнут, проверок больше нет. Остаются смекалка и голос.
}
office-mafia-inherited = Тебе переходит роль: { $title }.

## Нерабочее время

office-mafia-dusk = Рабочий день закончился. Все закрывают глаза
office-mafia-night = Рабочий день закончился. Телефон идёт по кругу
office-mafia-all-done = Офис заперт
office-mafia-call = { $role ->
    [corrupt] Действуют коррупционеры
    [raider] Действуют рейдеры
    [intern] Действует стажёр
    [commercial] Действует коммерческий директор
    [hr] Действует HR-специалист
    [security] Действует специалист службы безопасности
    [director] Действует директор компании
    [kickback] Действует откатчик
    [head] Действует руководитель отдела
   *[contractor] Действует подрядчик
}
office-mafia-call-next = Закройте глаза. { office-mafia-call }
office-mafia-intern-call = Если наставника уволили, отзывайся на его роль
office-mafia-question = { $role ->
    [corrupt] Кого уволить?
    [raider] Кого уволить?
    [intern] Кто твой наставник?
    [commercial] Кого с кем сравнить?
    [hr] Кого защитить?
    [security] Кого проверить?
    [director] Уволить можно один раз. Сейчас или подождать?
    [kickback] Чьё молчание купить?
    [head] За кого поручиться?
    [contractor] Кого проверить с соседями?
   *[employee] Кого ты подозреваешь?
}
office-mafia-question-first = С кого начать сравнение?
office-mafia-question-second = С кем сравнить?
office-mafia-question-with = { $name } — и кто ещё?
office-mafia-not-them = { $role ->
    [intern] Выбери кого-нибудь, кроме себя.
    [commercial] Выбери двух разных игроков, кроме себя.
    [hr] Нельзя защищать одного и того же две ночи подряд.
    [security] Выбери кого-нибудь, кроме себя.
    [head] Нельзя выбрать себя или одного и того же дважды подряд.
   *[corrupt] Выбери кого-нибудь не из своего клана.
}
office-mafia-answer = { $role ->
    [intern] Твой наставник: { $names }.
    [hr] Под защитой этой ночью: { $names }.
    [director] Приказ подписан: { $names }.
    [kickback] Завтра не голосует: { $names }.
    [head] { $names } завтра под твоей защитой.
    [employee] Под подозрением: { $names }.
   *[corrupt] На увольнение: { $names }.
}
office-mafia-answer-open = Твой голос: { $names }. После тебя выбирает напарник, и клан может решить иначе.
office-mafia-answer-outvoted = Ты в меньшинстве. Выбор клана: { $names }.
office-mafia-answer-alike = Да: { $names } — либо сотрудники, либо враги, пусть даже из разных кланов.
office-mafia-answer-yes = { $role ->
    [commercial] Да: { $names } на одной стороне.
    [contractor] Да: { $names } — среди них есть враг.
   *[security] Да: { $names } — враг.
}
office-mafia-answer-no = { $role ->
    [commercial] Нет: { $names } на разных сторонах.
    [contractor] Нет: { $names } — все свои. На этом проверки кончаются.
   *[security] Нет: { $names } — не враг.
}

## Рабочее время

office-mafia-morning = Доброе утро. Пора за работу
office-mafia-morning-calm = За ночь никого не уволили.
office-mafia-dismissed = { $name } теряет работу. Роль: { $title }
office-mafia-left = { $name } уходит по собственному. Роль: { $title }
office-mafia-silenced = { $name } сегодня не голосует
office-mafia-is-silenced = Сегодня не голосует
office-mafia-talk-hint = Кто работает против компании?
office-mafia-nominations = Кандидаты на увольнение
office-mafia-is-nominee = Кандидат на увольнение
office-mafia-vote = { $name }: кто за увольнение?
office-mafia-voted = { $count ->
    [0] Кандидат — { $nominee }. За увольнение: никто
   *[other] Кандидат — { $nominee }. За увольнение: { $names }
}
office-mafia-confirm-verdict = Подписать приказ
office-mafia-vouched = { $name } остаётся: нашёлся поручитель. Сегодня без увольнений
office-mafia-nobody-dismissed = Сегодня без увольнений
office-mafia-nightfall = Закончить рабочий день

## Первая партия

office-mafia-intro-1 = У каждого тайная роль. Почти все — честные сотрудники, но есть и враги.
office-mafia-intro-2 = Ночью враги кого-то увольняют, а особые роли проверяют и защищают коллег.
office-mafia-intro-3 = Днём решайте голосованием, кого уволить. Уволите всех врагов — фирма спасена.

## Конец

office-mafia-enemy = Кто работал против компании
office-mafia-won-staff = Сотрудники спасают компанию
office-mafia-won-hostile = Компания достаётся врагам
office-mafia-won-corrupt = Компания достаётся коррупционерам
office-mafia-won-raiders = Компания достаётся рейдерам
office-mafia-story-deed = { $role ->
    [raider] { $name } от имени рейдеров называет жертву: { $names }.
    [intern] { $name } выходит на стажировку. Наставник — { $names }.
    [commercial] { $name } сличает два личных дела. { $names }
    [hr] { $name } подключает отдел кадров. Под защитой — { $names }.
    [security] { $name } проводит проверку. { $names }
    [director] { $name } подписывает директорский приказ. В приказе — { $names }.
    [kickback] { $name } заносит конверт. Получатель — { $names }.
    [head] { $name } ручается за коллегу. Это { $names }.
    [contractor] { $name } осматривает объект. { $names }
   *[corrupt] { $name } от имени коррупционеров называет жертву: { $names }.
}
office-mafia-story-shielded = Защита срабатывает: { $name } остаётся в штате и ни о чём не догадывается.
office-mafia-story-suspects = { $names } { $count ->
    [1] чует
   *[other] чуют
}, что { $name } — враг, и не зря.

## История

office-mafia-award-bluff = Лучшее прикрытие
office-mafia-highlight-bluff = { $number ->
    [one] { $number } день под прикрытием — и победа
    [few] { $number } дня под прикрытием — и победа
   *[many] { $number } дней под прикрытием — и победа
}
office-mafia-award-vigilance = Приз за бдительность
office-mafia-highlight-vigilance = { $number ->
    [one] { $number } голос против врагов фирмы
    [few] { $number } голоса против врагов фирмы
   *[many] { $number } голосов против врагов фирмы
}
