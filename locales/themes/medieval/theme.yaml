names:
  en: Middle Ages
  ru: Средневековье
music: medieval
keywords: [
    medieval, mediaeval, knight*, castle*, king, kings, kingdom*, queen*, throne*, viking*, crusade*,
    tavern*, dragon*, royal*, dungeon*, средневеков*, средние века, рыцар*, замок, замк*, корол*, престол*,
    викинг*, таверн*, дракон*, турнир*, подземел*, княз*]
nicknames:
  en: [
    Sir Rustalot, Lady Rowan, The Jester, The Minstrel, Brother Barley, The Falconer, Dame Thistle,
    The Squire, The Alchemist, The Herald, Black Knight, The Abbess, The Miller, The Armourer,
    Duchess Marigold, The Page, The Pilgrim, The Innkeeper, Baron Turnip, The Scribe, The Herbalist,
    The Archer, The Bell-Ringer, The Weaver, The Cupbearer, The Stargazer, Old Chainmail, The Gatekeeper,
    Lady-in-Waiting, The Treasurer, Knight Errant, The Candlemaker]
  ru: [
    Сэр Ржавый Шлем, Леди Рябина, Шут, Менестрель, Брат Ячмень, Сокольничий, Дама Чертополох, Оруженосец,
    Алхимик, Герольд, Чёрный Рыцарь, Аббатиса, Мельник, Оружейник, Герцогиня, Паж, Пилигрим, Трактирщица,
    Барон Репа, Летописец, Травница, Лучница, Звонарь, Ткачиха, Виночерпий, Звездочёт, Старая Кольчуга,
    Привратник, Фрейлина, Казначей, Странствующий Рыцарь, Белошвейка]
wordings:
  en:
    nightfall:
      - The drawbridge is raised, and night settles on the castle.
      - The curfew bell rings. Cover your fires.
      - The feast is over, and the torches gutter in the great hall.
      - The watch calls the hour from the walls. The castle sleeps.
    dawn:
      - Dawn, and a black banner hangs from the keep.
      - The herald unrolls his scroll. The tidings are grim.
      - The bells ring for morning prayer, and then go on tolling.
      - The sun rises on a court in mourning.
    quiet_dawn:
      - Hear ye! The night has passed, and all are alive.
      - The watch cries that all is well, and for once it is true.
      - Every seat in the great hall is taken this morning.
      - 'The chronicler puts down his quill: no deaths to record.'
    death:
      - The chronicle closes its page on {name}.
      - The banners are lowered for {name}.
      - The minstrels will sing of {name}, who is no more.
      - '{name} will not sit at the feast again.'
  ru:
    nightfall:
      - Мост поднят, и на замок опускается ночь.
      - Звонит вечерний колокол. Гасите огни.
      - Пир окончен, в большом зале догорают факелы.
      - На стенах перекликается стража. Замок спит.
    dawn:
      - Рассвет, и над главной башней реет чёрное знамя.
      - Герольд разворачивает свиток. Вести недобрые.
      - Колокола звонят к заутрене и всё никак не смолкнут.
      - Солнце встаёт, а двор облачается в траур.
    quiet_dawn:
      - Слушайте все! Ночь миновала, и все живы.
      - Стража кричит, что всё спокойно, и на сей раз это правда.
      - Этим утром в большом зале нет пустых мест.
      - 'Летописец откладывает перо: оплакивать некого.'
    death:
      - 'В скорбный список летописи внесено имя: {name}.'
      - 'Склоняются знамёна: {name} больше не с нами.'
      - '{name} отныне живёт лишь в песнях менестрелей.'
      - '{name} больше не сядет за пиршественный стол.'
