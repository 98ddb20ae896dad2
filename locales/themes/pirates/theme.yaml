names:
  en: Pirates
  ru: Пираты
music: pirates
keywords: [
    pirate*, buccaneer*, corsair*, sea, seas, ocean*, ship, ships, sailor*, treasure*, caribbean, island*,
    navy, underwater, пират*, корсар*, море, моря, морск*, моряк*, океан*, корабл*, сокровищ*, кариб*,
    остров*, флот*, подводн*]
nicknames:
  en: [
    Captain Barnacle, Salty Meg, The Bosun, Peg-Leg Percy, Doubloon, Stormy Bess, Powder Monkey,
    The Ship's Cook, Coral Cora, Old Kraken, Crow's Nest, Rum Barrel, Scarlet Sail, The Quartermaster,
    Sharktooth, Mermaid, Cabin Kid, Gold Earring, Pearl Diver, Squall, Parrot, One-Eyed Ida,
    The Helmsman, Rusty Anchor, Sea Wolf, Hardtack Harry, Lagoon Lil, The Castaway, Spyglass,
    Cutlass Connie, Albatross, Bilge Rat]
  ru: [
    Капитан Ракушка, Солёная Мэг, Боцман, Перси Деревянная Нога, Дублон, Штормовая Бесс, Канонир, Кок,
    Коралловая Кора, Старый Кракен, Вперёдсмотрящий, Бочонок Рома, Рваный Парус, Квартирмейстер,
    Акулий Зуб, Русалка, Юнга, Золотая Серьга, Ловец Жемчуга, Шквал, Попугай, Одноглазая Ида, Рулевой,
    Ржавый Якорь, Морской Волк, Гарри Сухарь, Лил из Лагуны, Гроза Морей, Подзорная Труба, Конни Сабля,
    Альбатрос, Трюмная Крыса]
wordings:
  en:
    nightfall:
      - The sun sinks into the sea. Douse the lanterns and take to your hammocks.
      - The anchor is down, the rum is locked away, and night comes aboard.
      - Fog swallows the masts. Only the timbers creak.
      - The ship's bell rings the night watch. Keep one eye open.
    dawn:
      - All hands on deck! There are fewer hands than yesterday.
      - Dawn at sea, and the flag flies at half-mast.
      - The gulls are crying over the ship this morning.
      - The bosun counts the crew twice and takes off his hat.
    quiet_dawn:
      - All hands on deck, and all hands it is!
      - A calm sea and a full crew. Nobody was lost.
      - The bosun counts the crew twice. Everyone is aboard.
      - 'The cook grumbles: just as many mouths as yesterday.'
    death:
      - '{name} has set out on the last voyage.'
      - The hammock of {name} swings empty.
      - The treasure will be shared without {name}.
      - The ship's bell tolls for {name}.
  ru:
    nightfall:
      - Солнце тонет в море. Гасите фонари и марш по гамакам!
      - Якорь брошен, ром под замком, на борт поднимается ночь.
      - Мачты тонут в тумане. Слышно только, как скрипит обшивка.
      - Склянки бьют ночную вахту. Спите вполглаза.
    dawn:
      - Свистать всех наверх! Вот только выходят не все.
      - Над морем рассвет, и флаг приспущен.
      - Этим утром чайки кричат особенно горько.
      - Боцман дважды пересчитывает команду и снимает шляпу.
    quiet_dawn:
      - Свистать всех наверх! И все как один на палубе.
      - На море штиль, команда цела.
      - 'Боцман дважды пересчитывает команду: все на борту.'
      - 'Кок ворчит: едоков столько же, сколько вчера.'
    death:
      - '{name} уходит в последнее плавание.'
      - 'Пустой гамак качается в кубрике: {name} больше не с нами.'
      - '{name} уже не получит свою долю сокровищ.'
      - 'Звонит корабельный колокол: {name} покидает команду навсегда.'
