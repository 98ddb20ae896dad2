"""Computer play under house rules: what the players make of own roles, and what an assessment finds."""

import pickle
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from engine import assessment
from engine import events as ev
from engine.assessment import Concern, assess
from engine.casts import suggested_cast
from engine.house import read_house
from engine.simulation import Plan, play_game, play_games
from engine.state import Cast

NURSE = "roles: {nurse: {side: town, moves: [{effect: heal}]}, spy: {side: mafia, moves: [{effect: block}]}}"
TEN = Cast(("don", "mafia", "commissar", "doctor", "casanova", *["citizen"] * 5))


@cache
def file(text, extends="nmnl"):
    return read_house(f"name: Ours\nextends: {extends}\n{text}".encode())


def games(text, cast=TEN, number=40, extends="nmnl"):
    return [play_game(Plan(extends, cast, house=file(text, extends).house), it) for it in range(number)]


def orders(game, night, verb):
    return [move for move in game.past_orders.get(night, {}).values() if move.verb == verb]


def test_a_don_who_finds_the_commissar_attacks_him_and_asks_no_more():
    found = 0
    for game in games("roles: {don: {moves: [{effect: kill}, {effect: find, role: commissar}]}}", number=60):
        don, commissar = game.setup.roles.index("don"), game.setup.roles.index("commissar")
        if [move.targets for move in orders(game, 1, "find")] != [(commissar,)]:
            continue
        kills = [move.targets for move in orders(game, 2, "kill") if move.seat == don]
        if kills and any(move.seat == commissar for move in orders(game, 2, "check")):
            found += 1
            assert kills == [(commissar,)]
            assert not orders(game, 2, "find")
    assert found


def test_a_townsman_who_finds_the_don_votes_against_him():
    cast, found = Cast((*TEN.roles[:-1], "hound")), 0
    for game in games("roles: {hound: {side: town, moves: [{effect: find, role: don}]}}", cast):
        don, hound = game.setup.roles.index("don"), game.setup.roles.index("hound")
        votes = [it.move for it in game.log if isinstance(it, ev.Voted) and it.move.seat == hound]
        seduced = [move.targets for move in orders(game, 1, "seduce")]
        died = next(it.seat for it in game.log if isinstance(it, ev.Died))
        if (
            orders(game, 1, "find")[0].targets == (don,)
            and died != hound
            and not {(don,), (hound,)} & {*seduced}
        ):
            found += 1
            assert votes[0].words == ("vote", don)
    assert found


def test_a_mafia_that_must_agree_does():
    for game in games("options: {mafia_kill: unanimous}", number=15):
        assert {len({move.args for move in orders(game, it, "kill")}) for it in game.past_orders} == {1}


def test_nobody_casts_a_blue_vote_that_saves_nobody():
    def blues(text):
        played = games(text, suggested_cast("forum", 10), 10, "forum")
        return sum(isinstance(it, ev.Voted) and it.move.verb == "blue" for game in played for it in game.log)

    assert blues("options: {blue: opinion}") == 0 < blues("options: {reveal_above: 9}")


@pytest.mark.parametrize("extends", ["nmnl", "forum"])
def test_every_table_gets_a_legal_cast_and_from_eight_on_it_holds_the_own_roles(extends):
    ours = file(NURSE, extends)
    for size in ours.rules.sizes:
        cast = suggested_cast(extends, size, ours.house)
        assert (len(cast.roles), ours.rules.check_cast(cast)) == (size, None)
        assert size < 8 or {"nurse", "spy"} <= set(cast.roles)


def test_options_alone_leave_the_built_in_cast_until_they_are_assessed():
    assert suggested_cast("nmnl", 12, file("options: {tie: nobody}").house) == suggested_cast("nmnl", 12)


@pytest.fixture
def one_size(monkeypatch):
    monkeypatch.setattr(assessment, "USUAL_SIZES", (10,))
    monkeypatch.setattr(assessment, "GAMES", 60)


def assessed(text, extends="nmnl"):
    """By a clock that stands still."""
    return assess(extends, file(text, extends).house, float)


def test_rules_that_favour_the_mafia_get_a_fairer_cast_which_the_lobby_then_suggests(one_size):
    text = "options: {reveal_roles: never, mafia_wins: parity}"
    result = pickle.loads(pickle.dumps(assessed(text)))
    (table,) = result.tables
    house = replace(file(text).house, casts=result.casts)
    assert suggested_cast("nmnl", 10, house) == table.cast
    assert (sum(table.shares.values()), result.concerns) == (pytest.approx(1), ())
    usual, fair = (
        play_games(Plan("nmnl", cast, seed=1, house=house), range(100)).share("town")
        for cast in (suggested_cast("nmnl", 10), table.cast)
    )
    assert usual < 0.3 < fair < 0.7


def test_a_loner_who_can_only_guard_others_neither_acts_nor_wins(one_size):
    concerns = assessed("roles: {hermit: {side: alone, moves: [{effect: guard}]}}").concerns
    assert set(concerns) == {Concern("cannot_win", "hermit"), Concern("never_acts", "hermit")}


def test_games_in_which_nobody_can_die_do_not_end(one_size, monkeypatch):
    monkeypatch.setattr(assessment, "GAMES", 10)
    roles = ", ".join(f"{role}: {{vote: 0, moves: []}}" for role in file("").rules.roles)
    assert Concern("endless") in assessed(f"roles: {{{roles}}}").concerns


def test_a_fixed_table_has_no_seat_for_a_new_role(one_size, monkeypatch):
    monkeypatch.setattr(assessment, "GAMES", 10)
    result = assessed("roles: {nurse: {side: town}}", "forum49")
    assert ([it.size for it in result.tables], result.concerns) == ([13], (Concern("cannot_seat", "nurse"),))


def test_when_time_is_short_every_size_still_gets_a_few_games():
    result = assess("nmnl", file(NURSE).house, count().__next__, seconds=1)
    assert [(it.size, it.games) for it in result.tables] == [(8, 10), (10, 10), (13, 10), (16, 10)]
