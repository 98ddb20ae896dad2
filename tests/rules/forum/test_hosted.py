"""What only hosted games have: the call, the bribe's answers, the detective's mail, orders left ahead."""

import pytest

from bot.ui.typed.scripts import ScriptLexicon
from engine import events as ev
from engine.audience import PUBLIC, SECRET
from engine.evolve import evolve
from engine.moves import Move
from engine.script import export, play, read_script
from tests.rules.forum.hosted import RULES, Hosted


def test_n7_the_reanimator_is_offered_the_dying_only_after_the_orders_close():
    table = Hosted("rank1 reanimator sheriff")
    table.play(0, "kill", 1, 3)
    table.play(2, "kill", 4)
    assert table.offered(1) == ()
    table.close()
    assert table.told(1) == [("call", (1, 3, 4))]
    assert table.offered(1, "save") == (3, 4)
    assert table.check(1, "save", 5).reason == "not-dying"
    assert (table.offered(2), table.check(2, "pass").reason) == ((), "orders-closed")
    table.play(1, "save", 4)
    table.end_phase()
    assert table.game.living == [0, 2, 4, 5, 6, 7]
    assert play(export(table.game, "ABCDEFGH")).game.living == table.game.living


@pytest.mark.parametrize("order", [(1, "block", 3), (2, "drink", 3)])
def test_n7_a_blocked_or_drunk_reanimator_is_not_called(order):
    table = Hosted("rank1 blackmailer alcoholic reanimator")
    table.play(0, "kill", 4)
    table.play(*order)
    table.close()
    assert (table.told(3), table.offered(3)) == ([], ())


def test_n7_the_pause_stays_when_the_reanimator_is_dead():
    table = Hosted("rank1 reanimator")
    table.remove(1)
    assert RULES.has_call(table.game)
    assert not RULES.has_call(Hosted("rank1").game)


def test_n7_a_joker_is_called_only_if_he_copied_the_reanimator():
    table = Hosted("rank1 reanimator joker")
    table.play(0, "kill", 3)
    table.play(2, "copy", "reanimator")
    table.close()
    assert table.offered(2, "copy") == ("reanimator",)
    table.play(2, "copy", "reanimator", "save", 3)
    table.next_night()
    assert 3 in table.game.living
    table.close()
    assert table.told(2) == [("call", (3,))]


def test_n7_working_the_night_out_for_the_call_changes_no_outcome():
    def night(*, called):
        table = Hosted("rank1 reanimator mercenary cardsharp")
        table.play(2, "hire", 0, 4)
        table.play(3, "cheat", 2)
        if called:
            table.close()
        table.end_phase()
        return [e for e in table.game.log if isinstance(e, ev.Cause | ev.Died | ev.Answered | ev.CoinFell)]

    assert night(called=True) == night(called=False)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (("visited", "doctor", 7), "yes"),
        (("visited", "doctor", 6), "no"),
        (("visited", "mafia", 6), "yes"),
        (("visited", "tramp", 0), "no"),
        (("count", "3"), "yes"),
        (("count", "2"), "no"),
        (("stopped", "girl"), "yes"),
        (("stopped", "thug"), "no"),
        (("among", 5, 7, 8, 9), "no"),
        (("among", 5, 7, 8, 9, 2), "yes"),
    ],
)
def test_b4_the_bot_answers_the_whole_clan(question, answer):
    table = Hosted("rank1 thug doctor girl tramp werewolf", size=10)
    for order in [(0, "kill", 6), (1, "block", 8), (2, "heal", 7), (3, "block", 4), (4, "check", 0)]:
        table.play(*order)
    table.next_night()
    table.play(0, "bribe", *question)
    table.end_phase()
    assert [kind for kind, _ in table.told(1)] == [f"bribe-{question[0]}-{answer}"]
    assert (table.told(0), table.told(2)) == (table.told(1), [])


def test_b4_the_first_night_has_no_last_night_and_among_needs_four():
    table = Hosted("rank1 girl")
    assert table.offered(0, "bribe") == ("count", "among", "ask")
    assert table.check(0, "bribe", "among", 1, 2, 3).reason == "wrong-words"
    assert table.check(0, "bribe", "ask", " ").reason == "question-length"
    assert table.check(0, "bribe", "ask", "?" * 301).reason == "question-length"


def test_b4_a_free_question_goes_to_the_moderator_unless_it_is_blocked():
    table = Hosted("rank1 rank2 girl")
    table.play(1, "bribe", "ask", "Did anyone lie?")
    table.next_night()
    table.play(1, "bribe", "ask", "And now?")
    table.play(2, "block", 0)
    table.end_phase()
    asked = [event for event in table.game.log if isinstance(event, ev.Asked)]
    assert asked == [ev.Asked(SECRET, "B4", (0, 1), "Did anyone lie?")]
    assert table.told(1) == [("bribe-unanswered", ())]


@pytest.mark.parametrize(
    ("side", "sought", "employer", "finding"),
    [("town", 0, 1, "boss"), ("mafia", 1, 0, "commissar"), ("maniac", 0, 2, "boss")],
)
def test_detective_learns_his_employer_and_may_send_the_finding_once(side, sought, employer, finding):
    table = Hosted("rank1 commissar maniac detective", detective_side=side)
    table.play(3, "search", sought)
    table.next_night()
    assert (table.told(3), table.told(employer)) == ([("employer", (employer,))], [])
    table.play(3, "search", 5)
    table.play(3, "send")
    assert table.told(employer) == [(f"finding-{finding}", (sought,))]
    assert table.offered(3) == ("search", "pass")
    assert list(table.game.orders.values()) == [Move(3, "search", (5,))]


def test_detective_is_told_what_the_maniac_chose():
    table = Hosted("rank1 commissar maniac detective", detective_side="maniac")
    table.play(2, "seek", "commissar")
    assert table.told(3) == [("seek-commissar", ())]
    assert RULES.card(table.game, 3).facts == ("seeks-commissar",)


def test_detective_once_removed_keeps_his_card_and_learns_no_later_choice():
    early, late = (Hosted("rank1 commissar maniac detective", detective_side="maniac") for _ in range(2))
    early.play(2, "seek", "commissar")
    early.remove(3)
    assert RULES.card(early.game, 3).facts == ("seeks-commissar",)

    late.remove(3)
    before = late.all_that_is_known_to(3)
    late.play(2, "seek", "commissar")
    assert late.all_that_is_known_to(3) == before
    assert late.check(2, "seek", "boss").reason == "no-briefing"


def test_g5_an_order_left_by_day_meets_the_limits_of_the_coming_night():
    table = Hosted("rank1 girl fan maniac")
    table.play(1, "block", 4)
    table.play(2, "search", 3)
    table.end_phase()
    table.remove(7)
    tonight = table.game.copy()
    evolve(tonight, ev.PhaseBegan(PUBLIC, "G1", "night", 2))
    assert RULES.choices(tonight, 1, ("block",)).values == (0, 2, 3, 5, 6)
    assert RULES.choices(tonight, 2).values == ("search", "guard", "confess", "pass")


def test_b1_a_removal_names_the_new_boss_and_drops_the_move_that_he_lost():
    table = Hosted("rank1 reporter lawyer")
    table.play(1, "interview", 4)
    table.remove(0)
    assert (table.told(2), table.told(3)) == ([("new-boss", (1,))], [])
    assert ev.OrderDropped((1,), "G8", 1) in table.seen(1)
    assert table.offered(1) == ("kill", "kill_scare", "scare", "bribe", "pass")


def test_b3_exposure_comes_up_at_75_and_every_other_coin_at_50():
    table = Hosted("rank1 girl doctor commissar cardsharp maniac", size=10)
    orders = [(0, "kill", 6, 7), (1, "block", 9), (2, "serum", 9), (3, "kill", 8), (4, "cheat", 9)]
    for order in [*orders, (5, "torture", 9)]:
        table.play(*order)
    table.end_phase()
    even = [("silence", 1), ("exposed", 2), ("trace", 3), ("unmask", 3), ("cheat", 4), ("trace", 5)]
    assert table.luck.odds == {("exposed", 0): 75, **dict.fromkeys(even, 50)}


def test_the_story_gives_each_outcome_its_cause_and_clause():
    table = Hosted("rank1 rank2 girl sheriff doctor avenger")
    for order in [(1, "kill", 5), (2, "block", 3), (3, "kill", 6), (4, "heal", 0)]:
        table.play(*order)
    table.end_phase()
    assert [(e.clause, e.kind, e.seats) for e in table.game.log if isinstance(e, ev.Cause)] == [
        ("B2", "deputy", (1, 0)),
        ("N3", "blocked", (2, 3)),
        ("doctor", "tended", (4, 0)),
        ("N5", "attacked", (0, 5)),
        ("avenger", "revenge", (5, 0)),
        ("N6", "healed", (4, 0)),
    ]


@pytest.mark.parametrize(
    "words",
    [("",), ("kill", "x"), ("kill", -1), ("kill", 99), ("copy",), ("copy", 1), ("bribe",), ("pass", 1)],
)
def test_g5_nonsense_is_refused_and_leads_nowhere(words):
    table = Hosted("rank1 joker")
    for seat in (0, 1, 2, 99):
        assert table.check(seat, *words)
        assert not RULES.choices(table.game, seat, words).complete


@pytest.mark.parametrize("lexicon", [{}, {"lexicon": ScriptLexicon()}])
@pytest.mark.parametrize(
    ("move", "named"),
    [
        ("send", (0,)),
        ("send, unsigned", (0,)),
        ("send, Signed", (0, 2)),
        ("передать находку, без подписи", (0,)),
        ("передать находку, с подписью", (0, 2)),
    ],
)
def test_detective_is_named_to_his_employer_only_by_a_signature(move, named, lexicon):
    script = read_script(_finding(move), **lexicon)
    for game in (play(script).game, play(export(play(script).game, script.names)).game):
        (finding,) = (it for it in game.log if isinstance(it, ev.Notice) and it.kind.startswith("finding"))
        assert (finding.audience, finding.seats) == ((1,), named)


def test_detective_a_script_takes_the_players_slang_for_a_signature_and_no_other_word():
    script = read_script(_finding("send, anonymously"), lexicon=ScriptLexicon())
    assert script.phases[1].steps == [Move(2, "send", ("unsigned",))]
    with pytest.raises(ValueError, match="signed or unsigned"):
        read_script(_finding("send, B"))


def _finding(move):
    players = "{A: rank1, B: commissar, C: detective, D: citizen}"
    return (
        f"ruleset: forum\nplayers: {players}\nphases: [night: [[C, search, A]], day: [[C, {move}]]]".encode()
    )
