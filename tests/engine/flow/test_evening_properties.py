from collections import Counter

import pytest

from engine import codec
from engine.events import CoinFell, Died, LotDrawn
from engine.flow.events import Relayed, Undone
from engine.flow.evolve import rebuild
from engine.flow.silence import barred_from_writing, is_muted
from engine.rulesets import RULESET_IDS
from engine.script import dump, export, play, read_script
from tests.engine.flow.random_evenings import played

pytestmark = pytest.mark.parametrize("ruleset_id", RULESET_IDS)


def test_an_evening_always_ends_with_everyone_free_to_speak(ruleset_id):
    for table in played(ruleset_id):
        evening = table.evening
        assert evening.over
        assert evening.game.winner
        assert not any(is_muted(evening, "strict", player.user) for player in evening.players)
        assert not barred_from_writing(evening)


def test_stored_events_rebuild_the_same_evening(ruleset_id):
    for table in played(ruleset_id):
        stored = []
        for index, change in enumerate(table.changes):
            kept = [event for event in change.events if not isinstance(event, Relayed)]
            stored += [codec.decode(codec.encode(event)) for event in kept]
            if index % 60 == 0 or change.after.over:
                assert rebuild([table.history[0], *stored]) == change.after


def test_a_command_never_changes_the_evening_that_it_was_given(ruleset_id):
    table = played(ruleset_id)[0]
    middle = len(table.changes) // 2
    events = [event for change in table.changes[:middle] for event in change.events]
    assert table.changes[middle].before == rebuild([table.history[0], *events])


def test_a_hosted_game_with_undos_exports_and_replays_to_the_same_result(ruleset_id):
    assert any(isinstance(event, Undone) for table in played(ruleset_id) for event in table.history)
    for table in played(ruleset_id):
        game = table.evening.game
        text = dump(export(game, [player.name for player in table.evening.players]), as_json=True)
        again = play(read_script(text.encode()))
        assert not again.refused
        assert (again.game.winner, again.game.roles) == (game.winner, game.roles)
        assert _deaths(again.game) == _deaths(game)


def _deaths(game):
    return [(event.seat, event.role) for event in game.log if isinstance(event, Died)]


def test_chance_falls_once_however_often_a_step_is_undone(ruleset_id):
    throws = Counter(
        (id(table), event.turn, event.kind, getattr(event, "seat", None))
        for table in played(ruleset_id)
        for event in table.history
        if isinstance(event, CoinFell | LotDrawn)
    )
    assert set(throws.values()) == {1}


def test_no_step_serial_is_used_twice(ruleset_id):
    for table in played(ruleset_id):
        serials = [
            it.after.step_serial for it in table.changes if it.after.step_serial != it.before.step_serial
        ]
        assert serials == sorted(set(serials))
