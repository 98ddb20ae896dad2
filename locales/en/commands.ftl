# The keys are explained in bot/discord/command_texts.py.

command-startgame = startgame
    .about = Open a lobby for a game of Mafia
    .ruleset = ruleset
    .ruleset-about = Which rules to play; No Music - No Life if left out
    .pace = pace
    .pace-about = Live, on short timers, or one night and day in 24 hours
    .voice = voice
    .voice-about = The voice channel; yours if left out
    .text_only = text_only
    .text_only-about = Play a forum ruleset in writing, without voice
    .timers = timers
    .timers-about = How much time speeches, votes and nights get; standard if left out

command-join = join
    .about = Take a seat, or after the deal join the line for the next game

command-leave = leave
    .about = Give up your seat before roles are dealt

command-theme = theme
    .about = Open the theme vote, suggest a theme, or set one
    .suggestion = suggestion
    .suggestion-about = Your own theme, while the vote is open
    .choose = choose
    .choose-about = For the moderator: set this theme, without a vote

command-nickname = nickname
    .about = Take a nickname for tonight
    .name = name
    .name-about = Your nickname; I pick a themed one if left out

command-act = act
    .about = Make your move, in private
    .action = action
    .action-about = What to do; a menu opens if left out
    .target = target
    .target-about = On whom
    .second = second
    .second-about = A second name or word, if the move takes one
    .third = third
    .third-about = A third name or word
    .fourth = fourth
    .fourth-about = A fourth name or word
    .fifth = fifth
    .fifth-about = A fifth name or word

command-vote = vote
    .about = Cast your vote
    .choice = choice
    .choice-about = Your vote; a menu opens if left out

command-done = done
    .about = Finish your speech

command-floor = floor
    .about = Ask to speak once more

command-board = board
    .about = Show the board, with a link to it

command-role = role
    .about = Show your role and what you have learned

command-inbox = inbox
    .about = Show your private messages and menu here

command-tell = tell
    .about = Write to the moderator in private
    .text = text
    .text-about = What to tell the moderator

command-say = say
    .about = Write in your team chat, or in the graveyard's
    .text = text
    .text-about = What to say
    .line = line
    .line-about = Which line, if you have two

command-rules = rules
    .about = Explain a role or a clause
    .topic = topic
    .topic-about = A role, or a clause such as 3.4
    .ruleset = ruleset
    .ruleset-about = Which rules; your game's if left out

command-release = release
    .about = Unmute everyone whom the bot has muted

command-setup = setup
    .about = Show or change this server's settings
    .language = language
    .language-about = The language of new games
    .moderator_role = moderator_role
    .moderator_role-about = Who may start and run games
    .create_role = create_role
    .create_role-about = Create a moderator role and give it to you
    .narrator = narrator
    .narrator-about = Whether the bot announces the game aloud in the voice channel
    .graveyard = graveyard
    .graveyard-about = Whether the dead and the spectators have a chat and guess the mafia
    .muting = muting
    .muting-about = How strictly the bot mutes
    .mafia_wins = mafia_wins
    .mafia_wins-about = When the mafia win in No Music - No Life
    .time_zone = time_zone
    .time_zone-about = For the deadlines of daily games
    .timer = timer
    .timer-about = Which timer to change
    .seconds = seconds
    .seconds-about = That timer's new length

command-cast = cast
    .about = Choose the roles for a game

command-cast-edit = edit
    .about = Build the cast from the catalogue
    .roles = roles
    .roles-about = Or type it: don, mafia x2, doctor

command-cast-save = save
    .about = Keep the lobby's cast under a name
    .name = name
    .name-about = A name for it

command-cast-load = load
    .about = Use a saved cast
    .name = name
    .name-about = Which one

command-cast-delete = delete
    .about = Delete a saved cast
    .name = name
    .name-about = Which one

command-host = host
    .about = Run the game

command-host-panel = panel
    .about = Open your private panel

command-host-start = start
    .about = Close the lobby and begin

command-host-pause = pause
    .about = Stop the clock

command-host-resume = resume
    .about = Start the clock again

command-host-time = time
    .about = Add time to this step
    .seconds = seconds
    .seconds-about = How much; 30 if left out, or an hour in a daily game

command-host-skip = skip
    .about = End this step now

command-host-floor = floor
    .about = Give anyone the floor
    .member = member
    .member-about = Who is to speak
    .seconds = seconds
    .seconds-about = For how long; as a speech if left out

command-host-discussion = discussion
    .about = Let all the living talk for a while
    .seconds = seconds
    .seconds-about = For how long; 120 if left out

command-host-undo = undo
    .about = Take back the last step

command-host-abort = abort
    .about = End the game without a winner

command-host-result = result
    .about = Call the result of a decided game
    .winner = winner
    .winner-about = The side that wins, or a draw

command-host-handover = handover
    .about = Hand the game to another moderator
    .member = member
    .member-about = The new moderator

command-host-move = move
    .about = Go on with your game in this channel
    .voice = voice
    .voice-about = A new voice channel

command-host-music = music
    .about = Skip a track or set the volume
    .action = action
    .action-about = What to do

command-player = player
    .about = Do something about a player

command-player-kick = kick
    .about = Take a player off the table before the deal
    .player = player
    .player-about = A name or a seat's number

command-player-nickname = nickname
    .about = Accept or reject a nickname
    .player = player
    .player-about = A name or a seat's number
    .verdict = verdict
    .verdict-about = Your call

command-player-mayor = mayor
    .about = Name the first mayor, before the deal
    .player = player
    .player-about = A name or a seat's number

command-player-foul = foul
    .about = Give a foul
    .player = player
    .player-about = A name or a seat's number

command-player-remove = remove
    .about = Remove a player from the game
    .player = player
    .player-about = A name or a seat's number

command-player-substitute = substitute
    .about = Give a player's seat and role to someone else
    .player = player
    .player-about = Who leaves
    .member = member
    .member-about = Who comes in; a list opens if left out

command-player-computers = computers
    .about = Fill empty seats with computer players
    .number = number
    .number-about = How many; as many as are missing if left out

command-blacklist = blacklist
    .about = Who may not play on this server

command-blacklist-add = add
    .about = Bar someone from games
    .member = member
    .member-about = Whom
    .reason = reason
    .reason-about = Why; they will see it
    .days = days
    .days-about = For how many days; until pardoned if left out

command-blacklist-pardon = pardon
    .about = Let someone play again
    .member = member
    .member-about = Whom

command-blacklist-list = list
    .about = Show the blacklist

## Choices

choice-nmnl = No Music - No Life
choice-forum = Forum rules
choice-forum49 = Game No. 49
choice-live = Live
choice-daily = Daily
choice-en = English
choice-ru = Русский
choice-strict = Only the speaker is heard
choice-relaxed = Only at night, the dead and spectators
choice-off = Nobody is muted
choice-majority = When they outnumber the rest
choice-parity = At equal numbers
choice-waive = Accept it as it is
choice-reject = Reject it
choice-next_track = Next track
choice-quiet = Volume: quiet
choice-medium = Volume: medium
choice-loud = Volume: loud
choice-timer-theme = Theme vote
choice-timer-nicknames = Nickname check
choice-timer-roles = Reading roles
choice-timer-introduction = Introduction
choice-timer-night = Night
choice-timer-call = Reanimator's call
choice-timer-dawn = Morning report
choice-timer-speech = Speech
choice-timer-vote = Turn to vote
choice-timer-runoff_speech = Speech before a runoff
choice-timer-defence = Defence
choice-timer-last_word = Last word
choice-timer-open_vote = Forum day
choice-timer-grace = Wait for a disconnected player
