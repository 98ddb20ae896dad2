### What players may type in DMs, commands and scripts, besides ids and labels. Nobody is shown these lists.
### Every language's lists are accepted in every game. Only add to them, since saved scripts use them.

## Verbs, in their dictionary form. A phrase's words may come in any order, and `@kill` is any word for that verb.
## `.loosely` counts only from a player who has no move that fits the words better.

typed-verb-pass = пас, пасовать, пропускать, пропустить, пропуск, скип, скипаю, скипаем, без хода, ничего не делать, не ходить, пропускать ход
typed-verb-kill = убить, убивать, убийство, стрелять, застрелить, выстрел, валить, завалить, мочить, замочить, грохнуть, убирать, убрать, килл, кил, киляю, киляем, кильнуть, двойной, двойное убийство
typed-verb-check = проверить, проверять, проверка, чек, чекать, чекаю, чекнуть, чекни, проверять документы
typed-verb-heal = лечить, вылечить, полечить, лечение, хил, хилить, хилю
    .loosely = спасать, спасти, защищать, защитить
typed-verb-seduce = соблазнить, соблазнять, отвлекать, отвлечь, путанить, запутанить, путаню, спать с
typed-verb-hunt = выследить, выслеживать, охотиться, ревновать
    .loosely = следить
typed-verb-poison = отравить, отравлять, травить, яд
    .loosely = убить
typed-verb-guard = охранять, охрана, прикрывать, прикрыть, сторожить
    .loosely = защищать, защитить
typed-verb-block = блок, блокировать, заблокировать, блокировка, блочить, заблочить, блочу, блочим, блочь, заблочу
    .loosely = воровать, обворовать, ограбить, грабить
typed-verb-revive = воскресить, воскрешать, воскрешение, оживить, оживлять
    .loosely = исцелить, исцелять
typed-verb-boom = кабум, бум, взорвать, взрывать, взрыв, взрываться, взорваться
    .loosely = убить
typed-verb-compare = сравнить, сравнивать, сравнение
    .loosely = проверить
typed-verb-vote = голосовать, проголосовать, голос, голосовать против
    .loosely = против, вешать, повесить, сажать
typed-verb-abstain = воздержаться, воздерживаться
    .loosely = пас
typed-verb-acquit = оправдать, оправдывать, оправдание, невиновен, невиновна, помиловать
typed-verb-convict = осудить, осуждать, посадить, сажать, виновен, виновна
typed-verb-red = красный, повесить, вешать, казнить, против, голосовать красный, голосовать против
    .loosely = голосовать
typed-verb-blue = синий, защитить, защищать, голосовать синий
    .loosely = голосовать
typed-verb-kill_scare = убить и запугать
typed-verb-scare = запугать, запугивать, пугать, напугать, запугивание, глушить, заглушить
typed-verb-bribe = подкупить, подкупать, подкуп, взятка, подкупить совет, подкупать совет, подкуп совета
typed-verb-interview = интервью, брать интервью, взять интервью
    .loosely = проверить
typed-verb-alibi = отмазать, отмазывать, отмаза, отмазка, алиби, дать алиби, давать алиби
typed-verb-drink = напоить, поить, споить, спаивать, пить с
    .loosely = блок
typed-verb-heal_from = @heal от, @heal жертва, лечить от роли, спасать от
typed-verb-serum = сыворотка, сыворотка правды, сыва, ввести сыворотку, вводить сыворотка, кидать сыворотка, колоть сыворотка, подкладывать сыворотка
typed-verb-drug = травить, отравить, травля, наркотик, дать наркотик
typed-verb-mark = отметить, отмечать, пометить, метить, метка, указывать, указать, забирать, забрать, забирать с собой
typed-verb-watch = следить, наблюдать, слежка, смотреть
    .loosely = проверить
typed-verb-prosecute = обвинить, обвинять, снять отмаза, снимать отмаза, снять отмазу, снимать отмазу, снять алиби, снимать алиби
typed-verb-hire = наняться, наниматься, нанять, найм, наем, наниматься @kill, наняться @kill
typed-verb-save = спасти, спасать, реанимировать, откачать
    .loosely = лечить
typed-verb-post = письмо, почта, отправить письмо, отправлять письмо, @check письмо
    .loosely = проверить
typed-verb-butcher = зарезать, резать, кроваво, кровавый, @kill кроваво, @kill кровавый
typed-verb-torture = пытать, пытка, мучить, помучить, мучать, помучать
typed-verb-seek = дать задание детективу, задание детектив, заказать, заказывать
    .loosely = искать
typed-verb-infect = заразить, заражать, заражение
typed-verb-copy = копировать, скопировать, копия, скопировать роль
typed-verb-search = искать, поискать, поиск, разыскивать
    .loosely = проверить
typed-verb-confess = сознаться, сознаваться, признаться, признаваться, взять вину на себя, брать вина на себя
typed-verb-send = передать, передавать, отправить, отправлять, передать находку, передавать находка
typed-verb-cheat = подмешать, подмешивать, подмешать карты, подмешивать карты, подтасовать, подтасовка, обмануть, обманывать
    .loosely = блок
typed-verb-peek = подсмотреть, подсматривать, подглядеть, подглядывать, подсмотреть карты, подсматривать карты
    .loosely = проверить
typed-verb-find = найти, искать
    .loosely = проверить
typed-verb-silence = лишить голоса, лишать голоса, заткнуть

## Roles and sides

typed-role-citizen = мирный, мирная, мирные, мирных, мир, мж, мирняк, житель, горожанин, мирный житель, мирная жительница, мирных жителя, мирных жителей, мирные жители
typed-role-town = город, мирные, мирные жители, мир
typed-role-mafia = мафия, мафии, мафиози, маф, мафы
typed-role-don = дон, босс, главарь, глава мафии, главный маф, главная мафия
typed-role-commissar = комиссар, ком, комисар
typed-role-doctor = доктор, док, врач, медик
typed-role-casanova = казанова, путана
typed-role-killer = маньяк, ман, киллер
typed-role-jealous = ревнивец, ревнивица
typed-role-bodyguard = телохранитель, телох, охранник
typed-role-kamikaze = камикадзе, камик
typed-role-journalist = журналист, жур, городской журналист, журналист городской
typed-role-rank1 = 1 ранг, 1-й ранг, ранг 1, первый ранг
typed-role-rank2 = 2 ранг, 2-й ранг, ранг 2, второй ранг
typed-role-rank3 = 3 ранг, 3-й ранг, ранг 3, третий ранг
typed-role-reporter = журналист мафии, мафский журналист, журналист мафский, маф жур, репортёр
typed-role-lawyer = адвокат, адв
typed-role-alcoholic = алкоголик, алкаш, алко
typed-role-blackmailer = шантажист, шант
typed-role-sergeant = сержант, серж
typed-role-girl = девочка, девка
typed-role-cop = мент, полицейский
typed-role-bomber = смертник, шахид
typed-role-rake = повеса
typed-role-avenger = мститель, хохол
typed-role-tramp = бродяга, бомж
typed-role-prosecutor = прокурор, прок
typed-role-mercenary = наёмник, наём
typed-role-reanimator = реаниматор, реан
typed-role-dandelion = божий одуванчик, одуванчик, одуван
typed-role-maniac = маньяк, ман
typed-role-double_agent = двойной агент, агент
typed-role-cardsharp = шулер

## Other words of moves

typed-word-red = красный, красные, красный клан
typed-word-black = чёрный, чёрные, чёрный клан
typed-word-boss = босс, главарь, глава мафии
typed-word-commissar = комиссар, ком

## A script's kinds of luck

typed-luck-exposed = палится, палево
typed-luck-silence = лишение, лишение голоса
typed-luck-trace = улики
typed-luck-cheat = подмешал, подмешивание

## Small words, in each form that counts

# One's own seat.
typed-oneself = себя, себе, меня
# With a verb, a pass.
typed-nobody = никого, никому, ни
# These make a move into talk.
typed-negations = не, нельзя, никогда, кроме, без, хватит
# So do these, which speak of another night.
typed-past = вчера, позавчера, прошлой, прошлую, раньше, уже, завтра, потом
# Harmless in an order, but from a player with a private line they may be meant for a partner.
typed-proposals = давай, давайте, го, ок, окей, да, ну, ладно, тогда, лучше, нет, хотя, всё-таки, всё, таки, хочу
# Between two names.
typed-joiners = и, с, со, а, плюс
# These change nothing in an order.
typed-fillers = я, мы, буду, будем, к, ко, у, в, во, на, за, сегодня, этой, эту, ночью, ночь, сейчас, теперь, снова, опять, сам, сама, самого, саму, мой, наш, моя, наша, ход, нд, цель, выбор, выбираю, выбираем, иду, идём, пойду, хожу, ходим, прихожу, пожалуйста, пж, плиз, спасибо
# Before a seat's number.
typed-seat-words = номер, игрок, место, стул
typed-cardinals = 1 один, 2 два, 3 три, 4 четыре, 5 пять, 6 шесть, 7 семь, 8 восемь, 9 девять, 10 десять, 11 одиннадцать, 12 двенадцать, 13 тринадцать, 14 четырнадцать, 15 пятнадцать, 16 шестнадцать, 17 семнадцать, 18 восемнадцать, 19 девятнадцать, 20 двадцать, 30 тридцать, 40 сорок
typed-ordinals = 1 первый, 2 второй, 3 третий, 4 четвёртый, 5 пятый, 6 шестой, 7 седьмой, 8 восьмой, 9 девятый, 10 десятый, 11 одиннадцатый, 12 двенадцатый, 13 тринадцатый, 14 четырнадцатый, 15 пятнадцатый, 16 шестнадцатый, 17 семнадцатый, 18 восемнадцатый, 19 девятнадцатый, 20 двадцатый, 30 тридцатый, 40 сороковой
