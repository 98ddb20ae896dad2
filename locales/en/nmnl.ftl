## Roles

nmnl-role-citizen = Citizen
    .does = Plays for the town and has no night move. Listens, argues and votes to find the mafia.
    .how = Sleep at night. By day, vote in your turn with the button or `/vote`.
nmnl-role-don = Don
    .does = Leads the mafia, which kills one player a night. The don's choice is final, even a pass. The mafia wins when it outnumbers everyone else and no lone killer is alive.
    .how = Each night choose the victim from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-mafia = Mafia
    .does = Knows the rest of the mafia and confers with them on one kill a night. When the don dies, the first mafioso in seat order takes over.
    .how = Each night name a victim from the menu in your DMs, or with `/act`. It counts if the don makes no move.
nmnl-role-commissar = Commissar
    .does = Plays for the town. Checks one player a night: "+" for the mafia, "−" for anyone else, the killer included. If the mafia comes for the same player, its attack fails and the check gets no answer.
    .how = Each night choose whom to check from the menu in your DMs, or with `/act`. The answer comes at dawn.
nmnl-role-doctor = Doctor
    .does = Plays for the town. Heals one player a night, saving them from the mafia, the killer and poison. If only the doctor and the casanova visit a player, both moves fail. May heal themselves once in 5 nights.
    .how = Each night choose whom to heal from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-casanova = Casanova
    .does = Plays for the town. Seduces one player a night. The client is safe from the mafia, the killer and poison that night, and next day has no vote and cannot be voted against. If only the casanova and the doctor visit a player, both moves fail.
    .how = Each night choose whom to seduce from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-killer = Killer
    .does = Plays alone, and wins by being the last one alive. Kills on even nights, and every night once no mafioso is left.
    .how = On your nights choose the victim from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-jealous = Jealous lover
    .does = Plays for the town. Looks for the casanova each night. Finding her or her client kills them both, and nothing saves them.
    .how = Each night choose where to look from the menu in your DMs, or with `/act`. You may also pass.
nmnl-role-poisoner = Poisoner
    .does = Plays for the town. Poisons a player once in 3 nights. The victim is not told, and dies the next night unless the doctor, the casanova or the bodyguard steps in.
    .how = When the poison is ready, choose the victim from the menu in your DMs, or with `/act`. Pass to keep it for a later night.
nmnl-role-bodyguard = Bodyguard
    .does = Plays for the town. Guards one player a night: an attack on them kills the killer or a mafioso instead. If they are poisoned that night, the bodyguard dies in their place.
    .how = Each night choose whom to guard from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-thief = Thief
    .does = Plays for the town. Blocks one player's night move. Stops the mafia only by choosing the don, and cannot stop the poisoner, the healer or the kamikaze.
    .how = Each night choose whom to block from the menu in your DMs, or with `/act`. You can change your mind until dawn.
nmnl-role-healer = Healer
    .does = Plays for the town. At any hour may bring a dead player back, and dies doing it. Cannot revive the mafia, the killer, the poisoner, the kamikaze or a removed player.
    .how = By night or by day, choose whom to revive from the menu in your DMs, or with `/act`. It happens at once and cannot be taken back.
nmnl-role-kamikaze = Kamikaze
    .does = Plays for the town. At any hour may blow up together with another player, and nothing protects from it. If convicted, has no last word but 30 seconds to do it.
    .how = By night or by day, type `-boom nick` in your DMs, or use the menu or `/act`. It happens at once and cannot be taken back.
nmnl-role-journalist = Journalist
    .does = Plays for the town. Each night learns whether two other players hold the same role. It says nothing of their sides. The don and the mafia count as one role.
    .how = Each night choose two players from the menu in your DMs, or with `/act`. The answer comes at dawn.

nmnl-fact-mayor = You are secretly the mayor: in a tied vote, yours decides.
nmnl-line-mafia = Mafia

## Sides

nmnl-side-town = Town
    .wins = The town wins and can sleep in peace!
nmnl-side-mafia = Mafia
    .wins = The mafia wins! The town is theirs.
nmnl-side-killer = Killer
    .wins = The killer wins, alone against everyone!
nmnl-side-draw = Draw
    .wins = A draw: nobody wins.

## Verbs and the questions that menus ask

nmnl-verb-kill = Kill
nmnl-verb-check = Check
nmnl-verb-heal = Heal
nmnl-verb-seduce = Seduce
nmnl-verb-hunt = Hunt
nmnl-verb-poison = Poison
nmnl-verb-guard = Guard
nmnl-verb-block = Block
nmnl-verb-revive = Revive
nmnl-verb-boom = Boom
nmnl-verb-compare = Compare
nmnl-verb-pass = Pass
nmnl-verb-vote = Vote
nmnl-verb-abstain = Abstain
nmnl-verb-acquit = Acquit
nmnl-verb-convict = Convict

nmnl-prompt-move = What do you do?
nmnl-prompt-kill = Who is tonight's victim?
nmnl-prompt-check = Whom do you check?
nmnl-prompt-heal = Whom do you heal?
nmnl-prompt-seduce = Whom do you seduce?
nmnl-prompt-hunt = Where do you look for the casanova?
nmnl-prompt-poison = Whom do you poison?
nmnl-prompt-guard = Whom do you guard?
nmnl-prompt-block = Whom do you block?
nmnl-prompt-revive = For whom do you give your life?
nmnl-prompt-boom = Whom do you take with you?
nmnl-prompt-compare = Whom do you compare?
nmnl-prompt-compare-second = And with whom?
nmnl-prompt-vote = Whom do you vote against?

## Private answers

nmnl-answer-check =
    { $answer ->
        [mafia] Your check on { $a }: "+", mafia.
        [not_mafia] Your check on { $a }: "−", not mafia.
       *[none] Your check on { $a }: there is no answer tonight.
    }
nmnl-answer-compare =
    { $answer ->
        [same] { $a } and { $b } hold the same role.
        [different] { $a } and { $b } hold different roles.
       *[none] { $a } and { $b }: there is no answer tonight.
    }

## What players are told

nmnl-notice-mayor = The mayor's office has passed to you: in a tied vote, yours decides. Nobody else is told.
nmnl-notice-no-suspect = Nobody got a vote, so there is no suspect today.
nmnl-notice-tie = A tie between { $names }. They speak once more, then there is a runoff.
nmnl-notice-tie-broken = A tie, and the mayor's vote decides it: the suspect is { $a }.
nmnl-notice-still-tied = Still a tie between { $names }. Nobody leaves today.
nmnl-notice-trial-tied = The votes on { $a } are evenly split.
nmnl-notice-acquitted = { $a } is acquitted. Nobody leaves today.
nmnl-notice-runoff-cut-short = There is nobody left to choose between. Today's voting is over, and nobody is convicted.
nmnl-notice-trial-cut-short = The suspect is out of the game. Today's voting is over, and nobody is convicted.
nmnl-notice-boom = Kaboom! { $a } blows up and takes { $b } along.
nmnl-notice-revival = { $a } gives up their life for { $b }.
nmnl-notice-parting = { $a } may still take someone along before night falls.
nmnl-notice-stalemate = Five nights and five days have passed without a death.

## Refusals

nmnl-refusal-game-over = The game is over.
nmnl-refusal-dead = Only the living move and vote.
nmnl-refusal-opening = Moves start with the first night.
nmnl-refusal-last-word = Wait until the last word is over.
nmnl-refusal-night-only = That can be done only at night.
nmnl-refusal-night-closed = The night is over, and its moves can no longer be changed.
nmnl-refusal-not-your-move = Your role, { $role }, has no such move.
nmnl-refusal-odd-night = While the mafia lives you kill only on even nights. Your next is night { $number }.
nmnl-refusal-waiting = Your move is not ready yet. You can make it again from night { $number }.
nmnl-refusal-own-heal-waiting = You can heal yourself again from night { $number }. Choose someone else.
nmnl-refusal-target-count =
    { $number ->
        [0] This move names nobody.
        [1] Name exactly one player.
       *[other] Name exactly { $number } players.
    }
nmnl-refusal-same-twice = Name two different players.
nmnl-refusal-no-such-player = There is no such player at this table.
nmnl-refusal-oneself = You cannot choose yourself.
nmnl-refusal-not-living = { $a } is out of the game. Choose a living player.
nmnl-refusal-target-don = { $a } is the don, and the mafia never kills its don.
nmnl-refusal-target-alive = { $a } is alive. Only the dead can be revived.
nmnl-refusal-target-removed = { $a } was removed by the moderator and cannot be revived.
nmnl-refusal-not-revivable = { $a } cannot be revived: the healer cannot bring back a { $role }.
nmnl-refusal-no-ballot = No vote is open now.
nmnl-refusal-no-trial = Nobody is on trial now. Vote against a player.
nmnl-refusal-trial-only = This is the trial: vote to acquit or to convict.
nmnl-refusal-no-abstaining = You can abstain only in the first ballot of day 1.
nmnl-refusal-seduced = You were seduced last night and have no vote today.
nmnl-refusal-suspect = The suspect has no vote in their own trial.
nmnl-refusal-voted = You have already voted, and a vote cannot be changed.
nmnl-refusal-target-seduced = { $a } was seduced last night and cannot be voted against today.
nmnl-refusal-not-in-runoff = The runoff is only between { $names }.
nmnl-refusal-cast-small = A game needs at least { $number } players.
nmnl-refusal-cast-large = A game takes at most { $number } players.
nmnl-refusal-cast-foreign = The cast has something that these rules do not know. Use only their own roles.
nmnl-refusal-cast-lacks = The cast lacks a role that is in every game: { $role }.
nmnl-refusal-cast-twice = There can be only one { $role }. Only Citizen and Mafia may repeat.
nmnl-refusal-cast-mafia = The mafia must start in the minority: at most { $number } at this table, the don included.
