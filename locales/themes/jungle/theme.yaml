names:
  en: Jungle
  ru: Джунгли
music: jungle
keywords: [
    jungle*, rainforest*, safari*, tropic*, amazon*, animal*, zoo, expedition*, dinosaur*, savanna*,
    africa*, stone age, wildlife, forest*, джунгл*, сафари, тропи*, амазон*, животн*, звер*, зоопарк*,
    экспедици*, динозавр*, саванн*, африк*, каменный век, лес, леса, лесн*]
nicknames:
  en: [
    Jaguar, Toucan, Sleepy Sloth, Anaconda, Wild Orchid, The Cartographer, Howler Monkey, Piranha,
    Pith Helmet, Capybara, Tree Frog, The Botanist, Macaw, Chameleon, Liana, Tapir, The River Guide,
    Hummingbird, Panther, Mango, Butterfly Catcher, Caiman, Firefly, Monsoon, Ocelot, Lost Professor,
    Armadillo, Iguana, Papaya, Anteater, Broken Compass, Stone Idol]
  ru: [
    Ягуар, Тукан, Сонный Ленивец, Анаконда, Дикая Орхидея, Картограф, Ревун, Пиранья, Пробковый Шлем,
    Капибара, Квакша, Ботаник, Ара, Хамелеон, Лиана, Тапир, Проводник, Колибри, Пантера, Манго,
    Ловец Бабочек, Кайман, Светлячок, Муссон, Оцелот, Пропавший Профессор, Броненосец, Игуана, Папайя,
    Муравьед, Сломанный Компас, Каменный Идол]
wordings:
  en:
    nightfall:
      - Night drops on the jungle all at once, and a thousand eyes open.
      - The campfire burns low. Something rustles in the vines.
      - The parrots fall silent, and the frogs take over.
      - Mist rises from the river. Stay in your tents.
    dawn:
      - Dawn breaks through the leaves, and the monkeys scream the alarm.
      - The camp wakes up. The expedition has grown smaller.
      - The morning drums carry bad news down the river.
      - The mist lifts, and not everyone comes to the fire.
    quiet_dawn:
      - Dawn breaks through the leaves, and the whole camp is awake.
      - The jungle let everyone live tonight.
      - 'The morning drums beat a cheerful rhythm: no losses.'
      - The mist lifts, and everyone comes to the fire.
    death:
      - '{name} will stay in the jungle for ever.'
      - The expedition goes on without {name}.
      - A bend in the river now bears the name of {name}.
      - The trail of {name} ends here.
  ru:
    nightfall:
      - Ночь падает на джунгли разом, и открываются тысячи глаз.
      - Костёр догорает. В лианах что-то шуршит.
      - Попугаи смолкают, и вступает хор лягушек.
      - Над рекой поднимается туман. Не выходите из палаток.
    dawn:
      - Рассвет пробивается сквозь листву, и обезьяны поднимают тревогу.
      - Лагерь просыпается. Экспедиция поредела.
      - Утренние барабаны несут вниз по реке дурные вести.
      - Туман рассеивается, но к костру выходят не все.
    quiet_dawn:
      - Рассвет пробивается сквозь листву, и весь лагерь на ногах.
      - Этой ночью джунгли никого не забрали.
      - 'Утренние барабаны бьют весело: потерь нет.'
      - Туман рассеивается, и к костру выходят все.
    death:
      - '{name} остаётся в джунглях навсегда.'
      - Экспедиция идёт дальше, но {name} больше не с нами.
      - 'Излучине реки дают памятное имя: «{name}».'
      - 'Здесь обрывается тропа: {name} дальше не пойдёт.'
