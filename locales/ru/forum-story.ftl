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
forum-event-role-hidden = { $text } Роль не раскрывается.
forum-deal-reveals = { $reveal_above ->
        [0] Роли погибших раскрываются.
       *[other] Роли погибших раскрываются, только пока живых больше { $reveal_above }.
    }
forum-event-revealed = 🔎 { $a } палится: **{ $role }**.
forum-event-serum = 💉 Сыворотка правды: { $a } — **{ $role }**.
forum-notice-trace = 🔎 Улики: { $a } — жертва { $role_id ->
        [maniac] маньяка
        [commissar] комиссара
        [joker] джокера
       *[other] роли «{ $role }»
    }.
forum-notice-interview = 📰 Этой ночью журналист брал интервью. Роль собеседника — { $role }.
forum-notice-missed-vote = Пропуск голосования: { $names }.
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
forum-notice-call = Ваш выход. При смерти: { $names }.
call-not-oneself = Себя спасти нельзя.
call-no-repeat = { $a } — ваш прошлый выбор, повторять его нельзя.
forum-notice-call-nobody = Ваш выход, но этой ночью спасать некого.
forum-notice-seek-boss = Задание от нанимателя: ищите босса мафии.
forum-notice-seek-commissar = Задание от нанимателя: ищите комиссара.
forum-notice-employer = Ваш наниматель — { $a }. Находку можно передать в любое время, с подписью или без.
forum-notice-no-employer = Нанимателя уже нет в игре: находку передать некому.
forum-notice-finding-boss = Ваш детектив нашёл босса мафии: { $a }.
forum-notice-finding-commissar = Ваш детектив нашёл комиссара: { $a }.
forum-notice-finding-boss-signed = { forum-notice-finding-boss } Подпись: { $b }.
forum-notice-finding-commissar-signed = { forum-notice-finding-commissar } Подпись: { $b }.
forum-notice-bribe-unanswered = 💰 Подкуп: этой ночью ответа нет.
forum-notice-bribe-visited-yes = 💰 Приходила ли прошлой ночью роль «{ $role }» к игроку { $a }? Да.
forum-notice-bribe-count-yes = 💰 Ролей у города к началу ночи было ровно { $number }? Да.
forum-notice-bribe-stopped-yes = 💰 Сорвала ли прошлой ночью роль «{ $role }» чей-то ход? Да.
forum-notice-bribe-among-yes = 💰 { $names } — есть ли среди них кто-то, кроме мирных жителей? Да.
forum-notice-bribe-visited-no = 💰 Приходила ли прошлой ночью роль «{ $role }» к игроку { $a }? Нет.
forum-notice-bribe-count-no = 💰 Ролей у города к началу ночи было ровно { $number }? Нет.
forum-notice-bribe-stopped-no = 💰 Сорвала ли прошлой ночью роль «{ $role }» чей-то ход? Нет.
forum-notice-bribe-among-no = 💰 { $names } — есть ли среди них кто-то, кроме мирных жителей? Нет.
