"""The one vocabulary: no spelling means two things, and scripts and a room's own roles share it."""

import json
from collections import defaultdict

import pytest
from click.testing import CliRunner

from bot.cli.replay import command as replay
from bot.ui.typed import find_word
from bot.ui.typed.vocabulary import spellings, verbs_of
from engine.rules.roles import Role
from engine.rulesets import RULESET_IDS, ruleset


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
@pytest.mark.parametrize("kind", ["verb", "role"])
def test_no_spelling_means_two_things(ruleset_id, kind):
    rules, meanings = ruleset(ruleset_id), defaultdict(set)
    for word in verbs_of(rules) if kind == "verb" else rules.roles:
        for phrase in spellings(rules, kind, word):
            meanings["".join(phrase)].add(word)
    assert {spelling: words for spelling, words in meanings.items() if len(words) > 1} == {}


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_verb_of_the_script_format_keeps_its_meaning(ruleset_id):
    rules = ruleset(ruleset_id)
    for verb, others in rules.grammar.verbs.items():
        for spelling in others.split(","):
            assert find_word(rules, "verb", spelling, verbs_of(rules)) == verb, spelling


def test_a_new_role_is_found_by_its_id():
    rules = ruleset("nmnl").amended(Role("night_nurse", "town", ruleset("nmnl").roles["doctor"].abilities))
    assert find_word(rules, "role", "Night Nurse", rules.roles) == "night_nurse"


SCRIPT = """
правила: форум
игроки: {Стас: 1 ранг, Рокс: ман, Мастер: док, Гранд: девка, Агата: мж,
  Таня: мир, Злая Белка: ком, Натали: джокер, Ян: мир, Лев: мир, Оля: мир}
фазы:
  - ночь:
      - [Стас, двойной, Агату, Злую Белку]
      - [Рокс, убиваю, %s]
      - [Мастер, лечить от, мана]
      - [Гранд, блок, Злой Белки]
      - [Натали, копирует, дока, лечит, себя]
    жребий: {палится: [Стас]}
"""


def test_a_script_takes_the_players_words_and_declined_names_but_never_guesses(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(SCRIPT % "Таню", encoding="utf-8")
    [night] = json.loads(CliRunner().invoke(replay, [str(path), "--json"]).output)["phases"]
    assert (night["died"], night["refused"]) == (["Агата", "Злая Белка"], [])
    assert night["revealed"]["Стас"] == "rank1"
    path.write_text(SCRIPT % "Тоню", encoding="utf-8")
    assert "unknown player 'Тоню'" in CliRunner().invoke(replay, [str(path), "--json"]).output
