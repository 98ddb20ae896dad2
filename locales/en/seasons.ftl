command-season = season
    .about = Start or close a season
command-season-start = start
    .about = Start a season, in which everyone begins level
    .name = name
    .name-about = A name for it, such as Winter
command-season-close = close
    .about = Close the season, and post its champion and awards here

season-all-time = All time
season-name = Season { $number }
season-started = ✅ **{ $name }** has begun. Everyone starts level, and the all-time table goes on.
season-sure = Close **{ $name }**, and post its results in this channel? It cannot be reopened, and a game that is still running will not count in it.
button-close_season = Yes, close it
season-closed = ✅ The season is closed. `/season start` begins the next.
season-closed-empty = ✅ The season is closed. No game counted in it, so I posted nothing.
season-over = 🏁 { $name }: the results
season-span =
    { $dates } · { $number } { $number ->
        [one] game
       *[other] games
    }
season-champion =
    🏆 { $count ->
        [1] Champion
       *[other] Champions
    }: **{ $names }** · { $rating } · { $rules }
season-awards = Awards
season-hosts = Thank you for hosting
season-host =
    { $host } · { $number } { $number ->
        [one] game
       *[other] games
    }
award-best_votes = ⭐ The table's favourite: **{ $names }** · votes for best player: { $number }
award-right_votes = 🔎 Sharpest eye: **{ $names }** · votes against the town's enemies: { $number }
award-saves = 🩺 Guardian angel: **{ $names }** · lives saved: { $number }
award-wins_against_town = 🎩 Terror of the town: **{ $names }** · wins against it: { $number }
award-games = 🪑 Always at the table: **{ $names }** · games: { $number }
refusal-season_open = A season is open already. Close it first with `/season close`.
refusal-no_season = No season is open. `/season start` begins one.
refusal-season_closed = That season is closed already. `/leaderboard` with its `season` option shows the results, and can post them.
refusal-unknown_season = This server has no such season. Pick one from the list.
refusal-no_games_in_season = No game counts in that season under these rules.

## The leaderboard's picture

button-post_table = Post as a picture
table-posted = ✅ Posted.
table-wins = wins/games
table-rating = rating
table-player = Player

## The best player

button-best_player = ⭐ Best player
best-ask = Who played best? You can change your vote within an hour of the game's end.
best-pick = Pick a player…
best-voted = ✅ Your vote goes to **{ $name }**.
best-leads =
    { $count ->
        [1] Best player
       *[other] Best players
    }: { $names }
refusal-not_at_that_table = Only those for whom this game counts can vote for its best player.
refusal-best_vote_closed = The vote closed an hour after the game.
