# An evening of several games: playing again, the line for the next game, the score.

refusal-number_on_several_servers = You have played a game with that number on several servers. Pick it from the list, or ask on its server.
refusal-series_closed = The evening is closed already. **Play again** or `/startgame` begins a new one.
refusal-series_in_game = A game is under way. Close the evening after it, or end it with `/host abort`.
refusal-already_in_line = You are in the line for the next game already. `/leave` takes you out of it.
refusal-line_full = The line for the next game is full: { $number } are waiting.
refusal-no_timers_daily = A daily game has no timers: its deadlines keep their hours.
refusal-no_fitting_nickname = I have no nicknames for this theme. Press **Type my own**.
refusal-not_alone = Others have sat down, so you are not alone. Fill the table with `/player computers`, and press **Start**.

command-host-close = close
    .about = Close the evening: post its score and give names back
command-host-timers = timers
    .about = Choose quick, standard or relaxed timers for this game
    .preset = preset
    .preset-about = It counts from the next turn, and stays when you play again
choice-tempo-quick = Quick
choice-tempo-standard = Standard
choice-tempo-relaxed = Relaxed

button-tempo-quick = ⏱️ Quick timers
button-tempo-standard = ⏱️ Standard timers
button-tempo-relaxed = ⏱️ Relaxed timers
button-close_series = Close the evening
button-new_theme = 🎨 New theme
button-next_game = ➕ Next game
button-alone = 🤖 Try it alone

lobby-theme-kept = Theme: **{ $theme }**, with the same nicknames.
board-nicknames_typed = Think of a nickname that fits the theme, and press **Type my own**. You get your old one back when the evening ends, or when you leave voice after a game.
rename-yourself-freely = Discord does not let me rename you, so please take a nickname yourself: tap the server's name, then **Edit Per-server Profile**. I will notice the change.
cast-favours-town = ⚠️ Lopsided: this cast heavily favours the town.
cast-favours-enemies = ⚠️ Lopsided: the town has little chance with this cast.
panel-line = In line for the next game: { $names }
substitute-in-line = In line for the next game
announce-played_out = 🤖 Only computer players are left, so they play on at once.

done-in-line = ✅ The roles are dealt, so you are in line for the next game, as number { $number }. You may also be asked to take over a seat in this one.
done-left-line = You have left the line for the next game.
done-theme-set = ✅ The theme is **{ $theme }**.
done-series-closed = ✅ The evening is closed. Everyone gets their own name back.
done-alone = ✅ Computer players have taken the other seats. Your role is in your DMs.

score-running = 📊 Tonight, after { $number ->
        [one] { $number } game
       *[other] { $number } games
    }
score-wins = { $number ->
        [one] { $number } win
       *[other] { $number } wins
    }
score-summary = 🌃 The evening is over
score-games = { $number ->
        [one] We played { $number } game.
       *[other] We played { $number } games.
    }
score-players = Wins
score-of = { $wins } of { $games }
