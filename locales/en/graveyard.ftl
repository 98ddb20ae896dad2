## The news of a death or a return

news-dead = 💀 **You are out of the game** in { $place }.
news-dead-again = ↩️ The moderator has taken back your revival, so **you are out of the game** in { $place } again.
news-still-wins = If your side wins, you win too.
news-barred = Don't give the living any hints. You cannot post in the channel until the game ends, but in my DMs `/role` shows your role and `/tell` writes to the moderator.
news-moderates = You can still write in the channel, since you moderate. Give the living no hints.
news-revived = ✨ **You have been revived** in { $place }, with the role that you had. You can speak, write, vote and move again.
news-death-undone = ↩️ The moderator has taken a step back, and **you are in the game again** in { $place }. You can speak, write, vote and move. Keep to yourself whatever you have learnt meanwhile.
news-chat-out = 👻 Nobody can bring you back into the game in { $place } now, so **the graveyard's chat is open to you**.
news-chat-revivable = ↩️ The moderator has taken a step back in { $place }.

## The chat

button-graveyard = 👻 Graveyard
button-graveyard_enter = 💬 Enter the chat
button-graveyard_leave = Leave the chat
button-tell = ✉️ To the moderator
form-tell = A word to the moderator
    .field = Only the moderator will see it
line-graveyard = Graveyard
graveyard-title = ### 👻 The graveyard of { $place }
graveyard-outside = 💬 The dead and the spectators have a chat of their own, through my DMs. { $number ->
        [0] Nobody has entered it yet.
        [one] One person is in it.
       *[other] { $number } people are in it.
    }
graveyard-no-substitute = ⚠️ Once you enter, you cannot be a substitute in this game.
graveyard-inside = 💬 **You are in the chat.** Write to me in a DM, and I will pass it on. The living see none of it.
graveyard-company = With you: { $names }
graveyard-alone = Nobody else is here yet. I will tell you when someone comes.
graveyard-came-in = -# 👻 { $name } has entered the graveyard's chat.
graveyard-more = { $number } more
graveyard-dm-test = 👻 The graveyard's chat of the game in { $place } will come here.
graveyard-went-to-nobody = { refusal-you_are_dead } This went to nobody.
sure-undo-graveyard = 👻 **This gives a way back into the game to players who have been in the graveyard's chat:** { $names }. They may have learnt roles there.
refusal-graveyard_living = The graveyard is for the dead and the spectators, and you are still in the game.
refusal-graveyard_parting = The graveyard's chat opens to you once your time to move is over.
refusal-graveyard_revivable = The graveyard's chat is closed to you while you could still be revived. I will tell you when it opens.
refusal-graveyard_off = This server has switched the graveyard off.
refusal-graveyard_outside = You are not in the graveyard's chat, so this went to nobody. Press **Graveyard** on the board to enter.
refusal-graveyard_empty = Nobody else is in the graveyard's chat, so this went to nobody. I will tell you when someone comes.
refusal-graveyard_busy = The graveyard's chat is going too fast, so this went to nobody. Try again in a few seconds.
refusal-graveyard_dms_closed = The chat comes by DM, and I cannot write to you. Allow direct messages in this server's privacy settings, and press again.
refusal-graveyard_or_line = You are in more than one game, so this went to nobody. Send it as a plain message, and I will ask who it is for.
refusal-been_in_graveyard = Whoever has been in the graveyard's chat cannot take a seat in this game.
refusal-too_many_spectators = The graveyard has no room for more spectators: its limit is { $number }.
refusal-too_many_changes = You have used up this game's changes of mind in the graveyard: the limit is { $number }.

## Guessing the mafia

guess-invitation = 🔮 **Guess the mafia:** name { $number ->
        [one] one player
       *[other] up to { $number } players
    }. Nobody sees your guess, and it is scored at the end.
guess-so-far = 🔮 **Your guess:** { $names }
guess-more = You can name { $number } more.
guess-nobody = 🔮 There is no mafia left to guess.
guess-choose = Who is mafia?
guess-change = Take a name back
guess-take-back = Choose to take it back
guess-scores = 🔮 Guessed the mafia
guess-score = **{ $right } of { $total }** — { $names }
refusal-guess_knows = You know too much about this game to guess the mafia.
refusal-guess_shown = That player's role has been shown, so a guess about them can no longer be made or taken back.
refusal-guess_is_full = Your guess has all the names that it can hold. Take one back first.

## For the moderator and the server

announce-trouble_unbarred = ⚠️ I lack Manage Permissions in the game's text or voice channel, so the dead can still write there. The game goes on. To change that, give my role Manage Roles, or allow it Manage Permissions in the channel.
setup-graveyard = Graveyard: **{ $state ->
        [on] on
       *[off] off
    }**
choice-graveyard-on = On
choice-graveyard-off = Off
