## Pings

button-pings = 🔔 Ping me
done-pings-on = 🔔 On this server I will ping you at your turn, even while the narrator calls it. Press again to stop.
done-pings-off = 🔕 I will no longer ping you while the narrator calls the turns.

## My move, for someone who has none

no-move-night = 😴 You have no move tonight. Rest until dawn.
no-move-call = 😴 Tonight's moves are closed. Dawn is near.
no-move-day = ☀️ You have no move to make just now. If your role has one at night, its menu will come to your DMs.
no-move-opening = 👋 Moves begin with the first night. If your role has one, its menu will come to your DMs.
no-move-dead = 👻 You are out of the game, and have no more moves.
no-move-watching = 👀 You are watching this game. Take a seat in the next one!

## The moderator's panel

panel-expired = ⏸️ This panel no longer follows the game. Press **Refresh**, and it will again.
panel-closed = You no longer moderate this game.

## The voice channel's status, before the phase

status-game = 🎭 Mafia
