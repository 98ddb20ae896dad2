"""Computer players know what their seat knows, and nothing more."""

import ast
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import engine.players
from engine.audience import reaches
from engine.players import choose, remark
from engine.views import View
from tests.engine.players.tables import CASTS, watch

each_table = pytest.mark.parametrize("name", CASTS)


def another_truth(game, seat, random):
    """The same game to this seat, with the roles that it does not know dealt anew and all secrets gone."""
    view = View(game, seat)
    known = {seat, *game.revealed, *(ally for ally, _ in view.card.allies)}
    twin, dealt = game.copy(), list(game.setup.roles)
    unknown = [other for other in range(len(dealt)) if other not in known]
    place = dict(zip(unknown, random.sample(unknown, len(unknown)), strict=True))
    for old, new in place.items():
        twin.roles[new], dealt[new] = game.roles[old], game.setup.roles[old]
    clans = tuple((clan, tuple(place.get(m, m) for m in members)) for clan, members in game.setup.clans)
    twin.setup = replace(game.setup, roles=tuple(dealt), clans=clans, mayor=None)
    twin.log = [event for event in game.log if reaches(event.audience, seat)]
    twin.orders = {key: order for key, order in game.orders.items() if order.seat == seat}
    twin.marks = {key: mark for key, mark in game.marks.items() if key[1] == seat}
    twin.coins, twin.lots = {}, {}
    return twin


@each_table
def test_the_same_view_of_another_truth_gives_the_same_moves(name):
    shuffle, compared, skipped = Random(1), [], []

    def look(table, seat, moves):
        twin = another_truth(table.game, seat, shuffle)
        real, other = table.views[seat], View(twin, seat)
        # A fan knows whom he has found, and a clan which of it are alive: there the twin is another view.
        if (real.card, real.choices()) != (other.card, other.choices()):
            skipped.append(seat)
        elif twin.roles != table.game.roles:
            compared.append(seat)
            assert choose(other, table.same_luck()) == moves
            assert remark(other, Random(seat)) == remark(real, Random(seat))

    watch(name, 3, look)
    assert len(compared) > max(100, 10 * len(skipped))


class Sealed:
    """Only what a view offers in public."""

    def __init__(self, view):
        for name in dir(View):
            if not name.startswith("_"):
                setattr(self, name, getattr(view, name))


@each_table
@pytest.mark.parametrize("strategy", ["smart", "random"])
def test_a_player_with_no_memory_and_no_way_to_the_game_moves_as_the_simulator_does(name, strategy):
    def look(table, seat, moves):
        assert choose(Sealed(table.views[seat]), table.same_luck(), strategy) == moves

    watch(name, 2, look, strategy)


def test_no_player_reaches_into_the_game():
    sources = list(Path(engine.players.__file__).parent.glob("*.py"))
    assert sources
    for source in sources:
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and node.attr.startswith("_") and node.attr != "__getitem__":
                assert ast.unparse(node.value) == "self", f"{source.name}:{node.lineno}"
            elif isinstance(node, ast.Name):
                assert node.id not in ("Game", "getattr", "vars"), f"{source.name}:{node.lineno}"
