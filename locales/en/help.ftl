command-help = help
    .about = What you can do right now

help-title = 🌙 What you can do now
help-idle = I host Mafia. A moderator opens a lobby or announces an evening, and you press a button to play.
help-outsider = There is a game here. Press **Join** to take a seat, or after the deal to line up for the next game. Where the board has a **Graveyard** button, it lets you guess the mafia and chat with the dead.
help-waiting = You are in line for the next game, and may be asked to take over a seat in this one, unless you enter the graveyard's chat.
help-host = You are running this game. The panel has the buttons that you need at each step.
help-lobby = You have a seat. Your role will come by DM once the moderator starts the game.
help-living = You are in the game. The board at the bottom of the channel has the buttons for this moment, and night moves are made in DMs.
help-dead = You are out of this game, but you still win with your side. Keep what you know from the living. Where the board has a **Graveyard** button, it leads to the chat of the dead.
help-section =
    { $section ->
        [hosting] Running a game
        [moderator] As a moderator
        [manager] As a manager of the server
        [anyone] At any time
       *[other] In this game
    }
