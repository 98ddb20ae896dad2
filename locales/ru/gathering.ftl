command-gather = сбор
    .about = Объявить вечер мафии или посмотреть, какие уже назначены
    .when = когда
    .when-about = Своими словами: завтра в 20:00, в пятницу в 8 вечера, через 2 часа
    .weekly = еженедельно
    .weekly-about = Повторять каждую неделю
    .ruleset = правила
    .ruleset-about = { command-startgame.ruleset-about }
    .voice = канал
    .voice-about = { command-startgame.voice-about }
    .text_only = { command-startgame.text_only }
    .text_only-about = { command-startgame.text_only-about }

## Объявление

gather-title = Вечер мафии
gather-title-weekly = Вечер мафии, каждую неделю
gather-title-over =
    { $outcome ->
        [opened] Вечер мафии начался
        [busy] Вечер мафии начался
        [cancelled] Вечер мафии отменён
        [missed] Вечер мафии: в назначенный час меня не было в сети, набор не начался
       *[other] Вечер мафии: открыть набор не удалось
    }
gather-in-writing = в переписке
gather-host = Ведёт { $host }
gather-sure = Играют: { $number }
gather-unsure = Под вопросом: { $number }
gather-needs = Игроков нужно не меньше { $number }. Отметьтесь — я напомню и посажу за стол.
gather-event = Отметьтесь здесь, и бот напомнит об игре и посадит за стол: { $link }
gather-role = Вечера мафии
button-attend_yes = Играю
button-attend_maybe = Возможно
button-attend_no = Не смогу
button-gather_bell = 🔔 Звать меня
button-call_off = Отменить вечер
gather-bell-on = 🔔 Теперь у вас есть роль { $role }: я упоминаю её, когда объявляю сбор. Чтобы отказаться, нажмите ещё раз.
gather-bell-off = 🔕 Больше не буду звать вас на сбор.

## Следующие сообщения. Каждое узнаётся по первой строке.

gather-reminder = ⏰ Вечер мафии начнётся { $soon }: { $place }.
gather-opened = 🌙 Набор открыт, ждём вас: { $place }. Чтобы сесть за стол, нажмите **Играть**.
gather-busy = 🌙 Пора начинать вечер мафии, а здесь уже идёт игра. Подходите — сыграете в следующей.
gather-refused =
    ⚠️ Не удалось открыть набор на { $when }.
    { $reason }
gather-hostless = ⚠️ У автора сбора на { $when } больше нет роли ведущего, поэтому набор не начался и повторов не будет. Любой ведущий может набрать `/игра` или `/сбор`.
gather-cancelled = 🚫 Вечер мафии отменён: { $when }.
gather-homeless = ⚠️ Канала, где вы объявили сбор на { $when }, больше нет, поэтому вечер отменён. Наберите `/сбор` в другом канале.
gather-goes-on = На следующей неделе всё в силе.

## Для ведущего

gather-done = ✅ Сбор объявлен: { $when }.
gather-zone = -# Часовой пояс сервера — { $zone }. Сменить его можно в `/настройки`.
gather-no-event = -# Если дать мне право создавать события, вечера появятся и в событиях сервера.
gather-none = Сборов пока нет. Например: `/сбор когда: завтра в 20:00`.
gather-weekly = каждую неделю
gather-ask-several = ❓ «{ $typed }» — это когда именно?
gather-ask-past = ❓ «{ $typed }» — это время уже прошло. Когда собираемся?
gather-ask-far = ❓ «{ $typed }» — это уже прошло или ещё слишком далеко (предел — { $days } дней). Когда собираемся?
gather-ask-no_hour = ❓ «{ $typed }» — а во сколько?
gather-ask-unread = ❓ Не могу разобрать время в словах «{ $typed }». Когда собираемся?
gather-ask-pick = Выберите время или наберите `/сбор` заново.
gather-ask-again = Наберите `/сбор` заново и укажите день и час: `завтра в 20:00` или `в пятницу в 8 вечера`.
gather-call-off = Отменить вечер, назначенный на { $when }? Я предупрежу всех, кто отметился.
gather-called-off = ✅ Вечер отменён.
gather-skipped = ✅ Вечер отменён. Следующий — { $when }.
button-call_off_number = Отменить № { $number }
button-call_off_it = Да, отменить
button-call_off_once = Только этот
button-call_off_all = Этот и все следующие
button-keep_gathering = Оставить

refusal-time_not_read = Сейчас не получилось разобрать время: слишком много работы. Попробуйте ещё раз.
refusal-time_has_passed = Это время уже прошло. Наберите `/сбор` заново.
refusal-gathered_already = На это время в этом канале сбор уже объявлен.
refusal-too_many_gatherings = Сборов на сервере может быть не больше { $number }. `/сбор` без параметров покажет их, и лишний можно будет отменить.
refusal-gathering_over = Этот вечер уже начался или отменён.
refusal-gathering_full = Список заполнен: в нём уже { $number }. Всё равно приходите и нажмите **Играть**, когда откроется набор.
refusal-cannot_give_role = Не могу выдать роль для объявлений. Попросите администратора дать мне право управлять ролями и держать эту роль ниже моей.
refusal-role_has_powers = У роли **{ $name }** появились особые права, поэтому я её не выдаю. Попросите администратора снять их или удалить роль.
