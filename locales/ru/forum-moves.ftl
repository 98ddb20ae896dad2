## Verbs

forum-verb-pass = Пас
forum-verb-red = Красный: повесить
forum-verb-blue = Синий: защитить
forum-verb-kill = Убить
forum-verb-kill_scare = Убить и запугать
forum-verb-scare = Запугать
forum-verb-bribe = Подкупить Совет
forum-verb-interview = Взять интервью
forum-verb-alibi = Отмазать
forum-verb-drink = Споить
forum-verb-block = Блокировать
forum-verb-check = Проверить
forum-verb-heal = Лечить
forum-verb-heal_from = Лечить от роли
forum-verb-serum = Сыворотка правды
forum-verb-drug = Травить
forum-verb-compare = Сравнить
forum-verb-mark = Отметить
forum-verb-watch = Следить
forum-verb-prosecute = Снять отмазу
forum-verb-hire = Наняться
forum-verb-save = Спасти
forum-verb-post = Отправить письмо
forum-verb-butcher = Убить кроваво
forum-verb-torture = Помучить
forum-verb-seek = Дать задание детективу
forum-verb-infect = Заразить
forum-verb-seduce = Соблазнить
forum-verb-copy = Скопировать роль
forum-verb-search = Искать
forum-verb-guard = Охранять маньяка
forum-verb-confess = Взять вину на себя
forum-verb-send = Передать находку
forum-verb-cheat = Подмешать карты
forum-verb-peek = Подсмотреть карты

## Moves whose two names play different parts

forum-move-kill_scare = Убить → { $a }, запугать → { $b }
forum-move-hire = Наняться → { $a }, убить → { $b }
forum-move-post = Письмо: о ком — { $a }, кому — { $b }

## Other words of an order

forum-word-red = Красный клан
forum-word-black = Чёрный клан
forum-word-boss = Босс
forum-word-commissar = Комиссар
forum-word-signed = С подписью
forum-word-unsigned = Без подписи
forum-word-visited = Приходила ли роль к игроку?
forum-word-count = Сколько ролей осталось у города?
forum-word-stopped = Сорвала ли роль чей-то ход?
forum-word-among = Есть ли среди них игрок с ролью?
forum-word-ask = Спросить своими словами
forum-word-as_written = Вопрос

## What menus ask

forum-prompt-move = Что будете делать?
forum-prompt-red = Кого повесить?
forum-prompt-blue = Кого защищаете?
forum-prompt-kill = Кто станет жертвой?
forum-prompt-kill-more = Будет ли вторая жертва? За двойное убийство исполнитель палится с вероятностью 75%.
forum-prompt-scare = Кого запугать, чтобы лишить голоса на завтра?
forum-prompt-scare-more = Запугать кого-нибудь ещё?
forum-prompt-bribe = О чём спросить Совет?
forum-prompt-bribe-visitor = Какая роль могла приходить прошлой ночью?
forum-prompt-bribe-visited = К кому?
forum-prompt-bribe-count = Назовите число, и Совет ответит, ровно ли столько ролей осталось у города. Мирные жители не в счёт.
forum-prompt-bribe-blocker = Какая роль могла сорвать чей-то ход прошлой ночью?
forum-prompt-bribe-among = Назовите четверых или больше: есть ли среди них кто-то, кроме мирных жителей?
forum-prompt-bribe-ask = Напишите вопрос с ответом «да» или «нет». Нельзя спрашивать о роли или ходе названного игрока.
forum-prompt-interview = У кого берёте интервью?
forum-prompt-alibi = Кого отмазываете?
forum-prompt-drink = Кого спаиваете?
forum-prompt-block = Кого блокируете?
forum-prompt-check = Кого проверяете?
forum-prompt-heal = Кого лечите?
forum-prompt-heal-from = Чьих жертв спасаете?
forum-prompt-serum = Чью роль должен узнать город?
forum-prompt-drug = Кого травите? Жертва два дня без голоса.
forum-prompt-compare = Кого сравниваете?
forum-prompt-compare-with = А с кем?
forum-prompt-mark-bomb = Кого заберёте с собой, если на вас нападут?
forum-prompt-mark-noose = Кого повесят с вами, если вас приговорят?
forum-prompt-watch = За кем следите?
forum-prompt-prosecute = С кого снять отмазу?
forum-prompt-hire = К кому нанимаетесь?
forum-prompt-hire-for = На кого нападёте, если это стрелок? Можно никого не называть и только спросить.
forum-prompt-save = Кого спасаете?
forum-prompt-post = О ком письмо?
forum-prompt-post-to = Кому его отправить?
forum-prompt-butcher = Кто станет жертвой кровавого убийства?
forum-prompt-torture = Кого помучить? Жертва два дня без голоса.
forum-prompt-seek = Если детектив работает на вас, кого ему искать? Выбор делается один раз и не тратит ход.
forum-prompt-infect = Кого заражаете?
forum-prompt-seduce = Кого соблазняете?
forum-prompt-copy = Какую роль копируете?
forum-prompt-copy-move = Какой из её ходов?
forum-prompt-search = Кого проверяете?
forum-prompt-search-more = Проверить ещё одного игрока?
forum-prompt-send = Подписаться? По подписи наниматель узнает, кто вы. Если ничего не выбрать, находка уйдёт без подписи.
forum-prompt-cheat = Кому подмешиваете карты? Это блок с шансом 50%.
forum-prompt-peek = Чей ход подсматриваете?

## Refusals

forum-refusal-game-over = Игра окончена.
forum-refusal-dead = Ходят и голосуют только живые.
forum-refusal-not-night = Это можно сделать только ночью.
forum-refusal-orders-closed = Приём ходов на эту ночь окончен.
forum-refusal-no-ballot = Сейчас нет голосования.
forum-refusal-no-vote = Сегодня вы без права голоса.
forum-refusal-not-your-move = У вашей роли нет такого хода.
forum-refusal-cannot-copy = Копировать можно только ночной ход роли из состава, кроме фаната и детектива.
forum-refusal-wrong-words = В этом ходе слишком много или слишком мало имён. Меню проведёт вас по шагам.
forum-refusal-not-living = Назовите живого игрока.
forum-refusal-not-oneself = Здесь нельзя назвать себя.
forum-refusal-named-twice = Каждого игрока можно назвать только один раз.
forum-refusal-repeat = Нельзя выбирать одного игрока две ночи подряд: { $names }. Выберите другого.
forum-refusal-too-few-alive = Для этого хода живых должно быть не меньше { $number }.
forum-refusal-too-many-names = Чтобы назвать столько имён, живых должно быть не меньше { $number }. Назовите меньше.
forum-refusal-not-boss = Вы сможете так ходить, только если станете боссом.
forum-refusal-attacks-boss = Мафия не нападает на своего босса.
forum-refusal-boss-now = Теперь вы босс и вместо своего хода делаете ходы босса.
forum-refusal-no-last-night = Это вопрос о прошлой ночи, а сейчас только первая.
forum-refusal-no-such-question = На такой вопрос Совет не ответит. Допустимые вопросы есть в меню.
forum-refusal-question-length = Напишите вопрос не длиннее { $number } { $number ->
        [one] символа
        [few] символов
       *[many] символов
    }.
forum-refusal-same-patient = Нельзя лечить одного игрока две ночи подряд.
forum-refusal-same-threat = Нельзя лечить от одной роли две ночи подряд.
forum-refusal-too-few-sides = Лечить от роли можно, пока живые стрелки есть хотя бы у двух сторон, не считая города. По составу и открытым ролям видно, что двух таких сторон нет. Выберите другой ход.
forum-refusal-no-such-threat = Назовите мафию целиком или другую роль из состава, которая нападает или заражает.
forum-refusal-serum-rests = Когда живых меньше { $number }, сыворотку нельзя подкладывать две ночи подряд.
forum-refusal-once-a-game = Этот ход делается раз за игру, и он уже потрачен.
forum-refusal-hired-before = На каждого нанимателя можно поработать только раз. Выберите другого.
forum-refusal-wrote-before = Каждому игроку можно написать только раз. Выберите другого адресата.
forum-refusal-not-dying = Этому игроку гибель не грозит.
forum-refusal-maniac-not-found = Сначала найдите нынешнего маньяка.
forum-refusal-no-briefing = Задание дают один раз, в первую ночь, и только если в составе есть детектив.
forum-refusal-no-such-quarry = Детектив ищет босса или комиссара, и только если тот есть в составе.
forum-refusal-no-finding = Передавать нечего или некому: нет находки либо живого нанимателя.
forum-refusal-no-such-signature = Находка уходит только нанимателю. Укажите одно: с подписью или без подписи.
forum-refusal-same-copy = Скопируйте не ту роль, что прошлой ночью.
forum-refusal-same-verb = Выберите не тот ход, что прошлой ночью.

## Casts that cannot work

forum-refusal-cast-too-small = Ролей в составе должно быть не меньше { $number }.
forum-refusal-cast-too-large = Ролей в составе должно быть не больше { $number }.
forum-refusal-cast-fixed = У этих правил один состав, игроков в нём — { $number }. Для другого состава выберите форумные правила.
forum-refusal-cast-unknown-role = В составе есть роль, которой нет в этих правилах. Выбирайте из каталога.
forum-refusal-cast-repeats = Роль «{ $role }» повторяется слишком часто. Повторяться могут только мирные жители, а при двойном агенте каждый ранг бывает дважды.
forum-refusal-cast-needs = Одна из ролей не может играть без другой. Добавьте роль «{ $role }».
forum-refusal-cast-link = Для связки нужны и маньяк, и путана.
forum-refusal-cast-only-ranks = С двойным агентом играют два клана, а в них бывают только ранги. Уберите роль «{ $role }».
forum-refusal-cast-few-ranks = Чтобы двойной агент мог затеряться в двух кланах, рангов должно быть не меньше { $number }.
forum-refusal-cast-no-employer = Детективу нужны наниматель и цель. Включите в состав хотя бы двоих из трёх: мафию, комиссара, маньяка.
forum-refusal-cast-already-won = Такая игра выиграна ещё до начала. Добавьте сторону-противника, а при шулере — хотя бы одного стрелка.
