names:
  en: Circus
  ru: Цирк
music: circus
keywords: [
    circus*, clown*, carnival*, funfair*, fairground*, acrobat*, big top, theatre*, theater*, masquerade*,
    cabaret*, party, comedy, цирк*, клоун*, карнавал*, ярмарк*, акробат*, шапито, театр*, маскарад*,
    кабаре, вечеринк*, комеди*, балаган*]
nicknames:
  en: [
    The Ringmaster, Sad Clown, Trapeze Tess, The Strongman, The Juggler, Fortune Teller, Lion Tamer,
    Fire Eater, The Mime, Tightrope Tilly, Human Cannonball, Harlequin, Columbine, Sword Swallower,
    Candyfloss, The Illusionist, White Rabbit, Unicycle, The Ventriloquist, Sequin, Dancing Bear,
    The Contortionist, Stilt Walker, Organ Grinder, Red Nose, Bareback Rider, Drumroll, Confetti,
    Learned Poodle, Pierrot, Ticket Seller, Madame Somersault]
  ru: [
    Шпрехшталмейстер, Грустный Клоун, Воздушная Гимнастка, Силач, Жонглёр, Гадалка, Укротительница,
    Глотатель Огня, Мим, Канатоходец, Человек-ядро, Арлекин, Коломбина, Шпагоглотатель, Сахарная Вата,
    Иллюзионист, Кролик из Шляпы, Моноцикл, Чревовещатель, Блёстка, Медведь на Велосипеде, Женщина-змея,
    Великан на Ходулях, Шарманщик, Красный Нос, Наездница, Барабанная Дробь, Конфетти, Учёный Пудель,
    Пьеро, Билетёрша, Мадам Сальто]
wordings:
  en:
    nightfall:
      - The spotlights go out, and the big top sinks into darkness.
      - The crowd has gone home. The night's performance has no audience.
      - The carousel makes one last turn with nobody on it.
      - The greasepaint comes off, and the wagons fall quiet.
    dawn:
      - Morning at the circus, and even the clowns are not smiling.
      - Ladies and gentlemen, there is a sad change to the programme.
      - The sun comes up, and the band plays in a minor key.
      - The troupe gathers in the ring. The circle is smaller today.
    quiet_dawn:
      - Morning at the circus, and the whole troupe is in the ring!
      - Ladies and gentlemen, there is no change to the programme.
      - A drumroll… and everyone is alive!
      - Every wagon door opens. The show goes on.
    death:
      - '{name} has taken a final bow.'
      - The curtain falls for {name}.
      - The name {name} comes off the poster for good.
      - One last round of applause for {name}.
  ru:
    nightfall:
      - Гаснут прожекторы, и шапито погружается во тьму.
      - Публика разошлась. Ночное представление идёт без зрителей.
      - Пустая карусель делает последний круг.
      - Грим смыт, в фургонах тишина.
    dawn:
      - В цирке утро, и не улыбаются даже клоуны.
      - Почтеннейшая публика, в программе печальные изменения.
      - Встаёт солнце, и оркестр играет в миноре.
      - Труппа собирается на манеже. Сегодня круг стал теснее.
    quiet_dawn:
      - В цирке утро, и вся труппа на манеже!
      - Почтеннейшая публика, программа остаётся без изменений.
      - Барабанная дробь… и все живы!
      - Открываются двери всех фургонов. Представление продолжается.
    death:
      - '{name} выходит на последний поклон.'
      - 'Занавес опускается: {name} покидает манеж навсегда.'
      - 'С афиши навсегда исчезает имя: {name}.'
      - 'Прощальные аплодисменты: {name} больше не с нами.'
