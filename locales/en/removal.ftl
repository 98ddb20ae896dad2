## Removals and their reasons

sure-remove-why = Remove { $name } from the game? It counts as a death. Choose the reason.
    -# For conduct, the player has lost. For absence, the game does not count for them.
sure-strike-off = { $name } is out of the game already. Count it as a loss for their conduct, whatever their side does?
button-removed-conduct = Remove for conduct
button-removed-absence = Remove for absence
event-removed-conduct = 🚪 { $a } is removed for breaking the rules, and loses this game.
event-removed-absence = 🚪 { $a } cannot play on and leaves the table. The game will not count for them.
event-removed-missed-votes = 🚪 { $a } is removed for missing a second vote. The role stays secret.
event-struck-off-conduct = 🚪 { $a } is removed for breaking the rules, and loses this game whatever their side does.
event-struck-off-absence = 🚪 { $a } could not play on. The game will not count for them.
event-forgiven = 🕊️ The moderator forgives { $a }'s missed vote.
announce-removed_for_conduct = 🚪 The moderator has removed you for breaking the rules. This game counts as a loss for you.
announce-removed_for_absence = 🚪 The moderator has taken you out of the game because you were away. It will not count as a win or a loss.
announce-remember_last_vote = You have not voted yet. **You have missed one vote already, and a second miss removes you from the game.**
announce-remember_last_foul = ⏰ It is your turn to vote. **One more foul, and the moderator is asked to remove you from the game.**
ending-removed-conduct = removed, a loss
ending-removed-absence = removed for absence, no result
debrief-step-forgive = forgive { $a }
dm-blacklisted = ⛔ A moderator has put you on the blacklist of the server where you are playing ({ $place }). Reason: { $reason } ({ $expiry }).
