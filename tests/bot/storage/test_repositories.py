import asyncio
from dataclasses import replace

from bot.storage import BlacklistEntry, Change, SavedCast
from tests.bot.storage.samples import GUILD, NOW, dump, fill


async def test_the_ledger_keeps_the_first_before(db):
    renamed = Change(1 << 22, 5, "nickname", 0, 1, "Аня", "Мальвина")
    muted = Change(2 << 22, 5, "mute", 0, 1, None, None)
    await db.changes.record(renamed, muted)
    await db.changes.record(replace(renamed, game_id=2, before="Мальвина", after="Пьеро"))
    assert await db.changes.all(2, [1]) == [replace(renamed, game_id=2, after="Пьеро")]
    assert await db.changes.all(2, [0]) == [muted]
    await db.changes.forget(renamed)
    assert await db.changes.all(None, None) == [muted]


async def test_each_shard_has_its_last_heartbeat(db):
    await db.heartbeats.beat([0, 1], NOW)
    await db.heartbeats.beat([1], NOW + 5)
    assert [await db.heartbeats.last(shard) for shard in range(3)] == [NOW, NOW + 5, None]


async def test_the_blacklist_expires_and_pardons(db):
    await db.blacklist.add(GUILD, 5, "first", 1, None, NOW - 1)
    await db.blacklist.add(GUILD, 5, "'; DROP TABLE game; --", 2, NOW + 10, NOW)
    await db.blacklist.add(GUILD, 6, "спам", 2, None, NOW + 1)
    entry = BlacklistEntry(GUILD, 5, "'; DROP TABLE game; --", 2, NOW + 10, NOW)
    assert await db.blacklist.find(GUILD, 5, NOW + 9) == entry
    assert await db.blacklist.find(GUILD, 5, NOW + 10) is None
    assert await db.blacklist.find(GUILD + 1, 6, NOW) is None
    assert [it.user_id for it in await db.blacklist.entries(GUILD, NOW)] == [5, 6]
    await db.blacklist.purge_expired(NOW + 10)
    assert [it.user_id for it in await db.blacklist.entries(GUILD, NOW)] == [6]
    assert [await db.blacklist.pardon(GUILD, 6) for _ in range(2)] == [True, False]


async def test_a_cast_is_found_however_its_name_is_typed(db):
    await db.casts.save(GUILD, "тёмный вечер", "nmnl", "1")
    await db.casts.save(GUILD, "Тёмный Вечер", "forum", "2")
    await db.casts.save(GUILD, "big", "nmnl", "3")
    assert await db.casts.load(GUILD, " ТЕМНЫЙ  вечер") == SavedCast("Тёмный Вечер", "forum", "2")
    assert await db.casts.load(GUILD + 1, "big") is None
    assert await db.casts.names(GUILD) == ["big", "Тёмный Вечер"]
    assert [await db.casts.delete(GUILD, "BIG") for _ in range(2)] == [True, False]


async def test_a_purge_takes_all_of_one_server_and_nothing_of_another(db):
    await fill(db, GUILD)
    await db.servers.mark_left(GUILD, NOW)
    await db.servers.mark_present(GUILD)
    before = await dump(db)
    for channel in range(20, 32):
        await fill(db, GUILD + 1, channel)
    await db.servers.mark_left(GUILD + 1, NOW)
    await db.servers.mark_left(GUILD + 1, NOW + 100)
    assert await db.servers.known_guilds() == {GUILD, GUILD + 1}
    assert await db.servers.purge_left(NOW) == []
    assert await db.servers.purge_left(NOW + 1) == [GUILD + 1]
    assert await dump(db) == before
    assert [await db.servers.settings(guild) for guild in (GUILD, GUILD + 1)] == ["{}", None]


async def test_reads_may_overlap_and_end_in_any_order(db):
    async def read(turns):
        async with db.connection.reading():
            for _ in range(turns):
                await asyncio.sleep(0)
        return turns

    assert await asyncio.gather(read(1), read(3)) == [1, 3]
