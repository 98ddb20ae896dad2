"""What the members of a mafia have picked for tonight, as they may see it while it can still change."""

from collections.abc import Mapping
from random import Random

from engine.chance import Dice
from engine.flow import computers, legal
from engine.flow.draft import Draft
from engine.flow.state import Evening
from engine.rules.ruleset import Picks
from engine.scribe import Scribe


def tonights_picks(evening: Evening) -> Mapping[str, Picks]:
    """By private line. They are worked out on a copy, as if the night closed now."""
    game, rules = evening.game, evening.rules
    if game is None or evening.over or game.orders_closed:
        return {}
    ahead = [move for move in evening.ahead.values() if legal.is_ahead(evening, move.verb)]
    if not (ahead or game.orders):
        return {}
    draft = Draft(evening.copy(), Random(0))
    if game.phase != "night":
        draft.evening.game = legal.tonight(rules, game)
    for move in ahead:
        if not rules.check(draft.game, move):
            draft.apply(rules.play, move)
    computers.follow_people(draft)
    return rules.picks(Scribe(draft.game, Dice(draft.random)))
