## Private answers

forum-answer-check =
    { $answer ->
        [mafia] The check on { $a }: mafia.
        [not_mafia] The check on { $a }: not mafia.
        [sniper] The check on { $a }: the sniper.
       *[none] The check on { $a }: there is no answer tonight.
    }
forum-answer-compare =
    { $answer ->
        [same] { $a } and { $b } are in the same camp.
        [different] { $a } and { $b } are in different camps.
       *[none] { $a } and { $b }: there is no answer tonight.
    }
forum-answer-watch =
    { $answer ->
        [some] { $a } was attacked by: { $said }.
        [empty] Nobody attacked { $a }.
       *[none] Your watch on { $a }: there is no answer tonight.
    }
forum-answer-peek =
    { $answer ->
        [some] { $a }'s move: { $said }.
        [empty] { $a } has no move to carry out tonight.
       *[none] Your peek at { $a }: there is no answer tonight.
    }
forum-answer-hire =
    { $answer ->
        [yes] Yes: { $a } is a shooter.
        [no] No: { $a } is not a shooter.
       *[none] Your offer to { $a }: there is no answer tonight.
    }
forum-answer-search =
    { $answer ->
        [yes] Yes: { $a } is the one you seek.
        [no] No: { $a } is not the one you seek.
       *[none] Your search of { $a }: there is no answer tonight.
    }
forum-answer-post =
    { $answer ->
        [mafia] An unsigned letter has come: { $a } is mafia.
       *[not_mafia] An unsigned letter has come: { $a } is not mafia.
    }

## What the town is told

forum-event-died = ⚖️ { $a } is hanged.
forum-event-role-hidden = { $text } The role stays secret.
forum-deal-reveals = { $reveal_above ->
        [0] The roles of the dead are shown.
       *[other] The roles of the dead are shown only while more than { $reveal_above } players are alive.
    }
forum-event-revealed = 🔎 { $a } is exposed: **{ $role }**.
forum-event-serum = 💉 Truth serum shows { $a }'s role: **{ $role }**.
forum-notice-trace = 🔎 Clues show that { $a } was { $role_id ->
        [maniac] the maniac's victim
        [commissar] the commissar's victim
        [joker] the joker's victim
       *[other] a victim of the { $role }
    }.
forum-notice-interview = 📰 The reporter interviewed someone last night. Their role: { $role }.
forum-notice-missed-vote = { $names } did not vote.
forum-notice-nobody-condemned = Nobody leads in red votes, so nobody hangs today.
forum-notice-defended = { $a } has the most red votes, but is defended. Nobody hangs today.
forum-notice-condemned = The town condemns { $a }.
forum-notice-alibi = { $a } has an alibi, and does not hang.
forum-notice-stalemate = { $number } phases in a row have passed without a death.

## What some players are told

forum-notice-clan-red = The red clan, from the boss down: { $names }.
forum-notice-clan-black = The black clan, from the boss down: { $names }.
forum-notice-new-boss = { $a } is the boss now, and carries out the clan's moves.
forum-notice-new-boss-red = { $a } is the boss of the red clan now.
forum-notice-new-boss-black = { $a } is the boss of the black clan now.
forum-notice-new-partner = You have a new partner: { $a } ({ $role }).
forum-notice-call = Your call has come. About to die: { $names }.
call-not-oneself = You cannot save yourself.
call-no-repeat = You cannot pick { $a } two nights running.
forum-notice-call-nobody = Your call has come, but nobody is about to die tonight.
forum-notice-seek-boss = Your employer has chosen: seek the mafia's boss.
forum-notice-seek-commissar = Your employer has chosen: seek the commissar.
forum-notice-employer = Your employer is { $a }. You may send them your finding at any hour, signed or unsigned.
forum-notice-no-employer = Your employer is no longer in the game, so there is nobody to tell.
forum-notice-finding-boss = Your detective has found the mafia's boss: { $a }.
forum-notice-finding-commissar = Your detective has found the commissar: { $a }.
forum-notice-finding-boss-signed = { forum-notice-finding-boss } Signed: { $b }.
forum-notice-finding-commissar-signed = { forum-notice-finding-commissar } Signed: { $b }.
forum-notice-bribe-unanswered = 💰 The bribe: there is no answer tonight.
forum-notice-bribe-visited-yes = 💰 Did the { $role } visit { $a } on the night before you asked? Yes.
forum-notice-bribe-count-yes = 💰 Were exactly { $number } of the town's power roles alive at nightfall? Yes.
forum-notice-bribe-stopped-yes = 💰 Did the { $role } stop a move on the night before you asked? Yes.
forum-notice-bribe-among-yes = 💰 Is there anyone but citizens among { $names }? Yes.
forum-notice-bribe-visited-no = 💰 Did the { $role } visit { $a } on the night before you asked? No.
forum-notice-bribe-count-no = 💰 Were exactly { $number } of the town's power roles alive at nightfall? No.
forum-notice-bribe-stopped-no = 💰 Did the { $role } stop a move on the night before you asked? No.
forum-notice-bribe-among-no = 💰 Is there anyone but citizens among { $names }? No.
