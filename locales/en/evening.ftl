## Phases and time

phase-opening = The game begins
phase-night = Night { $number }
phase-day = Day { $number }
time-left = ⏳ Time runs out { $countdown }
time-until = ⏳ Until { $time }, { $countdown }
time-paused = ⏸️ Paused
time-unmutes = ⏳ Turning microphones on. Time starts when they are.
time-seconds = { $number } s
time-minutes = { $number } min
time-hours = { $number } h
with-clause = { $text } (clause { $clause })
with-role-rule = { $text } (rule: { $clause })

## The lobby

lobby-title = 🎭 Mafia: { $ruleset }
lobby-join = Press **Join** to take a seat.
lobby-join-voice = Press **Join** to take a seat, and come to { $voice }.
lobby-missing = { $number ->
        [one] We need one more player.
       *[other] We need { $number } more players.
    }
lobby-ready = There are enough of us: the moderator can press **Start**.
lobby-terms = { $pace } · Moderator: { $moderator }
lobby-theme = Theme: **{ $theme }**
lobby-players = Players: { $number } (up to { $most })
lobby-not-in-voice = not in voice yet
lobby-cast = Suggested cast for { $number }
lobby-own-cast = The moderator's cast for { $number }
lobby-odds = Wins in computer play: { $shares }
dm-test = 👋 DMs are working. Your role and menus for the game in { $place } will come here.

## The theme and nicknames

theme-title = 🎨 Tonight's theme
theme-how = Pick a theme from the list, or suggest your own. It sets the nicknames and the music.
theme-choose = Vote for a theme
theme-tally = Votes
theme-waiting = Still to vote
nicknames-title = 🏷️ Nicknames: { $theme }
nicknames-count = Ready: { $number } of { $total }
nickname-unchanged = not changed
nickname-invisible = cannot be seen
nickname-rejected = turned down
nickname-taken = already taken
rename-yourself = Discord does not let me rename you, so please do it yourself: tap the server's name, then **Edit Per-server Profile**. How about **{ $name }**? I will notice the change.
form-theme = Suggest a theme
    .field = Theme
form-nickname = Your nickname for tonight
    .field = Nickname
form-question = A question to the moderator
    .field = The answer will be yes or no

## The board

board-nicknames = Take a nickname that fits the theme: press **Give me one**, or type your own. You get your old one back when the evening ends, or when you leave voice after a game.
board-nicknames_warned = **Last call.** Whoever has no new nickname will be dropped.
board-nicknames_settled = Everyone is ready. Roles are about to be dealt.
board-seating = Setting nicknames and seat numbers. Roles come next.
board-roles = Read your role in your DMs, or press **Role & inbox**.
board-introduction = 🎙️ Introductions: { $name } has the floor.
board-night = The town sleeps. If your role acts at night, press **My move**. If not, wait for dawn.
forum-board-night = The town sleeps. If your role acts at night, press **My move**. If not, wait for the report.
board-call = Night moves are closed. The reanimator is choosing whom to save.
board-dawn = Morning. The discussion is about to begin.
board-speech = 🎙️ Discussion: { $name } has the floor.
board-vote = 🗳️ { $name } is voting.
board-vote_reminded = 🗳️ We are waiting for { $name } to vote.
board-runoff_speech = 🎙️ Before the runoff, { $name } has the floor.
board-defence = 🎙️ The defence: { $name } has the floor.
board-last_word = 🎙️ The last word: { $name }.
board-parting = { $name } may still make a move.
board-open_vote = Talk it over and press **Vote**. You can change your vote until time is up.
board-floor = 🎙️ The moderator gives the floor to { $name }.
board-free_talk = 💬 Free discussion: all the living may speak.
board-over = The game is over
board-seats = Alive: { $number } of { $total }
board-tally = Votes
board-waiting = Still to vote: { $seats }
board-next = Next: { $names }
board-cast = Cast: { $roles }
legend-silenced = 🚫 no vote today
legend-away = 🔌 disconnected
legend-fouls = ⚠️ fouls

## What to do now

step-nicknames_warned = ⚠️ { $names }: change your nickname now, or you will be dropped (clause 1.4).
step-roles = 🎭 **The roles are dealt.**
deadlines-live = A night lasts { $night } s, and a day { $day } s.
deadlines-call = After night moves close, the reanimator has { $seconds } s.
music-how-to-mute = 🎵 Music plays at night. To turn it off for yourself, tap me in the voice channel and choose Mute. You will miss nothing.
music-elsewhere = 🔇 This game has no music: I can be in only one voice channel on a server, and another game has me.
step-dawn = { $name } opens the discussion.
step-introduction = 🎙️ { $name }, introduce yourself.
step-speech = 🎙️ { $name }, you have the floor.
step-runoff_speech = 🎙️ { $name }, you have the floor before the runoff.
step-defence = 🎙️ { $name }, speak in your defence.
step-last_word = 🎙️ { $name }, your last word. Name neither your role nor your moves.
step-floor = 🎙️ { $name }, the moderator gives you the floor.
step-vote = 🗳️ { $name }, whom do you vote against?
step-trial_vote = ⚖️ { $name }, acquit or convict { $suspect }?
step-vote_reminded = ⏰ { $name }, vote now, or it is a foul.
step-open_vote = 🗳️ Talk it over and vote: 🔴 to hang, 🔵 to defend. You must vote, and may change your vote until time is up.
step-parting = 💣 { $name }, press **My move** or use the menu in your DMs.

## What happened

voted-vote = { $a } votes against { $b }.
voted-abstain = { $a } abstains.
voted-acquit = 👍 { $a } votes to acquit.
voted-convict = 👎 { $a } votes to convict.
event-died = 💀 { $a } leaves the game.
event-removed = 🚪 The moderator removes { $a } from the game.
event-with-role = { $text } Role: **{ $role }**.
event-convicted = ⚖️ The town convicts { $a }.
event-convicted-silent = ⚖️ The town convicts { $a }. There is no last word.
event-revived = ✨ { $a } returns to the game.
event-revealed = 🔎 The town learns { $a }'s role: **{ $role }**.
event-silenced = 🚫 { $names } cannot vote today.
event-role-changed = 🎭 { $a } has a new role: **{ $role }**.
event-own-role-changed = 🎭 Your role is now **{ $role }**.
event-order-dropped = Your move no longer stands. You may choose again.
event-vote-dropped = { $a }'s vote no longer counts.
event-runoff = ⚖️ A runoff between { $names }.
event-trial = ⚖️ { $a } is the suspect. After the defence the town decides.
event-tally = { $ballot ->
        [runoff] 📊 The runoff's votes:
        [trial] 📊 The votes at the trial:
       *[other] 📊 The day's votes:
    }
event-tally-void = 📊 Voting ends without a count. These votes were cast:
event-called = The moderator ends the game and declares the result.
event-left-kicked = The moderator removes **{ $name }** from the lobby.
event-left-nickname = **{ $name }** is dropped for not changing the nickname (clause 1.4).
event-theme = 🎨 Tonight's theme: **{ $theme }**.
event-theme-lot = 🎨 No theme leads, so one is picked at random. Tonight's theme: **{ $theme }**.
event-turn-missed = { $a } casts no vote.
event-foul = ⚠️ Foul { $number } for { $a }.
event-foul-speech = ⚠️ Foul { $number } for { $a }, which costs the next speech.
event-question = The bribe: “{ $question }” { $answer ->
        [yes] The answer is **yes**.
        [no] The answer is **no**.
       *[refused] The moderator will not answer that.
    }
event-to-moderator = For the moderator
event-time-added = ⏳ The moderator adds { $time }.
event-paused = ⏸️ The game is paused.
event-released = ⏸️ The game is paused, and nobody is muted. The moderator goes on with `/host resume`.
event-resumed = ▶️ The game goes on.
event-substituted = 🔄 { $a } takes over the seat and the role from **{ $former }**.
event-handed-over = 🎩 { $moderator } moderates from now on.
event-undone = ↩️ The moderator takes back the last step: { $what }. The board shows where the game stands.
event-aborted-moderator = 🛑 The moderator has ended the game.
event-aborted-empty = 🛑 Everyone has left, so the lobby is closed.
event-aborted-expired = 🛑 Nothing has happened for too long, so the game is closed.
event-aborted-deserted = 🛑 Everyone has left, so the game is closed.
event-aborted-removed = 🛑 I am no longer on this server, so the game is closed.
moment-timer = time running out
moment-skip = a skip
moment-done = the end of a speech
moment-vote = a vote
moment-move = a move
moment-foul = a foul
moment-removal = a removal
moment-interlude = a break in the queue
announce-nickname_rejected = 🏷️ { $a }, the moderator turns down that nickname. Please take another.
announce-nickname_refused = 🏷️ { $a }, this server does not allow that nickname. Please take another.
announce-turn_absent = 🔌 { $a } is not in voice. The turn passes in a few seconds, with no foul.
announce-back_to_lobby = The table no longer fits the cast, so the lobby is open again.
announce-speech_forfeited = { $a } misses this speech because of three fouls.
announce-move_lapsed = Your queued move is no longer valid. You may choose again.
announce-remember_vote = You have not voted yet. A missed vote is 2 red votes against you.
announce-remember_order = You have made no move for tonight yet.

## Cards, menus and receipts

card-title = 🎭 Your role: { $role }
card-seat = You are { $name } in { $place }.
card-side = Side: **{ $side }**
card-dead = 💀 You are out of the game, and still win with your side. Until the end you cannot write in the game's channel. Commands still work in my DMs.
card-how = How to play it
card-does = What it does
card-allies = With you
card-line = I pass your DMs on to your team, and to no other player. A DM that is a move is taken as your move instead; `/say` is always chat.
card-lines = You have two team chats. DM me or use `/say`, and choose one for each message.
card-footer = /role shows this again · /rules explains any role
history-order = Your move: { $move }
inbox-empty = There are no messages for you.
menu-heading = **{ $phase }** · { $place }
menu-standing = ✅ Your current move: { $move }
menu-ahead = 🌙 You can submit tonight's move now, and change it until moves close.
menu-change = To change it, choose again.
menu-move = What will you do?
menu-vote = How do you vote?
forum-menu-vote = Choose the colour of your vote, and then the player.
menu-choose = Choose…
menu-choose-player = Choose a player…
menu-confirm =
    { $move }
    This takes effect at once and cannot be taken back. Go ahead?
menu-which = { $move }: whom do you mean by “{ $typed }”?
menu-which-vote = How do you vote on { $name }?
receipt-order =
    ✅ Accepted for { $place }: { $move }
    You can change your mind while the night lasts.
forum-receipt-order =
    ✅ Accepted for { $place }: { $move }
    You can change your mind until moves close.
receipt-ahead =
    ✅ Queued for tonight in { $place }: { $move }
    At nightfall I will make sure that it is still possible.
receipt-held =
    ✅ Accepted: { $move }
    It takes effect as soon as the last word ends.
receipt-instant = ✅ Done: { $move }
receipt-vote = ✅ Your vote is in: { $move }
receipt-changeable-vote =
    ✅ Your vote is in: { $move }
    You can change it until voting closes.
dm-no-game = You have no seat in a game now, so this went to nobody. Join one on a server, and your role will come here. `/rules` explains the game.
dm-which-line = Who is this for?
ending-winners = 🏆 Winners
ending-others = The others
ending-roles = Who was who
ending-aborted = Ended without a winner
rules-overview =
    Night and day take turns. At night those with a move make it in secret; by day the town talks and votes someone out.

    Ask about any role or clause: `/rules topic:doctor`. Your own role: `/role`. Your move: `/act`. Your vote: `/vote`.
forum-rules-overview =
    Night and day take turns. At night those with a move make it in secret; by day the town talks and votes on whom to hang.

    Ask about any role or clause: `/rules topic:doctor`. Your own role: `/role`. Your move: `/act`. Your vote: `/vote`.
rules-roles = Roles
rules-rule = The rule
rules-clause = Clause { $clause }

## Short answers

done = ✅ Done.
done-cancelled = Cancelled. Nothing has changed.
done-joined = ✅ You have a seat.
done-joined-voice = ✅ You have a seat. We play in { $voice }.
done-left = You have left the table.
done-theme-voted = ✅ Your vote: **{ $theme }**.
done-nickname = ✅ Tonight you are **{ $name }**.
done-queued = ✅ You are at the end of the queue.
done-told = ✅ Passed to the moderator in private.

## Buttons

button-join = ✋ Join
button-join_late = ✋ Join late
button-leave = Leave
button-start = ▶️ Start
button-cast = Cast
button-panel = ⚙️ Moderator
button-board = 📌 Board
button-to_game = 📌 Back to the game
button-suggest = ✏️ Suggest one
button-any_nickname = 🎲 Give me one
button-own_nickname = ✏️ Type my own
button-menu = 🎯 My move
button-ahead = 🌙 Tonight's move
button-inbox = 🎭 Role & inbox
button-ballot = 🗳️ Vote
button-done = ✅ I'm done
button-ask_floor = ✋ Ask to speak
button-send = ✅ That's all
button-write = ✏️ Write it
button-back = ← Back
button-cancel = Cancel
button-confirm = Yes, do it
button-rematch = 🔁 Play again
