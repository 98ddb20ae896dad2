"""Which tables can be hosted or scripted, and how scripts word their moves."""

from random import Random

import pytest

from engine.rulesets import ruleset
from engine.state import Cast, Setup
from tests.rules.forum.hosted import RULES


def cast(roles, size=8, linked=False):
    return Cast((*roles.split(), *["citizen"] * (size - len(roles.split()))), linked)


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        (cast("rank1", size=5), "too-small"),
        (cast("rank1", size=41), "too-large"),
        (cast("rank1 priest"), "unknown-role"),
        (cast("rank1 doctor doctor"), "repeats"),
        (cast("rank1 rank1"), "repeats"),
        (cast("rank1 rank1 rank1 rank2 double_agent"), "repeats"),
        (cast("rank1 fan"), "needs"),
        (cast("rank1 sergeant"), "needs"),
        (cast("rank1 werewolf"), "needs"),
        (cast("rank1 werewolf maniac girl cop tramp", size=6), "needs"),
        (cast("rank1 courtesan", linked=True), "link"),
        (cast("rank1 rank1 rank2 rank2 lawyer double_agent"), "only-ranks"),
        (cast("rank1 rank1 rank2 double_agent"), "few-ranks"),
        (cast("rank1 detective"), "no-employer"),
        (cast("commissar doctor"), "already-won"),
        (cast("cardsharp courtesan"), "already-won"),
        (cast("rank1 rank2 rank3 thug lawyer reporter", size=6), "already-won"),
    ],
)
def test_a_cast_that_cannot_work_is_refused_with_the_reason(refused, reason):
    assert RULES.check_cast(refused).reason == f"cast-{reason}"


def test_every_role_but_the_agent_fits_one_table_of_40():
    assert RULES.check_cast(cast(" ".join(RULES.roles.keys() - {"double_agent"}), 40, linked=True)) is None


def test_f4_forum49_has_its_one_cast():
    rules, roles = ruleset("forum49"), "rank1 rank2 rank3 blackmailer maniac commissar doctor"
    assert rules.check_cast(cast(f"girl {roles}", size=13)) is None
    assert rules.check_cast(cast(f"cop {roles}", size=13)).reason == "cast-fixed"


@pytest.mark.parametrize(
    ("roles", "deals"),
    [
        ("rank1 commissar maniac", {("town", "boss"), ("mafia", "boss"), ("maniac", "boss")}),
        ("rank1 maniac", {("maniac", "boss")}),
        ("commissar maniac", {("maniac", "commissar")}),
    ],
)
def test_detective_works_by_lot_for_an_employer_in_the_cast(roles, deals):
    setups = [RULES.deal(cast(f"detective {roles}"), Random(seed)) for seed in range(30)]
    assert {(setup.detective_side, setup.detective_seeks) for setup in setups} == deals


def test_double_agent_is_dealt_into_two_even_clans():
    agents = cast("rank1 rank1 rank2 rank3 rank3 double_agent")
    assert RULES.sides(agents) == ("town", "mafia:red", "mafia:black", "double_agent")
    for seed in range(20):
        setup = RULES.deal(agents, Random(seed))
        assert RULES.grammar.check_setup(RULES.roles, setup) is None
        assert sorted(len(members) for _, members in setup.clans) == [3, 4]


def test_g8_a_linked_courtesan_is_no_side_of_her_own():
    roles = "maniac courtesan fan detective commissar"
    assert RULES.sides(cast(roles)) == ("town", "maniac", "courtesan")
    assert RULES.sides(cast(roles, linked=True)) == ("town", "maniac")


@pytest.mark.parametrize(
    ("roles", "clans", "cause"),
    [
        ("rank1 priest", {}, "unknown role"),
        ("rank1 rank1", {}, "too often"),
        ("rank1 double_agent", {}, "needs `clans`"),
        ("rank1 rank2", {"red": (0,), "black": (1,)}, "need a double_agent"),
        ("rank1 rank2 double_agent", {"red": (0, 2), "green": (1, 2)}, "red and black"),
        ("rank1 rank2 double_agent", {"red": (0, 2), "black": (1,)}, "in both"),
        ("rank1 rank2 double_agent thug", {"red": (0, 2), "black": (1, 2)}, "no thug"),
        ("rank1 rank1 double_agent", {"red": (0, 1, 2), "black": (2,)}, "same role twice"),
    ],
)
def test_a_script_with_an_impossible_table_is_told_why(roles, clans, cause):
    assert cause in RULES.grammar.check_setup(
        RULES.roles, Setup("forum", cast(roles).roles, clans=tuple(clans.items()))
    )


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("dance", "unknown verb"),
        ("kill:green 1", "unknown verb"),
        ("kill 1 2 3", "1 or 2 arguments, not 3"),
        ("guard 1", "0 arguments"),
        ("heal_from priest", "unknown role"),
        ("copy", "takes a role"),
        ("copy maniac", "takes a role"),
        ("copy priest kill 1", "unknown role"),
        ("copy maniac butcher", "1 argument, not 0"),
        ("seek doctor", "boss or commissar"),
    ],
)
def test_a_move_that_no_role_could_make_is_an_error(move, cause):
    verb, *args = move.split()
    with pytest.raises(ValueError, match=cause):
        RULES.grammar.arguments(RULES.roles, verb, args, int)
