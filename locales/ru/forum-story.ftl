## Private answers

forum-answer-check =
    { $answer ->
        [mafia] Итог проверки: { $a } — мафия.
        [not_mafia] Итог проверки: { $a } — не мафия.
        [sniper] Итог проверки: { $a } — снайпер.
       *[none] Проверка ({ $a }): этой ночью ответа нет.
    }
forum-answer-compare =
    { $answer ->
        [same] { $a } и { $b } — в одном лагере.
        [different] { $a } и { $b } — в разных лагерях.
       *[none] { $a } и { $b }: этой ночью ответа нет.
    }
forum-answer-watch =
    { $answer ->
        [some] { $a }: этой ночью было нападение. Кто нападал: { $said }.
        [empty] { $a }: нападений не было.
       *[none] Наблюдение ({ $a }): этой ночью ответа нет.
    }
forum-answer-peek =
    { $answer ->
        [some] { $a } этой ночью ходит так: { $said }.
        [empty] { $a } этой ночью не ходит.
       *[none] Чужой ход ({ $a }): этой ночью ответа нет.
    }
forum-answer-hire =
    { $answer ->
        [yes] Найм удался: { $a } — стрелок.
        [no] Найм не удался: { $a } — не стрелок.
       *[none] Найм ({ $a }): этой ночью ответа нет.
    }
forum-answer-search =
    { $answer ->
        [yes] Да: { $a } — тот самый игрок, которого вы ищете.
        [no] Нет: { $a } — ложный след.
       *[none] Поиск ({ $a }): этой ночью ответа нет.
    }
forum-answer-post =
    { $answer ->
        [mafia] Вам письмо без подписи: { $a } — мафия.
       *[not_mafia] Вам письмо без подписи: { $a } — не мафия.
    }

## What the town is told

forum-event-died = ⚖️ На виселицу отправляется { $a }.
forum-event-revealed = 🔎 { $a } палится: **{ $role }**.
forum-event-serum = 💉 Сыворотка правды: { $a } — **{ $role }**.
forum-notice-trace = 🔎 Улики: { $a } — жертва { $role_id ->
        [maniac] маньяка
        [commissar] комиссара
        [joker] джокера
       *[other] роли «{ $role }»
    }.
forum-notice-interview = 📰 Этой ночью журналист брал интервью. Роль собеседника — { $role }.
forum-notice-missed-vote = По два красных за пропуск голосования: { $names }. Второй пропуск — модкилл.
forum-notice-nobody-condemned = По красным голосам лидера нет. Сегодня никого не вешают.
forum-notice-defended = Больше всех красных голосов набирает { $a }, но синие перевешивают. Сегодня никого не вешают.
forum-notice-condemned = Больше всех красных: { $a }.
forum-notice-alibi = { $a }: отмаза сработала, виселица отменяется.
forum-notice-stalemate = Никто не выбывает уже { $number } { $number ->
        [one] фазу
        [few] фазы
       *[many] фаз
    } подряд.

## What some players are told

forum-notice-clan-red = Красный клан по старшинству, начиная с босса: { $names }.
forum-notice-clan-black = Чёрный клан по старшинству, начиная с босса: { $names }.
forum-notice-new-boss = Теперь босс — { $a }. Ходы клана исполняет босс.
forum-notice-new-boss-red = Теперь босс красного клана — { $a }.
forum-notice-new-boss-black = Теперь босс чёрного клана — { $a }.
forum-notice-new-partner = Теперь с вами в связке { $a } ({ $role }).
forum-notice-call = Вас вызывают. При смерти: { $names }. Можно спасти одного, но не себя. Пока живых больше трёх, нельзя выбрать и того же игрока, что прошлой ночью.
forum-notice-call-nobody = Вас вызывают, но этой ночью спасать некого.
forum-notice-seek-boss = Задание от нанимателя: ищите босса мафии.
forum-notice-seek-commissar = Задание от нанимателя: ищите комиссара.
forum-notice-employer = Ваш наниматель — { $a }. Находку можно передать в любое время.
forum-notice-no-employer = Нанимателя уже нет в игре: находку передать некому.
forum-notice-finding-boss = Ваш детектив нашёл босса мафии: { $a }.
forum-notice-finding-commissar = Ваш детектив нашёл комиссара: { $a }.
forum-notice-bribe-unanswered = 💰 Подкуп: этой ночью ответа нет.
forum-notice-bribe-visited-yes = 💰 Приходила ли прошлой ночью роль «{ $role }» к игроку { $a }? Да.
forum-notice-bribe-count-yes = 💰 Ролей у города к началу ночи было ровно { $number }? Да.
forum-notice-bribe-stopped-yes = 💰 Сорвала ли прошлой ночью роль «{ $role }» чей-то ход? Да.
forum-notice-bribe-among-yes = 💰 { $names } — есть ли среди них кто-то, кроме мирных жителей? Да.
forum-notice-bribe-visited-no = 💰 Приходила ли прошлой ночью роль «{ $role }» к игроку { $a }? Нет.
forum-notice-bribe-count-no = 💰 Ролей у города к началу ночи было ровно { $number }? Нет.
forum-notice-bribe-stopped-no = 💰 Сорвала ли прошлой ночью роль «{ $role }» чей-то ход? Нет.
forum-notice-bribe-among-no = 💰 { $names } — есть ли среди них кто-то, кроме мирных жителей? Нет.

## The story after the game: orders and blocks

forum-cause-boss-passed = Босс, { $a }, пасует, поэтому { $b } ходит впустую.
forum-cause-deputy = Босс молчит, поэтому ход выбирает { $a }, а исполняет { $b }.
forum-cause-overruled = { $a } старше, поэтому { $b } ходит впустую.
forum-cause-clan-vote = Клан, где босс — { $a }, голосует. Жертва — { $b }.
forum-cause-resumed = { $a } вместо нового хода делает отложенный.
forum-cause-drank = { $a } наливает, и { $b } пьёт всю ночь.
forum-cause-put-off = { $a } сегодня не в состоянии ходить: ход переносится на следующую ночь.
forum-cause-already-dead = { $a } нападает слишком поздно: { $b } уже вне игры.
forum-cause-blocked = { $a } ({ $role }) ставит блок, и под него попадает { $b }.
forum-cause-ring = Кольцо блоков: { $a } блокирует впустую, а { $b } остаётся при своём ходе.
forum-cause-weaker-copy = { $a } — лишь копия, а { $b } — оригинал, поэтому блок не действует.
forum-cause-uncheatable = { $a } хитрит впустую: { $b } ({ $role }) при деле и на обман не поддаётся.
forum-cause-cheat-failed = { $a } хитрит, но не везёт: { $b } на обман не поддаётся.
forum-cause-shielded = { $a } старается зря: { $b } под защитой мента.
forum-cause-first-shot = { $a } стреляет на опережение, и { $b } теряет весь свой ход.

## Attacks and rescues

forum-cause-attacked = { $a } ({ $role }) нападает. Цель — { $b }.
forum-cause-butchered = { $a } ({ $role }) идёт на кровавое убийство. Цель — { $b }.
forum-cause-blow = { $a } не щадит и тех, кто рядом: цель — { $c }, но под удар попадает и { $b }.
forum-cause-immortal = { $a } старается зря: { $b } — горец.
forum-cause-tended = { $a } лечит. Пациент — { $b }.
forum-cause-on-call = { $a } лечит всех жертв роли «{ $role }».
forum-cause-too-few-sides = { $a } впустую лечит от роли «{ $role }»: сторон со стрелками, кроме города, меньше двух.
forum-cause-treated-last-night = { $a } лечит впустую: { $b } получает эту помощь вторую ночь подряд.
forum-cause-beyond-help = { $a } помочь не может: { $b } из тех, кого лечение не спасает.
forum-cause-healed = { $a } успевает с помощью, и { $b } выдерживает этот удар.
forum-cause-infected = { $a } несёт заразу. Цель — { $b }.
forum-cause-cured = { $a } отводит заразу, и { $b } не заболевает.
forum-cause-infection-due = Приходит срок заражения: { $a } — источник, { $b } — жертва.
forum-cause-touched = { $a } тревожит божьего одуванчика, и { $b } погибает.
forum-cause-exploded = { $a } взрывает бомбу. Цель — { $b }.
forum-cause-revenge = { $a } мстит, и расплачивается { $b }.
forum-cause-guarded = { $a } принимает удар на себя, и { $b } выживает.
forum-cause-reanimated = { $a } проводит реанимацию, и { $b } выживает.
forum-cause-role-hidden = { $a } — жертва снайпера, поэтому роль остаётся тайной.
forum-cause-unmasked = { $a } стреляет, и город узнаёт роль жертвы. Жертва — { $b }.

## Questions and other effects

forum-cause-asked-about = { $a } наводит справки и получает ответ. Объект — { $b } ({ $role }).
forum-cause-unanswered = { $a } остаётся без ответа: ход не исполнен. Объект — { $b }.
forum-cause-posted = { $a } отправляет письмо. Тема — { $b }, адресат — { $c }.
forum-cause-bribed = { $a } подкупает ведущего.
forum-cause-interviewed = { $a } берёт интервью, а отвечает { $b }.
forum-cause-silenced = { $a } делает ход, и { $b } теряет голос на { $number ->
        [one] { $number } день
        [few] { $number } дня
       *[many] { $number } дней
    }.
forum-cause-alibi = { $a } даёт алиби, а получает его { $b }.
forum-cause-alibi-lost = { $a } даёт алиби, но { $b } теряет его из-за обвинения.
forum-cause-prosecuted = { $a } выдвигает обвинение. Цель — { $b }.
forum-cause-charmed = { $a } получает алиби: жертва, { $b }, — красавчик.
forum-cause-marked = { $a } ставит метку. Цель — { $b }.
forum-cause-serum = { $a } вводит сыворотку, и { $b } выдаёт свою роль.
forum-cause-serum-failed = { $a } тратит сыворотку зря: { $b } — красавчик.
forum-cause-exposed = { $a } выдаёт себя: не повезло.
forum-cause-weightless = После такой ночи { $a } голосует днём впустую, и город об этом не знает.

## The day

forum-cause-weight = { $a } голосует (цель — { $b }), и вес этого голоса — { $number }.
forum-cause-red-count = { $a } лидирует по красным голосам с учётом весов: { $number }.
forum-cause-blue-count = { $a } под защитой: синих голосов с учётом весов — { $number }.
forum-cause-noose = { $a } — повеса, поэтому к виселице идёт и { $b }.
forum-cause-confessed = { $a } берёт вину на себя, и { $b } избегает виселицы.
forum-cause-cannot-hang = { $a } — красавчик, а его повесить нельзя.
forum-cause-had-alibi = { $a } избегает виселицы благодаря алиби.
