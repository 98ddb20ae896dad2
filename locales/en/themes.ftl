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

## /themes

refusal-themes = { $text }
refusal-themes_download = Discord did not hand over the file. Upload it again.

command-themes = themes
    .about = This server’s themes and night music
command-themes-list = list
    .about = List the themes and count their tracks
command-themes-add = add
    .about = Add a theme with nicknames of its own
    .music = music
    .music-about = Built-in music to play until you upload some; by default, whatever fits the name
command-themes-edit = edit
    .about = Change a theme’s name, nicknames or music
    .theme = theme
    .theme-about = One of this server’s own themes
    .music = music
    .music-about = Built-in music to play until you upload some
command-themes-wordings = wordings
    .about = Write a theme’s lines for nightfall, dawn and deaths
    .theme = theme
    .theme-about = One of this server’s own themes
command-themes-remove = remove
    .about = Remove a theme and its tracks
    .theme = theme
    .theme-about = One of this server’s own themes
command-themes-upload = upload
    .about = Upload night music for a theme
    .theme = theme
    .theme-about = Any theme, built-in or your own
    .file = file
    .file-about = An mp3, ogg, wav, flac or m4a file
command-themes-tracks = tracks
    .about = List or remove a theme’s uploaded tracks
    .theme = theme
    .theme-about = Any theme, built-in or your own

themes-own = **This server’s themes**
    .none = None yet. Add one with `/themes add`.
themes-builtin = **Built-in themes**
themes-line = { $tracks ->
        [0] { $name }
        [one] { $name } · { $tracks } track
       *[other] { $name } · { $tracks } tracks
    }

themes-form-basics = Name and nicknames
themes-form-wordings = Wordings
themes-field-name = Name
    .hint = As players will see it in the theme vote.
themes-field-nicknames = Nicknames
    .hint = One a line or with commas, up to 32 characters each. Leave it empty for neutral ones.
themes-field-nightfall = When night falls
    .hint = One wording a line. An empty field gets neutral ones.
themes-field-dawn = At dawn, after a death
    .hint = One wording a line.
themes-field-quiet_dawn = At dawn, when nobody died
    .hint = One wording a line.
themes-field-death = For each player who died in the night
    .hint = Write { "{name}" } for the player. Hint at no cause, role or gender.

themes-button-mend = Correct it
themes-button-remove = Remove
themes-button-keep = Keep it
themes-saved = **{ $name }** is saved, with { $nicknames ->
        [0] no nicknames
        [one] one nickname
       *[other] { $nicknames } nicknames
    } of its own.
    Its built-in music is “{ $music }”; to play yours instead, use `/themes upload`.
themes-sure-remove = Remove **{ $name }** with all its uploaded tracks? This cannot be undone.
themes-removed = **{ $name }** is removed.
themes-uploaded = Added to the night music of **{ $name }**: { $track }
themes-track-removed = Removed: { $track }
themes-tracks = Tracks of **{ $name }**:
    .none = **{ $name }** has no uploaded tracks. Add one with `/themes upload`.
    .remove = Remove a track…
