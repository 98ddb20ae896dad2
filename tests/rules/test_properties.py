"""What holds for any game. A ruleset joins by adding itself to `random_games.CASTS`."""

from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

from engine import events as ev
from engine.codec import decode, encode
from engine.evolve import rebuild
from engine.moves import PASS, Move
from engine.rulesets import ruleset
from engine.script import ScriptPhase, dump, export, play, read_script, report
from tests.rules.random_games import CASTS, GAMES, finished, positions

pytestmark = pytest.mark.parametrize("ruleset_id", CASTS)


def names_for(game):
    return [f"P{seat}" for seat in range(len(game.roles))]


def fates(game):
    """All that befell the players, in order."""
    kinds = ev.Died | ev.Revived | ev.Revealed | ev.Silenced | ev.RoleChanged | ev.Answered | ev.Convicted
    return [event for event in game.log if isinstance(event, kinds)]


def test_a_game_always_ends(ruleset_id):
    games = finished(ruleset_id)
    assert all(game.winner for game in games)
    assert all(isinstance(game.log[-1], ev.Ended) for game in games)
    assert {"town", "mafia", "draw"} <= {game.winner for game in games}


def test_stored_events_rebuild_the_same_state(ruleset_id):
    for game in finished(ruleset_id)[::3]:
        assert rebuild(decode(encode(event)) for event in game.log) == game


def test_an_export_replays_to_the_same_result(ruleset_id):
    for seed, game in enumerate(finished(ruleset_id)):
        text = dump(export(game, names_for(game)), as_json=seed % 8 > 0)
        again = play(read_script(text.encode()))
        assert again.refused == [], seed
        assert fates(again.game) == fates(game), seed
        assert (again.game.winner, again.game.living) == (game.winner, game.living), seed


def test_an_export_of_a_running_game_invents_no_death(ruleset_id):
    for seed in range(GAMES // 15):
        for game in islice(positions(ruleset_id, seed), 0, None, 3):
            again = play(read_script(dump(export(game, names_for(game)), as_json=True).encode())).game
            assert fates(again) == fates(game), seed


def test_the_order_of_different_players_night_orders_does_not_matter(ruleset_id):
    rules, random, shuffled_nights = ruleset(ruleset_id), Random(0), 0
    for game in finished(ruleset_id)[::2]:
        script = export(game, names_for(game))
        phases = list(script.phases)
        for index in range(0, len(phases), 2):
            steps = phases[index].steps
            if all(isinstance(step, Move) and step.verb not in rules.instant_verbs for step in steps):
                place = random.sample(range(len(game.roles)), len(game.roles))
                reordered = sorted(steps, key=lambda move: place[move.seat])
                phases[index] = ScriptPhase(reordered, phases[index].luck)
                shuffled_nights += reordered != steps
        assert report(play(replace(script, phases=tuple(phases)))) == report(play(script))
    assert shuffled_nights > GAMES // 2


def offered(rules, game, seat, words=()):
    """Every move that the menus lead to, of up to two arguments."""
    kind, _, values, complete = rules.choices(game, seat, words)
    assert values or complete or kind == "text" or not words, f"{words} was offered and leads nowhere"
    moves = {words} if complete else set()
    for value in values if len(words) < 3 else ():
        moves |= offered(rules, game, seat, (*words, value))
    return moves


def test_menus_offer_exactly_the_moves_that_are_accepted(ruleset_id):
    rules, random = ruleset(ruleset_id), Random(0)
    for seed in range(GAMES // 12):
        for game in positions(ruleset_id, seed):
            seats = range(len(game.roles))
            seat = random.choice(seats)
            menu = offered(rules, game, seat)
            arguments = [(), *product([-1, *seats, len(seats)]), *product(random.sample(seats, 4), repeat=2)]
            tried = {(verb, *args) for verb in rules.grammar.verbs if verb != "bribe" for args in arguments}
            if not game.orders_closed:  # a script's `save` stands before the call, when no menu has it
                tried = {words for words in tried if words[0] != "save"}
            for words in (tried | menu) - ({(PASS,)} - menu):  # anyone may pass, though it is not offered
                refusal = rules.check(game, Move(seat, words[0], words[1:]))
                assert (refusal is None) == (words in menu), (seed, seat, words, refusal)
