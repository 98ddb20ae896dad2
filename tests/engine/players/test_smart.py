"""Positions in which a player who uses what they have learned has one plainly right move."""

import json
from collections import Counter
from random import Random

import pytest

from engine.chance import Dice
from engine.moves import Move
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
    assert {len(move.split()) for move in moves(position("forum", f"{FORUM} citizen"), "A")} == {2}
    assert {len(move.split()) for move in moves(position("forum", FORUM, "D serum A", ""), "A")} == {3}


def everyone_defends(names):
    return ", ".join(f"{name} blue {'C' if name != 'C' else 'D'}" for name in names)


def named(game, name, verb):
    """All whom the player names with this verb, over several throws."""
    return {word for move in moves(game, name) if move.startswith(f"{verb} ") for word in move.split()[1:]}


def after_bribe(game, *question):
    """The next night, after a bribe of A's and a day on which everyone only defends."""
    rules, scribe = ruleset("forum"), Scribe(game, Dice(Random(0)))
    bribe = Move(0, "bribe", question)
    assert rules.check(game, bribe) is None
    rules.play(scribe, bribe)
    rules.end_phase(scribe)
    for seat in game.living:
        rules.play(scribe, Move(seat, "blue", (2 if seat != 2 else 3,)))
    rules.end_phase(scribe)
    return game


def test_the_boss_scares_three_when_that_gives_the_clan_the_vote_and_the_clan_votes_as_one():
    roles = "rank1 rank2 rank3 lawyer commissar doctor citizen citizen citizen citizen"
    orders = moves(position("forum", roles), "A")
    assert {(move.split()[0], len(move.split())) for move in orders} == {("scare", 4)}
    assert not named(position("forum", roles), "A", "scare") & set("ABCD")
    day = position("forum", roles, "A scare E F G", "H red A, A red J", unfinished=True)
    assert moves(day, "B") == {"red J": TRIES}
    assert named(position("forum", f"{roles} citizen"), "A", "kill")


def test_a_known_boss_scares_the_avenger_whom_he_dare_not_kill():
    quiet = everyone_defends("ABCDEFGHIJKLMNO")
    game = position("forum", f"{FORUM} avenger citizen citizen", "D serum A", quiet, "D serum M", quiet)
    assert {(move.split()[0], move.split()[2]) for move in moves(game, "A")} == {("kill_scare", "M")}


def test_the_boss_bribes_on_a_night_to_spare_and_his_deputy_does_not():
    spare = position("forum", FORUM)  # ten against two
    assert {tuple(move.split()[:2]) for move in moves(spare, "A")} == {("bribe", "among")}
    assert not named(spare, "A", "bribe") & set("AB")
    assert all(move.startswith("kill") for move in moves(spare, "B"))
    assert all(move.startswith("kill") for move in moves(position("forum", f"{FORUM} citizen"), "A"))


def test_the_boss_does_not_pay_for_an_answer_that_he_can_guess():
    roles = "rank1 rank2 commissar doctor girl cop tramp witness sheriff journalist citizen citizen"
    assert {move.split()[0] for move in moves(position("forum", roles), "A")} == {"kill"}


def test_the_clan_kills_by_the_answer_about_a_group_and_bribes_no_more():
    citizens = after_bribe(position("forum", FORUM), "among", 4, 5, 6, 7)
    mixed = after_bribe(position("forum", FORUM), "among", 3, 5, 6, 7)
    for mafioso in "AB":
        assert set() < set(moves(citizens, mafioso)) <= {f"kill {name}" for name in "CDIJKL"}
        assert set() < set(moves(mixed, mafioso)) <= {f"kill {name}" for name in "DFGH"}


def test_the_boss_asks_whether_an_accused_partner_was_checked_and_then_hunts_the_accusers():
    def accused(checked):
        day = f"E red M, F red M, G red M, C red B, H red B, {everyone_defends('ABDIJKLM')}"
        return position("forum", f"{FORUM} citizen citizen", f"C check {checked}, A kill N", day)

    assert moves(accused("B"), "A") == {"bribe visited commissar B": TRIES}
    assert set(moves(after_bribe(accused("B"), "visited", "commissar", 1), "A")) <= {"kill C", "kill H"}
    assert named(after_bribe(accused("K"), "visited", "commissar", 1), "A", "kill") - set("CH")


def test_the_commissar_defends_whom_he_cleared_once_his_red_can_change_nothing():
    crowd = ", ".join(f"{name} red F" for name in "ABDEGHIJ")
    game = position("forum", FORUM, "C check F", crowd, unfinished=True)
    assert moves(game, "C") == {"blue F": TRIES}
    assert "blue F" not in moves(game, "K")


def test_on_day_1_a_player_abstains_rather_than_put_an_idle_hunch_on_record():
    crowd = ", ".join(f"{name} vote F" for name in "ABDEGH")
    assert moves(position("nmnl", VOICE, "C check F", crowd, unfinished=True), "C") == {"abstain": TRIES}
    assert moves(position("nmnl", VOICE, "C check B", crowd, unfinished=True), "C") == {"vote B": TRIES}


def test_the_maniac_sends_the_detective_after_the_greater_danger():
    assert named(position("forum", f"{FORUM} maniac detective"), "M", "seek") == {"commissar"}
    strong = "rank1 rank2 rank3 commissar maniac detective citizen citizen citizen"
    assert named(position("forum", strong), "E", "seek") == {"boss"}


def test_the_cardsharp_holds_up_a_known_shooter_and_otherwise_peeks():
    roles = f"{FORUM} cardsharp"
    assert moves(position("forum", roles), "M") == {"heal": TRIES}
    assert moves(position("forum", roles, "M heal, D serum A", ""), "M") == {"cheat A": TRIES}
    assert named(position("forum", roles, "M heal", ""), "M", "peek")


def test_the_fan_confesses_for_a_maniac_who_was_shown():
    game = position("forum", f"{FORUM} maniac fan", "N search M, D serum M", "")
    assert moves(game, "N") == {"confess": TRIES}


@pytest.mark.parametrize(
    ("duellist", "verb"), [("courtesan", "seduce"), ("maniac", "torture"), ("doctor", "drug")]
)
def test_one_against_one_a_player_takes_the_others_vote(duellist, verb):
    day = "A red C, B red C, C red A, D red C, E red C"
    phases = ("B kill F", day, "B kill D", "A red E, B red E, E red A", "", "A red B, B red A")
    game = position("forum", f"{duellist} rank1 citizen citizen citizen citizen", *phases)
    assert named(game, "A", verb) == {"B"}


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
    assert moves(position("forum", roles, "M search A"), "M") == {"red A": TRIES, "send signed": TRIES}
    assert moves(position("forum", roles, "M search A", "M send"), "C") == {"kill A": TRIES}


def test_an_employer_spares_the_detective_who_signed():
    roles = f"{FORUM} detective"
    game = position("forum", roles, "M search A", "M send signed")
    assert moves(game, "C") == {"kill A": TRIES}
    game = position(
        "forum", roles, "M search C", "M send signed", "A kill C", "", detective={"side": "mafia"}
    )
    assert "kill M" not in moves(game, "A")


def test_the_double_agent_gives_an_order_in_each_clan():
    clans = {"red": ["A", "B", "E"], "black": ["C", "D", "E"]}
    game = position("forum", "rank1 rank2 rank1 rank2 double_agent citizen citizen citizen", clans=clans)
    assert {move.verb for move in choose(View(game, 4), Random(0))} == {"kill:red", "kill:black"}
