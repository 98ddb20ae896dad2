## Verbs

forum-verb-pass = Pass
forum-verb-red = Red: hang
forum-verb-blue = Blue: defend
forum-verb-kill = Kill
forum-verb-kill_scare = Kill and scare
forum-verb-scare = Scare
forum-verb-bribe = Bribe
forum-verb-interview = Interview
forum-verb-alibi = Give an alibi
forum-verb-drink = Drink with
forum-verb-block = Block
forum-verb-check = Check
forum-verb-heal = Heal
forum-verb-heal_from = Protect a role's victims
forum-verb-serum = Give serum
forum-verb-drug = Drug
forum-verb-compare = Compare
forum-verb-mark = Mark
forum-verb-watch = Watch
forum-verb-prosecute = Remove an alibi
forum-verb-hire = Offer services
forum-verb-save = Save
forum-verb-post = Send a letter
forum-verb-butcher = Butcher
forum-verb-torture = Torture
forum-verb-seek = Brief the detective
forum-verb-infect = Infect
forum-verb-seduce = Seduce
forum-verb-copy = Copy a role
forum-verb-search = Search
forum-verb-guard = Guard the maniac
forum-verb-confess = Take the blame
forum-verb-send = Send the finding
forum-verb-cheat = Cheat
forum-verb-peek = Peek

## Moves whose two names play different parts

forum-move-kill_scare = Kill → { $a }, scare → { $b }
forum-move-hire = Work for { $a }, kill → { $b }
forum-move-post = A letter about { $a }, to { $b }

## Other words of a move

forum-word-red = Red clan
forum-word-black = Black clan
forum-word-boss = The boss
forum-word-commissar = The commissar
forum-word-signed = Signed
forum-word-unsigned = Unsigned
forum-word-visited = Did a role visit a player?
forum-word-count = How many town roles are alive?
forum-word-stopped = Did a role stop a move?
forum-word-among = Anyone but citizens among these?
forum-word-ask = Ask in my own words
forum-word-as_written = Question

## What menus ask

forum-prompt-move = What do you do?
forum-prompt-red = Who should hang?
forum-prompt-blue = Whom do you defend?
forum-prompt-kill = Who is the victim?
forum-prompt-kill-more = A second victim? A double kill has a 75% chance of exposing whoever carries it out.
forum-prompt-scare = Whom do you scare out of tomorrow's vote?
forum-prompt-scare-more = Scare anyone else?
forum-prompt-bribe = What do you ask the Council?
forum-prompt-bribe-visitor = Which role may have paid a visit last night?
forum-prompt-bribe-visited = To whom?
forum-prompt-bribe-count = Pick a number: are exactly that many town power roles alive?
forum-prompt-bribe-blocker = Which role may have stopped a move last night?
forum-prompt-bribe-among = Name four or more players: is any of them not a citizen?
forum-prompt-bribe-ask = Write a yes-or-no question. It may not ask for a named player's role or move.
forum-prompt-interview = Whom do you interview?
forum-prompt-alibi = Who gets the alibi?
forum-prompt-drink = Whom do you get drunk?
forum-prompt-block = Whom do you block?
forum-prompt-check = Whom do you check?
forum-prompt-heal = Whom do you heal?
forum-prompt-heal-from = Whose victims do you save?
forum-prompt-serum = Whose role should the town learn?
forum-prompt-drug = Who loses the vote for two days?
forum-prompt-compare = Whom do you compare?
forum-prompt-compare-with = And with whom?
forum-prompt-mark-bomb = Whom do you take along if you are attacked?
forum-prompt-mark-noose = Who hangs with you if you are condemned?
forum-prompt-watch = Whom do you watch?
forum-prompt-prosecute = Whose alibi do you take away?
forum-prompt-hire = To whom do you offer your services?
forum-prompt-hire-for = Whom do you attack if that is a shooter? Name nobody to only ask.
forum-prompt-save = Whom do you save?
forum-prompt-post = Whom is the letter about?
forum-prompt-post-to = Who gets it?
forum-prompt-butcher = Whom do you butcher?
forum-prompt-torture = Whom do you torture?
forum-prompt-seek = If the detective works for you, who should they look for? You choose once, and keep your move.
forum-prompt-infect = Whom do you infect?
forum-prompt-seduce = Whom do you seduce?
forum-prompt-copy = Which role do you copy?
forum-prompt-copy-move = Which of its moves?
forum-prompt-search = Whom do you suspect?
forum-prompt-search-more = Search a second player too?
forum-prompt-send = Do you sign it? A signature tells your employer who you are. If you choose neither, it goes unsigned.
forum-prompt-cheat = Whom do you cheat? It has a 50% chance of blocking them.
forum-prompt-peek = Whose move do you peek at?

## Refusals

forum-refusal-game-over = The game is over.
forum-refusal-dead = Only the living move and vote.
forum-refusal-not-night = That can be done only at night.
forum-refusal-orders-closed = Tonight's moves are closed.
forum-refusal-no-ballot = There is no vote open now.
forum-refusal-no-vote = You have no vote today.
forum-refusal-not-your-move = Your role has no such move.
forum-refusal-cannot-copy = You can copy only a night move of a role in the cast, and not the fan's or the detective's.
forum-refusal-wrong-words = This move has too many or too few names. The menu leads through it step by step.
forum-refusal-not-living = Name a living player.
forum-refusal-not-oneself = You cannot name yourself here.
forum-refusal-named-twice = Name each player only once.
forum-refusal-repeat = Last night's move already named { $names }. Choose someone else.
forum-refusal-too-few-alive = This move needs at least { $number } alive.
forum-refusal-too-many-names = Naming that many takes at least { $number } living players. Name fewer.
forum-refusal-not-boss = You cannot make that move until you are the boss.
forum-refusal-attacks-boss = The mafia does not attack its boss.
forum-refusal-boss-now = As boss, you make the boss's moves instead of your own.
forum-refusal-no-last-night = That question is about last night, and this is the first.
forum-refusal-no-such-question = The Council cannot answer that. The menu lists what you can ask.
forum-refusal-question-length = Write a question of 1 to { $number } characters.
forum-refusal-same-patient = You cannot heal the same player two nights running.
forum-refusal-same-threat = You cannot protect the same role's victims two nights running.
forum-refusal-too-few-sides = Protecting a role's victims needs living shooters on two sides besides the town. The cast and the roles shown so far leave one such side at most. Choose another move.
forum-refusal-no-such-threat = Name the mafia as a whole, or another role in the cast that attacks or infects.
forum-refusal-serum-rests = With fewer than { $number } alive, serum cannot be given two nights running.
forum-refusal-once-a-game = That move can be made once a game, and you have made it.
forum-refusal-hired-before = You have already worked for that player. Choose another employer.
forum-refusal-wrote-before = You have already written to that player. Choose another.
forum-refusal-not-dying = That player is not about to die.
forum-refusal-maniac-not-found = First find the current maniac.
forum-refusal-no-briefing = A detective in the cast is briefed once, during the first night.
forum-refusal-no-such-quarry = A detective seeks the boss or the commissar, and only one who is in the cast.
forum-refusal-no-finding = You have no finding to send, or no living employer to send it to.
forum-refusal-no-such-signature = A finding goes only to your employer. Say just whether it is signed or unsigned.
forum-refusal-same-copy = Copy a different role from last night's.
forum-refusal-same-verb = Choose a different move from last night's.

## Casts that cannot work

forum-refusal-cast-too-small = A cast needs at least { $number } roles.
forum-refusal-cast-too-large = A cast has at most { $number } roles.
forum-refusal-cast-fixed = These rules have one fixed cast for { $number } players. For any other, choose the forum rules.
forum-refusal-cast-unknown-role = The cast has a role that these rules do not know. Choose from the catalogue.
forum-refusal-cast-repeats = Too many of one role: { $role }. Only citizens repeat; with the double agent, each rank may occur twice.
forum-refusal-cast-needs = One of the roles cannot work without another. Add: { $role }.
forum-refusal-cast-link = A link needs both the maniac and the courtesan.
forum-refusal-cast-only-ranks = The double agent comes with two clans, which consist of ranks alone. Take out: { $role }.
forum-refusal-cast-few-ranks = The double agent needs at least { $number } ranks in all, to hide among them in two clans.
forum-refusal-cast-no-employer = The detective needs an employer and someone to seek. Include two of the mafia, the commissar and the maniac.
forum-refusal-cast-already-won = This game would be won before it began. Add an opposing side; a cardsharp also needs a shooter.
