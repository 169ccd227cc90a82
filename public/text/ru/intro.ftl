# Картинки перед первой партией

intro-skip = Пропустить
intro-next = Дальше
intro-begin = Сразу к игре
intro-picture = Картинка { $number } из { $count }
play-for-real = Теперь по-настоящему
intro-in-rules = Как играть — в картинках
