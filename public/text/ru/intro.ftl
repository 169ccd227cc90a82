# Картинки перед первой партией

intro-skip = Пропустить
intro-next = Дальше
intro-call = { $name }, потяни вверх — и сразу к игре
intro-begin = Потяни вверх — и сразу к игре
intro-picture = Картинка { $number } из { $count }
play-for-real = Теперь по-настоящему
intro-in-rules = Как играть — в картинках
