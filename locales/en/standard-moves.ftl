## The standard moves and limits that any role may have. A ruleset's own text wins over one of these.

verb-find = Find
verb-silence = Silence

prompt-find = Whom do you check?
prompt-silence = Who loses tomorrow's vote?
prompt-guard = Whom do you guard?

answer-find =
    { $answer ->
        [yes] Yes: { $a } holds the role that you seek.
        [no] No: { $a } does not hold the role that you seek.
       *[none] Your question about { $a }: there is no answer tonight.
    }

refusal-repeat = Last night's move already named { $names }. Choose someone else.
refusal-used-up = This move is used up for the rest of the game.
refusal-waiting = Your move is not ready yet. You can make it again from night { $number }.
refusal-off-night = This move is for every second night. Your next is night { $number }.
refusal-silenced = You have no vote today.
