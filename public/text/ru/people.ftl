## Когда мест меньше или больше, чем людей

setup-who-plays = Ждут своей очереди
setup-sitting-out = Нажми на того, кто сыграет уже сейчас
setup-missing = { $count ->
    [one] Не хватает { $count } игрока
    [few] Не хватает { $count } игроков
   *[many] Не хватает { $count } игроков
}
setup-missing-hint = Замена — только на эту игру
setup-guests = Гости
setup-bots = Боты
setup-play-preset = Вариант «{ $preset }»
setup-games-for = { $count ->
    [1] Игры на одного
    [2] Игры на двоих
    [3] Игры на троих
    [4] Игры на четверых
    [5] Игры на пятерых
    [6] Игры на шестерых
   *[other] Игры на { $count } чел.
}
setup-guest = Гость: { $name }
setup-bot-for = { $name }: играет бот
setup-with-guests = { $count ->
    [1] с гостем
    [one] с { $count } гостем
    [few] с { $count } гостями
   *[many] с { $count } гостями
}
setup-with-bots = { $count ->
    [1] с ботом
   *[other] с { $count } ботами
}
setup-sit-out = { $count ->
    [one] { $count } пропускает
    [few] { $count } пропускают
   *[many] { $count } пропускают
}
rematch-seat = { $how ->
    [late] { $name } тоже играет
    [back] { $name } снова играет
    [bot] { $name }: играет бот
   *[out] { $name } пропускает
}

## Люди и компании

people = Люди
people-who = Кто с нами
people-hint = Нажми, чтобы позвать или убрать
people-edit = Переименовать или забыть
people-cant-read = Кто ещё не умеет читать?
people-cant-read-hint = Для них будут картинки и задания вслух
people-name = Человек { $number }: имя
people-forget = { $name }: забыть
people-forgotten = { $name } больше не в списке
company-add = Компания
company-new = Новая компания
company-name = Название компании
company-name-hint = Например, «Семья»
company-delete = Удалить компанию
company-deleted = Компания удалена, а люди остались
bring-back = Вернуть
