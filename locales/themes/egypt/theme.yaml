names:
  en: Ancient Egypt
  ru: Древний Египет
music: egypt
keywords: [
    egypt*, pharaoh*, pyramid*, nile, mummy, mummies, desert*, sphinx*, ancient, antiquity, arabia*, oasis,
    archaeolog*, myth*, егип*, фараон*, пирамид*, нил, нила, муми*, пустын*, сфинкс*, древн*, античн*,
    восток*, восточн*, оазис*, археолог*, миф*]
nicknames:
  en: [
    Sphinx, Scarab, Blue Lotus, The Vizier, Temple Cat, Papyrus, The High Priestess, Ibis, Obelisk,
    The Royal Scribe, Nile Crocodile, Golden Mask, The Embalmer, Desert Wind, Cobra, The Charioteer,
    Mirage, Pyramid Builder, Jackal, The Harpist, Lapis Lazuli, The Ferryman, Date Palm, Restless Mummy,
    The Fan Bearer, Falcon, Hieroglyph, The Perfumer, Caravan Master, Turquoise, Hippo, Little Pharaoh]
  ru: [
    Сфинкс, Скарабей, Голубой Лотос, Визирь, Храмовая Кошка, Папирус, Верховная Жрица, Ибис, Обелиск,
    Царский Писец, Нильский Крокодил, Золотая Маска, Бальзамировщик, Ветер Пустыни, Кобра, Колесничий,
    Мираж, Строитель Пирамид, Шакал, Арфистка, Лазурит, Лодочник, Финиковая Пальма, Беспокойная Мумия,
    Носитель Опахала, Сокол, Иероглиф, Танцовщица, Караванщик, Бирюза, Бегемот, Юный Фараон]
wordings:
  en:
    nightfall:
      - The sun's barque sails into the underworld. Night covers the Nile.
      - The shadows of the pyramids stretch out and swallow the city.
      - The temple gates close. Only the Sphinx stays awake.
      - The sand cools, and the jackals call from the desert.
    dawn:
      - Ra returns to the sky, and the mourners are already wailing.
      - Dawn gilds the pyramids. The embalmers have been sent for.
      - The scribe unrolls a fresh papyrus for sorrowful news.
      - Morning on the Nile, and the lotuses will not open.
    quiet_dawn:
      - Ra returns to the sky and finds everyone alive.
      - The scales of Anubis stood empty all night.
      - Morning on the Nile. No tomb is needed today.
      - The scribe counts the household, and the sum is the same.
    death:
      - '{name} has crossed to the western bank.'
      - Anubis weighs the heart of {name}.
      - The name {name} is carved on the wall of a tomb.
      - '{name} now walks in the Field of Reeds.'
  ru:
    nightfall:
      - Солнечная ладья уходит в подземный мир. Над Нилом ночь.
      - Тени пирамид вытягиваются и накрывают город.
      - Врата храма закрыты. Не спит один лишь Сфинкс.
      - Песок остывает, и в пустыне перекликаются шакалы.
    dawn:
      - Ра возвращается на небо, а плакальщицы уже голосят.
      - Рассвет золотит пирамиды. Уже послали за бальзамировщиками.
      - Писец разворачивает чистый папирус для скорбных вестей.
      - Над Нилом утро, но лотосы не раскрываются.
    quiet_dawn:
      - Ра возвращается на небо и застаёт всех живыми.
      - Весы Анубиса всю ночь простояли пустыми.
      - Над Нилом утро. Новая гробница сегодня не нужна.
      - Писец пересчитывает подданных, и счёт сходится.
    death:
      - '{name} отплывает на западный берег, в страну мёртвых.'
      - '{name} предстаёт перед судом Осириса.'
      - 'На стене гробницы высекают имя: {name}.'
      - '{name} уходит в вечные Поля тростника.'
