## Why a theme was not read, saved or removed

theme-refused-no-name = A theme needs a name. Give it one and try again.
theme-refused-name-taken = There is already a theme called “{ $text }”. Choose another name.
theme-refused-too-long = “{ $text }” is too long. Shorten it to { $limit } characters, and put each entry on a line of its own.
theme-refused-too-many-lines = This list holds at most { $limit } entries. Remove those from “{ $text }” on.
theme-refused-needs-placeholder = The death wording “{ $text }” must contain { "{name}" } exactly once: the player’s name goes there.
theme-refused-stray-placeholder = Only a death wording can name a player. Remove { "{name}" } from “{ $text }”.
theme-refused-music = There is no built-in music called “{ $text }”. Choose one of: { $known }.
theme-refused-shelf-full = A server can keep { $limit } themes of its own. Remove one first.
theme-refused-builtin = A built-in theme cannot be changed or removed. You can upload music for it, or add a theme of your own.
theme-refused-unknown = This server has no such theme. Pick one from the list.
theme-refused-disk = The bot could not write to its disk. Ask whoever runs it to check the free space and the log, then try again.
