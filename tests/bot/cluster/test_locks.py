import asyncio
import contextlib

import pytest

from bot.cluster import locks, notify
from bot.cluster.session import SessionLost, open_session
from bot.settings import Settings


def shards(count=None, *ids):
    return Settings(shard_count=count, shard_ids=list(ids) or None)


@pytest.mark.parametrize(
    ("first", "second", "obstacle"),
    [
        (shards(), shards(), "has the same shards"),
        (shards(2), shards(4), "has the same shards"),
        (shards(4, 0, 1), shards(4, 1, 2), "has the same shards"),
        (shards(2, 0), shards(4, 1), "divides the shards differently"),
        (shards(), shards(2, 1), "divides the shards differently"),
    ],
)
async def test_a_process_waits_for_one_that_may_have_its_games(url, caplog, first, second, obstacle):
    async with open_session(url) as newer:
        async with open_session(url) as older:
            await locks.take_shards(older, first)
            taking = asyncio.create_task(locks.take_shards(newer, second))
            async with asyncio.timeout(20):
                while obstacle not in caplog.text:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
            assert not taking.done()
        await asyncio.wait_for(taking, 20)


async def test_of_processes_that_start_together_each_shard_goes_to_one(url):
    async with contextlib.AsyncExitStack() as stack:
        sessions = [await stack.enter_async_context(open_session(url)) for _ in range(6)]
        tries = (locks._try_to_take(session, 2, [number % 2]) for number, session in enumerate(sessions))
        obstacles = await asyncio.gather(*tries)
    assert obstacles[0::2].count(None) == obstacles[1::2].count(None) == 1


async def test_long_parcels_arrive_whole_and_in_order(url):
    sent = [("MESSAGE_CREATE", {"content": text}) for text in ("я" * 9000, "'; --\0", "a" * 40_000, "")]
    heard = asyncio.Queue()
    async with open_session(url) as sender, open_session(url) as receiver:
        assert not await notify.send(sender, 1, "MESSAGE_CREATE", {"content": "too early"})
        await notify.receive(receiver, 1, lambda *parcel: heard.put_nowait(parcel))
        assert all(await asyncio.gather(*(notify.send(sender, 1, *parcel) for parcel in sent)))
        assert [await asyncio.wait_for(heard.get(), 20) for _ in sent] == sent


async def test_a_session_knows_when_it_is_ended(url):
    async with open_session(url) as session, open_session(url) as other:
        await other.value("SELECT pg_terminate_backend($1)", await session.value("SELECT pg_backend_pid()"))
        with pytest.raises(SessionLost):
            await asyncio.wait_for(session.watch(), 20)
        assert session.lost
