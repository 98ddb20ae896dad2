## The panel

panel-title = ⚙️ The moderator's panel
panel-lobby = Roles are not dealt yet.
panel-no-secrets = Roles and moves are shown only to this game's moderator, and never to one who plays.
panel-seats = The table
panel-theme = The players are choosing a theme.
panel-nicknames = The players are taking nicknames. To accept or reject one, choose its player below.
panel-roles = The players are reading their roles.
panel-night = The players are making their moves. Dawn comes by itself.
panel-open_vote = The town is talking and voting.
panel-star = ⭐ special status: mayor, boss, clan or mission
panel-disconnected = 🔌 disconnected
panel-choose = Actions for a player…
panel-question =
    The bribe asks: “{ $question }”
    A bribe cannot ask for a named player's role or for what a named player did.
button-refresh = 🔄 Refresh
button-add_computer = 🤖 Add a computer
button-pause = ⏸️ Pause
button-resume = ▶️ Resume
button-time-live = +30 s
button-time-daily = +1 h
button-skip = ⏭️ Next
button-undo = ↩️ Undo
button-abort = 🛑 Abort
button-next_track = 🎵 Next track
button-volume-0 = 🔈 Volume 1/3
button-volume-1 = 🔉 Volume 2/3
button-volume-2 = 🔊 Volume 3/3
button-questions = ❓ Read the question
button-answer-yes = Yes
button-answer-no = No
button-answer-refused = Refuse to answer
button-kick = Kick
button-waive = Accept the nickname
button-reject = Reject the nickname
button-floor = 🎙️ Give the floor
button-foul = ⚠️ Foul
button-substitute = 🔄 Substitute
button-computer = 🤖 Put in a computer
button-remove = 🚪 Remove
sure-abort = End this game without a winner? It cannot be taken up again, and any roles dealt will be shown.
sure-result = End the game with this result: **{ $result }**? All roles will be shown.
sure-undo =
    Take back the last step: { $what }?
    ⚠️ What was announced or sent since then, such as roles, deaths and answers, cannot be unseen. If the step ended a phase, the moves made since are lost. Chance will fall the same way again.
substitute-choose = Spectators in voice
substitute-how = Who takes over from { $name }? Any member can, with `/player substitute`, unless they have seen this game's secrets.
done-lobby = ✅ The lobby is open. Press **Join** if you play too, and **Start** when everyone is in.
done-rematch = ✅ A new lobby is open. Seated again: { $number } of { $total }.
done-theme-opened = ✅ The theme vote is open.
done-mayor = ✅ This player will be dealt a citizen's role and the mayor's office. Since you know that, you cannot take a seat.
done-moved = ✅ The game is here now. If it is paused, go on with `/host resume`.
done-released = ✅ I am unmuting everyone whom I muted. Whoever is not in voice is unmuted on joining.{ $games ->
        [0] { "" }
       *[other] { " " }Games in voice are paused until `/host resume`.
    }

## Notes to the moderator

announce-propose_removal = { $a } has four fouls or more. Remove this player?
announce-player_gone = 🔌 { $a } has left and has not come back. The game goes on, and passes over their turns. You can put in a substitute or remove them.
announce-questions = ❓ A bribe has a question for you. The game does not wait for your answer.
announce-administrator = ⚠️ { $a } is an administrator, whom no bot can keep from writing after death.
announce-trouble_channel = ⚠️ A channel of this game has been deleted, so the game is waiting. Run `/host move` in the channel where it should go on and then `/host resume`, or end it with `/host abort`.
announce-trouble_permission = ⚠️ I can no longer write in the game's channel, so the game is waiting. Give me View Channel, Send Messages, Embed Links and Read Message History there (and Connect, in a voice channel), lift any timeout of mine, then run `/host resume`. Or run `/host move` in another channel.
announce-trouble_mute = ⚠️ I have lost Mute Members in the voice channel. The game goes on, but I can neither mute nor unmute until you give it back.
announce-trouble_silence = ⚠️ I have lost Manage Permissions in the game's channel, so the dead can write there until you give it back.
announce-trouble_member = ⚠️ Discord refused to let me mute or rename a member. Check my permissions, and move my role above the players' roles. I will keep trying.
announce-trouble_fault = ⚠️ I ran into a fault of my own in this game, and have paused it. Nothing is lost. Try `/host resume`, or `/host undo`; failing that, `/host result` or `/host abort`. Please tell whoever runs the bot.

## Casts

cast-title = Cast for { $number }
cast-linked = The courtesan is linked with the maniac.
cast-in-use = ✅ This cast is in use.
cast-not-in-use = ⛔ Not in use yet: { $problem }
cast-footer = Citizens fill the seats that are left. /cast save keeps it under a name.
cast-add = Add a role
cast-remove = Take out a role
button-cast_reset = Back to the suggested cast
button-cast_link = Link the courtesan
button-cast_unlink = Unlink the courtesan
done-cast-saved = ✅ Saved as **{ $name }**.

## The blacklist

blacklist-title = **On the blacklist: { $number }**
blacklist-until = until { $date }
blacklist-for-good = until pardoned
done-blacklisted = ✅ Blacklisted: { $entry }
done-pardoned = ✅ { $member } may play again.

## Server settings

moderator-role-name = Mafia Moderator
moderator-role-names = Mafia Moderator, Moderator
setup-title = ⚙️ Nocturne on this server
setup-summary =
    Language: **{ $language }**
    Moderator role: { $role }
    Muting: **{ $muting }**
    The mafia win: **{ $wins }**
    Time zone: **{ $zone }**
setup-no-role = **none yet**
setup-timers = Timers
setup-timer = { $name }: { $seconds } s
setup-footer = Change any of these with the options of /setup. Games under way keep their language.
button-create_role = Create the moderator role
on-the-server = On the server
permission-read_messages = View Channel
permission-send_messages = Send Messages
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-pin_messages = Pin Messages
permission-manage_roles = Manage Permissions
permission-manage_nicknames = Manage Nicknames
permission-connect = Connect
permission-speak = Speak
permission-mute_members = Mute Members
