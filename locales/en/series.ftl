# An evening of several games: playing again, the line for the next game, the score.

refusal-number_on_several_servers = You have played a game with that number on several servers. Pick it from the list, or ask on its server.
