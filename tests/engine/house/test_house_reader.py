import json

import pytest

from engine import codec
from engine.audience import PUBLIC
from engine.documents import DocumentError, read_document
from engine.flow.events import Opened
from engine.flow.state import Terms
from engine.house import HouseError, dump_house, read_house
from engine.rules.abilities import Ability, limited, on_oneself_too
from engine.rules.effects import Trait
from engine.rules.limits import EVEN_NIGHTS, NO_REPEAT, uses, wait
from engine.rules.roles import Role
from engine.rulesets import RULESET_IDS, ruleset
from engine.script import dump, export, play, read_script, report

CITY = """\
name: {en: City Mafia, ru: Городская мафия}
extends: nmnl
options:
  reveal_roles: never
  trial_below: 0
roles:
  don:                          # a built-in role: what is named here replaces its own
    moves: [{effect: kill}, {effect: find, role: commissar}]
    checked_as: not_mafia
  nurse:                        # a new one
    name: {en: Nurse, ru: Медсестра}
    side: town
    moves: [{effect: heal, uses: 2, repeat: false}]
"""


def read(text):
    return read_house(text.encode())


def mistakes(text):
    with pytest.raises(HouseError) as raised:
        read(text)
    return [(it.line, it.kind) for it in raised.value.mistakes]


def test_the_example_is_read_whole():
    file = read(CITY)
    rules = file.rules
    assert (file.name.en, file.name.ru) == ("City Mafia", "Городская мафия")
    assert dict(file.house.options) == {"reveal_roles": "never", "trial_below": 0}
    assert rules.roles["nurse"] == Role("nurse", "town", (limited(Ability("heal"), uses(2), NO_REPEAT),))
    don = rules.roles["don"]
    assert don.abilities == (Ability("kill"), Ability("find", seeks="commissar"))
    assert (don.checked_as, don.side, Trait.LEADER in don.traits) == ("not_mafia", "mafia", True)
    assert rules.written.role("nurse").name.ru == "Медсестра"


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_key_of_a_role(ruleset_id):
    role = read(f"""
extends: {ruleset_id}
roles:
  Night Wolf:
    does: Bites.
    side: alone
    moves: [{{effect: heal, self: yes, wait: 3, nights: even}}, kill]
    checked_as: not mafia
    vote: 0
    night_lives: 2
    many: on
""").rules.roles["night_wolf"]
    assert role.abilities == (on_oneself_too(limited(Ability("heal"), wait(3), EVEN_NIGHTS)), Ability("kill"))
    assert (role.side, role.checked_as, role.red, role.blue) == ("night_wolf", "not_mafia", 0, 0)
    assert (role.night_lives, role.many) == (2, True)


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_value_of_every_option_and_every_like_reads_back_from_its_dump(ruleset_id):
    rules = ruleset(ruleset_id)
    documents = [
        {"options": {it.name: value}} for it in rules.options.listed().values() for value in it.values
    ]
    documents += [{"roles": {"own": {"like": role}}} for role in rules.roles]
    for document in documents:
        file = read(json.dumps({"extends": ruleset_id, **document}))
        for name, value in document.get("options", {}).items():
            assert getattr(file.rules.options, name) == value
        for written in document.get("roles", {}).values():
            own = file.rules.roles["own"]
            assert own.is_a(written["like"])
            assert own.abilities == rules.roles[written["like"]].abilities
        assert read(dump_house(file)) == file


def test_a_role_like_the_killer_wins_under_its_own_id():
    assert read("roles: {ripper: {like: killer}}").rules.roles["ripper"].side == "ripper"


def test_a_role_may_keep_a_move_that_it_had():
    (seduce,) = (
        read("roles: {Путана: {moves: {effect: seduce, repeat: no}}}").rules.roles["casanova"].abilities
    )
    assert seduce == limited(ruleset("nmnl").roles["casanova"].ability, NO_REPEAT)


@pytest.mark.parametrize(
    "text",
    [
        "name: Ours",
        "options:\nroles:",
        "options: {trial_below: 13, tie: runoff}",
        "roles: {don: {side: mafia, moves: [kill], vote: 1}, doctor: , killer: {side: alone}}",
        "extends: forum\nroles: {rank1: {moves: [kill]}, sheriff: {moves: [kill]}, citizen: {many: yes}}",
    ],
)
def test_a_file_that_changes_nothing_gives_the_built_in_rules(text):
    file = read(text)
    assert file.house is None
    assert file.rules is ruleset(file.ruleset)


@pytest.mark.parametrize(
    "data",
    [
        CITY.replace("\n", "\r\n").encode("utf-8-sig"),
        CITY.encode("utf-16"),
        CITY.encode("cp1251"),
        CITY.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
        f"```yaml\n{CITY}```".encode(),
        CITY.replace("reveal_roles: never", "Reveal Roles: No").replace("false", "НЕТ").encode(),
        CITY.replace("don:", "Дон:").replace("commissar", "Комиссар").replace("nmnl", "NMNL").encode(),
        json.dumps(read_document(CITY.encode())).encode(),
        dump_house(read(CITY)).encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(data):
    assert read_house(data) == read(CITY)


@pytest.mark.parametrize("name", ["No", "007", "1e3", "{ $x } **a** @everyone", "=1+1", "a: b, c"])
def test_names_stay_text(name):
    file = read(json.dumps({"name": name, "roles": {"no": {"side": "town", "name": name, "does": name}}}))
    written = read(dump_house(file)).rules.written.role("no")
    assert (file.name.en, written.name.ru, written.does.en) == (name, name, name)


def test_all_mistakes_are_found_in_one_run():
    assert mistakes("""\
nmae: Ours
options:
  trial_below: 99
  blue: opinion
  tie: coin
roles:
  a|b: {side: town}
  town: {side: town}
  docter: {vote: 2}
  seer:
    side: town
    name: {en: Seer, the wise}
    moves:
      - {effect: fly}
      - {effect: find}
      - {effect: heal, role: don, uses: many}
      - {effect: heal}
      - {uses: 1}
  don: {side: town}
  healer: {moves: [{effect: revive, uses: 1}]}
  one: {side: town, name: Twin}
  two: {side: town, name: twin, moves: [{effect: find, role: seer}]}
""") == [
        (1, "unknown-key-close"),
        (3, "not-number"),
        (4, "other-ruleset"),
        (5, "unknown-value"),
        (7, "bad-id"),
        (8, "reserved-id"),
        (9, "no-side-close"),
        (12, "not-language"),
        (14, "unknown-value"),
        (15, "missing"),
        (16, "only-find"),
        (16, "not-number"),
        (17, "twice"),
        (18, "missing"),
        (19, "fixed-side"),
        (20, "plain-move"),
        (22, "same-name"),
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("#" * 70_000, "too-large"),
        (json.dumps({"roles": {f"r{n}": {"side": "town"} for n in range(21)}}), "too-many-roles"),
        (json.dumps({"roles": {"don": {"moves": ["kill"] * 9}}}), "too-many-moves"),
        (f"name: {'x' * 51}", "too-long"),
        ("", "file-empty"),
        ("name: !!python/object/apply:os.getcwd []", "file-quote"),
        ("name: [", "file-syntax"),
        ("- a", "not-rules"),
        ("roles: [nurse]", "not-mapping"),
        ("name: [a]", "not-text"),
        ("extends: poker", "unknown-value"),
        ("extends: forum\nroles: {hit: {side: mafia, moves: [{effect: kill, uses: 1}]}}", "plain-move"),
    ],
    ids=lambda it: it[:30],
)
def test_refusals(text, kind):
    assert [found for _, found in mistakes(text)] == [kind]


def test_a_stored_lobby_keeps_the_names():
    opened = Opened(PUBLIC, "1.1", Terms("nmnl", house=read(CITY).house), 1)
    assert codec.decode(codec.encode(opened)) == opened


SCRIPT = """\
ruleset: nmnl
house:
{house}
players: {{Don: don, Nurse: Медсестра, Com: commissar, A: citizen, B: citizen}}
phases:
  - night: [[Don, kill, A], [Don, find, Com], [Nurse, heal, A]]
"""


def script_with(house):
    return SCRIPT.format(house="\n".join(f"  {line}" for line in house.splitlines())).encode()


@pytest.mark.parametrize("as_json", [True, False])
def test_a_script_takes_the_file_whole_and_an_export_carries_it(as_json):
    played = play(read_script(script_with(CITY)))
    (night,) = report(played)["phases"]
    assert (night["died"], night["refused"]) == ([], [])
    again = read_script(dump(export(played.game, played.script.names), as_json).encode())
    assert again.setup.house == read(CITY).house
    assert report(play(again)) == report(played)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("uses: 2", "uses: two", "line 15.*whole number"), ("nmnl", "forum", "line 4.*make the two the same")],
)
def test_a_mistake_in_a_script_has_the_line_of_the_script(old, new, said):
    with pytest.raises(DocumentError, match=said):
        read_script(script_with(CITY.replace(old, new)))
