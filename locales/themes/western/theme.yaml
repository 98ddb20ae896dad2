names:
  en: Wild West
  ru: Дикий Запад
music: western
keywords: [
    west, western*, cowboy*, saloon*, ranch*, gold rush, frontier, texas, prairie*, outlaw*, rodeo, farm*,
    mexic*, запад*, вестерн*, ковбо*, салун*, ранчо, золотая лихорадка, техас*, прери*, родео, ферм*,
    мексик*]
nicknames:
  en: [
    Dusty Pete, Cactus Kate, Tumbleweed, Silver Spur, Rattlesnake Ruth, The Prospector, One-Boot Bill,
    Prairie Rose, Mustang, Banjo Ben, Stagecoach Sue, The Barkeep, Coyote, Lasso Lou, Tin Cup,
    Sundown Sadie, The Blacksmith, Buckskin, Canyon Clara, Fool's Gold, Poker Polly, The Telegraphist,
    Old Saddlebag, Sagebrush Sam, Longhorn, Molasses Molly, Horseshoe Hank, The Schoolmarm,
    Ten-Gallon Tom, Dry Creek Dolly, Chuckwagon Charlie, Red Bandana]
  ru: [
    Пыльный Пит, Кейт Кактус, Перекати-поле, Серебряная Шпора, Гремучая Рут, Старатель, Билл Один Сапог,
    Роза Прерий, Мустанг, Бен Банджо, Сью с Дилижанса, Хозяин Салуна, Койот, Лу Лассо, Жестяная Кружка,
    Закатная Сэди, Кузнец, Старое Седло, Клара из Каньона, Самородок, Полли Покер, Телеграфист, Погонщик,
    Полынный Сэм, Бизон, Молли Патока, Хэнк Подкова, Хозяйка Ранчо, Том Большая Шляпа,
    Долли с Сухого Ручья, Чарли Котелок, Красная Бандана]
wordings:
  en:
    nightfall:
      - The sun drops behind the mesa, and the coyotes take up their song.
      - The saloon piano falls silent. Night rides into town.
      - The horses are tied and the lamps are out. Sleep with your boots on.
      - Only a tumbleweed is left on Main Street. It is night.
    dawn:
      - The rooster crows, and the undertaker is already at work.
      - Sunup over the prairie. Hats off, folks.
      - The chapel bell rings early today.
      - Somebody is repainting the population on the town sign.
    quiet_dawn:
      - Sunup, and every saddle has its rider.
      - The undertaker yawns on his porch. No business today.
      - The number on the town sign stays as it was.
      - Coffee is on the fire, and everyone is here to drink it.
    death:
      - '{name} has ridden into the last sunset.'
      - There is a new marker on the hill, and it reads {name}.
      - The saloon drinks to the memory of {name}.
      - The trail ends here for {name}.
  ru:
    nightfall:
      - Солнце падает за скалы, и койоты заводят свою песню.
      - В салуне смолкло пианино. В городок въезжает ночь.
      - Лошади привязаны, лампы погашены. Спите, не снимая сапог.
      - На главной улице осталось только перекати-поле. Ночь.
    dawn:
      - Кричит петух, а гробовщик уже за работой.
      - Над прерией рассвет. Снимите шляпы, друзья.
      - Колокол часовни сегодня звонит рано.
      - На въезде в городок опять исправляют число жителей.
    quiet_dawn:
      - Рассвет, и ни одно седло не опустело.
      - 'Гробовщик зевает на крыльце: сегодня заказов нет.'
      - Число жителей на табличке у въезда остаётся прежним.
      - На костре закипает кофе, и все в сборе.
    death:
      - '{name} уезжает в свой последний закат.'
      - 'На холме новая табличка: «{name}».'
      - 'В салуне пьют не чокаясь: {name} больше не с нами.'
      - '{name} навсегда покидает эти прерии.'
