"""A computer don or boss carries out the choice of a person in his clan."""

from random import Random

import pytest

from engine.flow import casting, lobby, play, seating, timing
from engine.flow.state import Terms
from engine.state import Cast
from tests.engine.flow.random_evenings import MODERATOR, THEMES, Table, _before_the_deal

CASTS = {
    "nmnl": ("don", "mafia", "mafia", "commissar", "doctor", "casanova", *["citizen"] * 5),
    "forum": ("rank1", "rank2", "rank3", *["citizen"] * 8),
}


def first_night(ruleset_id):
    """Of the mafia, only the most junior is a person."""
    table = Table(Terms(ruleset_id, "live", voice=True), Random(0))
    for user in range(len(CASTS[ruleset_id])):
        table.do(lobby.join, MODERATOR + 1 + user, f"Player {user}")
    table.do(casting.choose_cast, Cast(CASTS[ruleset_id]))
    table.do(lobby.start, THEMES)
    while not table.evening.game:
        _before_the_deal(table, table.random)
    roles = table.evening.game.roles
    junior = max(seat for seat, role in enumerate(roles) if role in ("mafia", "rank3"))
    for seat, role in enumerate(roles):
        if role in ("don", "mafia", "rank1", "rank2") and seat != junior:
            assert table.do(seating.substitute_computer, seat, ["Ada", "Babbage"]) is None
    while table.evening.step.kind != "night":
        table.do(timing.time_out)
    return table, junior


@pytest.mark.parametrize("ruleset_id", CASTS)
def test_the_junior_persons_victim_dies_and_not_the_computers(ruleset_id):
    table, junior = first_night(ruleset_id)
    game = table.evening.game
    named = {seat for order in game.orders.values() for seat in order.targets}
    victim = next(seat for seat in game.living if game.roles[seat] == "citizen" and seat not in named)
    user = table.evening.players[junior].user
    assert named
    assert table.do(play.make_move, user, table.evening.stage_serial, ("kill", victim)) is None
    table.do(timing.time_out)
    assert set(game.living) - set(table.evening.game.living) == {victim}


@pytest.mark.parametrize("ruleset_id", CASTS)
def test_the_computers_kill_when_the_person_gives_no_order(ruleset_id):
    table, _ = first_night(ruleset_id)
    table.do(timing.time_out)
    assert len(table.evening.game.living) == len(CASTS[ruleset_id]) - 1
