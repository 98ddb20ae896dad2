"""Everything that the rules can emit, refuse or offer has its text in both languages, and no text is idle."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import locales
from engine import events as ev
from engine.moves import Move
from engine.rulesets import ruleset
from engine.rulesets.nmnl.grammar import targets
from engine.state import Cast
from locales.loader import LANGUAGES, translator
from locales.rulebook import clauses
from tests.rules import runner
from tests.rules.nmnl.test_table import BAD_CASTS
from tests.rules.random_games import finished, positions

RULES = ruleset("nmnl")
TARGETS = targets(RULES.roles)


@cache
def everything_said():
    """Text keys, each with the clause and the fewest seats and the role that it came with."""
    played = [runner.play_case(case.values[0]) for case in runner.cases(Path(__file__).parent)]
    refusals = [move.refusal for script in played for move in script.refused]
    refusals += [RULES.check_cast(Cast(roles)) for roles, _ in BAD_CASTS]
    said, random = set(), Random(0)
    for seed in range(12):
        for game in positions("nmnl", seed):
            seat, other = random.sample(range(len(game.roles)), 2)
            for state in (game, *_pauses(game)):
                for verb in TARGETS:
                    refusals += [RULES.check(state, Move(seat, verb, args)) for args in ((), (other,), (99,))]
            for words in ((), *((verb, *args) for verb in TARGETS for args in ((), (other,)))):
                said.add((f"prompt-{RULES.choices(game, seat, words).prompt}", "1.7", 0, ""))
    said |= {(f"refusal-{r.reason}", r.clause, len(r.seats), r.role) for r in refusals if r}
    for game in [script.game for script in played] + finished("nmnl"):
        for event in game.log:
            assert event.clause in clauses("nmnl", "en"), event
            if isinstance(event, ev.Notice):
                said.add(
                    (
                        f"{type(event).__name__.lower()}-{event.kind}",
                        event.clause,
                        len(event.seats),
                        event.role,
                    )
                )
            elif isinstance(event, ev.Answered):
                said.add((f"answer-{event.verb}", event.clause, len(event.about), ""))
    return said


def _pauses(game):
    """The moments that random games skip: a last word, and a night whose orders are closed."""
    last_word, closed = game.copy(), game.copy()
    last_word.convicted, closed.orders_closed = 0, True
    return last_word, closed


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_a_text_that_needs_no_more_than_it_is_given(language):
    say = translator(language)
    for key, clause, seats, role in everything_said():
        given = dict(zip("abc", ["Ann", "Ben", "Cat"][:seats], strict=False)) | (
            {"role": role} if role else {}
        )
        assert say(f"nmnl-{key}", names="Ann and Ben", count=seats, number=2, answer="none", **given)
        assert clause in clauses("nmnl", language), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_for_something_that_never_happens(language):
    source = (Path(locales.__file__).parent / language / "nmnl.ftl").read_text(encoding="utf-8")
    written = re.findall(r"^nmnl-((?:prompt|answer|notice|refusal)-\S+) =", source, re.MULTILINE)
    assert set(written) == {key for key, *_ in everything_said()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_roles_verbs_and_sides_have_texts_that_a_script_understands(language):
    say = translator(language)
    for role in RULES.roles:
        assert RULES.grammar.roles(say(f"nmnl-role-{role}")) == role
        assert say(f"nmnl-role-{role}.does") != say(f"nmnl-role-{role}.how")
    for verb in TARGETS:
        assert RULES.grammar.verb(say(f"nmnl-verb-{verb}")) == verb
    for side in (*RULES.sides(Cast(tuple(RULES.roles))), "draw"):
        assert RULES.grammar.roles(say(f"nmnl-side-{side}")) == side
        assert say(f"nmnl-side-{side}.wins")
    assert say("nmnl-fact-mayor") != say("nmnl-line-mafia")
