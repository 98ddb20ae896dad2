"""Every verb can be given through the DM menus and by `/act`. The catalogues say which there are."""

import pytest

from engine.flow import legal
from engine.moves import Move
from engine.rulesets import ruleset
from engine.rulesets.forum.abilities import AS_WRITTEN, BOSS_ORDERS, CLAN_ORDERS
from engine.rulesets.nmnl.grammar import targets
from engine.state import Setup
from tests.cogs.hands import act
from tests.cogs.room import accepted
from tests.secrecy.script import dealing

MOST_NAMES = 3  # a scare has as many, and only the bribe's `among` needs more


async def by_menu(room, seat, words):
    person, voting = room.at(seat), words[0] in room.evening.rules.vote_verbs
    return await (person.pick(await person.slash_in_dm("vote"), words) if voting else room.move(seat, *words))


async def by_act(room, seat, words):
    return await act(room.at(seat), *words)


@pytest.fixture(params=[by_menu, by_act])
def give(request, room):
    async def give(seat, *words):
        logged = len(room.game.log)
        assert "✅" in accepted(await request.param(room, seat, words)).text
        assert Move(seat, words[0], words[1:]) in [getattr(it, "move", None) for it in room.game.log[logged:]]

    return give


def heads(abilities, before=(), clan=""):
    """The fixed words with which each of these moves begins."""
    return [
        (*before, f"{it.verb}:{clan}" if clan else it.verb, *filter(None, [it.topic]))
        for it in abilities
        if it is not AS_WRITTEN
    ]


def longest_move(evening, seat, words):
    """With its optional names too. None if it cannot be made now."""
    while True:
        choices = legal.choices(evening, seat, words)
        enough = sum(isinstance(word, int) for word in words) >= MOST_NAMES
        if choices.complete and (enough or not choices.values):
            return words
        if choices.kind != "text" and not choices.values:
            return None
        words += (choices.values[-1] if choices.values else "Is it *raining*?",)


async def give_all(room, give, wanted, standing=()):
    """Each move as soon as it can be made. At nightfall's end only `standing` orders stand, by night."""
    for _ in range(5):
        accepted(await room.moderator.slash("host time", seconds=3000))
        moved = set()
        for seat, head in list(wanted):
            if words := longest_move(room.evening, seat, head):
                await give(seat, *words)
                await room.simulation.wait(4)  # within the flood limit
                wanted.remove((seat, head))
                moved.add(seat)
        if not wanted:
            return
        if room.step.kind == "night":
            orders = dict.fromkeys(moved, ("pass",)) | dict(standing).get(room.game.number, {})
            for seat, words in orders.items():
                await give(seat, *words)
        await room.run_out()
    pytest.fail(f"never offered: {wanted}")


async def forum_night(room, setup):
    with dealing(setup):
        await room.deal(setup.roles, setup.ruleset, voice=False)
    await room.until("night")


def own_moves(setup):
    roles = ruleset(setup.ruleset).roles
    wanted = [(seat, it) for seat, role in enumerate(setup.roles) for it in heads(roles[role].abilities)]
    return wanted + [(0, it) for it in [*heads(BOSS_ORDERS), ("red",), ("blue",), ("pass",)]]


async def test_every_verb_of_forum(room, give):
    catalogue = ruleset("forum").roles
    setup = Setup("forum", tuple(role for role in catalogue if role != "double_agent"))
    at = setup.roles.index
    copies = heads(BOSS_ORDERS, ("copy", "mafia"))
    for role in set(setup.roles) - {"fan", "detective"}:
        copies += heads([it for it in catalogue[role].abilities if not it.instant], ("copy", role))
    standing = {
        1: {at("fan"): ("search", at("maniac")), at("detective"): ("search", at("rank1"))},
        2: {at("sheriff"): ("kill", at("citizen")), at("joker"): ("copy", "reanimator")},
    }
    await forum_night(room, setup)
    await give_all(room, give, own_moves(setup) + [(at("joker"), it) for it in sorted(copies)], standing)


async def test_every_verb_of_forum49(room, give):
    setup = Setup("forum49", ruleset("forum49").only_cast.roles)
    assert setup.roles[0] == "rank1"
    await forum_night(room, setup)
    await give_all(room, give, [it for it in own_moves(setup) if it[1] != ("seek",)])  # it has no detective


async def test_every_verb_of_the_double_agent_in_both_clans(room, give):
    clans = (("red", (0, 1, 2)), ("black", (0, 3, 4)))
    roles = ("double_agent", "rank1", "rank2", "rank1", "rank2", "girl", "citizen")
    await forum_night(room, Setup("forum", roles, clans=clans))
    await give_all(room, give, [(0, it) for clan, _ in clans for it in heads(CLAN_ORDERS, clan=clan)])
    assert {slot for seat, slot in room.game.orders if seat == 0} == {"red", "black"}


async def test_every_verb_of_nmnl(room, give):
    catalogue = ruleset("nmnl").roles
    roles = list(catalogue)
    at, given = roles.index, set()

    async def note(seat, *words):
        await give(seat, *words)
        given.add(words[0])

    await room.deal(roles)
    await room.until("vote")
    await note(room.step.seat, "abstain")
    await room.until("night", 2)
    for seat, role in enumerate(catalogue.values()):
        if role.ability and not role.ability.any_hour:
            await note(seat, *longest_move(room.evening, seat, (role.ability.verb,)))
            await note(seat, "pass")
    await note(at("kamikaze"), "boom", at("thief"))
    await note(at("healer"), "revive", at("thief"))
    await room.until("vote", seat=at("don"))
    await note(at("don"), "vote", at("citizen"))
    await room.until("defence")
    await room.until("vote")
    await note(room.step.seat, "acquit")
    await note(room.step.seat, "convict")
    assert given == set(targets(ruleset("nmnl").roles))
