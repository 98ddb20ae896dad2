## The story of a finished game

debrief-title = 📖 The story of game { $game }
debrief-files = 🗂️ Game { $game }: the picture, the whole story, and the script for `nocturne replay`. For your own part in it, use `/why`.
debrief-abridged = Shortened. The whole story is in the .txt file.
debrief-nothing = Nothing happened.
debrief-nobody-died = Nobody died.
debrief-no-result = The game has no result
debrief-winners = Winners: { $names }.
debrief-alive = Alive: { $names }.
debrief-order = { $a } ({ $role }): { $move }
debrief-died = 💀 { $a } ({ $role }) is out.
debrief-removed = 🚪 { $a } ({ $role }) is removed.
debrief-told = ✉️ To { $names }: { $text }
debrief-count-ballot = The ballot
debrief-count-runoff = The runoff
debrief-count-trial = The trial
debrief-count-colours = The votes
debrief-votes = { $move } — { $number } (№ { $seats })
debrief-refused = ⛔ Move { $number } is refused ({ $move }). { $why }
debrief-step-remove = remove { $a }
debrief-step-result = call the result: { $side }

## Luck

debrief-coin = 🎲 The dice for { $a }: { $chance } { $fell }
    .exposed = exposed?
    .silence = does the target lose the vote?
    .trace = is a trace left?
    .unmask = is the victim's role shown?
    .cheat = does the cheating work?
    .bomb = does the infection set off the bomb?
debrief-came-up = Yes.
debrief-did-not-come-up = No.
debrief-lot-reflected = 🎲 The lot decided which mafioso dies: { $names }.
debrief-lot-mayor = 🎲 The lot decided who takes the mayor's office: { $names }.
debrief-lot-reveal = 🎲 Not every role could be shown, so a lot was drawn. Shown: { $names }.

## The picture

debrief-table =
    { $ruleset } · { $number } { $number ->
        [one] player
       *[other] players
    }
debrief-seat = Player { $number }
debrief-short-night = N{ $number }
debrief-short-day = D{ $number }
debrief-legend = A number is the seat at which the move or vote was aimed.
    .attack = attack
    .protect = protection
    .learn = inquiry
    .hinder = hindrance
    .other = other move
    .vote = vote against
    .defend = vote in defence
    .stopped = blocked or overruled
    .died = out
    .won = winner

## /why

command-why = why
    .about = Explain your death, failed moves and answers in a finished game
    .game = game
    .game-about = Which game; your last one if left out
why-title = 🔎 Game { $game }, seat { $seat }: { $role }
why-choice = № { $game } · { $date } · { $ruleset } · { $result }
refusal-no_finished_game = You have no finished game here yet. A game is explained only once it is over.
refusal-not_your_finished_game = That is not one of your finished games. Choose one from the list, or leave the option out.
