import pytest

from engine.documents import DocumentError
from engine.moves import Move
from engine.script import Close, Remove, Result, read_script

CLEAN = """\
ruleset: nmnl
players:
  Пётр: don
  Аня: doctor
  Лев: citizen
mayor: Лев
phases:
  - night:
      - [Пётр, kill, Аня]
    luck: {mayor: [Аня]}
  - day:
      - close
      - {remove: Аня}
      - {result: town}
"""
AS_TYPED = """\
Правила: NMNL
ИГРОКИ:
  " Пётр ": Глава  мафии
  Аня: ДОКТОР
  Лев: мирный житель.
Мэр: лев
Фазы:
  - Ночь:
      - [петр , " Убить", АНЯ]
    удача: {Мэр: аня}
  - День:
      - Закрыть
      - {Удалить: Аня}
      - {Итог: Мирные}
"""


def read(text):
    return read_script(text.encode())


def test_a_script_is_read_into_seats_and_steps():
    script = read(CLEAN)
    assert script.names == ("Пётр", "Аня", "Лев")
    assert (script.setup.roles, script.setup.mayor) == (("don", "doctor", "citizen"), 2)
    assert [phase.steps for phase in script.phases] == [
        [Move(0, "kill", (1,))],
        [Close(), Remove(1), Result("town")],
    ]
    assert script.phases[0].luck == {"mayor": (1,)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_script_as_people_type_and_save_it_is_the_clean_one(encoding):
    assert read_script(AS_TYPED.replace("\n", " \r\n").encode(encoding)) == read(CLEAN)


def test_a_name_is_text_whatever_it_looks_like():
    script = read(
        "ruleset: nmnl\nplayers: {No: don, 007: thief, null: citizen}\nphases: [night: [[007, block, null]]]"
    )
    assert script.names == ("No", "007", "null")
    assert script.phases[0].steps == [Move(1, "block", (2,))]


def test_a_player_named_null_can_be_the_mayor():
    assert read("ruleset: nmnl\nplayers: {A: don, B: citizen, null: thief}\nmayor: null").setup.mayor == 2


@pytest.mark.parametrize("spaces", ["  ", "    "])
def test_a_script_indented_with_tabs_is_the_clean_one(spaces):
    assert read(CLEAN.replace(spaces, "\t")) == read(CLEAN)


def test_names_that_differ_only_in_case_must_be_written_exactly():
    table = "ruleset: nmnl\nplayers: {Ann: don, ANN: citizen, Bob: citizen}\n"
    assert read(table + "phases: [night: [[Ann, kill, ANN]]]").phases[0].steps == [Move(0, "kill", (1,))]
    with pytest.raises(DocumentError, match="'ann' could be 'Ann' or 'ANN'"):
        read(table + "phases: [night: [[ann, pass]]]")


@pytest.mark.parametrize("nothing", ["", "null", "~"])
def test_keys_with_nothing_after_them_are_empty(nothing):
    keys = "".join(f"{key}: {nothing}\n" for key in ("- night", "  luck", "- day", "mayor", "settings"))
    script = read("ruleset: nmnl\nplayers: {A: don, B: thief, C: citizen}\nphases:\n" + keys)
    assert (script.setup.mayor, [phase.steps for phase in script.phases]) == (None, [[], []])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("nmnl", "poker", "line 1, ruleset: unknown ruleset 'poker'; use one of: nmnl, forum, forum49"),
        ("ruleset: nmnl\n", "", "ruleset: this key is missing"),
        ("doctor", "doctr", "line 4, players > Аня: unknown role 'doctr'; did you mean 'doctor'?"),
        ("doctor", "sniper", "unknown role 'sniper'"),
        ("doctor", "[doctor]", "line 4, players > Аня: this must be one word"),
        ("doctor", "don", "line 2, players: 'don' is held by 2 players"),
        ("don", "mafia", "needs a 'don'"),
        ("  Лев: citizen\n", "", "at least 3 players"),
        ("Лев: citizen", "' Аня': citizen", "line 5, players >  Аня: every player needs a name of their own"),
        ("mayor: Лев", "mayor: Зоя", "line 6, mayor: unknown player 'Зоя'"),
        ("mayor: Лев", "mayor: Пётр", "the mayor must be of the town"),
        ("mayor: Лев", "major: Лев", "line 6, major: unknown key 'major'; did you mean 'mayor'?"),
        ("mayor: Лев", "mayor: Лев\nМэр: Аня", "line 7, Мэр: the key 'mayor' is given twice"),
        ("mayor: Лев", "linked: true", "line 6, linked: only forum has this key"),
        ("mayor: Лев", "settings: {mafia_wins: soon}", "mafia_wins: this must be 'majority' or 'parity'"),
        ("kill, Аня", "kill, Зоя", "line 9, night 1, move 1: unknown player 'Зоя'"),
        ("kill, Аня", "kil, Аня", "line 9, night 1, move 1: unknown verb 'kil'; did you mean 'kill'?"),
        ("kill, Аня", "kill", "'kill' takes one argument, a player, but has 0"),
        ("kill, Аня", "kill, Аня, Лев", "but has 2"),
        ("[Пётр, kill, Аня]", "[Пётр kill Аня]", "put commas between its words"),
        ("kill, Аня", "kill, [Аня]", "a move is [player, verb"),
        ("{mayor: [Аня]}", "{bomb: [Аня]}", "line 10, phase 1 > luck > bomb: unknown kind of luck"),
        ("- day:", "- night:", "line 11, phase 2: two nights in a row"),
        ("- night:", "- day:", "line 8, phase 1: a game starts with a night"),
        ("- day:", "  day:", "a phase has either `night` or `day`"),
        ("luck: {mayor: [Аня]}", "unfinished: yes", "only the last phase can be unfinished"),
        ("result: town", "result: maniac", "line 14, day 1, move 3: unknown side 'maniac'"),
        (CLEAN, "hello", "this is no game script"),
    ],
)
def test_an_invalid_script_is_refused_with_its_place_and_cause(old, new, message):
    with pytest.raises(DocumentError) as refusal:
        read(CLEAN.replace(old, new))
    assert message in str(refusal.value)
