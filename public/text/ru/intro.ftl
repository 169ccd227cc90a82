# Картинки перед первой партией

intro-skip = Пропустить
intro-next = Дальше
intro-begin = Сразу к игре
intro-picture = Картинка { $number } из { $count }
intro-in-rules = Как играть — в картинках
