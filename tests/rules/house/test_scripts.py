"""A file for each option and each effect, and two for the keys of a role and of a move."""

from pathlib import Path

import pytest

from bot.ui.wording import Wording
from engine import events as ev
from engine.house import read_house
from engine.rules.abilities import STANDARD_VERBS
from engine.rulesets import RULESET_IDS, rules_of, ruleset
from engine.state import Cast
from locales import LANGUAGES
from tests.rules import runner

HERE = Path(__file__).parent


@pytest.mark.parametrize("case", runner.cases(HERE))
def test_script(case):
    runner.check(case)


def test_every_option_and_effect_has_its_file():
    options = {name for it in RULESET_IDS for name in ruleset(it).options.listed()}
    assert {*options, *STANDARD_VERBS} <= {path.stem for path in HERE.glob("*.yaml")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notice_and_refusal_has_its_text(language):
    for case in runner.cases(HERE):
        played = runner.play_case(case.values[0])
        say = Wording(language, rules_of(played.game.setup), played.script.names)
        keys = [f"notice-{it.kind}" for it in played.game.log if isinstance(it, ev.Notice)]
        keys += [f"refusal-{it.refusal.reason}" for it in played.refused]
        assert [key for key in keys if not say.has(key)] == []


def test_the_forums_cast_checks_take_a_role_for_the_one_that_it_is_like():
    rules = read_house(b"{name: Ours, extends: forum, roles: {chief: {like: commissar}}}").rules
    rest = ("rank1", "sergeant", "detective", "citizen", "citizen")
    assert rules.check_cast(Cast(("chief", *rest))) is None
    assert rules.check_cast(Cast(("tramp", *rest))).reason == "cast-needs"
