names:
  en: Noir
  ru: Нуар
music: noir
keywords: [
    noir, detective*, gangster*, mob, mobster*, mafia, jazz*, prohibition, chicago, crime*, spy, spies,
    casino*, sicil*, 1920*, 1930*, нуар*, детектив*, гангстер*, мафи*, джаз*, сухой закон, чикаго,
    криминал*, шпион*, казино, сицили*, бандит*, сыщик*, девяност*]
nicknames:
  en: [
    Velvet Vera, Lefty Malone, Trench Coat, Midnight Sax, Ruby Lips, Two-Dime Tony, The Bookie,
    Smoky Joan, Grey Fedora, Nickel Nick, Lady Alibi, Slow Eddie, Torch Singer, The Night Clerk,
    Pearl Button, Cold Coffee, Whispering Sal, Loaded Dice, Neon Nora, The Pawnbroker, Silk Glove,
    Rainy Ray, Last Call, Hat-Check Hazel, Brass Benny, The Stenographer, Double Bourbon, Dockside Dot,
    Mister Monday, Black Veil, Pinstripe, Jukebox Jenny]
  ru: [
    Бархатная Вера, Левша Мэлоун, Серый Плащ, Ночной Саксофон, Алая Помада, Тони Два Цента, Букмекер,
    Дымная Джоан, Фетровая Шляпа, Ник Медяк, Леди Алиби, Неспешный Эдди, Певичка, Ночной Портье,
    Жемчужная Запонка, Остывший Кофе, Сэл Шёпот, Краплёный Туз, Неоновая Нора, Ростовщик,
    Шёлковая Перчатка, Дождливый Рэй, Последний Клиент, Гардеробщица, Бенни Тромбон, Стенографистка,
    Двойной Бурбон, Дотти из Порта, Мистер Понедельник, Чёрная Вуаль, Костюм в Полоску, Дженни Патефон]
wordings:
  en:
    nightfall:
      - Rain on the pavement, neon in the puddles. The city turns up its collar for the night.
      - The last tram rattles away, and somewhere a saxophone starts to complain.
      - The blinds come down. This city does its real business after dark.
      - Fog rolls in from the docks and puts out the street lamps one by one.
    dawn:
      - A grey dawn, bitter coffee, and bad news on the front page.
      - The newsboys are hoarse already. It was that kind of night.
      - The rain has stopped, but it did not wash everything away.
      - The telephone at the precinct rings before sunrise. It is never good news.
    quiet_dawn:
      - The morning papers have nothing but the weather. Nobody died.
      - The coroner finished the crossword for once. Everyone is alive.
      - Dawn, and every hat is on its hook. Nobody is missing.
      - A night without a body. In this city, that makes people nervous.
    death:
      - The file on {name} is closed for good.
      - '{name} will not be back for that last drink.'
      - The morning edition has a black border for {name}.
      - The band plays a slow one for {name}.
  ru:
    nightfall:
      - Дождь на мостовой, неон в лужах. Город поднимает воротник и уходит в ночь.
      - Прогремел последний трамвай, и где-то начинает жаловаться саксофон.
      - Опускаются жалюзи. Настоящие дела в этом городе делают затемно.
      - Из порта ползёт туман и гасит фонари один за другим.
    dawn:
      - Серый рассвет, горький кофе и дурные вести на первой полосе.
      - Газетчики уже охрипли. Такая уж выдалась ночь.
      - Дождь кончился, но смыл он не всё.
      - Телефон в участке звонит до рассвета. С хорошими новостями так рано не звонят.
    quiet_dawn:
      - В утренних газетах только прогноз погоды. Никто не погиб.
      - Коронер в кои-то веки дорешал кроссворд. Все живы.
      - Рассвет, и все шляпы на своих крючках. Никто не пропал.
      - Ночь без единой жертвы. В этом городе от такого только тревожнее.
    death:
      - 'На папке с надписью «{name}» ставят штамп: дело закрыто.'
      - '{name} уже не вернётся за последним стаканом.'
      - 'В утреннем выпуске имя в чёрной рамке: {name}.'
      - 'Оркестр играет прощальный блюз: {name} больше не с нами.'
