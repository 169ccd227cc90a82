file-unreadable = Файл не открывается. Если он в облаке, сначала скачай его на телефон.
file-unsaved-title = Файл не сохранился
file-unsaved = Не удалось сохранить «{ $name }». В приложении всё цело. Попробуй ещё раз, а если не выйдет — проверь, есть ли в телефоне место, и перезапусти приложение.

## Резервные копии

backup-title = Резервная копия
backup-about = Партии, игроки, списки и настройки в одном файле: про запас или чтобы перенести их на другой телефон либо из Safari в установленное приложение.
backup-save = Сохранить копию
backup-open = Открыть копию
backup-of = Копия от { $day }
backup-replaced = Заменится
backup-added = Добавится
backup-players = Игроки
backup-lists = Свои списки
backup-game = { $slot ->
    [previous] { $game }: прошлая партия
   *[save] { $game }
}
backup-game-over = Партия окончена
backup-other = Прочее
backup-lesser = Настройки игр, сыгранные слова, рекорды и тому подобное ({ $count })
backup-here = Сейчас: { $what }
backup-there = В копии: { $what }
backup-rest-stays = Всё остальное на этом телефоне останется как есть.
backup-restore = Восстановить
backup-done = { $what ->
    [same] Всё из этой копии уже есть на телефоне.
   *[restored] Данные восстановлены.
}
backup-foreign = Этот файл — не резервная копия Игротеки. Ничего не изменилось.
backup-damaged = Копия повреждена или скачалась не до конца. Ничего не изменилось.
backup-bad-record = Копия повреждена. Не удалось прочитать: { $what }. Ничего не изменилось.
backup-newer = Копия сделана в более новой версии Игротеки. Обнови приложение и попробуй снова. Ничего не изменилось.
backup-too-big = Файл больше { $most } МБ, а таких копий не бывает. Ничего не изменилось.
backup-no-room = Для этой копии не хватает места. Удали ненужные списки или освободи память телефона. Ничего не изменилось.
backup-forbidden = Браузер не даёт ничего сохранять, поэтому восстановить копию здесь нельзя. Ничего не изменилось.
backup-too-much = В копию помещается { $most } МБ, а данных больше. Выгрузи самые длинные списки в файлы, удали их и попробуй снова.

## Списки

list-import = Из файла
list-as-text = Выгрузить текстом
list-as-csv = Выгрузить в CSV
list-new-begun = Дописать новый список
list-edited = { $count } · правки не сохранены
list-discard = Отменить правки
list-clear = Начать заново
list-bring-back = Вернуть набранное
list-opening = Читаем файл…
list-no-decoder = Приложение загрузилось не целиком и пока не умеет читать файлы. Попробуй снова, когда появится сеть, или вставь список сюда.
list-file-empty = В этом файле нет ни одной записи.
list-too-big = Список может занимать до { $most } МБ, а этот больше. Вставь сюда его часть.
list-not-text = Это документ или картинка, а не простой текст. Скопируй оттуда список и вставь сюда.
list-broken-json = Похоже на JSON, но около «{ $line }» ошибка. Поправь её прямо здесь.
list-no-room = Список не помещается: оставшееся место нужно для партий. Сократи его или удали другой.
lists-alone-in-force = { $pack ->
    [charades] Только свои шарады
    [situations] Только свои данетки
    [tower] Только свои бруски
    [training] Только свои задания
   *[words] Только свои слова
}
lists-short = Своих слов слишком мало: на карточку нужно { $count } разных, а в списках — { $have }.
lists-short-of-words = Свои списки не подходят: для этой игры нужны отдельные слова, а там одни словосочетания.
lists-add-built-in = Добавить встроенные

## Что получится из списка

list-preview = Что сохранится
list-repeats = убрано повторов: { $count }
list-more = ещё { $count }
list-ask-column = В каком столбце список?
list-ask-line = «{ $line }» — это одна запись или несколько?
list-ask-story = Где здесь история?
list-ask-solution = А где разгадка?
list-ask-riddles = Где кончается одна данетка и начинается другая?
list-ask-heading = «{ $line }» — это заголовок?
list-ask-extras = Похоже на лишнее: { $lines }
list-ask-excess = В список входит до { $thousands } 000 записей. Начиная с «{ $line }» они не помещаются.
list-quoted = «{ $line }»
list-choose-several = Несколько
list-choose-one = Одна на строку
list-choose-every-column = Во всех
list-choose-whole-lines = Брать строки целиком
list-choose-only = Только «{ $sample }»
list-choose-paragraphs = На пустой строке
list-choose-lines = В каждой по { $count } строки
list-choose-dash = По одной в строке, разгадка после тире
list-choose-heading = Да, заголовок
list-choose-entry = Нет, запись
list-choose-leave-out = Пропустить
list-choose-keep = Оставить
list-choose-without = { $count ->
    [1] Пропустить эту запись
   *[other] Пропустить все такие: { $count }
}
list-choose-first = Оставить те, что поместились
