names:
  en: Gothic Manor
  ru: Готический особняк
music: gothic
keywords: [
    goth*, vampire*, ghost*, haunt*, horror*, halloween, zombie*, witch*, manor, mansion*, victorian,
    monster*, graveyard*, cemeter*, transylvania*, готи*, вампир*, призрак*, привидени*, ужас*, хоррор*,
    хэллоуин*, хеллоуин*, зомби, ведьм*, особняк*, викториан*, монстр*, кладбищ*, мистик*, нечист*,
    трансильвани*]
nicknames:
  en: [
    Count Nightshade, Lady in Grey, The Butler, Raven, Gargoyle, Widow Thorne, The Organist, Belladonna,
    Candlestick, The Governess, Baron Cobweb, Black Cat, The Medium, Pale Cousin, Moth, The Gravedigger,
    Withered Rose, Lord Mildew, The Housekeeper, Attic Ghost, Miss Hemlock, The Coachman, Old Portrait,
    Barn Owl, The Heiress, Sleepwalker, Creaking Stair, Aunt Wormwood, The Notary, Black Lace,
    Belfry Bat, Uninvited Guest]
  ru: [
    Граф Паслён, Дама в Сером, Дворецкий, Ворон, Горгулья, Вдова Торн, Органист, Белладонна, Канделябр,
    Гувернантка, Барон Паутина, Чёрная Кошка, Медиум, Бледная Кузина, Мотылёк, Могильщик, Увядшая Роза,
    Лорд Сумрак, Экономка, Призрак с Чердака, Мисс Цикута, Кучер, Старый Портрет, Сипуха, Наследница,
    Лунатик, Скрипучая Ступень, Тётушка Полынь, Нотариус, Чёрное Кружево, Нетопырь, Незваный Гость]
wordings:
  en:
    nightfall:
      - A draught puts out the candles. Night takes the manor.
      - The hall clock strikes thirteen. Lock your doors.
      - The moon rises over the moor, and the portraits open their eyes.
      - The guests retire. Somewhere below, the organ begins to play by itself.
    dawn:
      - A pale dawn. The servants are covering the mirrors.
      - The ravens have gathered on the roof this morning.
      - Breakfast is served, and the butler lays fewer places.
      - The mist draws back from the manor, and the chapel bell begins to toll.
    quiet_dawn:
      - A pale dawn, and every guest comes down to breakfast.
      - The ravens fly off disappointed. Everyone is alive.
      - The door of the family crypt stayed shut all night.
      - 'The butler counts the guests and raises an eyebrow: all present.'
    death:
      - 'A new portrait hangs in the gallery: {name}.'
      - '{name} has joined the ghosts of the manor.'
      - The candle of {name} has gone out.
      - The name {name} has appeared on the wall of the crypt.
  ru:
    nightfall:
      - Сквозняк задувает свечи. Особняком завладевает ночь.
      - Часы в холле бьют тринадцать. Заприте двери.
      - Над болотами встаёт луна, и портреты открывают глаза.
      - Гости расходятся по комнатам. Где-то внизу сам собой играет орган.
    dawn:
      - Бледный рассвет. Слуги завешивают зеркала.
      - Этим утром на крышу слетелись вороны.
      - Завтрак подан, но приборов на столе стало меньше.
      - Туман отступает от особняка, и в часовне звонит колокол.
    quiet_dawn:
      - Бледный рассвет, и все гости спускаются к завтраку.
      - Вороны улетают ни с чем. Все живы.
      - Дверь фамильного склепа этой ночью не открывалась.
      - 'Дворецкий пересчитывает гостей и поднимает бровь: все на месте.'
    death:
      - 'В галерее новый портрет, и под ним подпись: {name}.'
      - '{name} присоединяется к призракам особняка.'
      - 'Гаснет ещё одна свеча: {name} больше не с нами.'
      - 'На стене склепа проступает имя: {name}.'
