## Разбор законченной игры

debrief-title = 📖 Разбор игры { $game }
debrief-files = 🗂️ Игра { $game }: схема, полный разбор и сценарий для `nocturne replay`. Что происходило именно с вами, расскажет `/почему`.
debrief-abridged = В сокращении. Полный разбор — в файле .txt.
debrief-nothing = Ничего не произошло.
debrief-nobody-died = Никто не погиб.
debrief-no-result = Игра не доиграна
debrief-winners = Побеждают: { $names }.
debrief-alive = В живых: { $names }.
debrief-order = { $a } ({ $role }): { $move }
debrief-died = 💀 { $a } ({ $role }) выбывает.
debrief-removed = 🚪 { $a } ({ $role }) удаляется из игры.
debrief-told = ✉️ Лично ({ $names }): { $text }
debrief-count-ballot = Голосование
debrief-count-runoff = Переголосование
debrief-count-trial = Суд
debrief-count-colours = Голоса
debrief-votes = { $move } — { $number } (№ { $seats })
debrief-refused = ⛔ Ход { $number } отклонён ({ $move }). { $why }
debrief-step-remove = удаление: { $a }
debrief-step-result = объявление итога: { $side }

## Случай

debrief-coin = 🎲 Бросает { $a }: { $chance } { $fell }
    .exposed = будет ли разоблачение?
    .silence = лишится ли цель голоса?
    .trace = останется ли след?
    .unmask = откроется ли роль жертвы?
    .cheat = удастся ли обман?
    .bomb = сработает ли бомба от заражения?
debrief-came-up = Да.
debrief-did-not-come-up = Нет.
debrief-lot-reflected = 🎲 Кому из мафии погибнуть, решил жребий: { $names }.
debrief-lot-mayor = 🎲 Кому стать мэром, решил жребий: { $names }.
debrief-lot-reveal = 🎲 Все роли открыть было нельзя, и решал жребий. Открыты: { $names }.

## Схема

debrief-table =
    { $ruleset } · { $number } { $number ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
debrief-seat = Игрок { $number }
debrief-short-night = Н{ $number }
debrief-short-day = Д{ $number }
debrief-legend = Число — номер игрока, на которого направлен ход или голос.
    .attack = нападение
    .protect = защита
    .learn = проверка
    .hinder = помеха
    .other = другой ход
    .vote = голос против
    .defend = голос в защиту
    .stopped = ход не состоялся
    .died = выбывание
    .won = победа

## /почему

command-why = почему
    .about = Объяснить вашу гибель, сорванные ходы и ответы в законченной игре
    .game = игра
    .game-about = Какая игра; если не указать, ваша последняя
why-title = 🔎 Игра { $game }, место { $seat }: { $role }
why-choice = № { $game } · { $date } · { $ruleset } · { $result }
refusal-no_finished_game = Здесь у вас пока нет законченных игр. Разбор доступен только после конца игры.
refusal-not_your_finished_game = Среди ваших законченных игр такой нет. Выберите игру из списка или не указывайте её.
