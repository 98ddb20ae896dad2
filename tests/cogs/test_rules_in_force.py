"""What players are told where a server's setting or a changed set meets a game."""

import pytest

from engine.house import read_house
from tests.cogs.room import SIX, accepted
from tests.cogs.test_gathering import gather
from tests.cogs.test_house_sets import WARD, deal, keep
from tests.cogs.test_series import call_result, play_again

HALF = {"en": "at least half", "ru": "не меньше, чем всех остальных"}


@pytest.mark.parametrize(
    ("language", "text", "at_parity"),
    [
        ("en", "name: As usual", True),
        ("ru", "options: {tie: nobody}", True),
        ("en", "options: {mafia_wins: majority}", False),
    ],
)
async def test_r21_the_don_is_told_the_win_that_counts(rooms, language, text, at_parity):
    room = await rooms(language)
    manager = room.manager()
    accepted(await manager.slash("setup", mafia_wins="parity"))
    key = await keep(room, text)
    assert (HALF[language] in (await manager.slash("rules", topic="don", ruleset=key)).text) == at_parity
    await deal(room, key, SIX)
    accepted(await manager.slash("setup", mafia_wins="majority"))
    don = room.at(0)
    for told in (room.dm_text(don), (await don.slash_in_dm("rules", topic="don")).text):
        assert (HALF[language] in told) == at_parity
    clause = (await don.slash("rules", topic="R21")).text
    assert ("On this server" in clause or "На этом сервере" in clause) == at_parity


@pytest.mark.parametrize("change", ["none", "edited", "removed"])
async def test_playing_again_says_so_if_the_set_is_no_longer_the_same(room, change):
    key, sets = await keep(room), room.simulation.bot.house_sets
    await deal(room, key)
    house = room.evening.terms.house
    await call_result(room)
    if change == "edited":
        await sets.keep(room.guild.id, read_house(WARD.replace("uses: 2", "uses: 3").encode()), key)
    if change == "removed":
        await room.simulation.bot.database.house_sets.delete(room.guild.id, key)
    assert ("changed or removed" in (await play_again(room)).text) == (change != "none")
    assert room.evening.terms.house == house


async def test_removing_a_set_warns_of_the_evenings_that_need_it(room):
    key, manager = await keep(room), room.manager()
    assert "/gather" not in (await manager.slash("house remove", rules=key)).text
    await gather(room, ruleset=key, weekly=True)
    assert "/gather" in (await manager.slash("house remove", rules=key)).text
