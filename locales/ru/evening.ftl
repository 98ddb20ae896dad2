## Phases and time

phase-opening = Начало игры
phase-night = Ночь { $number }
phase-day = День { $number }
time-left = ⏳ Время выйдет { $countdown }
time-until = ⏳ До { $time }, { $countdown }
time-paused = ⏸️ Пауза
time-unmutes = ⏳ Включаю микрофоны. Время пока не идёт.
time-seconds = { $number } с
time-minutes = { $number } мин
time-hours = { $number } ч
with-clause = { $text } (п. { $clause })
with-role-rule = { $text } (правило роли «{ $clause }»)

## The lobby

lobby-title = 🎭 Мафия: { $ruleset }
lobby-join = Нажмите **«Играть»**, чтобы сесть за стол.
lobby-join-voice = Нажмите **«Играть»** и заходите в { $voice }.
lobby-missing = { $number ->
        [one] Нужен ещё { $number } игрок.
        [few] Нужно ещё { $number } игрока.
       *[many] Нужно ещё { $number } игроков.
    }
lobby-ready = Игроков хватает: ведущий может нажать **«Начать»**.
lobby-terms = { $pace } · Ведёт { $moderator }
lobby-theme = Тема: **{ $theme }**
lobby-players = Игроков: { $number } (максимум { $most })
lobby-not-in-voice = пока не в голосовом канале
lobby-cast = { $number ->
        [one] Состав на { $number } игрока
        [few] Состав на { $number } игрока
       *[many] Состав на { $number } игроков
    }
lobby-own-cast = { $number ->
        [one] Состав от ведущего на { $number } игрока
        [few] Состав от ведущего на { $number } игрока
       *[many] Состав от ведущего на { $number } игроков
    }
lobby-odds = Победы в партиях между компьютерами: { $shares }
dm-test = 👋 Связь есть! Сюда придут ваша роль и меню ходов для игры в { $place }.

## The theme and nicknames

theme-title = 🎨 Тема игры
theme-how = Выберите тему из списка или предложите свою. От темы зависят ники и музыка.
theme-choose = Голосовать за тему
theme-tally = Голоса
theme-waiting = Ещё выбирают
nicknames-title = 🏷️ Ники: { $theme }
nicknames-count = Готовы: { $number } из { $total }
nickname-unchanged = нужен новый ник
nickname-invisible = ник не видно
nickname-rejected = ник отклонён
nickname-taken = ник уже занят
rename-yourself = Discord не разрешает мне менять ваш ник, поэтому смените его вручную: нажмите на название сервера и откройте профиль на этом сервере. Например, на **{ $name }**. Я замечу сам.
form-theme = Своя тема
    .field = Тема
form-nickname = Ваш ник на этот вечер
    .field = Ник
form-question = Вопрос ведущему
    .field = Ответом будет «да» или «нет»

## The board

board-nicknames = Возьмите ник под тему: нажмите **«Выдать ник»** или придумайте свой. Прежний ник вернётся в конце вечера или когда вы выйдете из голосового канала после игры.
board-nicknames_warned = **Последнее предупреждение.** Кто не сменит ник, выбывает.
board-nicknames_settled = Все готовы. Сейчас раздам роли.
board-seating = Ставлю ники и номера мест, потом раздам роли.
board-roles = Ваша роль — в личных сообщениях и под кнопкой **«Роль и сообщения»**.
board-introduction = 🎙️ Знакомство. Говорит { $name }.
board-night = Город спит. Если ваша роль ходит ночью, нажмите **«Мой ход»**. Если нет — ждите утра.
forum-board-night = Город спит. Если ваша роль ходит ночью, нажмите **«Мой ход»**. Если нет — ждите итогов.
board-call = Приём ходов окончен. Ходит реаниматор, затем — итоги ночи.
board-dawn = Утро. Сейчас начнётся обсуждение.
board-speech = 🎙️ Обсуждение. Говорит { $name }.
board-vote = 🗳️ Голосует { $name }.
board-vote_reminded = 🗳️ Ждём голос: { $name }.
board-runoff_speech = 🎙️ Перед переголосованием говорит { $name }.
board-defence = 🎙️ Оправдательная речь. Говорит { $name }.
board-last_word = 🎙️ Последнее слово: { $name }.
board-parting = { $name } ещё может сделать ход.
board-open_vote = Обсудите и нажмите **«Голосовать»**. Голос можно менять, пока не вышло время.
board-floor = 🎙️ По решению ведущего говорит { $name }.
board-free_talk = 💬 Свободное обсуждение: говорить могут все живые.
board-over = Игра окончена
board-seats = В живых: { $number } из { $total }
board-tally = Голоса
board-waiting = Ждём голоса: { $seats }
board-next = Дальше: { $names }
board-cast = Состав: { $roles }
legend-silenced = 🚫 сегодня без голоса
legend-away = 🔌 нет связи
legend-fouls = ⚠️ фолы

## What to do now

step-nicknames_warned = ⚠️ { $names }: смените ник прямо сейчас, иначе придётся выбыть из игры (п. 1.4).
step-roles = 🎭 **Роли розданы.**
deadlines-live = Ночь длится { $night } с, день — { $day } с.
deadlines-call = После приёма ходов у реаниматора есть { $seconds } с.
music-how-to-mute = 🎵 По ночам играет музыка. Чтобы выключить её для себя, нажмите на меня в голосовом канале и заглушите. Ничего важного вы не пропустите.
music-elsewhere = 🔇 Эта игра пройдёт без музыки: на сервере я могу быть только в одном голосовом канале, а он занят другой игрой.
step-dawn = Обсуждение открывает { $name }.
step-introduction = 🎙️ { $name }, представьтесь.
step-speech = 🎙️ { $name }, вам слово.
step-runoff_speech = 🎙️ { $name }, вам слово перед переголосованием.
step-defence = 🎙️ { $name }, ваша оправдательная речь.
step-last_word = 🎙️ { $name }, ваше последнее слово. Роль и ходы называть нельзя.
step-floor = 🎙️ { $name }, ведущий даёт вам слово.
step-vote = 🗳️ { $name }, против кого голосуете?
step-trial_vote = ⚖️ { $name }, оправдать или посадить? Под судом { $suspect }.
step-vote_reminded = ⏰ { $name }, голосуйте, иначе будет фол.
step-open_vote = 🗳️ Обсуждаем и голосуем: 🔴 — повесить, 🔵 — защитить. Голос обязателен, менять его можно до конца дня.
step-parting = 💣 { $name }, нажмите **«Мой ход»** или откройте личные сообщения.

## What happened

voted-vote = { $a } голосует против: { $b }.
voted-abstain = { $a } воздерживается.
voted-acquit = 👍 { $a } — за то, чтобы оправдать.
voted-convict = 👎 { $a } — за то, чтобы посадить.
event-died = 💀 { $a } покидает игру.
event-removed = 🚪 { $a } выбывает по решению ведущего.
event-with-role = { $text } Роль: **{ $role }**.
event-convicted = ⚖️ Город выносит приговор: { $a }.
event-convicted-silent = ⚖️ Город выносит приговор: { $a }. Последнего слова не будет.
event-revived = ✨ { $a } возвращается в игру.
event-revealed = 🔎 Город узнаёт роль: { $a } — **{ $role }**.
event-silenced = 🚫 Сегодня без права голоса: { $names }.
event-role-changed = 🎭 { $a } получает новую роль: **{ $role }**.
event-own-role-changed = 🎭 Теперь ваша роль — **{ $role }**.
event-order-dropped = Ваш ход больше не действует. Можно выбрать заново.
event-vote-dropped = { $a }: голос больше не действует.
event-runoff = ⚖️ Переголосование: { $names }.
event-trial = ⚖️ Под подозрением { $a }. После оправдательной речи город вынесет решение.
event-tally = { $ballot ->
        [runoff] 📊 Итог переголосования:
        [trial] 📊 Голоса на суде:
       *[other] 📊 Итог голосования:
    }
event-tally-void = 📊 Голосование прервано без подсчёта. Успели проголосовать:
event-called = Ведущий объявляет результат игры.
event-left-kicked = По решению ведущего **{ $name }** выходит из-за стола.
event-left-nickname = **{ $name }** выбывает: подходящего ника так и нет (п. 1.4).
event-theme = 🎨 Тема игры — **{ $theme }**.
event-theme-lot = 🎨 Лидера нет, решает жребий. Тема игры — **{ $theme }**.
event-turn-missed = { $a } пропускает голосование.
event-foul = ⚠️ { $a } получает { $number }-й фол.
event-foul-speech = ⚠️ { $a } получает { $number }-й фол и пропускает следующую речь.
event-question = Подкуп: «{ $question }» { $answer ->
        [yes] Ответ: **да**.
        [no] Ответ: **нет**.
       *[refused] На этот вопрос ведущий не ответит.
    }
event-to-moderator = Ведущему
event-time-added = ⏳ Ведущий добавляет { $time }.
event-paused = ⏸️ Игра на паузе.
event-released = ⏸️ Игра на паузе, микрофоны у всех включены. Чтобы продолжить: `/ведущий продолжить`.
event-resumed = ▶️ Игра продолжается.
event-substituted = 🔄 Замена: **{ $former }** уходит, место и роль занимает { $a }.
event-handed-over = 🎩 Теперь игру ведёт { $moderator }.
event-undone = ↩️ Ведущий отменяет последний шаг: { $what }. Текущее положение — на табло.
event-aborted-moderator = 🛑 Игра прервана ведущим.
event-aborted-empty = 🛑 Все разошлись, набор закрыт.
event-aborted-expired = 🛑 Слишком долго ничего не происходит, игра закрыта.
event-aborted-deserted = 🛑 Все разошлись, игра закрыта.
event-aborted-removed = 🛑 Меня больше нет на сервере, игра закрыта.
moment-timer = истечение времени
moment-skip = пропуск
moment-done = окончание речи
moment-vote = голос
moment-move = ход
moment-foul = фол
moment-removal = удаление
moment-interlude = слово вне очереди
announce-nickname_rejected = 🏷️ { $a }, ведущий не принимает этот ник. Возьмите другой.
announce-nickname_refused = 🏷️ { $a }, такой ник на этом сервере запрещён. Возьмите другой.
announce-turn_absent = 🔌 { $a } не в голосовом канале. Через несколько секунд очередь пойдёт дальше, фола не будет.
announce-back_to_lobby = Для этого состава игроков уже не хватает, набор снова открыт.
announce-speech_forfeited = { $a } пропускает речь из-за трёх фолов.
announce-move_lapsed = Ход, который вы оставили заранее, стал невозможен и снят. Выберите другой.
announce-remember_vote = Вашего голоса ещё нет. Пропуск — 2 красных голоса против вас.
announce-remember_order = Вашего хода ещё нет.

## Cards, menus and receipts

card-title = 🎭 Ваша роль: { $role }
card-seat = Вы — { $name }, игра в { $place }.
card-side = Сторона: **{ $side }**
card-dead = 💀 Вы вне игры, но по-прежнему побеждаете вместе со своей стороной. До конца игры писать в её канале нельзя. Команды работают у меня в личных сообщениях.
card-how = Как ходить
card-does = Что делает роль
card-allies = С вами заодно
card-line = Пишите мне в личные сообщения — из игроков это прочтут только напарники. Если в сообщении ход, я его засчитаю. Через `/сказать` идёт только переписка.
card-lines = У вас две личные переписки. Пишите мне в личные сообщения или через `/сказать` и каждый раз выбирайте, кому передать.
card-footer = /роль — эта карточка · /правила — все роли
history-order = Ваш ход: { $move }
inbox-empty = Для вас сообщений нет.
menu-heading = **{ $phase }** · { $place }
menu-standing = ✅ Ваш ход сейчас: { $move }
menu-ahead = 🌙 Ход на ночь можно оставить уже сейчас и менять, пока идёт приём ходов.
menu-change = Чтобы изменить ход, выберите заново.
menu-move = Что будете делать?
menu-vote = Как голосуете?
forum-menu-vote = Выберите цвет голоса, а затем игрока.
menu-choose = Выберите…
menu-choose-player = Выберите игрока…
menu-confirm =
    { $move }
    Ход сработает сразу, отменить его нельзя. Подтверждаете?
menu-which = { $move }: кого вы имеете в виду под «{ $typed }»?
menu-which-vote = { $name }: каким будет ваш голос?
receipt-order =
    ✅ Принято в { $place }: { $move }
    До конца ночи можно передумать.
forum-receipt-order =
    ✅ Ход принят ({ $place }): { $move }
    Передумать можно, пока идёт приём ходов.
receipt-ahead =
    ✅ Ход на ближайшую ночь записан ({ $place }): { $move }
    С наступлением ночи я проверю, возможен ли он.
receipt-held =
    ✅ Принято: { $move }
    Ход сработает сразу после последнего слова.
receipt-instant = ✅ Сделано: { $move }
receipt-vote = ✅ Голос принят: { $move }
receipt-changeable-vote =
    ✅ Голос принят: { $move }
    Его можно изменить, пока идёт голосование.
dm-no-game = Сейчас вы нигде не играете, так что это сообщение никому не передано. Сядьте за стол на сервере, и роль придёт сюда. Об игре расскажет команда `/правила`.
dm-which-line = Кому передать?
ending-winners = 🏆 Победители
ending-others = Остальные
ending-roles = Кто кем был
ending-aborted = Игра прервана без победителя
rules-overview =
    Ночь сменяется днём. Ночью те, у кого есть ход, ходят тайно; днём город обсуждает и голосует, кого посадить.

    Спросите о любой роли или пункте: `/правила вопрос:доктор`. Ваша роль: `/роль`. Ход: `/ход`. Голос: `/голос`.
forum-rules-overview =
    Ночь сменяется днём. Ночью те, у кого есть ход, ходят тайно; днём город обсуждает и голосует, кого повесить.

    Спросите о любой роли или пункте: `/правила вопрос:доктор`. Ваша роль: `/роль`. Ход: `/ход`. Голос: `/голос`.
rules-roles = Роли
rules-rule = Правило
rules-clause = Пункт { $clause }

## Short answers

done = ✅ Готово.
done-cancelled = Отменено. Всё осталось как было.
done-joined = ✅ Вы за столом.
done-joined-voice = ✅ Вы за столом. Играем в { $voice }.
done-left = Вы больше не за столом.
done-theme-voted = ✅ Ваш голос: **{ $theme }**.
done-nickname = ✅ Сегодня вы — **{ $name }**.
done-queued = ✅ Вы в конце очереди.
done-told = ✅ Передано ведущему лично.

## Buttons

button-join = ✋ Играть
button-join_late = ✋ Подсесть
button-leave = Выйти
button-start = ▶️ Начать
button-cast = Состав
button-panel = ⚙️ Ведущему
button-board = 📌 Табло
button-to_game = 📌 К игре
button-suggest = ✏️ Своя тема
button-any_nickname = 🎲 Выдать ник
button-own_nickname = ✏️ Свой ник
button-menu = 🎯 Мой ход
button-ahead = 🌙 Ход на ночь
button-inbox = 🎭 Роль и сообщения
button-ballot = 🗳️ Голосовать
button-done = ✅ У меня всё
button-ask_floor = ✋ Прошу слова
button-send = ✅ На этом всё
button-write = ✏️ Написать
button-back = ← Назад
button-cancel = Отмена
button-confirm = Да, подтверждаю
button-rematch = 🔁 Сыграть ещё
