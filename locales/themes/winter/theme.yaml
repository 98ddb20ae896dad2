names:
  en: Winter Lodge
  ru: Зимняя ночь
music: winter
keywords: [
    winter*, snow*, christmas*, xmas, new year*, ice, frost*, arctic, antarctic*, polar, north pole, ski,
    skiing, blizzard*, santa, зим*, снег*, снеж*, рождеств*, новый год, нового года, новогод*, лед, ледян*,
    мороз*, аркти*, антаркти*, полярн*, север*, лыж*, метел*, елк*]
nicknames:
  en: [
    Snowflake, Jack Frost, Icicle, Red Mitten, Snowman, Hot Cocoa, Arctic Fox, The Skier, Blizzard,
    Bullfinch, Pine Cone, Sleigh Bell, Polar Bear, Figure Skater, Tangerine, Woolly Scarf, Reindeer,
    Northern Lights, Nutcracker, Snowy Owl, The Musher, Cinnamon, Ice Fisher, Penguin, Holly Berry,
    Snowdrift, Husky, Tinsel, The Lodge Keeper, Ermine, Sparkler, Yeti]
  ru: [
    Снежинка, Морозко, Сосулька, Красная Варежка, Снеговик, Горячее Какао, Песец, Лыжница, Метелица,
    Снегирь, Еловая Шишка, Бубенчик, Белый Медведь, Фигуристка, Мандаринка, Тёплый Шарф, Северный Олень,
    Полярное Сияние, Щелкунчик, Полярная Сова, Каюр, Корица, Валенок, Пингвин, Снегурочка, Сугроб, Хаски,
    Мишура, Лесничий, Горностай, Бенгальский Огонь, Йети]
wordings:
  en:
    nightfall:
      - Snow has closed the pass, and the long night begins.
      - The fire sinks to embers. Frost creeps over the windows.
      - The blizzard howls in the chimney. The lodge goes to sleep.
      - The northern lights come out, and fresh snow covers every track.
    dawn:
      - A late, cold dawn. There are mugs to spare at breakfast.
      - The blizzard has died down, and the silence is worse.
      - The sun glitters on the snow, but nobody feels like going out.
      - The fire is lit again, and there is more room around it.
    quiet_dawn:
      - A bright, frosty morning, and everyone is alive.
      - Every mug is claimed at breakfast.
      - The blizzard has passed and taken nobody with it.
      - The fire is lit again, and it is as crowded as ever.
    death:
      - '{name} will not see the spring.'
      - The chair of {name} stands empty by the fire.
      - A candle burns in the window for {name}.
      - Snow falls softly in memory of {name}.
  ru:
    nightfall:
      - Перевал замело, и начинается долгая ночь.
      - В камине дотлевают угли. Мороз рисует на окнах.
      - В трубе воет вьюга. Дом засыпает.
      - В небе разгорается северное сияние, а снег заметает все следы.
    dawn:
      - Поздний холодный рассвет. За завтраком разбирают не все кружки.
      - Вьюга улеглась, но от тишины только страшнее.
      - Снег искрится на солнце, а гулять никому не хочется.
      - Камин снова растоплен, и места возле него стало больше.
    quiet_dawn:
      - Ясное морозное утро, и все живы.
      - За завтраком разобрали все кружки до единой.
      - Вьюга прошла и никого не унесла с собой.
      - Камин снова растоплен, и возле него всё так же тесно.
    death:
      - '{name} не дождётся весны.'
      - 'У камина пустеет кресло: {name} больше не с нами.'
      - 'На окне горит свеча: {name} уже не вернётся.'
      - Тихо падает снег. {name} покидает нас навсегда.
