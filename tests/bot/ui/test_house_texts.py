"""What is said of a room's rules is true, whole in both languages, and within Discord's limits."""

import json
import re
from pathlib import Path

import pytest

from bot.debrief.telling import whole_story
from bot.games.house_sets import SHIPPED, built_in, shipped
from bot.narrator.sentences import sentence
from bot.ui import typed
from bot.ui.house import changes, menu, report
from bot.ui.wording import Wording
from engine.assessment import Assessment, Concern, Trial
from engine.house import Mistake, read_house
from engine.house.mistakes import CAUSES
from engine.rules.abilities import STANDARD_VERBS
from engine.rulesets import RULESET_IDS, ruleset
from engine.state import Cast
from locales import LANGUAGES
from tests.bot.ui.test_random_evenings_render import assert_fits, screens_of
from tests.engine.flow.random_evenings import evening
from tests.rules.random_houses import random_house

ROOT = Path(__file__).parents[3]
each_language = pytest.mark.parametrize("language", LANGUAGES)


def wording(text, language="en"):
    return Wording(language, read_house(text.encode()).rules)


@pytest.mark.parametrize(
    ("text", "key", "true", "untrue"),
    [
        ("options: {killer_nights: odd}", "role-killer.does", "odd nights", "even"),
        ("options: {mafia_kill: unanimous}", "role-don.does", "same player", "final"),
        ("options: {mafia_kill: unanimous}", "role-mafia.how", "same player", "if the don"),
        ("options: {mafia_wins: parity}", "role-don.does", "at least half", "outnumbers"),
        ("options: {reveal_roles: never}", "role-kamikaze.does", "has a last word", "no last word"),
        ("options: {voting: together}", "role-citizen.how", "vote", "your turn"),
        ("options: {first_night_kill: no}", "role-killer.does", "night 1", "\n"),
        ("roles: {doctor: {moves: [heal]}}", "role-doctor.does", "Heals a player", "5 nights"),
        ("roles: {doctor: {vote: 2}}", "role-doctor.does", "counts as 2", "\n"),
        ("roles: {doctor: {side: mafia}}", "role-doctor.does", "for the mafia", "for the town"),
        ("roles: {doctor: {side: alone}}", "side-doctor.wins", "Doctor wins", "\n"),
        ("roles: {don: {checked_as: not_mafia}}", "role-commissar.does", "as not mafia: Don", "\n"),
        ("roles: {killer: {name: Ripper}}", "side-killer.wins", "Ripper", "killer"),
        ("roles: {thief: {does: Steals *all*.}}", "role-thief.does", "Steals \\*all\\*.", "void"),
        ("extends: forum\nroles: {prosecutor: {vote: 3}}", "role-prosecutor.does", "as 3", "two"),
        ("extends: forum\nroles: {own: {like: rank1}}", "role-own.does", "boss's moves", "first in line"),
        ("extends: forum\nroles: {own: {side: town, moves: [guard]}}", "verb-guard", "Guard", "maniac"),
        ("extends: forum\nroles: {detective: {moves: [check]}}", "role-detective.does", "at random", "alone"),
        ("extends: forum\noptions: {tie: all}", "side-detective", "random", "Detective"),
        ("extends: forum\noptions: {blue: opinion}", "verb-blue", "Blue", "defend"),
        (
            "extends: forum\noptions: {missed_votes_to_remove: 3}",
            "announce-remember_last_vote",
            "removed",
            "second",
        ),
    ],
)
def test_no_text_states_what_the_set_has_changed(text, key, true, untrue):
    said = wording(text)(key)
    assert true in said
    assert untrue not in said


@each_language
@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_role_and_move_has_a_card(ruleset_id, language):
    limits = {"uses": 3, "wait": 2, "nights": "even", "self": True, "repeat": False}
    moves = [{"effect": it, **limits, **({"role": "own"} if it == "find" else {})} for it in STANDARD_VERBS]
    passives = {"vote": 0, "night_lives": 2, "many": True, "checked_as": "mafia"}
    for start in ruleset(ruleset_id).roles:
        roles = {
            "own": {"like": start, **passives},
            "turned": {"like": start, "side": "alone"},
            "busy": {"like": start, "side": "town", "moves": moves},
        }
        say = wording(json.dumps({"extends": ruleset_id, "roles": roles}), language)
        assert len(changes.role_lines(say)) == len(roles)
        assert all(say(f"role-{role}.how") for role in roles)
        assert "Turned" in say("side-turned.wins")


@each_language
@pytest.mark.parametrize("start", built_in(), ids=RULESET_IDS)
def test_every_value_of_the_menu_has_a_sentence_of_its_own(start, language):
    say = Wording(language, start.key)
    assert_fits(menu.options_menu(say, start, {}))
    for name, option in start.file.rules.options.listed().items():
        assert_fits(menu.values_menu(say, start, {}, name))
        sentences = {changes.option_says(say, name, value) for value in option.values}
        assert len(sentences) == len(option.values)
        assert max(map(len, sentences)) <= 100
        for value in option.values:
            assert menu.unpack(start, menu.pack(start, {name: value})) == {name: value}


@each_language
def test_the_largest_file_gives_an_answer_that_fits(language):
    roles = {
        f"r{n}": {
            "name": f"{n:*<32}".replace("0*", "0_"),
            "does": "*" * 500,
            "side": "alone",
            "moves": ["kill"],
        }
        for n in range(20)
    }
    file = read_house(json.dumps({"name": "*" * 50, "roles": roles}).encode())
    table = Trial(16, Cast(tuple(roles)[:16]), dict.fromkeys(tuple(roles)[:16], 1 / 16), 200)
    concerns = (
        Concern("endless"),
        *(Concern(kind, it) for it in roles for kind in ("cannot_win", "never_acts", "cannot_seat")),
    )
    answer = report.saved(
        Wording(language, file.rules), file, Assessment((table,) * 4, concerns, ()), replaced=False
    )
    assert_fits(answer)


@each_language
def test_every_mistake_has_a_text(language):
    source = (ROOT / "engine" / "documents.py").read_text(encoding="utf-8")
    kinds = [*CAUSES, "file-syntax", *(f"file-{it}" for it in re.findall(r'kind="([\w-]+)"', source))]
    for kind in kinds:
        details = dict.fromkeys(re.findall(r"\{(\w+)", CAUSES.get(kind, "")), "*7*")
        line = report.mistake_line(Wording(language), Mistake(kind, "", 12, ("roles", "@a"), details))
        assert "12" in line
        assert line.count("\\*7\\*") >= len(details)
        assert "@a" not in line


def test_own_roles_are_typed_and_said_by_their_names():
    say = wording("roles: {don: {name: Boss}, nurse: {side: town, name: {en: Night nurse, ru: Медсестра}}}")
    for text, role in [("медсестру", "nurse"), ("night nurse", "nurse"), ("nurse", "nurse"), ("boss", "don")]:
        assert typed.find_word(say.rules, "role", text, say.rules.roles) == role
    rules = wording("roles: {medic: {side: town, name: Врач}}").rules
    assert [typed.find_word(rules, "role", it, rules.roles) for it in ("врач", "доктор")] == [
        "medic",
        "doctor",
    ]
    assert sentence(say, "role", role="don") == ["The player's role was Boss."]


def test_the_docs_show_the_shipped_files_and_only_files_that_work():
    page = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    for offered in shipped():
        assert (SHIPPED / f"{offered.key}.yaml").read_text(encoding="utf-8") in examples
        assert offered.file.house.casts
    assert all(read_house(it.encode()).house for it in examples)
    for name in {name for it in RULESET_IDS for name in ruleset(it).options.listed()}:
        assert f"| `{name}` |" in page


def check_an_evening(ruleset_id, seed):
    language = LANGUAGES[seed // 2 % 2]
    table = evening(ruleset_id, seed, random_house(ruleset_id, seed))
    for spec in screens_of(table, language):
        assert_fits(spec)
    say, game = Wording.of(language, table.evening), table.evening.game
    if game:
        story = whole_story(say, game)
        assert all(say.role(role) in story for role in game.setup.roles)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset_id", RULESET_IDS[:2])
def test_an_evening_under_random_house_rules_can_be_told(ruleset_id, seed):
    check_an_evening(ruleset_id, seed)
