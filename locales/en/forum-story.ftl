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
forum-event-revealed = 🔎 { $a } is exposed: **{ $role }**.
forum-event-serum = 💉 Truth serum shows { $a }'s role: **{ $role }**.
forum-notice-trace = 🔎 Clues show that { $a } was { $role_id ->
        [maniac] the maniac's victim
        [commissar] the commissar's victim
        [joker] the joker's victim
       *[other] a victim of the { $role }
    }.
forum-notice-interview = 📰 The reporter interviewed someone last night. Their role: { $role }.
forum-notice-missed-vote = Two red votes for not voting, and removal next time: { $names }.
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
forum-notice-call = You are called. About to die: { $names }. You may save one, but not yourself. With more than 3 alive, not the one you named last night either.
forum-notice-call-nobody = You are called, but nobody is about to die tonight.
forum-notice-seek-boss = Your employer has chosen: seek the mafia's boss.
forum-notice-seek-commissar = Your employer has chosen: seek the commissar.
forum-notice-employer = Your employer is { $a }. You may send them your finding at any hour.
forum-notice-no-employer = Your employer is no longer in the game, so there is nobody to tell.
forum-notice-finding-boss = Your detective has found the mafia's boss: { $a }.
forum-notice-finding-commissar = Your detective has found the commissar: { $a }.
forum-notice-bribe-unanswered = 💰 The bribe: there is no answer tonight.
forum-notice-bribe-visited-yes = 💰 Did the { $role } visit { $a } on the night before you asked? Yes.
forum-notice-bribe-count-yes = 💰 Were exactly { $number } of the town's power roles alive at nightfall? Yes.
forum-notice-bribe-stopped-yes = 💰 Did the { $role } stop a move on the night before you asked? Yes.
forum-notice-bribe-among-yes = 💰 Is there anyone but citizens among { $names }? Yes.
forum-notice-bribe-visited-no = 💰 Did the { $role } visit { $a } on the night before you asked? No.
forum-notice-bribe-count-no = 💰 Were exactly { $number } of the town's power roles alive at nightfall? No.
forum-notice-bribe-stopped-no = 💰 Did the { $role } stop a move on the night before you asked? No.
forum-notice-bribe-among-no = 💰 Is there anyone but citizens among { $names }? No.

## The story after the game: moves and blocks

forum-cause-boss-passed = The boss, { $a }, passes, so the move of { $b } does not stand.
forum-cause-deputy = The boss makes no move, so that of { $a } stands, and { $b } is to carry it out.
forum-cause-overruled = The move of { $a } stands over that of { $b }.
forum-cause-clan-vote = The clan of { $a } votes to kill { $b }.
forum-cause-resumed = The put-off move of { $a } replaces any new one.
forum-cause-drank = { $a } gets { $b } drunk.
forum-cause-put-off = The move of { $a } is put off to the next night.
forum-cause-already-dead = { $a } comes for { $b }, who is already dead.
forum-cause-blocked = { $a } ({ $role }) blocks { $b }.
forum-cause-ring = In a ring of blocks, that of { $a } on { $b } does nothing.
forum-cause-weaker-copy = { $a } is only a copy, and cannot stop { $b }.
forum-cause-uncheatable = { $a } cannot cheat { $b } ({ $role }), who made a move.
forum-cause-cheat-failed = { $a } tries to cheat { $b }, without luck.
forum-cause-shielded = The cop's shield keeps what { $a } did from reaching { $b }.
forum-cause-first-shot = { $a } shoots first, and the whole move of { $b } is void.

## Attacks and rescues

forum-cause-attacked = { $a } ({ $role }) attacks { $b }.
forum-cause-butchered = { $a } ({ $role }) makes a bloody attack on { $b }.
forum-cause-blow = The bloody attack of { $a } also strikes { $b }, who is with { $c }.
forum-cause-immortal = { $a } cannot kill { $b }, the highlander.
forum-cause-tended = { $a } tends { $b }.
forum-cause-on-call = { $a } stands by for the victims of this role: { $role }.
forum-cause-too-few-sides = { $a } heals from a role ({ $role }) to no effect: fewer than two sides besides the town have a shooter.
forum-cause-treated-last-night = { $a } treated { $b } last night, so it does nothing tonight.
forum-cause-beyond-help = { $a } cannot help { $b }, whom no treatment saves.
forum-cause-healed = { $a } saves { $b }.
forum-cause-infected = { $a } comes to infect { $b }.
forum-cause-cured = { $a } keeps the infection off { $b }.
forum-cause-infection-due = The infection that { $a } gave { $b } is due tonight.
forum-cause-touched = The move of { $a } names { $b }, the dandelion, who dies of it.
forum-cause-exploded = The bomb of { $a } goes off at { $b }.
forum-cause-revenge = { $a } takes revenge on { $b }.
forum-cause-guarded = { $a } takes the death that was meant for { $b }.
forum-cause-reanimated = { $a } brings { $b } back.
forum-cause-role-hidden = The sniper's shot hides the role of { $a }.
forum-cause-unmasked = The shot of { $a } shows the role of { $b }.

## Questions and other effects

forum-cause-asked-about = { $a } looks into { $b } ({ $role }), and is answered.
forum-cause-unanswered = The move of { $a } is not carried out, so there is no answer about { $b }.
forum-cause-posted = { $a } writes to { $c } about { $b }.
forum-cause-bribed = { $a } bribes the host.
forum-cause-interviewed = { $a } interviews { $b }.
forum-cause-silenced = { $a } takes the vote of { $b } for { $number ->
        [one] a day
       *[other] { $number } days
    }.
forum-cause-alibi = { $a } gives { $b } an alibi.
forum-cause-alibi-lost = { $a } gives { $b } an alibi, and the prosecution takes it away.
forum-cause-prosecuted = { $a } prosecutes { $b }.
forum-cause-charmed = { $a } has an alibi for attacking { $b }, the charmer.
forum-cause-marked = { $a } marks { $b }.
forum-cause-serum = { $a } gives { $b } serum.
forum-cause-serum-failed = The serum of { $a } does nothing to { $b }, the charmer.
forum-cause-exposed = { $a } is out of luck, and is exposed.
forum-cause-weightless = After such a night, the next vote of { $a } secretly counts for nothing.

## The day

forum-cause-weight = The vote of { $a } on { $b } counts as { $number }.
forum-cause-red-count = { $a } leads the true red count with { $number }.
forum-cause-blue-count = { $a } is defended by a true blue count of { $number }.
forum-cause-noose = { $a }, the rake, takes { $b } along to the gallows.
forum-cause-confessed = { $a } takes the blame for { $b }.
forum-cause-cannot-hang = { $a } is the charmer, and cannot hang.
forum-cause-had-alibi = An alibi saves { $a } from the gallows.
