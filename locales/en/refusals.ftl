## Trouble of the bot's own

refusal-storage = I could not save that, so it has not been accepted. Please try again in a moment.
refusal-discord = Discord is not answering me properly. Look at the board or at `/role`, and try again if nothing has changed.
refusal-fault = Something went wrong on my side. Look at the board, and try again if nothing has changed.
refusal-stopping = I am restarting. Look at the board in a minute, and try again if nothing has changed.
refusal-too_fast = That is too much at once. Wait a few seconds and try again.

## Finding the game

refusal-server_only = This works only on the game's server.
refusal-no_game = There is no game here. A moderator opens one with `/startgame`.
refusal-game_elsewhere = There is no game in this channel. Try { $places }.
refusal-which_game = You have more than one game. Do this in that game's channel, or with the buttons under my messages about it.
refusal-game_over = That game is over.
refusal-moved_on = The game has moved on since then, so nothing has changed.
refusal-not_playing = You have no seat in this game.
refusal-not_dealt = Roles have not been dealt yet.
refusal-already_dealt = Roles are already dealt. Change this before the next game.
refusal-already_started = The game has already been started. The board shows where it stands.
refusal-too_late_to_kick = Roles are already dealt. To take a player out now, use `/player remove` or `/player substitute`.

## Who may

refusal-moderators_only = Only members with the role **{ $name }** can do this.
refusal-they_lack_the_role = That member needs the role **{ $name }** first.
refusal-no_moderator_role = This server has no moderator role yet. Someone who manages the server can choose or create one with `/setup`.
refusal-managers_only = This takes the Manage Server permission.
refusal-not_this_games_moderator = This is for the game's own moderator.
refusal-moderator_plays = A moderator who plays cannot do this: it would give away a secret.
refusal-already_moderator = That member already moderates this game.

## Opening a game

refusal-missing_permissions =
    I am missing permissions. Give me these and try again:
    { $missing }
refusal-not_a_text_channel = Run this in an ordinary text channel, not in a thread or a forum.
refusal-no_voice_channel = I need a voice channel. Join one first, or name it in the `voice` option.
refusal-voice_rules = These rules are played live, in voice. To play in writing, choose a forum ruleset.
refusal-voice_or_text = A daily or text-only game has no voice channel. Leave out one of the two options.
refusal-channel_taken = Another game is using this text or voice channel. Choose a different one, or end that game with `/host abort`.

## Seats

refusal-already_seated = You already have a seat.
refusal-seated_elsewhere = One person can sit in only one live game at a time. Leave the other game first, or wait for its end.
refusal-lobby_closed = The lobby is closed. You can follow this game, or join the next.
refusal-table_full = The table is full: it has { $number } seats.
refusal-few_seats_left = There is room for only { $number } more.
refusal-too_late_for_computers = The table is closed. Once roles are dealt, `/player substitute` can put a computer in a player's seat.
refusal-knows_secrets = Nobody who has held a seat in this game or seen its secrets can take a seat.
refusal-no_bots = Choose a person, not a bot.
refusal-blacklisted = You cannot join: this account is on the server's blacklist ({ $until }). Reason: { $reason }
refusal-not_blacklisted = That member is not on the blacklist.
refusal-dms_closed = Roles go out by DM, and mine do not get through. Tap the server's name, open **Privacy Settings**, turn on **Direct Messages**, check that I am not blocked, and try again.
refusal-dm_failed = Discord would not let me send the test DM just now. Try again in a moment.
refusal-cannot_leave = Roles are dealt, so you cannot just leave. Ask the moderator for a substitute with `/tell`.
refusal-free_to_go = You are out of the game and free to go. The seat stays yours until the end, so that you can win with your side.
refusal-not_seated = That person has no seat in this game.
refusal-not_alive = That player is already out of the game.
refusal-too_few = { $number ->
        [one] A game needs at least { $number } player.
       *[other] A game needs at least { $number } players.
    } Wait for more, or fill seats with `/player computers`.

## The cast

refusal-cast_too_large = { $number ->
        [one] The cast is for { $number } player
       *[other] The cast is for { $number } players
    }, and fewer are seated. Wait for more, or change it with `/cast edit`.
refusal-unknown_role = These rules have no role “{ $typed }”. `/rules` lists them; put commas between roles.
refusal-unknown_cast = No cast is saved under that name. Pick one from the list as you type.
refusal-cast_of_other_rules = That cast was saved for other rules: { $ruleset }.
refusal-too_many_casts = A server can keep { $number } casts. Delete one with `/cast delete` first.
refusal-no_mayor = These rules have no mayor.

## The theme and nicknames

refusal-theme_not_now = The theme vote opens only from the lobby.
refusal-theme_is_open = The theme vote is already open. The players pick on the board.
refusal-theme_closed = No theme vote is open.
refusal-bad_suggestion = A theme's name takes 1 to { $number } visible characters.
refusal-one_suggestion = Each player has one suggestion. Vote for a theme on the list.
refusal-no_nickname_check = No nickname check is open.
refusal-nickname_too_long = A nickname has at most { $number } characters. Take a shorter one.
refusal-nickname_invisible = That nickname cannot be seen. Take one with letters in it.
refusal-nickname_unchanged = That is your usual name. Take one that fits the theme.
refusal-nickname_rejected = The moderator has turned that nickname down. Take another.
refusal-nickname_taken = Someone at the table has that nickname, or one that looks the same. Take another.
refusal-nickname_refused = Discord would not set that nickname. Take another, or change it yourself in your server profile.
refusal-computers_nickname = The check does not apply to a computer player.
refusal-no_free_nickname = I have run out of nicknames. Type your own.

## Moves, votes and the floor

refusal-you_are_dead = You are out of the game.
refusal-too_late = Too late: that night or ballot is closed, and this does not count for the next.
refusal-no_move_now = You have no move to make now. `/role` says when you do.
refusal-no_vote_now = You have no vote to cast now.
refusal-not_your_turn = Votes go in queue order. I will call you when it is your turn.
refusal-no_free_question = The moderator is playing, so a question in free words cannot be asked. Choose one from the menu.
refusal-unknown_player = Nobody at the table is called “{ $typed }”. Use the seat's number, or pick from the list.
refusal-unclear_player = That may be { $players }. Use the seat's number with a # before it, or pick from the list.
refusal-unknown_word = I do not know “{ $typed }” here. Pick from the list, or run `/act` alone for the menu.
refusal-unknown_topic = No role or clause is called “{ $typed }”. Pick one from the list as you type.
refusal-not_your_floor = You do not have the floor.
refusal-queue_is_fixed = During a vote the queue cannot change.
refusal-no_discussion = You can ask for the floor only while the queue is speaking.
forum-refusal-no_discussion = These rules have no queue: by day the living talk when they like.
refusal-already_queued = Your turn is still to come.
refusal-asked_once = You cannot join this discussion's queue again. The moderator can still give you the floor.
refusal-no_line = You have no team chat, so this went to nobody. For a move, write the action and the player, or use `/act`. To reach the moderator, use `/tell`.
refusal-line_is_empty = Nobody else is left in your team chat.
refusal-which_line = You have more than one team chat. Choose one in the `line` option.
refusal-which_clan = You make that move in each clan. Pick the clan from the list, or run `/act` alone for the menu.
refusal-bad_text = Write 1 to { $number } characters of text.

## The moderator's tools

refusal-night_is_fixed = A night has a fixed length and cannot be skipped: a short one would give roles away.
refusal-parting_is_fixed = These 30 seconds belong to the convicted player, and cannot be cut short.
refusal-use_start = The game has not begun. Press **Start** when everyone is in.
refusal-already_paused = The game is already paused.
refusal-not_paused = The game is not paused.
refusal-not_at_night = Nobody speaks at night. Wait for the morning.
refusal-no_voice = This game is played in writing, so there is no floor or voice channel.
refusal-no_music = This game has no music now.
refusal-nothing_to_undo = There is no step to take back. The deal itself cannot be undone.
refusal-unknown_side = No such side can win this game. Pick one from the list.
refusal-unknown_time_zone = I do not know that time zone. Type a city, such as Berlin, and pick from the list.
refusal-timer_needs_seconds = To change a timer, give both `timer` and `seconds`.
refusal-cannot_create_role = I need Manage Roles to create a role. Give me that, or choose an existing role in `moderator_role`.
