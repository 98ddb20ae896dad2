## Commands

command-stats = stats
    .about = A player's rating, and wins by side and role
    .member = member
    .member-about = Whose; your own if left out
    .ruleset = ruleset
    .ruleset-about = Which rules; those of the last game here if left out
command-leaderboard = leaderboard
    .about = The best players of this server
    .ruleset = ruleset
    .ruleset-about = { command-stats.ruleset-about }
    .season = season
    .season-about = Which season, or all time; the open season if left out
command-history = history
    .about = The latest games of this server, or of one player
    .member = member
    .member-about = Whose; everyone's if left out
    .ruleset = ruleset
    .ruleset-about = { command-stats.ruleset-about }
command-export = export
    .about = Moderators: download this server's records as CSV
    .before = before
    .before-about = Only games with a lower number than this
command-forgetme = forgetme
    .about = Remove your id and nicknames from all stored games and records

## Records

records-summary =
    Rating: **{ $rating }**
    Games: **{ $games }**
    Wins: **{ $wins }**
    Draws: **{ $draws }**
records-share = { $wins } of { $games } ({ $percent }%)
records-wins = won { $share }
records-by-side = Wins by side
records-by-role = Wins by role
records-over-time = Rating over time
records-range = Lowest { $low }, highest { $high }
records-sides = Wins by side, in rated games
records-provisional = ? marks a rating from fewer than { $number } games
records-history = 🗓️ Latest games
records-game =
    `№ { $game }` { $date } · 👥 { $players } · 🏁 **{ $winner }**{ $called ->
        [yes] {" "}(called by the moderator)
       *[no] {""}
    }
records-nights =
    { $number } { $number ->
        [one] night
       *[other] nights
    }
records-mafia = mafia: { $names }
records-host = moderator: { $host }
records-win = ✅ Win
records-loss = ❌ Loss
records-draw = ➖ Draw
records-exported = Games in the file: { $number }.
records-more = Older ones did not fit. Get them with `/export before:{ $game }`.
refusal-no_records = No game counts here yet under “{ $ruleset }”. Aborted games and games with computer players are left out.
refusal-no_records_of = No game counts here yet for **{ $name }** under “{ $ruleset }”. Aborted games and games with computer players are left out.
refusal-nothing_to_export = There are no such games in this server's records.

## /forgetme

forget-sure =
    This removes your id and all your nicknames from stored games, and deletes your records and ratings, **on every server**. It cannot be undone.
    Messages that are already in Discord stay, and so does a place on a blacklist.
button-forget = Yes, forget me
forget-done = Done: your records are deleted. Games that no longer name you: { $number }.
forget-later = Games that are still open: { $number }. Each will forget you when it ends, and will not count for you.
forget-bans = A blacklist keeps your id and the reason until the entry expires or a moderator lifts it.
