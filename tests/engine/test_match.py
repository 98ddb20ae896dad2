"""The engine's front door, and the page that shows it."""

import random
import re
from importlib.resources import files
from pathlib import Path

import pytest

from engine import Match, Move, Refused, ruleset, simulate
from engine import events as ev

PAGE = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
FIRST, SECOND = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
STARRED = ["don", "commissar", "doctor", "casanova", "citizen"]


@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum"])
def test_the_page_plays_a_whole_game_in_ten_lines(ruleset_id, capsys, monkeypatch):
    monkeypatch.setattr(random, "choice", random.Random(0).choice)
    exec(FIRST.replace("nmnl", ruleset_id), {})
    assert len(FIRST.splitlines()) <= 10
    assert re.fullmatch(r"\w+ wins; seat 0 was the \w+\n", capsys.readouterr().out)


def test_the_page_simulates_amended_rules(capsys):
    exec(SECOND, {})
    assert re.fullmatch(r"The town wins [1-9]\d%\n", capsys.readouterr().out)


@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum"])
def test_the_docs_list_every_option_with_its_default(ruleset_id):
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    for name, _, default, _ in ruleset(ruleset_id).options.listed().values():
        assert re.search(rf"\| `{name}` \| `?{str(default).lower()}[`;]", page)


def test_the_package_says_that_it_has_types():
    assert files("engine").joinpath("py.typed").is_file()


def test_a_seed_fixes_the_deal():
    deals = [Match("forum", 20, seed=seed).game.setup for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_a_citizen_has_no_move_at_night_and_the_don_may_kill_anyone_else_or_pass():
    match = Match("nmnl", [*STARRED, "citizen"])
    don, citizen = map(match.game.roles.index, ("don", "citizen"))
    assert match.legal_moves(citizen) == []
    assert match.legal_moves(don) == [
        *(Move(don, "kill", (it,)) for it in range(6) if it != don),
        Move(don, "pass"),
    ]


def test_only_public_events_are_handed_back():
    match = Match("nmnl", [*STARRED, "citizen"])
    don, commissar, doctor = map(match.game.roles.index, STARRED[:3])
    assert match.move(Move(don, "kill", (doctor,))) == []
    match.move(Move(commissar, "check", (don,)))
    assert [type(event) for event in match.advance()] == [ev.Died, ev.PhaseBegan, ev.BallotOpened]
    assert [it.answer for it in match.view(commissar).events() if isinstance(it, ev.Answered)] == ["mafia"]


def test_an_illegal_move_is_refused_with_its_clause_and_changes_nothing():
    match = Match("nmnl", 6)
    before = match.game.copy()
    with pytest.raises(Refused) as refused:
        match.move(Move(0, "vote", (1,)))
    assert (refused.value.refusal.reason, refused.value.refusal.clause) == ("no-ballot", "1.8")
    assert match.game == before


def test_advancing_stops_for_the_trial_and_for_a_convicted_kamikaze():
    match = Match("nmnl", [*STARRED, "kamikaze"])
    don, kamikaze = map(match.game.roles.index, ("don", "kamikaze"))
    match.advance()
    match.move(Move(don, "vote", (kamikaze,)))
    match.advance()
    match.move(Move(don, "convict"))
    match.advance()
    match.move(Move(kamikaze, "boom", (don,)))
    assert match.winner == "town"


def test_advancing_stops_for_the_reanimator():
    match = Match("forum", ["rank1", "reanimator", *["citizen"] * 4])
    boss, reanimator, victim = map(match.game.roles.index, ("rank1", "reanimator", "citizen"))
    match.move(Move(boss, "kill", (victim,)))
    match.advance()
    match.move(Move(reanimator, "save", (victim,)))
    match.advance()
    assert (match.game.phase, len(match.game.living)) == ("day", 6)


@pytest.mark.parametrize(
    ("attempt", "error", "says"),
    [
        (lambda: Match("chess", 8), KeyError, "use one of nmnl, forum, forum49"),
        (lambda: Match("nmnl", 3), ValueError, "no cast for 3 players"),
        (lambda: Match("nmnl", [*STARRED, "nurse"]), ValueError, "no role 'nurse'; use one of citizen"),
        (lambda: simulate("nmnl", ["citizen"] * 6), ValueError, r"cast-lacks \(don\); see clause 2.2"),
        (lambda: Match("nmnl", 6).view(-1), ValueError, "the seats are 0 to 5"),
        (lambda: Match("nmnl", 6).move(Move(6, "pass")), ValueError, "no seat 6"),
    ],
)
def test_a_mistake_is_told_its_cause(attempt, error, says):
    with pytest.raises(error, match=says):
        attempt()
