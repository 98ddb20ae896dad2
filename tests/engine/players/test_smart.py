"""Positions in which a player who uses what they have learned has one plainly right move."""

import json
from collections import Counter
from random import Random

from engine.chance import Dice
from engine.players import choose, remark
from engine.rulesets import ruleset
from engine.scribe import Scribe
from engine.script.player import play
from engine.script.reader import read_script
from engine.views import View

VOICE = "don mafia commissar doctor casanova citizen citizen citizen citizen"
FORUM = "rank1 rank2 commissar doctor citizen citizen citizen citizen citizen citizen citizen citizen"
TRIES = 20


def position(ruleset_id, roles, *phases, unfinished=False, **keys):
    """Players are A, B, C... A phase is moves such as "A kill F, C check A"; the next phase then begins."""
    players = {chr(ord("A") + seat): role for seat, role in enumerate(roles.split())}
    written = [
        {
            "day" if turn % 2 else "night": [
                step.split() if " " in step else step for step in phase.split(", ") if step
            ]
        }
        for turn, phase in enumerate(phases)
    ]
    if unfinished:
        written[-1]["unfinished"] = True
    script = {"ruleset": ruleset_id, "players": players, "phases": written, **keys}
    played = play(read_script(json.dumps(script).encode()))
    assert not played.refused
    return played.game


def moves(game, name):
    """How often the player makes each move, over several throws of their own dice."""
    view = View(game, ord(name) - ord("A"))
    return Counter(
        " ".join(chr(ord("A") + word) if isinstance(word, int) else word for word in move.words)
        for seed in range(TRIES)
        for move in choose(view, Random(seed))
    )


def test_the_commissar_votes_for_whom_he_found_even_against_the_crowd():
    game = position("nmnl", VOICE, "C check B", "A vote F, D vote F, E vote F, G vote F", unfinished=True)
    assert moves(game, "C") == {"vote B": TRIES}


def test_the_commissar_acquits_whom_he_cleared_and_a_citizen_convicts():
    game = position("nmnl", VOICE, "C check F", "A vote F, D vote F, close", unfinished=True)
    assert moves(game, "C") == {"acquit": TRIES}
    assert moves(game, "G") == {"convict": TRIES}


def test_the_commissar_does_not_check_anyone_twice():
    game = position("nmnl", VOICE, "C check F", "", "C check B", "")
    assert not {"check F", "check B"} & moves(game, "C").keys()


def test_the_town_turns_on_whoever_stood_up_for_a_mafioso():
    day = "F vote A, G vote A, close, B acquit, F convict, G convict, H convict"
    assert moves(position("nmnl", VOICE, "", day, ""), "I") == {"vote B": TRIES}


def test_the_town_follows_the_last_vote_of_a_dead_commissar():
    game = position("nmnl", VOICE, "C check B", "C vote B, close", "A kill C")
    assert moves(game, "G") == {"vote B": TRIES}


def test_a_mafioso_follows_his_partner_and_spares_him():
    game = position("nmnl", VOICE, "", "A vote G", unfinished=True)
    assert moves(game, "B") == {"vote G": TRIES}
    assert "vote A" not in moves(position("nmnl", VOICE, ""), "B")


def test_the_healer_brings_back_the_commissar_and_the_doctor_then_keeps_him():
    roles = f"{VOICE} healer"
    assert moves(position("nmnl", roles, "A kill C"), "J")["revive C"] == TRIES
    assert "revive F" not in moves(position("nmnl", roles, "A kill F"), "J")
    assert moves(position("nmnl", roles, "A kill C", "J revive C"), "D") == {"heal C": TRIES}


def test_the_kamikaze_and_the_jealous_wait_for_a_strong_suspect():
    roles = f"{VOICE} kamikaze jealous"
    first_night = position("nmnl", roles)
    assert (moves(first_night, "J"), moves(first_night, "K")) == ({}, {"pass": TRIES})
    days = ("C vote B, F vote A, G vote A, close, B acquit, F convict, G convict", "B kill C", "")
    game = position("nmnl", roles, "", *days)
    assert (moves(game, "J"), moves(game, "K")) == ({"boom B": TRIES}, {"hunt B": TRIES})


def test_a_convicted_kamikaze_takes_a_suspect_with_him():
    phases = ("", "C vote B, close", "A kill C", "A vote J, close, A convict, close")
    game = position("nmnl", f"{VOICE} kamikaze", *phases, unfinished=True)
    assert moves(game, "J") == {"boom B": TRIES}
    assert remark(View(game, 9), Random(0)).kind.startswith("farewell")


def test_the_journalist_knows_a_mafioso_by_his_dead_partner():
    day = "F vote A, close, F convict"
    assert moves(position("nmnl", f"{VOICE} journalist", "J compare A B", day, ""), "J") == {"vote B": TRIES}


def test_the_forum_commissar_shoots_whom_he_found_and_the_sergeant_votes_on_it():
    assert moves(position("forum", f"{FORUM} sergeant", "C check B"), "M") == {"red B": TRIES}
    assert moves(position("forum", FORUM, "C check B", ""), "C") == {"kill B": TRIES}


def test_the_town_hangs_whom_serum_showed_and_the_reader_of_a_letter_uses_it():
    assert moves(position("forum", FORUM, "D serum B"), "E") == {"red B": TRIES}
    assert moves(position("forum", f"{FORUM} postman", "M post A E"), "E") == {"red A": TRIES}


def test_the_town_does_not_waste_a_second_day_on_an_alibi():
    game = position(
        "forum",
        f"{FORUM} lawyer",
        "D serum B, M alibi B",
        ", ".join(f"{x} red B" for x in "ACDEFGHIJKLM"),
        "",
    )
    assert "red B" not in moves(game, "E")


def test_the_witness_votes_for_the_attacker():
    assert moves(position("forum", f"{FORUM} witness", "M watch E, A kill E"), "M") == {"red A": TRIES}


def test_the_doctor_heals_from_the_mafia_only_while_that_can_work():
    assert moves(position("forum", f"{FORUM} maniac"), "D") == {"heal_from mafia": TRIES}
    assert "heal_from mafia" not in moves(position("forum", FORUM), "D")


def test_the_boss_kills_two_only_once_he_is_known():
    assert {len(move.split()) for move in moves(position("forum", FORUM), "A")} == {2}
    assert {len(move.split()) for move in moves(position("forum", FORUM, "D serum A", ""), "A")} == {3}


def test_the_reanimator_answers_the_call():
    game = position("forum", f"{FORUM} reanimator", "A kill E", unfinished=True)
    assert not moves(game, "M")
    ruleset("forum").close(Scribe(game, Dice(Random(0))))
    assert moves(game, "M") == {"save E": TRIES}


def test_the_fan_guards_the_maniac_whom_he_found_and_never_votes_for_him():
    roles = f"{FORUM} maniac fan"
    assert "red M" not in moves(position("forum", roles, "N search M"), "N")
    assert moves(position("forum", roles, "N search M", ""), "N") == {"guard": TRIES}


def test_the_detective_sends_his_finding_and_the_commissar_acts_on_it():
    roles = f"{FORUM} detective"
    assert moves(position("forum", roles, "M search A"), "M") == {"red A": TRIES, "send": TRIES}
    assert moves(position("forum", roles, "M search A", "M send"), "C") == {"kill A": TRIES}


def test_the_double_agent_gives_an_order_in_each_clan():
    clans = {"red": ["A", "B", "E"], "black": ["C", "D", "E"]}
    game = position("forum", "rank1 rank2 rank1 rank2 double_agent citizen citizen citizen", clans=clans)
    assert {move.verb for move in choose(View(game, 4), Random(0))} == {"kill:red", "kill:black"}
