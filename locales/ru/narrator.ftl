# Что рассказчик говорит вслух. После правки нужен `make voices`: см. docs/narrator.md.
# Знак | делит предложение на отдельно записанные фразы. Фраза с номером места записывается сорок раз,
# поэтому целиком записано только то, что звучит часто.
# $seat и $number — числа словами, $count — то же число цифрами, $role — название роли.

## Чей черёд

spoken-theme = Выбираем тему вечера.
spoken-nicknames = Пора взять ники под тему.
spoken-roles = Роли розданы. Загляните в личные сообщения.
spoken-introduction = Номер { $seat }, представьтесь.
spoken-speech = Номер { $seat }, вам слово.
spoken-runoff_speech = { spoken-speech }
spoken-floor = { spoken-speech }
spoken-guest = Ведущий даёт слово гостю.
spoken-next = Готовится номер { $seat }.
spoken-defence = Номер { $seat }, | слово в вашу защиту.
spoken-last_word = Номер { $seat }, | ваше последнее слово.
spoken-vote = Номер { $seat }, ваш голос.
spoken-vote_reminded = Номер { $seat }, | голосуйте, иначе будет фол.
spoken-dawn = Обсуждение открывает | номер { $seat }.
spoken-call = Ходы больше не принимаются.
spoken-open_vote = Голосование открыто.
spoken-free_talk = Свободное обсуждение. Говорить могут все живые.

## Ночь и день

spoken-night = { $count ->
        [1] Ночь первая.
        [2] Ночь вторая.
        [3] Ночь третья.
        [4] Ночь четвёртая.
        [5] Ночь пятая.
        [6] Ночь шестая.
        [7] Ночь седьмая.
        [8] Ночь восьмая.
        [9] Ночь девятая.
        [10] Ночь десятая.
       *[other] Снова ночь.
    }
spoken-day = { $count ->
        [1] День первый.
        [2] День второй.
        [3] День третий.
        [4] День четвёртый.
        [5] День пятый.
        [6] День шестой.
        [7] День седьмой.
        [8] День восьмой.
        [9] День девятый.
        [10] День десятый.
       *[other] Новый день.
    }
spoken-died = Из игры выбывает номер { $seat }.
spoken-removed = Номер { $seat } | выбывает по решению ведущего.
spoken-role = Роль игрока — { $role }.
nmnl-aloud-don = { nmnl-role-don }
nmnl-aloud-commissar = { nmnl-role-commissar }
nmnl-aloud-casanova = { nmnl-role-casanova }
nmnl-aloud-journalist = { nmnl-role-journalist }
nmnl-aloud-kamikaze = { nmnl-role-kamikaze }
spoken-revived = Номер { $seat } | возвращается в игру.
spoken-revealed = Номер { $seat } | палится.
spoken-silenced = Сегодня без права голоса:
spoken-seat = номер { $seat }.
spoken-seat-and-more = Номер { $seat },

## Голосование

spoken-ballot-opens = Переходим к голосованию.
spoken-runoff-opens = Переходим к переголосованию.
spoken-trial-opens = Оправдать или посадить? Решает город.
spoken-suspect = Под подозрением | номер { $seat }.
spoken-voter = Номер { $seat }
spoken-one-vote = Голос
spoken-votes = { $number } { $count ->
        [one] голос
        [few] голоса
       *[many] голосов
    }
spoken-count = Итоги голосования.
spoken-for-vote = против номера { $seat }.
spoken-for-red = { spoken-for-vote }
spoken-for-blue = в защиту, | номер { $seat }.
spoken-for-acquit = за то, чтобы оправдать.
spoken-for-convict = за то, чтобы посадить.
spoken-abstains = Номер { $seat } | воздерживается.
spoken-turn-missed = Номер { $seat } | пропускает голосование.
spoken-convicted = Приговор получает номер { $seat }.
spoken-no-last-word = Последнего слова не будет.

## Объявления правил, по их виду

spoken-notice-no-suspect = Голосов ни против кого нет. Сегодня без подозреваемого.
spoken-notice-tie = Голоса поровну. Ещё раз выступают:
spoken-notice-tie-broken = Голоса поровну. Решает голос мэра.
spoken-notice-still-tied = Снова поровну. Сегодня никого не сажают.
spoken-notice-trial-tied = Голоса разделились поровну.
spoken-notice-acquitted = Город оправдывает игрока номер { $seat }.
spoken-notice-runoff-cut-short = Выбирать больше не из кого. Сегодня приговора нет.
spoken-notice-trial-cut-short = Судить больше некого. Сегодня приговора нет.
spoken-notice-boom = Кабум! | Номер { $seat } | взрывается.
spoken-notice-revival = Номер { $seat } | отдаёт свою жизнь.
spoken-notice-parting = Номер { $seat } | ещё может забрать кого-нибудь с собой.
spoken-notice-stalemate = Слишком долго никто не выбывает.
spoken-notice-trace = Остались улики. Жертва — | номер { $seat }. | Известно, кто нападал. | { spoken-role }
spoken-notice-interview = Этой ночью журналист брал интервью. | { spoken-role }
spoken-notice-missed-vote = Штраф за пропуск голосования:
spoken-notice-nobody-condemned = По красным голосам лидера нет. Сегодня никого не вешают.
spoken-notice-defended = Номер { $seat } | остаётся в игре: синие голоса перевешивают.
spoken-notice-condemned = { spoken-convicted }
spoken-notice-alibi = Номер { $seat } | остаётся в игре: сработала отмаза.

## Ведущий

spoken-foul = { $count ->
        [1] получает первый фол.
        [2] получает второй фол.
        [3] получает третий фол.
        [4] получает четвёртый фол.
       *[other] получает ещё один фол.
    }
spoken-speech_forfeited = Номер { $seat } | пропускает речь из-за фолов.
spoken-turn_absent = Номер { $seat } | не на связи, идём дальше.
spoken-time-added = Ведущий добавляет время.
spoken-paused = Игра на паузе.
spoken-resumed = Игра продолжается.
spoken-substituted = Замена. Новый игрок занимает место | номер { $seat }.
spoken-handed-over = У игры новый ведущий.
spoken-undone = Ведущий отменяет последний шаг.
spoken-called = Ведущий объявляет результат игры.
spoken-aborted = Игра прервана.

## Это не произносится

demo-recorded = Звук вечера записан: { $file }. Голос — RHVoice Aleksandr-hq, лицензия CC BY-SA 4.0.
narrator-if-muted = Рассказчик тогда тоже замолчит: нажмите **«Звать меня»**, чтобы не пропустить свою очередь.
button-narrator-off = 🤐 Без рассказчика
button-narrator-on = 🗣️ С рассказчиком
done-narrator-off = ✅ В этой игре рассказчик молчит. Игроков буду звать упоминаниями в канале.
done-narrator-on = ✅ Рассказчик включён.
refusal-narrator_off_on_server = На этом сервере рассказчик выключен. Управляющий может включить его: `/настройки рассказчик`.
setup-narrator = Рассказчик: **{ $state ->
        [on] включён
       *[off] выключен
    }**
command-host-narrator = рассказчик
    .about = Включить или выключить рассказчика в этой игре
    .state = режим
    .state-about = Объявляет ли бот происходящее вслух
choice-narrator-on = Включён
choice-narrator-off = Выключен

## Числа

number-in-words = { $count ->
        [1] один
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
        [11] одиннадцать
        [12] двенадцать
        [13] тринадцать
        [14] четырнадцать
        [15] пятнадцать
        [16] шестнадцать
        [17] семнадцать
        [18] восемнадцать
        [19] девятнадцать
        [20] двадцать
        [21] двадцать один
        [22] двадцать два
        [23] двадцать три
        [24] двадцать четыре
        [25] двадцать пять
        [26] двадцать шесть
        [27] двадцать семь
        [28] двадцать восемь
        [29] двадцать девять
        [30] тридцать
        [31] тридцать один
        [32] тридцать два
        [33] тридцать три
        [34] тридцать четыре
        [35] тридцать пять
        [36] тридцать шесть
        [37] тридцать семь
        [38] тридцать восемь
        [39] тридцать девять
        [40] сорок
       *[other] { $count }
    }
