import asyncio
import itertools

import pytest

from bot.cluster import identify_queue
from bot.cluster.identify_queue import IdentifyQueue
from bot.cluster.session import open_session
from bot.runtime.tasks import Tasks
from tests.rig import Rig


@pytest.fixture
async def tasks():
    tasks = Tasks(asyncio.sleep)
    yield tasks
    await tasks.close()


async def test_shards_of_different_buckets_wait_for_nobody(tasks, url, monkeypatch):
    monkeypatch.setattr(identify_queue, "SPACING_SECONDS", 3600)
    async with open_session(url) as session, asyncio.timeout(30):
        queue = IdentifyQueue(4, tasks, session)
        fifth = None
        for shard in range(4):
            await queue.wait(shard)
            fifth = fifth or asyncio.create_task(queue.wait(4))
        assert not fifth.done()
        fifth.cancel()


@pytest.mark.parametrize("processes", [0, 2], ids=["on SQLite", "two processes"])
async def test_shards_of_one_bucket_are_spaced_out(tasks, url, monkeypatch, processes):
    monkeypatch.setattr(identify_queue, "SPACING_SECONDS", 0.2)

    async def identified(queue, shard):
        await queue.wait(shard)
        return asyncio.get_running_loop().time()

    async with open_session(url) as one, open_session(url) as two, asyncio.timeout(30):
        queues = itertools.cycle([IdentifyQueue(2, tasks, it) for it in ([one, two][:processes] or [None])])
        times = await asyncio.gather(*map(identified, queues, (1, 3, 5, 7)))
    assert min(later - earlier for earlier, later in itertools.pairwise(sorted(times))) > 0.1


async def test_two_processes_that_start_together_are_both_let_in_at_the_first_try(url):
    async with Rig(shards=2, validate=False) as rig:
        rig.gateway.max_concurrency = 1
        bots = [rig.bot(database_url=url, shard_count=2, shard_ids=[shard]) for shard in (0, 1)]
        await asyncio.gather(*(bot.start() for bot in bots))
        assert (rig.gateway.counts["identify"], rig.gateway.counts["invalid_session"]) == (2, 0)
