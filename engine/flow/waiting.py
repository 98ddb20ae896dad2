"""Whether a step has any person to wait for, at a table with computer players."""

from engine.flow import legal
from engine.flow.state import INTERLUDES, NIGHT_STEPS, Evening
from engine.moves import PASS

PLAYED_OUT = "played_out"  # the announcement before the rest of a game is played at once


def only_computers_left(evening: Evening) -> bool:
    """People have played, and none of them is alive or has a move left. A table of computers is a show."""
    game, step = evening.game, evening.step
    if game is None or evening.over or step.kind in INTERLUDES:
        return False
    seats = [seat for seat, player in enumerate(evening.players) if not player.computer]
    if not seats:
        return any(user >= 0 for user in evening.past_players)
    return not any(seat in game.living or seat == step.seat for seat in seats)


def solo_player_is_ready(evening: Evening) -> bool:
    """Whether someone who plays alone has nothing more to do in a step that otherwise runs its time."""
    seat = evening.seat_of(evening.moderator) if evening.game and evening.is_solo else None
    if seat is None:
        return False
    if evening.step.kind == "open_vote":
        return seat not in legal.waiting_voters(evening)
    if evening.step.kind not in NIGHT_STEPS:
        return False
    verbs = {str(verb) for verb in legal.choices(evening, seat).values} - evening.rules.instant_verbs - {PASS}
    given = {order.verb for order in legal.own_orders(evening, seat)}
    passed = PASS in given and evening.step.kind == "night"
    return passed or _slots(verbs) <= _slots(given & verbs)


def _slots(verbs: set[str]) -> set[str]:
    return {verb.partition(":")[2] for verb in verbs}
