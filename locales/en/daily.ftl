## Deadlines

deadlines-daily = 🕙 Every day votes close at { $votes } and night moves at { $orders }, { $zone } time.
deadlines-daily-call = After night moves close, the reanimator has { $minutes } min, until { $time }.
deadlines-report = The night's report comes at { $time }.
deadlines-report-by = The night's report follows by { $time }.
deadlines-of-game = **This game's deadlines**
deadlines-of-server = **Deadlines for this server's new daily games**
deadlines-of-server-too = New daily games on this server get them too.
setup-deadlines = Daily games (/host deadlines)
words-at-once = at once, now, immediately, auto, -
event-rescheduled = **The moderator has changed the deadlines.**
reminder-votes = ⏰ Voting in { $place } closes at { $time }.
reminder-orders = ⏰ Night moves in { $place } close at { $time }.
board-report = Night moves are closed. The report comes next.
panel-report = Night moves are closed. **Next** posts the report now.
refusal-unknown_hour = I cannot read “{ $typed }” as a time of day. Write it like `21:00` or `9pm`.
refusal-no_deadlines_live = This game runs on timers, which `/host timers` sets. To set the deadlines of new daily games, add `for_server:True`.
refusal-night_too_short = Night moves must close at least { $number } minutes after votes do, so that a move aimed at the hanged player can be changed. Set `orders` later.
refusal-report_too_early = The report must come at least { $number } minutes after night moves close, to leave the reanimator time. Set `report` later, or to `at once`.
refusal-day_too_short = These times leave less than two hours between the report and the next count. Votes close first, then night moves, and then comes the report. Times are on the 24-hour clock.

## Votes

step-typed-votes = A vote typed in the channel does not count: press **Vote** or use `/vote`.
button-trail = 📜 Vote log
trail-title = 📜 Vote log: { $day }
trail-heading = 📜 How the votes came in:
trail-heading-cut = 📜 How the votes came in, with each player's last { $number } (**Vote log** has them all):
trail-instead = was { $vote }
trail-entered = entered by the moderator
trail-dropped = void after a removal
trail-empty = Nobody has voted yet.
legend-entered = vote entered by the moderator
tally-penalty = { $number } for not voting
day-result = { $day }: the verdict
tally-weights = Votes are shown as equal here, but some secretly count for more, or for nothing.
tally-lapsed = not counted: the player is removed

## The reanimator's list

list-save = Save → { $names } (the first of them who is about to die)
prompt-save-list = List whom to save, in order of priority, and you will not need to be online for your call. Who comes first?
prompt-save-list-more = If nobody on the list so far is about to die, who comes next?
receipt-save-list =
    ✅ Your list for tonight is in ({ $place }).
    { $move }
    If you are online at your call, you can still choose someone else.
refusal-listed_twice = Name each player only once.
announce-remember_list = You have left no list. Leave one now, or be online for your call when moves close.
announce-save_list_used = By your list, you save { $a }. You can choose someone else until the call ends.

## The game's name, channel and story

game-name = 🏷️ The game's name: **{ $name }**
game-no-name = 🏷️ The game has no name.
writers-everyone = ✏️ Everyone but the dead may write in the game's channel.
writers-not_replaced = ✏️ The dead and replaced players cannot write in the game's channel.
writers-players = ✏️ During the game, only living players and moderators may write in its channel.
announce-trouble_outsiders = ⚠️ Discord does not let me keep outsiders from writing in the game's channel. In that channel's settings, allow my role Manage Permissions.
announce-trouble_shut = ⚠️ I have lost Manage Permissions in the game's channel, which is closed to outsiders. It stays closed, even after the game, until you give that permission back.
lines-read = 👁️ The moderator reads the team chats.
lines-not-read = 🔒 The moderator does not read the team chats.
refusal-too_late_to_read_lines = The players must know from the start that you read their team chats, and the roles are dealt already. You can turn it on in the next game's lobby.
talk-earlier = **Your team chat so far**
button-own_story = 🖋️ Add your story
form-story = Your story
    .field = It opens the next night's report
done-story = ✅ Your story will open the next night's report. To change it, open the form again.
done-no-story = ✅ The next report will have no story of yours.
panel-story = 🖋️ A story is ready for the next report.
report-nobody-died = Nobody died last night.
announce-report_ready = 🌙 The night is resolved, and the report will be posted on schedule. { $count ->
        [0] Nobody dies.
       *[other] Dying tonight: { $names }.
    } You can still write a story for it.

## Missed votes

panel-missed = { $number ->
        [one] ⛔ missed { $number } vote
       *[other] ⛔ missed { $number } votes
    }
panel-no-vote = ⏳ has not voted
missed-vote-warning = ⚠️ { $names } will be removed for one more missed vote.
button-forgive = 🕊️ Forgive the miss
moment-forgiveness = forgiving a missed vote
refusal-nothing_to_forgive = { $a } has no missed vote to forgive. A miss is counted when voting closes.

## Moves that the moderator enters

button-enter-ballot = ✍️ Enter a vote
button-enter-menu = ✍️ Enter a move
entering-for = ✍️ You are acting for { $a }.
entering-what = What do you enter?
entering-unread = I cannot read that as a vote or a move of this player's. Choose it from the menu.
entering-nothing = This player has no vote or move right now.
receipt-entered-vote =
    ✅ The vote is entered.
    { $move }
    Everyone sees that you entered this vote.
receipt-entered-order =
    ✅ Entered: { $move }
    Until the game is over, only this player knows that you entered it.
event-entered-vote = ✍️ The moderator has entered your vote.
    { $move }
event-entered-order = ✍️ The moderator has entered your move: { $move }
story-substituted = 🔄 { $a } replaces **{ $former }**
outcome-entered = entered by the moderator

## When a game may be called

proposal-decided = 🏁 The game looks decided for **{ $side }**: the others can neither kill nor outvote that side. You can declare the result now, or let them play on.
proposal-duel = 🏁 It is one against one, so a vote is unlikely to settle it. You can declare a result now, or let them play on.
proposal-stuck = 🏁 Nobody has died for three days and nights. After five, the game is a draw. You can declare a result now, or let them play on.

## Commands

command-host-deadlines = deadlines
    .about = Set the hours of this daily game, or the server's default
    .votes = votes
    .votes-about = When votes close, such as 21:00
    .orders = orders
    .orders-about = When night moves close, such as 21:30
    .reanimator = reanimator
    .reanimator-about = The reanimator's minutes after night moves close
    .report = report
    .report-about = When the night's report is posted: a time, or “at once”
    .for_server = for_server
    .for_server-about = Make these the default for new games too

command-host-game = game
    .about = Name the game, and choose who writes and who reads
    .name = name
    .name-about = The game's name; a dash removes it
    .writers = writers
    .writers-about = Who may write in the game's channel
    .team_chats = team_chats
    .team_chats-about = Whether you read them; choose before the deal

command-host-story = story
    .about = Write your own story for the next night's report

command-player-move = move
    .about = Enter a vote or a move for a player
    .player = player
    .player-about = A name or a seat's number
    .move = move
    .move-about = In words, such as “red Nova”; a menu opens if left out

command-player-forgive = forgive
    .about = Forgive a player's missed vote
    .player = player
    .player-about = A name or a seat's number

choice-writers-everyone = Everyone but the dead
choice-writers-not_replaced = Everyone but the dead and replaced players
choice-writers-players = Only living players and moderators
choice-lines-read = I read them, and the players are told
choice-lines-not-read = I do not read them
