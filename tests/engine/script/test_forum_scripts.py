"""The parts of the format that only the forum rulesets use."""

import pytest

from engine.documents import DocumentError
from engine.rulesets import ruleset
from engine.script import dump, play, read_script, report
from locales.loader import translator

CLEAN = """\
ruleset: forum
players: {Ann: rank1, Bob: rank1, Cat: double_agent, Dan: joker, Eve: doctor, Fay: maniac, Gus: detective}
linked: true
detective: {side: maniac, seeks: commissar}
clans: {red: [Ann, Cat], black: [Bob, Cat]}
phases:
  - night:
      - [Ann, "kill:red", Eve]
      - [Dan, copy, doctor, heal_from, maniac]
    luck: {exposed: [Ann]}
  - day:
      - [Ann, red, Bob]
      - {result: "mafia:black"}
"""
RUSSIAN = """\
правила: Форум
игроки: {Ann: 1-й ранг, Bob: Первый ранг, Cat: Двойной агент, Dan: джокер,
  Eve: врач, Fay: маньяк, Gus: детектив}
связка: да
детектив: {сторона: маньяк, ищет: Комиссар}
кланы: {Красный: [ann, cat], черный: [Bob, Cat]}
фазы:
  - ночь:
      - [Ann, убить:красный, Eve]
      - [Dan, Копировать, Доктор, лечить от, Маньяк]
    удача: {разоблачение: Ann}
  - день:
      - [Ann, красный, Bob]
      - {итог: "мафия: чёрный"}
"""


def played(players, phases):
    return report(play(read_script(f"ruleset: forum\nplayers: {players}\nphases: {phases}".encode())))


def test_a_russian_script_is_the_clean_one():
    assert read_script(RUSSIAN.encode()) == read_script(CLEAN.encode())


@pytest.mark.parametrize("as_json", [False, True])
def test_a_script_is_read_back_as_it_was_written(as_json):
    script = read_script(CLEAN.encode())
    assert read_script(dump(script, as_json).encode()) == script


def test_the_russian_names_that_the_bot_shows_are_understood():
    say, grammar = translator("ru"), ruleset("forum").grammar
    assert [role for role in ruleset("forum").roles if grammar.roles(say(f"forum-role-{role}")) != role] == []
    assert [verb for verb in grammar.verbs if grammar.verb(say(f"forum-verb-{verb}")) != verb] == []


def test_traces_and_interviews_are_reported_and_a_letter_is_an_answer():
    players = "{A: rank1, B: reporter, C: maniac, D: postman, E: tramp, F: citizen}"
    night = "[[D, post, A, E], [E, check, A], [B, interview, D], [C, butcher, F]]"
    (phase,) = played(players, f"[night: {night}]")["phases"]
    assert (phase["traces"], phase["interviews"]) == ({"F": ["maniac"]}, ["postman"])
    assert phase["answers"] == [{"to": "E", "about": ["A"], "answer": "mafia"}] * 2


def test_a_deadline_counts_the_votes_before_a_removal_that_follows_it():
    players = "{A: rank1, B: citizen, C: citizen, D: citizen, E: citizen}"
    votes = "[A, red, B], [B, red, A], [C, red, B], [D, red, A], [E, red, B]"
    early = played(players, f"[night: [], day: [{votes}, deadline, {{remove: E}}]]")
    late = played(players, f"[night: [], day: [{votes}, {{remove: E}}]]")
    assert (early["phases"][1]["died"], late["phases"][1]["died"]) == (["B", "E"], ["E"])


def test_close_does_nothing_and_a_verb_of_the_other_book_is_refused():
    votes = "[close, [A, vote, B], [A, red, B], [B, red, A], [C, red, A], {remove: D}, {remove: D}]"
    result = played("{A: rank1, B: citizen, C: citizen, D: citizen}", f"[night: [close], day: {votes}]")
    assert (result["winner"], result["phases"][1]["refused"]) == ("town", [1, 6])


def test_g8_the_detective_is_no_side_and_so_no_result():
    players = "{A: rank1, B: detective, C: joker}"
    assert played(players, "[night: [{result: joker}]]")["winner"] == "joker"
    with pytest.raises(DocumentError, match="unknown side 'detective'"):
        played(players, "[night: [{result: detective}]]")
