### The story of a finished game: one line for a move, with how it ended.

story-copy = { $role } as the { $copied }

## Moves. $who makes the move; $a, $b and $names are its targets, with their roles.

deed-pass = { $who } passes
deed-kill = { $who } { $count ->
        [2] attacks both
       *[other] attacks
    } { $names }
deed-kill_scare = { $who } attacks { $a } and scares { $b }
deed-bloody = { $who } makes a bloody attack on { $names }
deed-scare = { $who } scares { $names }
deed-bribe = { $who } bribes the Council
deed-interview = { $who } interviews { $names }
deed-alibi = { $who } gives an alibi to { $names }
deed-drink = { $who } drinks with { $names }
deed-block = { $who } blocks { $names }
deed-check = { $who } checks { $names }
deed-find = { $who } investigates { $names }
deed-search = { deed-find }
deed-silence = { $who } silences { $names }
deed-heal = { $who } heals { $names }
deed-heal-oneself = { $who } self-heals
deed-heal_from = { $who } protects the { $word }'s victims
deed-serum = { $who } gives truth serum to { $names }
deed-drug = { $who } drugs { $names }
deed-compare = { $who } compares { $names }
deed-bomb = { $who } aims a bomb at { $names }
deed-noose = { $who } marks { $names } to share the gallows
deed-watch = { $who } watches { $names }
deed-prosecute = { $who } challenges any alibi for { $names }
deed-hire = { $count ->
        [2] { $who } offers to work for { $a } and attack { $b }
       *[other] { $who } offers to work for { $a }
    }
deed-save = { $count ->
        [0] { $who } waits for the call
       *[other] { $who } rushes to { $names }
    }
deed-post = { $who } writes to { $b } about { $a }
deed-torture = { $who } tortures { $names }
deed-seek = { $who } briefs the detective. The target: { $word }
deed-send = { $who } sends the finding to the employer, unsigned
deed-send-signed = { $who } sends the finding to the employer, signed
deed-infect = { $who } infects { $names }
deed-seduce = { $who } seduces { $names }
deed-guard = { $count ->
        [0] { $who } guards the maniac
       *[other] { $who } guards { $names }
    }
deed-confess = { $who } offers to hang in the maniac's place
deed-cheat = { $who } cheats { $names }
deed-peek = { $who } spies on { $names }
deed-hunt = { $who } looks for the casanova, and picks { $names }
deed-poison = { $who } poisons { $names }
deed-revive = { $who } revives { $names }
deed-boom = { $who } blows up beside { $names }

## Whose move stands

outcome-deputy = { $a } is to carry it out
outcome-resumed = this is last night's delayed move
outcome-first-shot = shoots first
outcome-boss-passed = does not count: the boss passes
outcome-overruled = does not count: outranked
outcome-outvoted = does not count: the clan picks { $a }
outcome-seconded = a vote for the chosen victim
outcome-mafia-split = fails: the mafia does not agree
outcome-replaced = does not count: last night's delayed move replaces it
outcome-unresolved = the night was never played out

## Why a move failed

outcome-blocked = fails: blocked by { $a }
outcome-drank = fails: drunk with { $a }
outcome-put-off = delayed until the next night: drunk with { $a }
outcome-outdrawn = fails: { $a } shoots first
outcome-ring = fails: the opposing block is stronger
outcome-weaker-copy = fails: a copy is weaker than the original
outcome-cop-on-duty = fails: the joker cannot block a cop who made a move
outcome-uncheatable = fails: that role cannot be cheated
outcome-cheat-failed = the block fails
outcome-block-poisoner = fails: the poisoner cannot be blocked
outcome-met = fails: { $a } comes to the same player
outcome-crossfire = fails: the mafia and the killer go for each other
outcome-client-safe = fails: the victim is away with { $a }
outcome-reflected = fails: { $a } turns the attack back
outcome-healed = but { $a } saves the victim
outcome-reanimated = but { $a } revives the victim
outcome-guarded = fails: { $a } takes the blow
outcome-shielded = fails: under the cop's protection
outcome-immortal = fails: that cannot kill the highlander
outcome-survived = fails: the target has a life to spare
outcome-already-dead = the target is already dead
outcome-blow-missed = also struck, but saved
outcome-beyond-help = fails: that role cannot be saved
outcome-treated-last-night = fails: nobody can be healed two nights running
outcome-too-few-sides = fails: fewer than two enemy sides have a shooter
outcome-no-help = fails: nothing saves from the jealous lover
outcome-serum-failed = fails: the charmer is immune
outcome-alibi-lost = fails: the alibi is taken away
outcome-jealous-missed = a miss
outcome-revival-failed = fails: that player cannot be revived
outcome-undelivered = the recipient is already dead
outcome-died-first = the victim dies before it can work

## How a move ended

outcome-worked = it works
outcome-killed = the victim dies
outcome-dies = { $a } dies
outcome-blow = the blow also kills { $a }
outcome-touched = { $a } dies of the shock
outcome-jealous-casanova = { $a } dies
outcome-jealous-client = so does her client, { $a }
outcome-jealous-spared = he is her client himself, and lives
outcome-reflects = the attack is turned back, and { $a } dies
outcome-poison-taken = { $a } takes the poison instead, and dies
outcome-took-poison = takes the poison in their place
outcome-takes-the-blow = { $a } dies instead
outcome-blown-up = { $b } dies in the blast
outcome-revived = { $b } returns, and { $a } dies
outcome-infected = it will kill next night
outcome-poisoned = it will kill next night
outcome-exploded = it goes off
outcome-butchered = the role is shown, and clues are left
outcome-saves = { $a } survives
outcome-saves-in-vain = one blow is stopped, but { $a } dies of another
outcome-lost = they die all the same
outcome-cures = { $a } escapes infection
outcome-poison-cured = stops last night's poison
outcome-poison-cancelled = stops the poison
outcome-not-needed = not needed
outcome-saved-nobody = saves nobody
outcome-block-idle = there is nothing to block
outcome-no-blast = it does not go off
outcome-no-alibi = there is none to take away
outcome-holds = it holds for the next day
outcome-alibi = { outcome-holds }
outcome-seduced = it works
outcome-serum = the town learns the role
outcome-interviewed = the report says “{ $role }”
outcome-charmed = killing the charmer earns an alibi
outcome-weightless = the attacker's next vote secretly doesn't count
outcome-silenced = no vote for { $number ->
        [1] a day
       *[other] two days
    }
outcome-becomes = now { $role }

## Luck

outcome-hushed = it also takes away their vote
outcome-no-silence = it does not take their vote
outcome-exposed = { $a } is exposed
outcome-no-exposed = not exposed
outcome-trace = clues are left
outcome-no-trace = no clues
outcome-unmasked = the victim's role is shown
outcome-no-unmask = the victim's role stays hidden
outcome-no-bomb = the infection does not set it off

## Answers

outcome-mafia = the answer is “mafia”
outcome-not_mafia = the answer is “not mafia”
outcome-sniper = the answer is “sniper”
outcome-yes = the answer is “yes”
outcome-no = the answer is “no”
outcome-same = the answer is “same camp”
outcome-different = the answer is “different camps”
nmnl-outcome-same = the answer is “same role”
nmnl-outcome-different = the answer is “different roles”
outcome-hire-yes = hired
outcome-hire-no = fails: not a shooter
outcome-watch = sees { $names } attack
outcome-watch-nothing = sees no attack
outcome-peek = sees the move “{ $move }”
outcome-peek-nothing = sees no move
outcome-asked = asks “{ $question }”

## The day

story-ballot = 🗳️ { $votes }.
story-colours = { $votes }.
story-runoff = 🗳️ The runoff. { $votes }.
story-trial = 🗳️ The trial. { $votes }.
story-votes-vote = { $a } — { $number }: { $voters }
story-votes-red = 🔴 { $a } — { $number }: { $voters }
story-votes-blue = 🔵 { $a } — { $number }: { $voters }
story-votes-abstain = Abstaining — { $number }: { $voters }
story-votes-acquit = To acquit — { $number }: { $voters }
story-votes-convict = To convict — { $number }: { $voters }
story-verdict = ⚖️ { $count ->
        [0] Nobody is convicted
       *[other] { $names } is convicted
    }
forum-story-verdict = ⚖️ { $count ->
        [0] Nobody is hanged
        [1] { $names } is hanged
       *[other] { $names } are hanged
    }
outcome-unrecorded = the votes were not recorded
outcome-no-votes = nobody gets a vote
outcome-most-votes = { $a } has the most votes: { $number }
    .theirs = the most votes: { $number }
outcome-mayor-chose = a tie at { $number }, and the mayor ({ $a }) makes { $b } the suspect
outcome-tie = { $names } tie at { $number }, and go to a runoff
outcome-tie-stands = { $names } tie at { $number }
outcome-still-tied = the runoff is tied too, at { $number }
outcome-no-trial = with { $number } alive there is no trial
outcome-no-trial-seated = with { $number } seated there is no trial
outcome-no-trials = these rules have no trial
outcome-majority-convict = at the trial a majority ({ $number }) convicts
outcome-majority-acquit = at the trial a majority ({ $number }) acquits
outcome-mayor-convict = the trial is tied, and the mayor ({ $a }) convicts
outcome-mayor-acquit = the trial is tied, and the mayor ({ $a }) acquits
outcome-tie-acquit = a tied trial without the mayor's vote acquits
outcome-runoff-cut-short = nobody is left to choose between
outcome-trial-cut-short = the suspect is out of the game
outcome-vote-weight = { outcome-weight }
outcome-weight = { $a }'s vote { $number ->
        [0] doesn't count
       *[other] counts as { $number }
    }
outcome-missed-vote = { $count ->
        [one] { $names } gets
       *[other] { $names } get
    } penalty votes for not voting
outcome-vote-not-cast = no vote from { $names }
outcome-nobody-condemned = nobody leads in red votes
outcome-revote = { $names } tie, and the town votes again
outcome-red-count = { $a } leads with { $number } red
    .theirs = red votes: { $number }
outcome-blue-count = but has { $number } blue
outcome-had-alibi = { $a } has an alibi
outcome-cannot-hang = { $a } is the charmer, and cannot hang
outcome-confessed = { $a } takes the blame
outcome-noose = the playboy had marked { $b }

## Everything else

story-died = 💀 { $a } dies
story-infection-due = 🦠 Last night's infection from { $a } strikes { $b }
story-poison-killed = 💀 Last night's poison from { $a } strikes { $b }
story-revenge = 🔪 { $a } takes revenge on { $b }
story-removed = 🚪 The moderator removes { $a }
story-removed-conduct = 🚪 { $a } is removed for conduct, and has lost
story-removed-absence = 🚪 { $a } is removed for absence, and is not counted
story-removed-missed-votes = 🚪 { $a } is removed for missing votes
story-forgiven = ▫️ { $a } is forgiven a missed vote
story-first-mayor = 🎩 { $a } is the secret mayor
story-new-mayor = 🎩 { $a } is the new mayor
story-mayor-by-lot = 🎲 The new mayor is picked at random: { $a }
story-new-role = 🎭 { $a }
story-new-boss = 🎭 { $a } is the new boss
story-new-boss-red = 🎭 { $a } is the red clan's new boss
story-new-boss-black = 🎭 { $a } is the black clan's new boss
story-shown-by-lot = 🎲 Not every role can be shown, so they are picked at random. Shown: { $names }
story-stalemate = ⏳ Nobody has left the game for too long
story-called = 🏁 The moderator ends the game and declares the result
