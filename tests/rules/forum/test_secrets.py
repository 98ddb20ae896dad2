"""Two games that differ in a secret must look the same to whoever may not know it."""

from random import Random

import pytest

from engine import events as ev
from engine.state import Cast
from tests.rules.forum.hosted import RULES, Hosted


def after(roles, *orders, **setup):
    table = Hosted(roles, **setup)
    for order in orders:
        table.play(*order)
    table.next_night()
    return table


def test_werewolf_knows_all_that_a_citizen_does_and_no_more():
    wolf, citizen = after("rank1 maniac werewolf citizen"), after("rank1 maniac citizen werewolf")
    assert wolf.all_that_is_known_to(2) == citizen.all_that_is_known_to(2)
    assert wolf.check(2, "kill", 0) == citizen.check(2, "kill", 0)


def test_werewolf_is_told_when_he_becomes_the_maniac_and_so_is_a_living_linked_courtesan():
    table = after("rank1 maniac werewolf courtesan", (0, "kill", 1), linked=True)
    assert ev.RoleChanged((2,), "werewolf", 2, "maniac") in table.seen(2)
    assert table.told(3) == [("new-partner", (2,))]
    assert RULES.lines(table.game, 2) == {"maniac": (2, 3)}
    table = after("rank1 maniac werewolf courtesan", (0, "kill", 1, 3), linked=True)
    assert (table.told(3), RULES.card(table.game, 3).allies) == ([], ((1, "maniac"),))


@pytest.mark.parametrize(
    ("role", "order"), [("doctor", ("heal", 5)), ("postman", ("post", 0, 5)), ("rake", ("mark", 5))]
)
@pytest.mark.parametrize("hindrance", [(0, "block", 2), (1, "drink", 2)])
def test_p4_nothing_betrays_a_block(role, order, hindrance):
    roles = f"blackmailer alcoholic {role} rank1"
    free, hindered = after(roles, (2, *order)), after(roles, (2, *order), hindrance)
    assert free.all_that_is_known_to(2) == hindered.all_that_is_known_to(2)
    assert free.check(2, *order) == hindered.check(2, *order) is not None


def test_g5_no_answer_looks_the_same_after_a_block_and_after_a_drink():
    roles, check = "blackmailer alcoholic tramp rank1", (2, "check", 0)
    assert after(roles, check, (0, "block", 2)).seen(2) == after(roles, check, (1, "drink", 2)).seen(2)


def test_h1_the_doctor_cannot_tell_whom_heal_from_saved():
    games = [after("rank1 maniac doctor", (2, "heal_from", "mafia"), (0, "kill", t), size=12) for t in (5, 6)]
    assert games[0].all_that_is_known_to(2) == games[1].all_that_is_known_to(2)


def test_h2_the_doctor_cannot_tell_which_shooters_live():
    games = [Hosted(roles, size=13) for roles in ("rank1 doctor maniac", "rank1 doctor citizen maniac")]
    for table in games:
        table.remove(2)
    assert games[0].all_that_is_known_to(1) == games[1].all_that_is_known_to(1)
    assert games[0].offered(1, "heal_from") == ("mafia", "maniac")


def test_p11_the_reanimator_cannot_tell_who_is_beyond_help():
    games = [Hosted(f"rank1 reanimator {roles}") for roles in ("charmer dandelion", "tramp girl")]
    for table in games:
        table.play(0, "kill", 2, 3)
        table.close()
    assert games[0].all_that_is_known_to(1) == games[1].all_that_is_known_to(1)


def test_n9_the_report_does_not_say_who_killed_or_silenced():
    roles = "rank1 maniac courtesan sheriff"
    one = after(roles, (0, "kill_scare", 5, 6), (1, "kill", 4))
    other = after(roles, (3, "kill", 5), (2, "seduce", 6), (0, "kill", 4))
    assert one.seen() == other.seen()


def test_d5_the_charmer_and_an_alibi_are_announced_alike():
    def day(roles, *orders):
        table = Hosted(roles)
        for order in orders:
            table.play(*order)
        table.end_phase()
        table.play(0, "red", 2)
        table.close()
        return table.seen()

    announced = day("rank1 lawyer charmer")
    assert announced == day("rank1 lawyer citizen", (1, "alibi", 2))
    assert (announced[-1].kind, announced[-1].seats) == ("alibi", (2,))


def test_detective_the_maniac_cannot_tell_whom_he_serves():
    roles, choice = "rank1 commissar maniac detective", (2, "seek", "commissar")
    his, other = (after(roles, choice, detective_side=side) for side in ("maniac", "town"))
    assert his.all_that_is_known_to(2) == other.all_that_is_known_to(2)
    assert other.told(3) == []


def test_double_agent_looks_like_any_clanmate():
    one = after("rank1 rank2 double_agent rank1 rank2", clans=(("red", (1, 0, 2)), ("black", (3, 4, 2))))
    other = after("rank1 double_agent rank2 rank1 rank2", clans=(("red", (1, 0, 2)), ("black", (3, 4, 1))))
    assert one.all_that_is_known_to(0) == other.all_that_is_known_to(0)
    assert RULES.lines(one.game, 2) == {"mafia:red": (1, 0, 2), "mafia:black": (3, 4, 2)}


def test_double_agent_cannot_be_told_by_the_order_of_seniority():
    cast = Cast(("rank1", "rank1", "rank2", "rank2", "double_agent", "citizen"))
    setups = [RULES.deal(cast, Random(seed)) for seed in range(60)]
    assert len({tuple(setup.roles[seat] for seat in setup.clans[0][1]) for setup in setups}) == 6


def test_g3_only_clans_and_linked_pairs_know_each_other_and_have_lines():
    roles = "rank1 lawyer commissar sergeant maniac courtesan fan detective"
    table = Hosted(roles, linked=True, detective_side="mafia")
    mafia, police, maniac = {"mafia": (0, 1)}, {"police": (2, 3)}, {"maniac": (4, 5)}
    lines = [mafia, mafia, police, police, maniac, maniac, {}, {}]
    assert [RULES.lines(table.game, seat) for seat in range(8)] == lines
    allies = [[ally for ally, _ in RULES.card(table.game, seat).allies] for seat in range(8)]
    assert allies == [[1], [0], [3], [2], [5], [4], [], []]
    assert RULES.lines(Hosted(roles).game, 4) == {}
    table.remove(3)
    assert RULES.lines(table.game, 3) == RULES.lines(table.game, 2) == {}
