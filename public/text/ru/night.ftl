# Общее для всех «Мафий».

-pass = По кругу
-pass-hint = Тихо, и играют все: ночью телефон идёт из рук в руки
-middle = В центре
-middle-hint = Глаза закрыты: телефон лежит на столе и вслух вызывает роли
-host = С ведущим
-host-hint = Ещё один человек, не из списка игроков, держит телефон и читает подсказки
-usual = Обычно
-in = Есть
-out = Нет

night-nobody = никто
night-players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
night-pick-nobody = Никто
night-yes = Да
night-next = Дальше
night-tap-player = Нажмите на игрока
night-draw = Ничья

## Ход игры

night-day = День { $number }
night-night = Ночь { $number }
night-host-heading = Ведущему · { $time }
night-falls = Наступает ночь { $number }
night-ends = Начинается день { $number }
night-sound-check = Всем слышно телефон?
night-can-hear = Слышно
night-captions = Читать с экрана
night-read-captions = Кто-нибудь будет читать с экрана
night-pass-instead = Передавать по кругу
night-deal = Раздаём роли
night-dealt = Роли розданы
night-lap-left = Осталось: { $count }
night-lay-down = Положите телефон в центр
night-to-host = Теперь телефон у ведущего
night-first-day = Начинаем
night-tones = Запомните ночные сигналы
night-tones-hint = Нажмите, чтобы послушать ещё раз
night-tone-sleep = Глаза снова закрыты
night-tone-dawn = Утро: все открывают глаза
night-first-night = Начать первую ночь
night-close-eyes = Все закрывают глаза
night-morning = Утро
night-begin-day = Начать день
night-wanted = Розыск
night-last-word = Последнее слово: { $name }

## Карточки и меню

night-your-role = Твоя роль
night-your-answer = Итог
night-visit = Кто хочет вспомнить роль?
night-visit-hint = Нажми на своё имя, чтобы вспомнить роль
night-visit-item = Вспомнить роль
night-host-looked = Кто-то открывает экран ведущего
night-roles = Роли игроков
night-roles-hint = Ведущему знать их не обязательно: за правилами следит телефон. О каждом просмотре узнают все.
night-roles-seen = Кто-то открывает список ролей

## История

night-story = Как всё было
night-story-aloud = Прочитать вслух
night-story-cast = Кто есть кто
night-story-end = Развязка
night-story-sharpest = Самый зоркий глаз — { $names }: { $count } { $count ->
    [one] верная догадка
    [few] верные догадки
   *[many] верных догадок
}.

## С особыми ролями

night-several = { $title } × { $count }
night-holders = { $title }: { $names }
night-sound-check-hint = Он будет вызывать роли, пока у вас закрыты глаза, так что сделайте погромче. Глаза открывает и нажимает только тот, кого вызвали.
night-tone-wake = Глаза открывает только тот, кого вызвали
night-meet = Откройте глаза и беззвучно познакомьтесь
night-greet = Этой ночью дел нет
night-host-waits = Отмечать нечего. Выдержи обычную паузу
night-host-taps = Отметь, на кого покажут
night-signal = { $answer } Кивни или покачай головой
night-sit-back = Сядь как прежде и закрой глаза · { $count }
night-pick = Выбери имя
night-question-else = Кого ещё ты подозреваешь?
night-answer-nothing = Этой ночью без новостей.
night-talk = Обсуждение
night-extend = Ещё минута
night-to-nominations = Выдвигаем кандидатов
night-nominations-hint = Отметьте, кто выдвигает, а потом — кого
night-nominee = Кого выдвигает { $name }?
night-nominated = { $name } выдвигает кандидата: { $nominee }
night-close-nominations = { $count ->
    [0] Кандидатов нет
   *[other] Всё, слово кандидатам
}
night-to-vote = Голосуем
night-vote-hint = Отметьте поднятые руки. У каждого один голос
night-vote-again-hint = Переголосование
night-vote-reopened-hint = Кандидат выбыл, его голоса свободны. Кто ещё за?
night-hands = { $count ->
    [0] Никто
    [one] { $count } голос
    [few] { $count } голоса
   *[many] { $count } голосов
}
night-tie = Поровну: { $names }
night-verdict = Больше всех голосов набирает { $name }
night-verdict-hint = Отменить это будет нельзя
night-story-wronged = Под подозрением, и зря: { $names }.
night-coach-talk = Обсудите вслух, кто кого подозревает и почему
night-coach-last-words = Дайте каждому кандидату оправдаться — и дальше
night-no-allies = Напарников у тебя нет.
night-your-question = { $count ->
    [1] Твой вопрос
   *[other] Вопрос { $number } из { $count }
}
night-barred = { $question } Нельзя: { $names }.
night-pick-check = Подержи вопрос, чтобы проверить выбор
night-slip-void = Выбор не засчитан.
night-slip-replaced = За тебя выбрал телефон.
