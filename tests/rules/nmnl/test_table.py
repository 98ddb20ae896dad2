"""What no script can show: casts, the deal, cards, the last word, and who is told what."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from engine import events as ev
from engine.audience import PUBLIC, reaches
from engine.chance import Dice
from engine.moves import Move
from engine.rulesets import ruleset
from engine.rulesets.base import Card
from engine.scribe import Scribe
from engine.script import play, read_script
from engine.state import Cast
from engine.views import View
from tests.rules.random_games import finished

RULES = ruleset("nmnl")
CORE = ("citizen", "don", "commissar", "doctor", "casanova")
BAD_CASTS = [
    (CORE, "cast-small"),
    (CORE + ("citizen",) * 26, "cast-large"),
    ((*CORE, "sniper"), "cast-foreign"),
    ((*CORE, "doctor"), "cast-twice"),
    ((*CORE, "mafia", "mafia", "mafia"), "cast-mafia"),
    *(((*CORE[:gap], *CORE[gap + 1 :], "thief", "killer"), "cast-lacks") for gap in range(len(CORE))),
]
TABLE = (
    "{Don: don, Max: mafia, Moe: mafia, Com: commissar, Doc: doctor, Thi: thief, Bod: bodyguard,"
    " Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}"
)
DON, MAX, MOE, COM, DOC, THI, BOD, KAM, ANN, BEN, CAT = range(11)


def game_after(phases, extra=""):
    played = play(read_script(f"ruleset: nmnl\nplayers: {TABLE}\nphases: {phases}\n{extra}".encode()))
    assert not played.refused
    return played.game


def heard(game, seat=None):
    return [event for event in game.log if reaches(event.audience, seat)]


@pytest.mark.parametrize(("roles", "reason"), BAD_CASTS)
def test_r1_a_cast_that_cannot_work_is_refused(roles, reason):
    assert RULES.check_cast(Cast(roles)).reason == reason


@pytest.mark.parametrize("size", [6, 30])
def test_r1_a_game_takes_six_to_thirty(size):
    assert RULES.check_cast(Cast((*CORE, "mafia") + ("citizen",) * (size - 6))) is None


def test_r9_the_deal_keeps_the_cast_and_makes_a_citizen_mayor():
    cast = Cast((*CORE, "mafia", "citizen"))
    setups = [RULES.deal(cast, Random(seed)) for seed in range(100)]
    assert all(Counter(setup.roles) == Counter(cast.roles) for setup in setups)
    assert {setup.roles[setup.mayor] for setup in setups} == {"citizen"}
    assert (
        {setup.mayor for setup in setups} == {setup.roles.index("don") for setup in setups} == set(range(7))
    )


def test_2_2_only_the_mafia_know_each_other_and_have_a_line():
    game = game_after("[]")
    assert RULES.card(game, MAX) == Card("mafia", "mafia", ((DON, "don"), (MOE, "mafia")))
    assert RULES.card(game, COM) == Card("commissar", "town")
    assert [seat for seat in game.living if RULES.lines(game, seat)] == [DON, MAX, MOE]


def test_r8_only_the_living_mafia_learn_of_the_new_don():
    game = game_after("[night: [[Kam, boom, Don]]]")
    assert [event.audience for event in game.log if isinstance(event, ev.RoleChanged)] == [(MAX, MOE)]
    assert RULES.lines(game, MOE) == {"mafia": (MAX, MOE)}
    assert RULES.lines(game, DON) == {}


def test_r9_only_the_successor_learns_of_the_office():
    game = game_after("[{night: [[Don, kill, Ann]], luck: {mayor: [Cat]}}]")
    told = [event.audience for event in game.log if isinstance(event, ev.Notice) and event.kind == "mayor"]
    assert told == [(CAT,)]
    assert [seat for seat in range(11) if View(game, seat).card.facts] == [CAT]


def test_r9_a_broken_tie_looks_the_same_whichever_voter_is_mayor():
    day = "[night: [], day: [[Ann, vote, Max], [Ben, vote, Max], [Com, vote, Don], [Doc, vote, Don]]]"
    assert heard(game_after(day, "mayor: Ann")) == heard(game_after(day, "mayor: Ben"))


def test_r20_a_tied_acquittal_does_not_say_whether_the_mayor_voted():
    day = "[night: [], day: [[Com, vote, Max], close, [Ann, acquit], [Com, convict]]]"
    assert heard(game_after(day, "mayor: Ann")) == heard(game_after(day, "mayor: Ben"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("[Don, pass]", "[Don, kill, Ann], [Doc, heal, Ann]"),
        ("[Don, pass]", "[Don, kill, Ann], [Thi, block, Don]"),
        ("[Don, kill, Max]", "[Don, kill, Ann], [Bod, guard, Ann]"),
    ],
)
def test_r4_the_report_names_no_cause_visitor_or_save(one, other):
    assert heard(game_after(f"[night: [{one}]]"), ANN) == heard(game_after(f"[night: [{other}]]"), ANN)


def test_3_12_the_commissar_is_not_told_why_there_is_no_answer():
    met = game_after("[night: [[Com, check, Ann], [Don, kill, Ann]]]")
    blocked = game_after("[night: [[Com, check, Ann], [Thi, block, Com]]]")
    assert heard(met, COM) == heard(blocked, COM)


def test_r4_causes_stay_secret_and_a_nights_deaths_come_in_seat_order():
    pairs = 0
    for game in finished("nmnl"):
        secrets = (event for event in game.log if isinstance(event, ev.Cause | ev.Marked | ev.LotDrawn))
        assert {event.audience for event in secrets} == {"secret"}
        public = heard(game)
        for first, second in pairwise(public):
            if (
                isinstance(first, ev.Died)
                and isinstance(second, ev.Died)
                and first.clause == second.clause == "R4"
            ):
                assert first.seat < second.seat
                pairs += 1
    assert pairs


@pytest.mark.parametrize(("name", "seat", "last_word"), [("Max", MAX, True), ("Kam", KAM, False)])
def test_1_8_the_role_is_announced_only_after_the_last_word(name, seat, last_word):
    game = game_after(f"[night: [], {{day: [[Ann, vote, {name}], close, [Ann, convict]], unfinished: true}}]")
    scribe = Scribe(game, Dice(Random(0)))
    RULES.close(scribe)
    assert game.log[-1] == ev.Convicted(PUBLIC, "R20", seat, last_word)
    assert (seat in game.living, game.revealed) == (True, {})
    assert RULES.check(game, Move(KAM, "boom", (DON,))).reason == "last-word"
    RULES.sentence(scribe)
    assert (seat in game.living, list(game.revealed)) == (False, [seat])
    assert RULES.parting(game) == (None if last_word else KAM)
