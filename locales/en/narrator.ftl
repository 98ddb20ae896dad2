# What the narrator says aloud. After a change, run `make voices`: see docs/narrator.md.
# A | divides a sentence into phrases that are recorded apart. A phrase with a seat in it is recorded forty
# times, so only what is heard often is recorded whole.
# $seat and $number are numbers in words, $count is the same number in digits, and $role is a role's name.

## Whose turn it is

spoken-theme = Let's choose tonight's theme.
spoken-nicknames = Time to take a nickname that fits the theme.
spoken-roles = The roles are dealt. Check your direct messages.
spoken-introduction = Number { $seat }, introduce yourself.
spoken-speech = Number { $seat }, you may speak.
spoken-runoff_speech = { spoken-speech }
spoken-floor = { spoken-speech }
spoken-guest = The moderator invites a guest to speak.
spoken-next = Number { $seat } is next.
spoken-defence = Number { $seat }, | speak in your defence.
spoken-last_word = Number { $seat }, | your last words, please.
spoken-vote = Number { $seat }, cast your vote.
spoken-vote_reminded = Number { $seat }, | vote now, or it is a foul.
spoken-dawn = The discussion opens with | number { $seat }.
spoken-call = The night orders are closed.
spoken-open_vote = Voting is open.
spoken-free_talk = Open discussion. All the living may speak.

## Night and day

spoken-night = { $count ->
        [1] The first night.
        [2] The second night.
        [3] The third night.
        [4] The fourth night.
        [5] The fifth night.
        [6] The sixth night.
        [7] The seventh night.
        [8] The eighth night.
        [9] The ninth night.
        [10] The tenth night.
       *[other] Another night.
    }
spoken-day = { $count ->
        [1] The first day.
        [2] The second day.
        [3] The third day.
        [4] The fourth day.
        [5] The fifth day.
        [6] The sixth day.
        [7] The seventh day.
        [8] The eighth day.
        [9] The ninth day.
        [10] The tenth day.
       *[other] Another day.
    }
spoken-died = Number { $seat } is out of the game.
spoken-removed = Number { $seat } | is removed from the game.
# At the start of a sentence, "Their role" runs together into one word.
spoken-role = The player's role was { $role }.
# Alone, "Don" is heard as "dawn".
nmnl-aloud-don = Don of the mafia
# A rare word is easier to catch after a common one.
nmnl-aloud-commissar = the Police Commissar
nmnl-aloud-casanova = the Casanova
nmnl-aloud-journalist = the Journalist
nmnl-aloud-kamikaze = the Kamikaze
spoken-revived = Number { $seat } | returns to the game.
spoken-revealed = Number { $seat } | is unmasked.
spoken-silenced = Without a vote today:
spoken-seat = number { $seat }.
spoken-seat-and-more = Number { $seat },

## Voting

spoken-ballot-opens = It is time to vote.
spoken-runoff-opens = It is time to vote again.
spoken-trial-opens = Acquit or convict? The town decides.
spoken-suspect = The suspect is | number { $seat }.
spoken-voter = Number { $seat }
spoken-one-vote = A vote
spoken-votes = { $number } { $count ->
        [one] vote
       *[other] votes
    }
spoken-count = Here is the count.
spoken-for-vote = against number { $seat }.
spoken-for-red = { spoken-for-vote }
spoken-for-blue = in defence of | number { $seat }.
spoken-for-acquit = for acquittal.
spoken-for-convict = for conviction.
spoken-abstains = Number { $seat } | abstains.
spoken-turn-missed = Number { $seat } | misses the vote.
spoken-convicted = Number { $seat } is found guilty.
spoken-no-last-word = There will be no last word.

## The rules' notices, by their kind

spoken-notice-no-suspect = There are no votes against anyone, so there is no suspect today.
spoken-notice-tie = The vote is tied. Speaking once more:
spoken-notice-tie-broken = The vote is tied, and the mayor decides.
spoken-notice-still-tied = Tied again. Nobody leaves town today.
spoken-notice-trial-tied = The votes are evenly split.
spoken-notice-acquitted = Number { $seat } is found innocent.
spoken-notice-runoff-cut-short = Nobody is left to choose between. There is no verdict today.
spoken-notice-trial-cut-short = Nobody is left to try. There is no verdict today.
spoken-notice-boom = Kaboom! | Number { $seat } | blows up.
spoken-notice-revival = Number { $seat } | gives their life for another.
spoken-notice-parting = Number { $seat } | may still take someone along.
spoken-notice-stalemate = Nobody has left the game for too long.
spoken-notice-trace = There are clues. The victim is | number { $seat }. | They give the attacker away. | { spoken-role }
spoken-notice-interview = The reporter interviewed someone last night. | { spoken-role }
spoken-notice-missed-vote = A penalty for missing the vote:
spoken-notice-nobody-condemned = There is no single leader. Nobody hangs today.
spoken-notice-defended = Number { $seat } | stays in the game, saved by the blue votes.
spoken-notice-condemned = { spoken-convicted }
spoken-notice-alibi = Number { $seat } | has an alibi, and stays in the game.

## The moderator

spoken-foul = { $count ->
        [1] gets a first foul.
        [2] gets a second foul.
        [3] gets a third foul.
        [4] gets a fourth foul.
       *[other] gets another foul.
    }
spoken-speech_forfeited = Number { $seat } | loses this speech for fouls.
spoken-turn_absent = Number { $seat } | is not here, so we move on.
spoken-time-added = The moderator adds some time.
spoken-paused = The game is paused.
spoken-resumed = The game goes on.
spoken-substituted = A substitute takes over as | number { $seat }.
spoken-handed-over = The game has a new moderator.
spoken-undone = The moderator takes back the last step.
spoken-called = The moderator calls the result.
spoken-aborted = The game is called off.

## These are not spoken

demo-recorded = The evening's sound is in { $file }.
narrator-if-muted = That silences the narrator too, so press **Ping me** to be called at your turn.
button-narrator-off = 🤐 Narrator off
button-narrator-on = 🗣️ Narrator on
done-narrator-off = ✅ The narrator is silent in this game. Players are called by a ping in the channel.
done-narrator-on = ✅ The narrator is on.
refusal-narrator_off_on_server = The narrator is off on this server. A manager can turn it on with `/setup narrator`.
setup-narrator = Narrator: **{ $state ->
        [on] on
       *[off] off
    }**
command-host-narrator = narrator
    .about = Turn the narrator on or off in this game
    .state = state
    .state-about = Whether the bot announces the game aloud
choice-narrator-on = On
choice-narrator-off = Off

## Numbers

number-in-words = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
        [24] twenty-four
        [25] twenty-five
        [26] twenty-six
        [27] twenty-seven
        [28] twenty-eight
        [29] twenty-nine
        [30] thirty
        [31] thirty-one
        [32] thirty-two
        [33] thirty-three
        [34] thirty-four
        [35] thirty-five
        [36] thirty-six
        [37] thirty-seven
        [38] thirty-eight
        [39] thirty-nine
        [40] forty
       *[other] { $count }
    }
