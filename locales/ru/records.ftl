## Команды

command-stats = статистика
    .about = Рейтинг игрока и победы по сторонам и ролям
    .member = участник
    .member-about = Чья; если не указать, ваша
    .ruleset = правила
    .ruleset-about = По каким правилам; если не указать, как в последней игре на сервере
command-leaderboard = рейтинг
    .about = Лучшие игроки сервера
    .ruleset = правила
    .ruleset-about = { command-stats.ruleset-about }
    .season = сезон
    .season-about = За какой сезон или за всё время; если не указать, за текущий
command-history = история
    .about = Последние игры сервера или одного игрока
    .member = участник
    .member-about = Чьи игры; если не указать, все
    .ruleset = правила
    .ruleset-about = { command-stats.ruleset-about }
command-export = выгрузка
    .about = Для ведущих: скачать результаты игр сервера в CSV
    .before = до
    .before-about = Только игры с номером меньше этого
command-forgetme = забыть-меня
    .about = Удалить ваш id и ники из всех сохранённых игр и статистики

## Статистика

records-summary =
    Рейтинг: **{ $rating }**
    Игр: **{ $games }**
    Побед: **{ $wins }**
    Ничьих: **{ $draws }**
records-share = { $wins } из { $games } ({ $percent }%)
records-wins = побед: { $share }
records-by-side = Победы по сторонам
records-by-role = Победы по ролям
records-over-time = Как менялся рейтинг
records-range = Минимум — { $low }, максимум — { $high }
records-sides = Победы сторон в рейтинговых играх
records-provisional = ? — рейтинг предварительный: игр меньше { $number }
records-history = 🗓️ Последние игры
records-game =
    `№ { $game }` { $date } · 👥 { $players } · 🏁 **{ $winner }**{ $called ->
        [yes] {" "}(решением ведущего)
       *[no] {""}
    }
records-nights =
    { $number } { $number ->
        [one] ночь
        [few] ночи
       *[many] ночей
    }
records-mafia = мафия: { $names }
records-host = ведущий: { $host }
records-win = ✅ Победа
records-loss = ❌ Поражение
records-draw = ➖ Ничья
records-exported = Игр в файле: { $number }.
records-more = Более ранние не поместились. Их выдаст `/выгрузка до:{ $game }`.
refusal-no_records = Зачётных игр здесь пока нет («{ $ruleset }»). Прерванные игры и игры с компьютерными игроками в зачёт не идут.
refusal-no_records_of = **{ $name }**: зачётных игр здесь пока нет («{ $ruleset }»). Прерванные игры и игры с компьютерными игроками в зачёт не идут.
refusal-nothing_to_export = Таких игр в статистике сервера нет.

## /забыть-меня

forget-sure =
    Ваш id и все ваши ники исчезнут из сохранённых игр, а статистика и рейтинг будут удалены — **на всех серверах**. Отменить это нельзя.
    Сообщения, уже отправленные в Discord, останутся, как и запись в чёрном списке.
button-forget = Да, забыть меня
forget-done = Готово: ваша статистика удалена. Игр, в которых вы больше не упоминаетесь: { $number }.
forget-later = Ещё не закончено игр: { $number }. Каждая забудет вас, когда закончится, и в зачёт вам не пойдёт.
forget-bans = В чёрном списке ваш id и причина останутся, пока не выйдет срок или ведущий не снимет запрет.
