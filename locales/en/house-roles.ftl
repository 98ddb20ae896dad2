## The sentences from which a room's own role, or a changed one, gets its card. See bot/ui/own_roles.py.

own-side =
    { $side ->
        [town] Plays for the town.
        [mafia] Plays for the mafia, and knows its members.
        [alone] Plays alone, and wins by being the last one alive.
        [hired] Works for a side that is picked at random, and wins only with it.
       *[other] Plays for the side “{ $name }”.
    }
own-wins = { $role } wins, alone against everyone!
own-like = Plays as the role “{ $role }” does.
own-also = In all else, the rules for the role “{ $role }” hold.
own-no-moves = Has no night move.
own-several = Each of these is a move of its own, and all may be made in one night.
own-one-of = Makes one of these moves a night.

own-move-kill = Kills a player
nmnl-own-move-mafias-kill =
    { $mafia_kill ->
        [unanimous] Names the mafia's victim, who is attacked only if every living mafioso names the same player
       *[don] { $leads ->
            [yes] Chooses the mafia's victim, and that choice is final, even a pass
           *[no] Names the mafia's victim, which counts if the don makes no move
        }
    }
forum-own-move-mafias-kill = May make the boss's moves, which stand if nobody senior makes one
nmnl-own-move-heal = Heals a player, saving them from attacks and poison
forum-own-move-heal = Heals a player, saving them from attacks and infection
nmnl-own-move-block = Blocks a player, whose night moves are void
forum-own-move-block = Blocks a player's move, with a 50% chance of taking away their next vote
nmnl-own-move-guard = Guards a player: an attack on them kills the attacker instead
forum-own-move-guard = Guards a player, and dies in their place
own-move-check = Checks whether a player is mafia
nmnl-own-move-compare = Learns whether two players hold the same role
forum-own-move-compare = Learns whether two players are in the same camp
own-move-find = Learns whether a player holds the role “{ $role }”
own-move-silence = Takes away a player's vote for the next day
own-move-kept = Has the move “{ $verb }”, as in the rulebook

own-limit-uses =
    { $number ->
        [one] once a game
        [2] twice a game
       *[other] { $number } times a game
    }
own-limit-wait =
    { $number ->
        [one] every night
       *[other] once in { $number } nights
    }
own-limit-odd_nights = on odd nights only
own-limit-even_nights = on even nights only
own-limit-no_repeat = not the same player two nights running
own-limit-oneself = may choose themselves
own-limit-own_wait = themselves once in { $number } nights
own-limit-killer_nights =
    { $killer_nights ->
        [all] every night
        [odd] on odd nights, and every night once no mafioso is left
       *[even] on even nights, and every night once no mafioso is left
    }

own-checked-as =
    { $answer ->
        [mafia] A check shows this role as mafia.
       *[not_mafia] A check shows this role as not mafia.
    }
own-misleads =
    { $answer ->
        [mafia] These roles are checked as mafia: { $roles }.
       *[not_mafia] These roles are checked as not mafia: { $roles }.
    }
own-meets-mafia = If the mafia comes for the player who is checked, its attack fails and the check gets no answer.
own-vote =
    { $number ->
        [0] This role's vote secretly counts for nothing.
       *[other] This role's vote secretly counts as { $number }.
    }
own-lives =
    { $number ->
        [one] Survives one night attack.
       *[other] Survives { $number } night attacks.
    }
own-many = There may be several in a game.
own-shooters = These are shooters too: { $roles }.
own-first-night = Nobody may attack on night 1.

own-how = At night, choose your move in the menu in your DMs or with `/act`. You can change your mind until the night closes.
own-how-no-moves = You have no night move. By day, vote with the buttons or `/vote`.

## Under house rules, `house-<key>` takes the place of the text `<key>`, with a dash for its dot.
## It gets the value of every option, and $own_roles.

house-nmnl-role-citizen-how =
    { $voting ->
        [together] { own-how-no-moves }
       *[queue] { nmnl-role-citizen.how }
    }
house-nmnl-role-don-does =
    Leads the mafia, which kills one player a night. { $mafia_kill ->
        [unanimous] Nobody is attacked unless every living mafioso names the same player.
       *[don] The don's choice is final, even a pass.
    } { $mafia_wins ->
        [parity] The mafia wins when it is at least half of the living and no lone killer is alive.
       *[majority] The mafia wins when it outnumbers everyone else and no lone killer is alive.
    }
house-nmnl-role-mafia-how =
    { $mafia_kill ->
        [unanimous] Each night name a victim from the menu in your DMs, or with `/act`. Nobody is attacked unless every living mafioso names the same player.
       *[don] { nmnl-role-mafia.how }
    }
house-nmnl-role-killer-does =
    { $killer_nights ->
        [all] Plays alone, and wins by being the last one alive. Kills every night.
        [odd] Plays alone, and wins by being the last one alive. Kills on odd nights, and every night once no mafioso is left.
       *[even] { nmnl-role-killer.does }
    }
house-nmnl-role-healer-does =
    { $reveal_roles ->
        [never] { nmnl-role-healer.does } Roles are hidden, so the healer may name any of the dead, and a try at one who cannot return is spent.
       *[always] { nmnl-role-healer.does }
    }
house-nmnl-role-kamikaze-does =
    { $reveal_roles ->
        [never] Plays for the town. At any hour may blow up together with another player, and nothing protects from it. If convicted, has a last word like anyone else, and then 30 seconds to do it.
       *[always] { nmnl-role-kamikaze.does }
    }
house-nmnl-refusal-cast-twice =
    { $own_roles ->
        [yes] These rules allow only one of this role: { $role }.
       *[no] { nmnl-refusal-cast-twice }
    }
house-forum-refusal-cast-repeats =
    { $own_roles ->
        [yes] Too many of one role: { $role }. Take one out.
       *[no] { forum-refusal-cast-repeats }
    }
house-forum-verb-guard =
    { $own_roles ->
        [yes] Guard
       *[no] { forum-verb-guard }
    }
house-forum-verb-blue =
    { $blue ->
        [opinion] Blue: trust
       *[defends] { forum-verb-blue }
    }
house-forum-prompt-blue =
    { $blue ->
        [opinion] Whom do you trust? It saves nobody.
       *[defends] { forum-prompt-blue }
    }
house-forum-role-doctor-does =
    { $blue ->
        [opinion] { forum-role-doctor.does } But under these rules blue votes save nobody.
       *[defends] { forum-role-doctor.does }
    }
house-forum-two-clans-role-doctor-does =
    { $blue ->
        [opinion] { forum-two-clans-role-doctor-does } But under these rules blue votes save nobody.
       *[defends] { forum-two-clans-role-doctor-does }
    }
house-forum49-role-doctor-does =
    { $blue ->
        [opinion] { forum49-role-doctor.does } But under these rules blue votes save nobody.
       *[defends] { forum49-role-doctor.does }
    }
house-event-removed-missed-votes = 🚪 { $a } is removed for not voting. The role stays secret.
house-announce-remember_last_vote = You have not voted yet. **If you miss this vote, you are removed from the game.**
house-announce-remember_vote = You have not voted yet.{ $missed_vote_penalty ->
        [0] { "" }
        [one] { " " }A missed vote is one red vote against you.
       *[other] { " " }A missed vote is { $missed_vote_penalty } red votes against you.
    }
house-outcome-missed-vote = { $missed_vote_penalty ->
        [0] { $count ->
            [one] { $names } does not vote
           *[other] { $names } do not vote
        }
       *[other] { outcome-missed-vote }
    }
