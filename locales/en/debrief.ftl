## The story of a finished game

debrief-title = 📖 The story of game { $game }
debrief-points = 📖 Game { $game }: the turning points
debrief-own-part = /why explains your own part in it
debrief-clauses = /rules explains any clause or role
debrief-script = 🗂️ Game { $game }: the script for `nocturne replay`, and the whole story as text.
button-story = 📖 Full story
button-clauses = 📜 With rule references
button-script = 🗂️ Game file
button-earlier = ← Earlier
button-later = Later →
refusal-story_gone = I no longer keep that game, so I cannot tell its story.
debrief-nothing = Nothing happened.
debrief-nobody-died = Nobody died.
debrief-no-result = The game has no result
debrief-winners = Winners: { $names }.
debrief-alive = Alive: { $names }.
debrief-refused = ⛔ Move { $number } is refused ({ $move }). { $why }
debrief-step-remove = remove { $a }
debrief-step-result = call the result: { $side }

## The picture

debrief-table =
    { $ruleset } · { $number } { $number ->
        [one] player
       *[other] players
    }
debrief-seat = Player { $number }
debrief-short-night = N{ $number }
debrief-short-day = D{ $number }
debrief-numbers = A number is the target's seat. A line runs while a player lives.
debrief-signs = • means no target, and + more targets than fit.
debrief-legend =
    .attack = attack
    .protect = protection
    .learn = check
    .hinder = block or lost vote
    .other = other move
    .failed = the move failed
    .vote = vote against
    .defend = vote in defence
    .killed = killed
    .hanged = convicted
    .removed = removed
    .saved = saved
    .won = winner
    .loner = Other sides
forum-debrief-legend =
    .hanged = hanged

## /why

command-why = why
    .about = Explain your death, failed moves and answers in a finished game
    .game = game
    .game-about = Which game; your last one if left out
why-title = 🔎 Game { $game }, seat { $seat }: { $role }
why-choice = № { $game } · { $date } · { $ruleset } · { $result }
refusal-no_finished_game = You have no finished game here yet. A game is explained only once it is over.
refusal-not_your_finished_game = That is not one of your finished games. Choose one from the list, or leave the option out.
