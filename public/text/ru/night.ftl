# Общее для двух «Мафий».

-pass = По кругу
-pass-hint = Тихо, и играют все: ночью телефон идёт из рук в руки
-middle = В центре
-host = С ведущим
-host-hint = Ещё один человек, не из списка игроков, держит телефон и читает подсказки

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
night-last-word = Последнее слово: { $name }

## Карточки и меню

night-your-role = Твоя роль
night-your-answer = Итог
night-visit = Кто хочет вспомнить роль?
night-visit-hint = Нажмите на игрока, чтобы вспомнить роль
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
