### Mistakes in a game script. These are what a translation follows: in English the engine's own words are shown.

script-line = line { $line }
script-move = { $phase }, move { $move }
script-phase = phase { $number }
script-more = There may be more. Mend these and run it again.
script-did-you-mean = Did you mean “{ $word }”?
script-use-one-of = Use one of: { $known }.
script-unknown = { $what ->
        [player] No player is called
        [role] There is no role
        [verb] There is no move
        [side] There is no side
       *[other] This cannot stand here:
    } “{ $text }”. { $hint }
script-one-of = This cannot stand here. { $hint }
script-unclear = “{ $text }” could be { $one } or { $other }. Write it exactly.
script-also-declined = “{ $text }” could also be a form of { $other }. Decline no name in this script.
script-arguments = “{ $verb }” takes { $least } to { $most } words, and has { $count }.
script-arguments-exactly = “{ $verb }” takes { $most } words, and has { $count }.
script-copy = A copy takes a role, and then that role's move.
script-not-sought = A detective seeks the boss or the commissar.
script-no-signature = A finding is sent signed or unsigned.
script-no-step = A move is [player, verb, targets] or { "{" }hang: player{ "}" }, with commas between its words.
script-no-script = This is no game script: one has a ruleset, players and phases.
script-missing = This key is missing. Add it.
script-twice = This key is given twice. Keep one.
script-foreign-key = These rules have no such key. Delete it.
script-not-text = This must be one word or name. Quote it if it has brackets or a colon.
script-not-list = This must be a list.
script-not-mapping = This must be lines of `key: value`.
script-not-switch = This must be yes or no.
script-namesake = Every player needs a name of their own.
script-long-name = A name may have { $most } characters.
script-too-few = A script needs at least { $least } players.
script-too-many = Too many { $what ->
        [players] players
        [phases] phases
        [moves] moves
       *[words] words
    }: { $count }, and the limit is { $most }.
script-too-loose = Over { $most } names and words are spelled loosely.
script-too-often = Too many players hold the role “{ $role }”.
script-one-don = The mafia needs exactly one don.
script-mayor = The mayor must be of the town, not the { $role }.
script-no-clans = A double agent needs clans.
script-no-agent = Two clans need a double agent.
script-clan-names = There are two clans, red and black.
script-only-ranks = Two clans consist of ranks. Take out the { $role }.
script-clan-members = Each rank is in one clan, once, and the double agent in both.
script-night-or-day = A phase is a night or a day. Start each with a dash of its own.
script-first-night = A game starts with a night.
script-two-nights = Two nights in a row.
script-two-days = Two days in a row.
script-unfinished = Only the last phase can be unfinished.
script-file-empty = The file is empty.
script-file-size = The file is over 1 MB.
script-file-unreadable = The file cannot be read.

## `nocturne replay`

replay-one-file = --picture draws one game. Give one FILE.
replay-not-png = The name after --picture must end in .png.
replay-too-large = The game is too large for one picture. Leave out some phases.
replay-cannot-write = Cannot write { $path }: { $why }.
debrief-step-hang = { $count ->
        [0] nobody is hanged
       *[other] hang { $names }
    }
