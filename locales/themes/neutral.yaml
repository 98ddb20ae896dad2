names:
  en: Night Town
  ru: Ночной город
music: noir
nicknames:
  en: [
    Baker, Postie, Florist, Watchmaker, Librarian, Cabbie, Barber, Tailor, Chemist, Gardener, Painter,
    Fiddler, Teacher, Grocer, Cobbler, Architect, Student, Poet, Beekeeper, Lamplighter, Neighbour,
    Tourist, Barista, Photographer, Sculptor, Plumber, Astronomer, Chess Player, Tram Driver, Angler,
    Bookseller, Night Owl, Early Bird, Milliner, Glazier, Pianist, Carpenter, Cyclist, Confectioner,
    Archivist]
  ru: [
    Пекарь, Цветочница, Часовщик, Библиотекарь, Таксист, Парикмахер, Портниха, Аптекарь, Садовник,
    Художница, Скрипач, Учительница, Бакалейщик, Сапожник, Архитектор, Студентка, Поэт, Пасечник,
    Фонарщик, Соседка, Турист, Бариста, Фотограф, Скульптор, Сантехник, Астроном, Шахматистка,
    Вагоновожатый, Рыбак, Букинист, Сова, Жаворонок, Шляпница, Стекольщик, Пианистка, Плотник,
    Велосипедист, Кондитер, Архивариус, Дворник]
wordings:
  en:
    nightfall:
      - Night falls, and the town goes to sleep.
      - One by one, the windows go dark.
      - The streets empty. It is night.
      - The last door is locked, and the town falls silent.
    dawn:
      - Morning comes, and it brings bad news.
      - The town wakes up. Not all of it.
      - The sun rises on an uneasy town.
      - The night is over, and it has taken its toll.
    quiet_dawn:
      - Morning comes, and everyone is alive.
      - The town wakes up, and nobody is missing.
      - The sun rises. Nobody died in the night.
      - The night is over, and all are still here.
    death:
      - '{name} did not live to see the morning.'
      - The town says goodbye to {name}.
      - '{name} did not survive the night.'
      - '{name} is no longer with us.'
  ru:
    nightfall:
      - Наступает ночь. Город засыпает.
      - Одно за другим гаснут окна.
      - Улицы пустеют. В городе ночь.
      - Заперта последняя дверь, и город затихает.
    dawn:
      - Наступает утро, а с ним приходят дурные вести.
      - Город просыпается. Но не весь.
      - Над встревоженным городом встаёт солнце.
      - Ночь позади, и без потерь не обошлось.
    quiet_dawn:
      - Наступает утро, и все живы.
      - Город просыпается в полном составе.
      - Встаёт солнце. Этой ночью никто не погиб.
      - Ночь позади, и обошлось без потерь.
    death:
      - '{name} не встретит это утро.'
      - '{name} уже не проснётся.'
      - '{name} больше не с нами.'
      - '{name} погибает этой ночью.'
