names:
  en: Deep Space
  ru: Космос
music: space
keywords: [
    space*, star, stars, starship*, galax*, galactic, planet*, alien*, mars, martian*, moon*, orbit*,
    astronaut*, rocket*, sci fi, scifi, cosm*, ufo, космос*, космич*, космонавт*, звезд*, галакти*,
    планет*, инопланет*, пришел*, марс*, луна, лунн*, орбит*, ракет*, фантастик*, нло]
nicknames:
  en: [
    Captain Comet, Nebula, Quasar, The Navigator, Stardust, Pulsar, Flight Engineer, Andromeda,
    Red Giant, Zero-G, Vega, Moon Buggy, The Xenobotanist, Solar Wind, Cassiopeia, Asteroid Miner,
    Supernova, Radio Silence, Cadet Orbit, Sirius, Dark Matter, The Stowaway, Aurora, Rover Six, Photon,
    Lyra, Escape Pod, Martian, Eclipse, Cryo Sleeper, Polaris, Ship's Computer]
  ru: [
    Капитан Комета, Туманность, Квазар, Штурман, Звёздная Пыль, Пульсар, Бортинженер, Андромеда,
    Красный Гигант, Невесомость, Вега, Луноход, Ксеноботаник, Солнечный Ветер, Кассиопея, Астероид,
    Сверхновая, Радистка, Кадет Орбита, Сириус, Тёмная Материя, Космический Заяц, Аврора, Шестой Зонд,
    Фотон, Лира, Спутник, Марсианка, Затмение, Метеор, Полярная Звезда, Бортовой Компьютер]
wordings:
  en:
    nightfall:
      - The station slips into the planet's shadow. Night cycle begins.
      - The corridor lights dim, and only the reactor keeps humming.
      - All crew to sleep pods. The cameras are, regrettably, offline.
      - The hatches seal for the night. Outside there are only stars.
    dawn:
      - Day cycle begins. The roll call comes up short.
      - The sun clears the planet's rim, and a red light blinks on the crew panel.
      - Good morning, crew. The ship's computer has bad news.
      - The lights come up. Not every sleep pod opens.
    quiet_dawn:
      - Day cycle begins. All life signs are normal.
      - 'The roll call is complete: the whole crew is here.'
      - Every sleep pod opens on time.
      - 'The night''s log is one line long: no losses.'
    death:
      - The signal from {name} has gone silent.
      - '{name} is now among the stars.'
      - The ship's log records the last watch of {name}.
      - The mission goes on without {name}.
  ru:
    nightfall:
      - Станция уходит в тень планеты. Начинается ночной цикл.
      - Свет в коридорах гаснет, и только реактор продолжает гудеть.
      - Экипажу занять капсулы сна. Камеры, к сожалению, не работают.
      - Люки задраены на ночь. За бортом только звёзды.
    dawn:
      - Начинается дневной цикл. На перекличке отзываются не все.
      - Из-за края планеты выходит солнце, а на пульте мигает красный огонёк.
      - Доброе утро, экипаж. У бортового компьютера плохие новости.
      - Включается свет. Открываются не все капсулы.
    quiet_dawn:
      - Начинается дневной цикл. Все показатели экипажа в норме.
      - 'Перекличка окончена: экипаж в полном составе.'
      - Все капсулы сна открываются точно по расписанию.
      - 'В ночном журнале одна строка: потерь нет.'
    death:
      - '{name} больше не выходит на связь.'
      - '{name} теперь среди звёзд.'
      - 'Запись в бортовом журнале: {name}, последняя вахта окончена.'
      - Полёт продолжается, но {name} больше не с нами.
