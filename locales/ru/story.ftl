### Разбор игры: одна строка на ход. Ники не склоняются, поэтому ход пишется как в логе ведущего: кто → на кого.

story-copy = { $role } за роль «{ $copied }»

## Ходы. $who — кто ходит; $a, $b и $names — цели с их ролями.

deed-pass = { $who }: пас
deed-kill = { $who } → { $names }: { $count ->
        [2] двойное убийство
       *[other] убийство
    }
deed-kill_scare = { $who }: убийство → { $a }, запугивание → { $b }
deed-bloody = { $who } → { $names }: кровавое убийство
deed-scare = { $who } → { $names }: запугивание
deed-bribe = { $who }: подкуп Совета
deed-interview = { $who } → { $names }: интервью
deed-alibi = { $who } → { $names }: отмаза
deed-drink = { $who } → { $names }: спаивание
deed-block = { $who } → { $names }: блок
deed-check = { $who } → { $names }: проверка
deed-find = { $who } → { $names }: поиск
deed-search = { deed-find }
deed-silence = { $who } → { $names }: лишение голоса
deed-heal = { $who } → { $names }: лечение
deed-heal-oneself = { $who } лечит себя
deed-heal_from = { $who }: лечение от роли «{ $word }»
deed-serum = { $who } → { $names }: сыворотка правды
deed-drug = { $who } → { $names }: травит
deed-compare = { $who } → { $names }: сравнение
deed-bomb = { $who } → { $names }: бомба на случай нападения
deed-noose = { $who } → { $names }: метка на случай виселицы
deed-watch = { $who } → { $names }: слежка
deed-prosecute = { $who } → { $names }: снятие отмазы
deed-hire = { $count ->
        [2] { $who }: найм → { $a }, убийство → { $b }
       *[other] { $who } → { $a }: найм
    }
deed-save = { $count ->
        [0] { $who } ждёт вызова
       *[other] { $who } → { $names }: реанимация
    }
deed-post = { $who }: проверка → { $a }, письмо → { $b }
deed-torture = { $who } → { $names }: мучает
deed-seek = { $who } даёт задание детективу, цель — { $word }
deed-send = { $who } передаёт находку нанимателю без подписи
deed-send-signed = { $who } передаёт находку нанимателю с подписью
deed-infect = { $who } → { $names }: заражение
deed-seduce = { $who } → { $names }: соблазнение
deed-guard = { $count ->
        [0] { $who } охраняет маньяка
       *[other] { $who } → { $names }: охрана
    }
deed-confess = { $who }: самооговор
deed-cheat = { $who } → { $names }: подмешивает карты
deed-peek = { $who } → { $names }: подсматривает карты
deed-hunt = { $who } → { $names }: поиск казановы
deed-poison = { $who } → { $names }: яд
deed-revive = { $who } → { $names }: воскрешение
deed-boom = { $who } → { $names }: кабум

## Чей ход в силе

outcome-deputy = исполняет { $a }
outcome-resumed = ход, отложенный с прошлой ночи
outcome-first-shot = выстрел на опережение
outcome-boss-passed = не в счёт, босс пасует
outcome-overruled = не в счёт, решает старший
outcome-outvoted = не в счёт, жертва клана — { $a }
outcome-seconded = голос за общую жертву
outcome-mafia-split = неудачно, мафия не договорилась
outcome-replaced = не в счёт, вместо него идёт отложенный ход
outcome-unresolved = ночь не доиграна

## Почему ход не удался

outcome-blocked = неудачно, ход блокирует { $a }
outcome-drank = неудачно, из-за алкоголика ({ $a })
outcome-put-off = ход отложен на следующую ночь из-за алкоголика ({ $a })
outcome-outdrawn = неудачно, { $a } стреляет раньше
outcome-ring = неудачно, встречный блок сильнее
outcome-weaker-copy = неудачно, копия слабее оригинала
outcome-cop-on-duty = неудачно, мента, сделавшего ход, джокеру не заблокировать
outcome-uncheatable = неудачно, эта роль шулеру не поддаётся
outcome-cheat-failed = блок не удался
outcome-block-poisoner = неудачно, на отравителя блок не действует
outcome-met = неудачно, туда же приходит { $a }
outcome-crossfire = неудачно, мафия и маньяк идут друг на друга
outcome-client-safe = неудачно, жертву уводит { $a }
outcome-reflected = неудачно, удар отражает { $a }
outcome-healed = неудачно, жертву спасает { $a }
outcome-reanimated = неудачно, жертву реанимирует { $a }
outcome-guarded = неудачно, жертву закрывает собой { $a }
outcome-shielded = неудачно, цель под защитой мента
outcome-immortal = неудачно, горца так не убить
outcome-survived = неудачно, у цели есть запасная жизнь
outcome-already-dead = цель уже вне игры
outcome-blow-missed = тоже под ударом, но спасается
outcome-beyond-help = неудачно, эта роль не лечится
outcome-treated-last-night = неудачно, вторую ночь подряд не вылечить
outcome-too-few-sides = неудачно, у города остался один стреляющий противник или ни одного
outcome-no-help = неудачно, от ревнивца не спасти
outcome-serum-failed = неудачно, красавчика сыворотка не берёт
outcome-alibi-lost = неудачно, отмаза снята
outcome-jealous-missed = мимо
outcome-revival-failed = неудачно, этого игрока не воскресить
outcome-undelivered = адресат уже вне игры
outcome-died-first = жертва погибает раньше, чем он подействует

## Чем ход кончился

outcome-worked = удачно
outcome-killed = удачно
outcome-dies = { $a } погибает
outcome-blow = под удар попадает и { $a }
outcome-touched = { $a } погибает, как всякий потревоженный одуванчик
outcome-jealous-casanova = { $a } погибает
outcome-jealous-client = погибает и клиент, { $a }
outcome-jealous-spared = её клиент — сам ревнивец, он остаётся жив
outcome-reflects = покушение отражено, погибает { $a }
outcome-poison-taken = яд принимает { $a } и погибает
outcome-took-poison = принимает яд на себя
outcome-takes-the-blow = { $a } погибает вместо подопечного
outcome-blown-up = { $b } погибает от взрыва
outcome-revived = { $b } возвращается в игру, { $a } погибает
outcome-infected = удачно, смерть придёт следующей ночью
outcome-poisoned = подействует следующей ночью
outcome-exploded = взрыв
outcome-butchered = роль раскрыта, остаются улики
outcome-saves = { $a } выживает
outcome-saves-in-vain = один удар отведён, но { $a } всё равно погибает
outcome-lost = подопечный всё равно погибает
outcome-cures = { $a } избегает заражения
outcome-poison-cured = спасает от вчерашнего яда
outcome-poison-cancelled = спасает от яда
outcome-not-needed = помощь не понадобилась
outcome-saved-nobody = никого не спасает
outcome-block-idle = блокировать нечего
outcome-no-blast = взрыва нет
outcome-no-alibi = снимать нечего
outcome-holds = в силе на следующий день
outcome-alibi = { outcome-holds }
outcome-seduced = удачно
outcome-serum = город узнаёт роль
outcome-interviewed = в итогах названа роль «{ $role }»
outcome-charmed = за красавчика полагается отмаза
outcome-weightless = завтра голос исполнителя тайно не учитывается
outcome-silenced = без голоса на { $number ->
        [1] день
       *[other] два дня
    }
outcome-becomes = теперь { $role }

## Жребий

outcome-hushed = с лишением голоса
outcome-no-silence = без лишения голоса
outcome-exposed = { $a } палится
outcome-no-exposed = без палева
outcome-trace = остаются улики
outcome-no-trace = без улик
outcome-unmasked = роль жертвы раскрыта
outcome-no-unmask = роль жертвы не раскрыта
outcome-no-bomb = от заражения бомба не срабатывает

## Ответы

outcome-mafia = ответ «мафия»
outcome-not_mafia = ответ «не мафия»
outcome-sniper = ответ «снайпер»
outcome-yes = ответ «да»
outcome-no = ответ «нет»
outcome-same = ответ «в одном лагере»
outcome-different = ответ «в разных лагерях»
nmnl-outcome-same = ответ «роли одинаковые»
nmnl-outcome-different = ответ «роли разные»
outcome-hire-yes = найм удался
outcome-hire-no = неудачно, это не стрелок
outcome-watch = замечены нападавшие: { $names }
outcome-watch-nothing = нападений нет
outcome-peek = видит ход «{ $move }»
outcome-peek-nothing = хода не видно
outcome-asked = вопрос: «{ $question }»

## День

story-ballot = 🗳️ { $votes }.
story-colours = { $votes }.
story-runoff = 🗳️ Переголосование. { $votes }.
story-trial = 🗳️ Суд. { $votes }.
story-votes-vote = { $a } — { $number }: { $voters }
story-votes-red = 🔴 { $a } — { $number }: { $voters }
story-votes-blue = 🔵 { $a } — { $number }: { $voters }
story-votes-abstain = Воздерживаются — { $number }: { $voters }
story-votes-acquit = Оправдать — { $number }: { $voters }
story-votes-convict = Посадить — { $number }: { $voters }
story-verdict = ⚖️ { $count ->
        [0] Никого не сажают
       *[other] В тюрьму отправляется { $names }
    }
forum-story-verdict = ⚖️ { $count ->
        [0] Никого не вешают
        [1] На виселицу отправляется { $names }
       *[other] На виселицу отправляются { $names }
    }
outcome-unrecorded = голоса не записаны
outcome-no-votes = голосов против нет
outcome-most-votes = больше всех голосов: { $a } — { $number }
    .theirs = больше всех голосов: { $number }
outcome-mayor-chose = голоса поровну, по { $number }, решает мэр ({ $a }): под подозрением { $b }
outcome-tie = { $names } — поровну, по { $number }, идёт переголосование
outcome-tie-stands = { $names } — поровну, по { $number }
outcome-still-tied = в переголосовании снова поровну, по { $number }
outcome-no-trial = без суда, потому что живых — { $number }
outcome-no-trial-seated = без суда, потому что игроков за столом — { $number }
outcome-no-trials = суда в этих правилах нет
outcome-majority-convict = на суде большинство ({ $number }) за то, чтобы посадить
outcome-majority-acquit = на суде большинство ({ $number }) за то, чтобы оправдать
outcome-mayor-convict = на суде поровну, и мэр ({ $a }) решает посадить
outcome-mayor-acquit = на суде поровну, и мэр ({ $a }) решает оправдать
outcome-tie-acquit = на суде нет ни перевеса, ни голоса мэра, а это оправдание
outcome-runoff-cut-short = выбирать больше не из кого
outcome-trial-cut-short = судить больше некого
outcome-vote-weight = { outcome-weight }
outcome-weight = { $a } { $number ->
        [0] голосует, но голос тайно не учитывается
        [2] голосует за двоих
        [3] голосует за троих
       *[other] голосует с весом { $number }
    }
outcome-missed-vote = штрафные голоса за пропуск { $count ->
        [1] получает
       *[other] получают
    } { $names }
outcome-vote-not-cast = пропуск голосования: { $names }
outcome-nobody-condemned = по красным голосам лидера нет
outcome-revote = красных поровну, переголосование: { $names }
outcome-red-count = { $a } набирает больше всех красных ({ $number })
    .theirs = красных голосов: { $number }
outcome-blue-count = но синих ещё больше ({ $number })
outcome-had-alibi = { $a }: отмаза сработала
outcome-cannot-hang = { $a } — красавчик, а его не вешают
outcome-confessed = { $a } берёт вину на себя
outcome-noose = повеса тянет за собой того, кого отметил: { $b }

## Всё остальное

story-died = 💀 { $a } погибает
story-infection-due = 🦠 { $a } → { $b }: вчерашнее заражение
story-poison-killed = 💀 { $a } → { $b }: вчерашний яд
story-revenge = 🔪 { $a } → { $b }: месть
story-removed = 🚪 { $a } выбывает по решению ведущего
story-removed-conduct = 🚪 { $a } — удаление за нарушение, поражение
story-removed-absence = 🚪 { $a } — удаление из-за отсутствия, вне зачёта
story-removed-missed-votes = 🚪 { $a } — модкилл за пропуски голосования
story-forgiven = ▫️ { $a }: пропуск голосования прощён
story-first-mayor = 🎩 Тайный мэр — { $a }
story-new-mayor = 🎩 Новый мэр — { $a }
story-mayor-by-lot = 🎲 Новый мэр по жребию — { $a }
story-new-role = 🎭 { $a }
story-new-boss = 🎭 Новый босс — { $a }
story-new-boss-red = 🎭 Новый босс красного клана — { $a }
story-new-boss-black = 🎭 Новый босс чёрного клана — { $a }
story-shown-by-lot = 🎲 Раскрыть можно не все роли, и решает жребий. Раскрыты: { $names }
story-stalemate = ⏳ Слишком долго никто не выбывает
story-called = 🏁 Ведущий объявляет результат игры
