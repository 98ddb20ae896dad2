"""All that a club's evening stores, against `/forgetme`, a backup and the removal of the server."""

from types import SimpleNamespace

import pytest

from bot.settings import Settings
from bot.storage import Database
from bot.storage.backup import back_up, restore
from tests.bot.storage.samples import dump
from tests.cogs.room import accepted
from tests.cogs.test_after_the_game import forget
from tests.cogs.test_gathering import answer, gather
from tests.cogs.test_graveyard import enter, guess, kill, spectator
from tests.cogs.test_house_sets import deal, keep
from tests.cogs.test_seasons import vote
from tests.cogs.test_series import call_result


@pytest.fixture
async def club(room):
    """A finished game under a set with own roles, in a season, and an evening to come."""
    accepted(await room.moderator.slash("season start"))
    await deal(room, await keep(room))
    guest = await answer(room, await gather(room, "in 20 hours"), "Guest")
    late, watcher, dead = await room.seat("Latecomer"), await spectator(room), room.at(4)
    await kill(room, 4)
    await enter(room, dead)
    for person in (watcher, dead):
        accepted(await guess(room, person, 0))
    await dead.write("It was the butler")
    assert "butler" in room.dm_text(watcher)
    await call_result(room)
    await room.simulation.wait(10)
    accepted(await vote(room, dead, "Player2"))
    await room.simulation.wait(400)
    return SimpleNamespace(guest=guest, late=late, watcher=watcher, dead=dead)


def stored_bytes(sim):
    return b"".join(it.read_bytes() for it in sim.settings.data_dir.iterdir() if it.is_file())


async def test_the_forgotten_leave_no_byte_behind_and_their_game_still_opens(room, sim, club):
    words = ["Latecomer", "Watcher", "Player5", "Nick5", *(str(it.id) for it in (club.late, club.watcher))]
    traces = [*(it.encode() for it in words), *(it.id.to_bytes(8) for it in (club.dead, club.guest))]
    assert [it for it in traces if it not in stored_bytes(sim)] == []
    people = [*vars(club).values(), room.moderator]
    for person in people:
        await forget(person)
    traces += [b"butler", *(str(it.id).encode() for it in people), *(it.id.to_bytes(8) for it in people)]
    assert [it for it in traces if it in stored_bytes(sim)] == []
    assert "Nurse" in accepted(await room.at(6).slash("why")).text


async def test_a_backup_holds_the_graveyard_and_the_rules_and_retention_takes_them(room, sim, club, tmp_path):
    before, events = await dump(sim.database), await sim.bot.games.history(room.hosted.id)
    assert "GraveyardVisited" in {type(it).__name__ for it in events}
    await back_up(sim.settings, tmp_path / "backup.zip")
    elsewhere = Settings(data_dir=tmp_path / "elsewhere")
    await restore(elsewhere, tmp_path / "backup.zip", replace=False)
    async with Database(elsewhere) as db:
        assert await dump(db) == before
        await db.guilds.mark_left(room.guild.id, sim.now)
        await db.guilds.purge_left(sim.now + 1)
        left = {table for table, rows in (await dump(db)).items() if rows}
    assert left <= {"dm_channel", "heartbeat"}  # which belong to no server
