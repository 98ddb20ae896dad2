## What happens in a game only under a room's options

board-discussion = 💬 Discussion: all the living may speak. The vote follows.
board-joint_vote = 🗳️ Everyone is voting at once.
board-joint_vote_reminded = 🗳️ We are waiting for the last votes.
step-joint_vote = 🗳️ Everyone votes now: press **Vote**. A vote is open and cannot be changed.
step-joint_trial = ⚖️ Everyone votes now: acquit or convict { $suspect }?
step-joint_vote_reminded = ⏰ { $names }: vote now, or it is a foul.
step-open_vote-opinion = 🗳️ Talk it over and vote: 🔴 to hang, 🔵 to speak up for someone, which saves nobody. You must vote, and may change your vote until time is up.
step-revote = 🗳️ Vote again, only on { $names }. Missing this vote costs nothing.
step-parting-hidden = ⏳ { $name }, if your role still has a move, press **My move** or use the menu in your DMs.
announce-remember_revote = The town is voting again after a tie, and you have not voted yet.
choice-timer-discussion = Free discussion
choice-timer-joint_vote = Voting together
refusal-vote_not_open = Voting has not begun yet. I will call everyone when it does.
refusal-floor_is_free = Everyone may speak now, so there is no need to ask.

nmnl-notice-tie-stands = A tie between { $names }. Nobody leaves today.
nmnl-notice-parting-hidden = Roles are hidden, so the town waits in case { $a } is the kamikaze.
nmnl-notice-revival-failed = { $a } cannot be brought back. You live, but your move is spent. Nobody else is told.
nmnl-refusal-first-night = Under these rules nobody attacks on the first night.

forum-notice-revote = No one player leads in red votes.
forum-event-colours = ⚖️ The town votes again, between { $names }.
forum-notice-defended-of-several = { $a } shares the most red votes, but is defended.
forum-refusal-not-in-revote = This vote is only between { $names }.

## The narrator says these with phrases that it has already

spoken-discussion = { spoken-free_talk }
spoken-joint_vote = { spoken-ballot-opens }
spoken-joint_vote_reminded = vote now, or it is a foul.
spoken-notice-tie-stands = { spoken-notice-trial-tied }
spoken-notice-parting-hidden = { spoken-notice-parting }
spoken-notice-revote = { spoken-notice-trial-tied } | { spoken-runoff-opens }
spoken-notice-defended-of-several = { spoken-notice-defended }
