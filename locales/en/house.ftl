## The command

command-house = house
    .about = This server's house rules and own roles
command-house-list = list
    .about = Show the sets of rules that this server can play
command-house-edit = edit
    .about = Switch options by menu, to change a set or make a new one
    .rules = rules
    .rules-about = The set to change, or the rules to start from
command-house-upload = upload
    .about = Add a set from a file, or replace the one with its name
    .file = file
    .file-about = A YAML or JSON file of house rules; /house download gives an example
    .name = name
    .name-about = What to call the set; as in the file if left out
command-house-download = download
    .about = Get a set as a file, to edit it or take it to another server
    .rules = rules
    .rules-about = Which set
command-house-rename = rename
    .about = Give a set another name
    .rules = rules
    .rules-about = Which set
    .name = name
    .name-about = Its new name
command-house-remove = remove
    .about = Remove a set; games that were opened with it keep their rules
    .rules = rules
    .rules-about = Which set

choice-nmnl-house = No Music - No Life, house rules
choice-forum-house = Forum, house rules
choice-forum49-house = Forum table 49, house rules

house-list-own = **This server's sets** ({ $number } of { $most })
house-list-none = None yet. Make one with `/house edit` or `/house upload`.
house-list-shipped = **On every server**
house-list-how = A moderator picks a set in `/startgame`, and `/rules` explains it.

house-menu-title = Options: { $name }
house-menu-footer = Nothing changes until you save. Roles are changed in a file: /house download, then /house upload.
house-menu-choose = Change an option…
house-menu-value = Choose a value…
house-menu-as-setup = { $option } is as `/setup` says.
house-menu-save = Test and save
house-menu-back = Back
house-menu-name-title = A new set
house-menu-name = What is it called?
house-testing = ⏳ Computer players are trying these rules out. It takes a few seconds.
house-saved = ✅ Saved: { $name }
house-replaced = ✅ Changed: { $name }
house-saved-footer = Pick it in /startgame. Games that are open keep their rules.
house-renamed = ✅ The set is now called **{ $name }**.
house-sure-remove = Remove **{ $name }**? Games that were opened with it keep their rules and their records.
house-remove = Remove
house-removed = ✅ **{ $name }** is removed.
house-gone = The set “{ $name }” has been removed. Announce the evening again with other rules.
house-file = Edit this file, and send it back with `/house upload`. Under the same name it replaces the set.

refusal-house_unknown = There are no rules called “{ $typed }”. Pick from the list as you type.
refusal-house_not_own = Only this server's own sets can be renamed or removed. `/house list` shows them.
refusal-house_too_many = A server can keep { $number } sets. Remove one with `/house remove` first.
refusal-house_name_taken = Other rules are called “{ $typed }” already. Choose another name.
refusal-house_busy = I am testing other rules just now. Try again in a minute.
refusal-house_untested = I could not finish testing these rules, so nothing was saved. Try again in a minute.

## How a set differs

house-differs = How this differs from “{ $ruleset }”
house-same = Nothing: it plays as “{ $ruleset }” does.
house-role-new = **{ $role }**, a new role. { $does }
house-role-changed = **{ $role }**. { $does }
house-role-renamed = **{ $role }** is the name of the role “{ $usual }”.
house-roles-short = New or changed roles: { $roles }. `/rules` explains each.
house-timers = Timers: { $tempo }.
house-usual-rule = In the usual rules, which this set changes
rules-parity-here = **On this server the mafia wins as soon as it is half of the living.**
house-outdated = 🏠 This set has been changed or removed, and the lobby keeps the last game's rules. To play by others, close it with `/host abort` and use `/startgame`.
house-in-use = ⚠️ An evening is announced under this set, and no lobby will open for it. `/gather` lists the evenings, and calls them off.
house-comes-first = House rules come first

## Options. `.says` gets the option's $value.

nmnl-option-mafia_wins = The mafia's win
    .says =
        { $value ->
            [parity] The mafia wins as soon as it is half of the living.
           *[majority] The mafia wins when it outnumbers everyone else.
        }
nmnl-option-reveal_roles = Roles of the dead
    .says =
        { $value ->
            [never] The roles of the dead stay hidden until the game ends.
           *[always] Every death is announced with its role.
        }
nmnl-option-trial_below = Trial
    .says =
        { $value ->
            [0] There is no trial: the suspect is convicted at once.
            [31] The suspect always has a trial.
           *[other] The suspect has a trial with fewer than { $value } players.
        }
nmnl-option-trial_counts = Who counts for a trial
    .says =
        { $value ->
            [seated] Whether there is a trial goes by all the seats, the dead included.
           *[living] Whether there is a trial goes by the living.
        }
nmnl-option-first_night_kill = Night 1
    .says =
        { $value ->
            [false] Nobody may attack on night 1.
           *[true] Attacks are allowed from night 1.
        }
nmnl-option-killer_nights = The killer's nights
    .says =
        { $value ->
            [all] The killer kills every night.
            [odd] While the mafia lives, the killer kills on odd nights.
           *[even] While the mafia lives, the killer kills on even nights.
        }
nmnl-option-tie = A tied vote
    .says =
        { $value ->
            [nobody] After a tie that the mayor does not break, nobody leaves.
           *[runoff] After a tie that the mayor does not break, there is a runoff.
        }
nmnl-option-voting = Voting
    .says =
        { $value ->
            [together] Everyone votes at once, openly, under one clock.
           *[queue] Players vote one by one, in queue order.
        }
nmnl-option-discussion = Discussion
    .says =
        { $value ->
            [free] By day everyone talks freely, with no queue.
            [queue_then_free] By day players speak in turn, and then talk freely.
           *[queue] By day players speak in turn.
        }
nmnl-option-mafia_kill = The mafia's kill
    .says =
        { $value ->
            [unanimous] The mafia kills only if all its living members name the same player.
           *[don] The don has the last word on the mafia's kill.
        }
forum-option-reveal_above = Roles of the dead
    .says =
        { $value ->
            [0] The role of a dead player is announced however few are left.
           *[other] The role of a dead player is announced only with more than { $value } alive.
        }
forum-option-blue = Blue votes
    .says =
        { $value ->
            [opinion] Blue votes are only an opinion, and save nobody.
           *[defends] A condemned player with more blue votes than red is saved.
        }
forum-option-tie = A tied vote
    .says =
        { $value ->
            [all] In a tie of red votes, all the leaders are condemned.
            [revote] In a tie of red votes, there is another vote among the leaders.
           *[nobody] In a tie of red votes, nobody is condemned.
        }
forum-option-missed_vote_penalty = Penalty for not voting
    .says =
        { $value ->
            [0] A missed vote brings no red votes.
            [one] A missed vote brings one red vote.
           *[other] A missed vote brings { $value } red votes.
        }
forum-option-missed_votes_to_remove = Removal for not voting
    .says =
        { $value ->
            [0] Nobody is removed for missing votes.
            [one] A player is removed at their first missed vote.
           *[other] A player who misses { $value } votes is removed.
        }

## The test by computer

house-odds = Wins between computer players
house-odds-table = **{ $size } players:** { $shares }
house-odds-cast = { $roles } · games: { $games }
house-warnings = ⚠️ Worth a look
house-concern-cannot_win = The side “{ $subject }” won no game. Give it more, or its enemies less.
house-concern-never_acts = The role “{ $subject }” never made a move. Check its limits.
house-concern-cannot_seat = No table that I tried can seat the role “{ $subject }”.
house-concern-endless = Many games stall, and end in a draw only because nobody dies. Allow more attacks, or fewer saves.

## Mistakes in a file

house-mistakes = ⛔ Nothing was saved, and your sets are as they were. Mend this and upload the file again:
house-mistakes-more = … and { $number } more.
house-mistake-at = Line { $line }

house-mistake-too-large = The file is over { $limit } KB. Shorten it.
house-mistake-not-rules = These are no house rules: they have the keys `name`, `extends`, `options` and `roles`.
house-mistake-not-mapping = This must be lines of `key: value`. Check the indent, and the space after each colon.
house-mistake-not-text = This must be one word or text. If it has brackets or a colon, put it in quotes.
house-mistake-unknown-key = There is no key “{ $text }” here. Use one of: { $known }.
house-mistake-unknown-key-close = There is no key “{ $text }” here. Did you mean “{ $known }”?
house-mistake-unknown-value = “{ $text }” cannot stand here. Use one of: { $known }.
house-mistake-unknown-value-close = “{ $text }” cannot stand here. Did you mean “{ $known }”?
house-mistake-other-ruleset = The option “{ $text }” belongs to { $known }. Delete it, or write `extends: { $known }`.
house-mistake-other-script = These rules extend { $text }, but the script's ruleset is { $known }. Make the two the same.
house-mistake-not-language = “{ $text }” is no language. Use `en` and `ru`, and put a text that has a comma in quotes.
house-mistake-twice = “{ $text }” is given twice. Keep one.
house-mistake-not-number = “{ $text }” cannot stand here. Write a whole number from { $least } to { $most }.
house-mistake-too-long = This has { $count } characters. Shorten it to { $limit }.
house-mistake-missing = The key “{ $text }” is missing. Add it.
house-mistake-too-many-roles = A file may add { $limit } roles, and this adds { $count }. Leave some out.
house-mistake-too-many-moves = A role may have { $limit } moves, and this has { $count }. Leave some out.
house-mistake-bad-id = A role's key is up to { $limit } plain Latin or Cyrillic letters, digits and `_`, and starts with a letter. Put anything else under `name`.
house-mistake-reserved-id = The word “{ $text }” has another meaning in these rules. Give the role another key.
house-mistake-no-side = “{ $text }” is no built-in role. Give it a `side`, or a role that it is `like`.
house-mistake-no-side-close = “{ $text }” is no built-in role. Write “{ $known }”, or give it a `side`.
house-mistake-same-name = Another role is called “{ $text }” too. Rename one.
house-mistake-only-find = Only `find` takes a `role`. Delete it.
house-mistake-plain-move = The move “{ $text }” takes no limits here. Keep only its `effect`.
house-mistake-fixed-side = The rules need “{ $text }” on its own side. Add a new role that is `like` it.
house-mistake-impossible = These rules cannot play the role ({ $text }). Change it, or leave it out.
house-mistake-file-syntax = This is not YAML or JSON. Check the indent, brackets and quotes here and on the line above, and put a text that has a colon in quotes.
house-mistake-file-not-text = This is not a text file, or it is damaged. Save it as plain text in UTF-8.
house-mistake-file-empty = The file is empty. `/house download` gives an example.
house-mistake-file-size = With its aliases written out, the file is too large. Use fewer.
house-mistake-file-tabs = The meaning depends on how wide a tab is. Indent with spaces.
house-mistake-file-deep = The nesting is too deep. Check the brackets.
house-mistake-file-quote = A tag, an alias or a bracket has no meaning here. If it is text, put it in quotes.
house-mistake-file-twice = This key is given twice. Keep one.
house-mistake-file-character = A character here is not text. Delete it.
house-mistake-file-second = A second document starts here. Keep one to a file.
