## `nocturne demo`

demo-opening =
    This is the real bot in a simulated Discord, with { $players } at the table (seed { $seed }).
    Below is the game's channel, and what is said aloud. The calls of each speaker and voter are left out.
demo-closing = Another evening: --seed with any other number. To take a seat yourself: nocturne demo --play
demo-closing-played = Thank you for playing. The same deal again: --seed { $seed }
demo-exported = The game is saved. To go through it again: nocturne replay "{ $file }"
demo-in-seconds = in { $seconds } s
demo-speech = 🎙️ { $name }: { $words }
demo-plan = My choice tonight. { $verb }: { $names }

## `nocturne demo --play`

demo-your-name = Newcomer
demo-play-help =
    Lines marked ✉ are for you alone. The clock stands still while you think. At any question you can type:
    /role  your role and what you have learned      /board  who is alive
    /rules doctor  any role or clause               /act  your move, if it can be made at any hour
    /say words  write on the mafia's line           /quit  leave the table
    The others judge you by your votes and moves: they do not read what you write.
demo-ask-begin = Press Enter when you have read your role.
demo-ask-speech = You have the floor. Say something, or just press Enter.
demo-ask-sleep = You have no move tonight. Press Enter to sleep until morning.
demo-ask-choice = Type a number, or press Enter to follow the hint: { $hint }
demo-ask-choice-or-wait = Type a number, or press Enter to follow the hint: do nothing for now.
demo-ask-again = That is not on the menu. Type one of its numbers, press Enter to follow the hint, or type /help.
demo-ask-question = Type your question.
demo-you-are-out = You are out of the game, and still win if your side does. Watch how it ends.
demo-input-ended = The input has ended, so a computer player makes your moves from here on.
demo-command-help = help
demo-command-role = role
demo-command-board = board
demo-command-rules = rules
demo-command-say = say
demo-command-act = act
demo-command-quit = quit
