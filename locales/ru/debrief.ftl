## Разбор законченной игры

debrief-title = 📖 Разбор игры { $game }
debrief-points = 📖 Игра { $game }: переломные моменты
debrief-own-part = Что происходило именно с вами, расскажет /почему
debrief-clauses = Любой пункт или роль объяснит /правила
debrief-script = 🗂️ Игра { $game }: сценарий для `nocturne replay` и полный разбор текстом.
button-story = 📖 Полный разбор
button-clauses = 📜 С пунктами правил
button-script = 🗂️ Файл игры
button-earlier = ← Раньше
button-later = Дальше →
refusal-story_gone = Эта игра у меня больше не хранится, и разобрать её я не могу.
debrief-nothing = Ничего не произошло.
debrief-nobody-died = Никто не погиб.
debrief-no-result = Игра не доиграна
debrief-winners = Побеждают: { $names }.
debrief-alive = В живых: { $names }.
debrief-refused = ⛔ Ход { $number } отклонён ({ $move }). { $why }
debrief-step-remove = удаление: { $a }
debrief-step-result = объявление итога: { $side }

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
debrief-numbers = Число — номер цели. Линия тянется, пока игрок жив.
debrief-signs = • — ход без цели, + — целей больше, чем помещается.
debrief-legend =
    .attack = нападение
    .protect = защита
    .learn = проверка
    .hinder = блок или лишение голоса
    .other = другой ход
    .failed = ход не удался
    .vote = голос против
    .defend = голос в защиту
    .killed = гибель
    .hanged = приговор
    .removed = удаление
    .saved = спасение
    .won = победа
    .loner = Другие стороны
forum-debrief-legend =
    .hanged = виселица

## /почему

command-why = почему
    .about = Объяснить вашу гибель, сорванные ходы и ответы в законченной игре
    .game = игра
    .game-about = Какая игра; если не указать, ваша последняя
why-title = 🔎 Игра { $game }, место { $seat }: { $role }
why-choice = № { $game } · { $date } · { $ruleset } · { $result }
refusal-no_finished_game = Здесь у вас пока нет законченных игр. Разбор доступен только после конца игры.
refusal-not_your_finished_game = Среди ваших законченных игр такой нет. Выберите игру из списка или не указывайте её.
