## Answers to what a player types

offer-one = ❔ That has made no move. If this is your move, tap it.
offer-several = ❔ That has made no move, since it can be read in more than one way. Tap the one that you mean.
offer-final = ❔ That has made no move. A red button acts at once, and cannot be taken back.
talk-passed-on = -# 💬 Passed on as talk: { $line }
talk-only-text = -# ⚠️ I pass on only text, so the picture or file does not go with it.
talk-is-no-move = -# This is not a move. { $why }
talk-order-stands = -# The new text is not a move. Your move is still this: { $move }
dm-which-game = Which game is this for?
refusal-only_text = I read and pass on only text, so this went to nobody. Say it in words.
refusal-unknown_move = I do not know the move “{ $typed }”. Your moves now: { $moves }. `/act` alone opens the menu.
refusal-nearly_a_role = These rules have no role “{ $typed }”. Did you mean { $nearest }?
refusal-nearly_a_word = I do not know “{ $typed }” here. Did you mean { $nearest }?

## The mafia's picks

picks-heading = 🔪 **{ $line }** · { $phase } · { $place }
picks-one = { $a }: { $move }
picks-stands = **As things stand:** { $move }
picks-none-stands = **As things stand,** there is no order.
picks-tied = **As things stand,** the votes are level, and seniority will decide.
