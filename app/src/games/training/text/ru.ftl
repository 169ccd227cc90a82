training-name = Дрессировка
training-blurb = Одними хлопками подскажите другу, какое действие вы загадали
training-search = дрессировка, аплодисменты, хлопки, кликер, горячо-холодно, applause

## Перед игрой

training-preset-room = В комнате
training-preset-room-hint = Один выходит за дверь, а остальные загадывают, что ему сделать
training-preset-train = В поезде
training-preset-train-hint = Задания, которые уместятся в купе, и вспышка вместо хлопков
training-preset-outdoors = На улице
training-preset-outdoors-hint = Задания для парка, двора или привала
training-option-place = Место
training-option-place-room = Комната
training-option-place-train = Поезд
training-option-place-outdoors = Улица
training-option-reward = Сигнал «теплее»
training-option-reward-hint = Так телефон даёт понять, что отгадчик на верном пути
training-option-reward-applause = Аплодисменты
training-option-reward-click = Щелчок
training-option-reward-flash = Вспышка
training-option-laps = Попыток у каждого
training-option-laps-hint = Сколько раз каждому отгадывать

## Игра

training-leaves = { $place ->
    [train] { $name } закрывает глаза и уши
   *[other] { $name } выходит
}
training-leaves-hint = Остальные тем временем выбирают задание
training-who-leaves = Кого учим?
training-task = Задание
training-task-hint = { $name } выполняет его без подсказок: помогают только награды
training-swap = Другое
training-own = Своё
training-type = Напишите своё задание
training-call-back = { $place ->
    [train] Можно смотреть
   *[other] Зовём обратно
}
training-returns = { $name } пробует всё подряд
training-teach-hint = Награждайте за верный шаг — и ни слова
training-muted = Звук выключен в настройках, так что хлопайте сами
training-peek = Напомнить задание
training-succeed = Получилось!
training-hide = Пусть { $name } не подглядывает
training-leave-round-ends = Это задание снимается, очередь переходит к следующему ученику.
training-leave-game-ends = Учить больше некого или некому, так что игра закончится.
training-leave-reveals = Задание откроется, поэтому отменить выход не получится.

## Первая партия

training-intro-1 = Один выходит, а остальные загадывают действие — скажем, «сесть на стул».
training-intro-2 = Вернувшись, он пробует всё подряд. Неверное движение — в ответ тишина.
training-intro-3 = Хлопайте за каждый шаг в нужную сторону, пока всё не получится.
training-coach-reward = Верное движение — сразу жмите большую кнопку

## Итоги и страница правил

training-task-was = Задание: { $task }
training-done-in = { $name } справляется за { $time }
training-not-done = Задание было такое
training-ending = Выучено трюков: { $learnt } из { $played }
training-best = Лучшее время: { $time }
training-diagram-leave = Один выходит
training-diagram-try = Потом пробует всё подряд
training-diagram-clap = За верный шаг — хлопки

## История

training-award-quick = Самый понятливый
training-highlight-quick = { $number ->
    [one] «{ $word }» за { $number } секунду
    [few] «{ $word }» за { $number } секунды
   *[many] «{ $word }» за { $number } секунд
}
