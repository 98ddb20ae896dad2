command-season = сезон
    .about = Открыть или закрыть сезон
command-season-start = открыть
    .about = Открыть сезон: в нём все начинают на равных
    .name = название
    .name-about = Как его назвать, например «Зима»
command-season-close = закрыть
    .about = Закрыть сезон и объявить здесь чемпиона и награды

season-all-time = За всё время
season-name = Сезон { $number }
season-started = ✅ **{ $name }**: сезон открыт. Все начинают на равных, а общий рейтинг сохраняется.
season-sure = **{ $name }**: закрыть сезон и объявить итоги в этом канале? Открыть его снова будет нельзя, а недоигранные игры в него не войдут.
button-close_season = Да, закрыть
season-closed = ✅ Сезон закрыт. Следующий начнёт команда `/сезон открыть`.
season-closed-empty = ✅ Сезон закрыт. Зачётных игр в нём не было, так что объявлять нечего.
season-over = 🏁 { $name }: итоги
season-span =
    { $dates } · { $number } { $number ->
        [one] игра
        [few] игры
       *[many] игр
    }
season-champion =
    🏆 { $count ->
        [1] Первое место
       *[other] Первое место делят
    }: **{ $names }** · { $rating } · { $rules }
season-awards = Награды
season-hosts = Спасибо ведущим
season-host =
    { $host } · { $number } { $number ->
        [one] игра
        [few] игры
       *[many] игр
    }
award-best_votes = ⭐ Выбор стола: **{ $names }** · голосов за лучшую игру: { $number }
award-right_votes = 🔎 Зоркий глаз: **{ $names }** · голосов против врагов города: { $number }
award-saves = 🩺 Ангел-хранитель: **{ $names }** · спасённых жизней: { $number }
award-wins_against_town = 🎩 Гроза города: **{ $names }** · побед над городом: { $number }
award-games = 🪑 Всегда за столом: **{ $names }** · игр: { $number }
refusal-season_open = Сезон уже идёт. Сначала закройте его: `/сезон закрыть`.
refusal-no_season = Сейчас сезон не идёт. Начать его можно командой `/сезон открыть`.
refusal-season_closed = Этот сезон уже закрыт. Посмотреть и опубликовать итоги можно через `/рейтинг` с параметром `сезон`.
refusal-unknown_season = Такого сезона на сервере нет. Выберите из списка.
refusal-no_games_in_season = В этом сезоне нет зачётных игр по этим правилам.

## Рейтинг картинкой

button-post_table = Опубликовать картинкой
table-posted = ✅ Опубликовано.
table-wins = победы/игры
table-rating = рейтинг
table-player = Игрок

## Лучший игрок

button-best_player = ⭐ Лучший игрок
best-ask = Чья игра была лучшей? Передумать можно в течение часа после её окончания.
best-pick = Выберите игрока…
best-voted = ✅ Ваш голос получает **{ $name }**.
best-leads =
    { $count ->
        [1] Лучший игрок
       *[other] Лучшие игроки
    }: { $names }
refusal-not_at_that_table = Лучшего игрока выбирают только те, кому эта игра идёт в зачёт.
refusal-best_vote_closed = Голосование закрылось через час после игры.
