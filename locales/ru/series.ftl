# Вечер из нескольких игр: новая партия, очередь на следующую игру, счёт.

refusal-number_on_several_servers = Игра с таким номером была у вас на нескольких серверах. Выберите её из списка или спросите на нужном сервере.
refusal-series_closed = Вечер уже завершён. Новый начнётся по кнопке под итогом игры или по команде `/игра`.
refusal-series_in_game = Идёт игра. Завершите вечер после неё или прервите её: `/ведущий прервать`.
refusal-already_in_line = Вы уже в очереди на следующую игру. Выйти из неё: `/выйти`.
refusal-line_full = Очередь на следующую игру заполнена: в ней уже { $number }.
refusal-no_timers_daily = В игре по кругу в сутки таймеров нет: сроки в ней привязаны к часам.
refusal-no_fitting_nickname = Для этой темы у меня ников нет. Придумайте свой.
refusal-not_alone = За столом уже есть другие игроки. Свободные места можно отдать компьютеру с пульта ведущего.

command-host-close = завершить
    .about = Завершить вечер: подвести итоги и вернуть ники
command-host-timers = таймеры
    .about = Выбрать для этой игры быстрые, обычные или неспешные таймеры
    .preset = набор
    .preset-about = Действует со следующего хода и сохраняется в новой партии
choice-tempo-quick = Быстрые
choice-tempo-standard = Обычные
choice-tempo-relaxed = Неспешные

button-tempo-quick = ⏱️ Быстрые таймеры
button-tempo-standard = ⏱️ Обычные таймеры
button-tempo-relaxed = ⏱️ Неспешные таймеры
button-close_series = Завершить вечер
button-new_theme = 🎨 Новая тема
button-next_game = ➕ В следующую игру
button-alone = 🤖 Сыграть в одиночку

lobby-theme-kept = Тема: **{ $theme }**, ники прежние.
board-nicknames_typed = Придумайте ник под тему и впишите его по кнопке ниже. Прежний ник вернётся в конце вечера или когда вы выйдете из голосового канала после игры.
rename-yourself-freely = Discord не даёт мне вас переименовать, поэтому смените ник сами в своём профиле на этом сервере. Я замечу.
cast-favours-town = ⚠️ Перекос: с таким составом у города большой перевес.
cast-favours-enemies = ⚠️ Перекос: с таким составом у города мало шансов.
panel-line = В очереди на следующую игру: { $names }
substitute-in-line = В очереди на следующую игру
announce-played_out = 🤖 За столом остались только компьютерные игроки, и они доигрывают без пауз.

done-in-line = ✅ Роли уже розданы, поэтому вы в очереди на следующую игру под номером { $number }. Вас могут позвать и на замену в этой.
done-left-line = Вы больше не в очереди на следующую игру.
done-theme-set = ✅ Тема: **{ $theme }**.
done-series-closed = ✅ Вечер завершён. Возвращаю всем их ники.
done-alone = ✅ Остальные места заняли компьютерные игроки. Ваша роль — в личных сообщениях.

score-running = 📊 Счёт вечера после { $number ->
        [one] { $number } игры
        [few] { $number } игр
        [many] { $number } игр
       *[other] { $number } игры
    }
score-wins = { $number ->
        [one] { $number } победа
        [few] { $number } победы
        [many] { $number } побед
       *[other] { $number } победы
    }
score-summary = 🌃 Итоги вечера
score-games = { $number ->
        [one] Сыграли { $number } игру.
        [few] Сыграли { $number } игры.
        [many] Сыграли { $number } игр.
       *[other] Сыграли { $number } игры.
    }
score-players = Победы
score-of = { $wins } из { $games }
