names:
  en: Fairy Tale
  ru: Сказка
music: fairytale
keywords: [
    fairy*, fairies, tale, tales, fable*, magic*, wizard*, enchant*, princess*, fantasy, elf, elves,
    cartoon*, folklore, сказк*, сказок, сказоч*, волшеб*, магия, магии, магическ*, фея, феи, принцесс*,
    фэнтези, фентези, эльф*, мульт*, тридевят*, былин*]
nicknames:
  en: [
    Frog Prince, Red Riding Hood, Puss in Boots, Fairy Godmother, Tom Thumb, Goldilocks, Big Bad Wolf,
    Gingerbread Man, Rose Red, Bridge Troll, Golden Goose, Thumbelina, The Woodcutter, Glass Slipper,
    Pied Piper, Sleepy Dragon, Tin Soldier, Swan Maiden, Magic Mirror, The Third Son, Ugly Duckling,
    Pumpkin Coach, Gretel, Hansel, Unicorn, Wishing Well, Forest Witch, Gentle Giant, Toadstool,
    Goose Girl, Will-o'-the-Wisp, The Storyteller]
  ru: [
    Царевна-лягушка, Красная Шапочка, Кот в Сапогах, Фея-крёстная, Мальчик-с-пальчик, Василиса Премудрая,
    Серый Волк, Колобок, Баба-яга, Кощей, Жар-птица, Дюймовочка, Иван-царевич, Золотая Рыбка, Леший,
    Змей Горыныч, Оловянный Солдатик, Царевна Несмеяна, Волшебное Зеркальце, Емеля, Гадкий Утёнок,
    Кикимора, Алёнушка, Водяной, Сивка-бурка, Курочка Ряба, Лиса Патрикеевна, Кот Баюн, Домовой,
    Марья-искусница, Царь Горох, Сказочница]
wordings:
  en:
    nightfall:
      - The clock strikes twelve, and the whole kingdom falls asleep.
      - Fireflies light their lamps in the enchanted wood.
      - The moon climbs over the tallest tower. Stay on the path.
      - The storyteller turns the page, and it is night.
    dawn:
      - Morning comes to the kingdom, and the tale takes a sad turn.
      - The sun is up, but the birds in the wood will not sing.
      - The magic mirror clouds over. It has bad news.
      - The cock crows three times. Not everyone will live happily ever after.
    quiet_dawn:
      - Morning comes, and everyone in the kingdom is safe and sound.
      - 'The birds are singing: nobody was lost in the night.'
      - The magic mirror shows every face that it showed yesterday.
      - The page turns, and everyone is still in the story.
    death:
      - Here ends the tale of {name}.
      - '{name} has gone beyond the farthest kingdom, never to return.'
      - The next chapter will be told without {name}.
      - The willows in the enchanted wood weep for {name}.
  ru:
    nightfall:
      - Часы бьют двенадцать, и всё царство засыпает.
      - В заколдованном лесу светлячки зажигают фонарики.
      - Месяц поднимается над высоким теремом. Не сходите с тропинки.
      - 'Ложитесь спать: утро вечера мудренее.'
    dawn:
      - В тридевятом царстве утро, да невесёлое.
      - Солнышко встало, а птицы в лесу не поют.
      - 'Затуманилось волшебное зеркальце: не к добру.'
      - Трижды пропел петух. Не всем суждено жить долго и счастливо.
    quiet_dawn:
      - В тридевятом царстве утро, и все живы-здоровы.
      - 'Поют птицы: этой ночью беда прошла стороной.'
      - Волшебное зеркальце показывает все те же лица, что и вчера.
      - Сказка сказывается дальше, и все её герои на месте.
    death:
      - '{name} покидает нашу сказку навсегда.'
      - '{name} уходит за тридевять земель, откуда не возвращаются.'
      - В следующей главе {name} уже не появится.
      - 'Плачут ивы в заколдованном лесу: {name} больше не с нами.'
