## Фразы, из которых складывается карточка своей или изменённой роли. См. bot/ui/own_roles.py.

own-side =
    { $side ->
        [town] Играет за мирных.
        [mafia] Играет за мафию и знает своих.
        [alone] Играет в одиночку и побеждает, пережив всех остальных.
        [hired] Работает на сторону, выбранную жребием, и побеждает только с ней.
       *[other] Играет за сторону «{ $name }».
    }
own-wins = { $role } побеждает — в одиночку против всех!
own-like = Играет так же, как роль «{ $role }».
own-also = В остальном действуют правила роли «{ $role }».
own-no-moves = Ночью не ходит.
own-several = Это отдельные ходы: за одну ночь можно сделать их все.
own-one-of = За ночь делает один из этих ходов.

own-move-kill = Убивает игрока
nmnl-own-move-mafias-kill =
    { $mafia_kill ->
        [unanimous] Называет жертву мафии; покушение состоится, только если все живые мафиози назовут одного игрока
       *[don] { $leads ->
            [yes] Выбирает жертву за всю мафию; это решение, даже пас, окончательно
           *[no] Называет жертву мафии; этот выбор сработает, если глава промолчит
        }
    }
forum-own-move-mafias-kill = Может ходить за босса; такой ход сработает, если старшие промолчат
nmnl-own-move-heal = Лечит игрока: спасает от покушений и яда
forum-own-move-heal = Лечит игрока: спасает от покушений и заражения
nmnl-own-move-block = Блокирует игрока: его ночные ходы не срабатывают
forum-own-move-block = Блокирует ход игрока и с вероятностью 50% лишает его голоса на день
nmnl-own-move-guard = Охраняет игрока: при покушении погибает нападавший
forum-own-move-guard = Охраняет игрока и погибает вместо него
own-move-check = Проверяет, мафия ли игрок
nmnl-own-move-compare = Узнаёт, одинаковые ли роли у двух игроков
forum-own-move-compare = Узнаёт, в одном ли лагере два игрока
own-move-find = Ищет роль «{ $role }»: узнаёт, она ли у выбранного игрока
own-move-silence = Лишает игрока голоса на следующий день
own-move-kept = Делает ход «{ $verb }», как в обычных правилах

own-limit-uses =
    { $number ->
        [1] раз за игру
        [one] { $number } раз за игру
        [few] { $number } раза за игру
       *[many] { $number } раз за игру
    }
own-limit-wait =
    { $number ->
        [1] каждую ночь
        [one] раз в { $number } ночь
        [few] раз в { $number } ночи
       *[many] раз в { $number } ночей
    }
own-limit-odd_nights = только по нечётным ночам
own-limit-even_nights = только по чётным ночам
own-limit-no_repeat = одного и того же игрока две ночи подряд нельзя
own-limit-oneself = можно выбрать и себя
own-limit-own_wait = себя — раз в { $number } ночей
own-limit-killer_nights =
    { $killer_nights ->
        [all] каждую ночь
        [odd] по нечётным ночам, а когда мафии не остаётся — каждую ночь
       *[even] по чётным ночам, а когда мафии не остаётся — каждую ночь
    }

own-checked-as =
    { $answer ->
        [mafia] Проверка показывает эту роль как мафию.
       *[not_mafia] Проверка показывает эту роль как не мафию.
    }
own-misleads =
    { $answer ->
        [mafia] При проверке выглядят мафией: { $roles }.
       *[not_mafia] При проверке не выглядят мафией: { $roles }.
    }
own-meets-mafia = Если к проверяемому приходит мафия, покушение срывается, а проверка остаётся без ответа.
own-vote =
    { $number ->
        [0] Голос этой роли втайне не считается.
       *[other] Голос этой роли втайне считается за { $number }.
    }
own-lives =
    { $number ->
        [one] Переживает одно ночное покушение.
        [few] Переживает { $number } ночных покушения.
       *[many] Переживает { $number } ночных покушений.
    }
own-many = В игре таких может быть несколько.
own-shooters = Стрелками считаются также: { $roles }.
own-first-night = В первую ночь покушения запрещены.

own-how = Ночью выбирайте ход через меню в личных сообщениях или командой `/ход`. Пока ночь не закончилась, можно передумать.
own-how-no-moves = Ночью вы не ходите. Днём голосуйте кнопками или командой `/голос`.

## При домашних правилах `house-<ключ>` заменяет текст `<ключ>`; точка в ключе становится дефисом.
## Такой текст получает значения всех параметров и $own_roles.

house-nmnl-role-citizen-how =
    { $voting ->
        [together] { own-how-no-moves }
       *[queue] { nmnl-role-citizen.how }
    }
house-nmnl-role-don-does =
    Возглавляет мафию, которая убивает одного игрока за ночь. { $mafia_kill ->
        [unanimous] Покушение состоится, только если все живые мафиози назовут одного игрока.
       *[don] Решение главы, даже пас, — это решение всей мафии.
    } { $mafia_wins ->
        [parity] Мафия побеждает, когда её не меньше, чем всех остальных, а убийц-одиночек нет в живых.
       *[majority] Мафия побеждает, когда её больше, чем всех остальных, а убийц-одиночек нет в живых.
    }
house-nmnl-role-mafia-how =
    { $mafia_kill ->
        [unanimous] Каждую ночь называйте жертву через меню в личных сообщениях или командой `/ход`. Покушение состоится, только если все живые мафиози назовут одного игрока.
       *[don] { nmnl-role-mafia.how }
    }
house-nmnl-role-killer-does =
    { $killer_nights ->
        [all] Играет сам за себя и побеждает, оставшись в городе один. Убивает каждую ночь.
        [odd] Играет сам за себя и побеждает, оставшись в городе один. Убивает по нечётным ночам, а когда мафии не остаётся — каждую ночь.
       *[even] { nmnl-role-killer.does }
    }
house-nmnl-role-healer-does =
    { $reveal_roles ->
        [never] { nmnl-role-healer.does } Роли скрыты, поэтому назвать можно любого погибшего, а неудачная попытка сгорает.
       *[always] { nmnl-role-healer.does }
    }
house-nmnl-role-kamikaze-does =
    { $reveal_roles ->
        [never] Играет за мирных. В любое время может взорваться вместе с другим игроком, и защиты от этого нет. После приговора, как и все, получает последнее слово, а затем 30 секунд на взрыв.
       *[always] { nmnl-role-kamikaze.does }
    }
house-nmnl-refusal-cast-twice =
    { $own_roles ->
        [yes] По этим правилам роль «{ $role }» может быть только у одного игрока.
       *[no] { nmnl-refusal-cast-twice }
    }
house-forum-refusal-cast-repeats =
    { $own_roles ->
        [yes] Роль «{ $role }» повторяется слишком часто. Уберите лишнюю.
       *[no] { forum-refusal-cast-repeats }
    }
house-forum-verb-guard =
    { $own_roles ->
        [yes] Охранять
       *[no] { forum-verb-guard }
    }
house-forum-verb-blue =
    { $blue ->
        [opinion] Синий: доверяю
       *[defends] { forum-verb-blue }
    }
house-forum-prompt-blue =
    { $blue ->
        [opinion] Кому доверяете? От виселицы это не спасает.
       *[defends] { forum-prompt-blue }
    }
house-forum-role-doctor-does =
    { $blue ->
        [opinion] { forum-role-doctor.does } Но по этим правилам синие голоса никого не спасают.
       *[defends] { forum-role-doctor.does }
    }
house-forum-two-clans-role-doctor-does =
    { $blue ->
        [opinion] { forum-two-clans-role-doctor-does } Но по этим правилам синие голоса никого не спасают.
       *[defends] { forum-two-clans-role-doctor-does }
    }
house-forum49-role-doctor-does =
    { $blue ->
        [opinion] { forum49-role-doctor.does } Но по этим правилам синие голоса никого не спасают.
       *[defends] { forum49-role-doctor.does }
    }
house-event-removed-missed-votes = 🚪 Модкилл за пропуск голосования: { $a }. Роль не раскрывается.
house-announce-remember_last_vote = Вашего голоса ещё нет. **За этот пропуск — модкилл: удаление из игры.**
house-announce-remember_vote = Вашего голоса ещё нет.{ $missed_vote_penalty ->
        [0] { "" }
        [one] { " " }Пропуск — { $missed_vote_penalty } красный голос против вас.
        [few] { " " }Пропуск — { $missed_vote_penalty } красных голоса против вас.
       *[many] { " " }Пропуск — { $missed_vote_penalty } красных голосов против вас.
    }
house-outcome-missed-vote = { $missed_vote_penalty ->
        [0] { $names } { $count ->
            [1] пропускает
           *[other] пропускают
        } голосование
       *[other] { outcome-missed-vote }
    }
