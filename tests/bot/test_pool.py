import asyncio
import os
import sys
import time
from pathlib import Path

import psutil
import pytest

from bot.runtime.pool import Pool, WorkerFailed

PATIENCE = 60


@pytest.fixture
async def pool():
    pool = Pool()
    yield pool
    await pool.close()


async def worker_of(pool):
    return psutil.Process(await pool.run(os.getpid, seconds=PATIENCE))


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_jobs_share_one_quiet_worker_which_outlives_their_errors_but_not_the_pool(pool):
    worker = await worker_of(pool)
    assert worker.pid != os.getpid()
    assert worker.nice() == min(psutil.Process().nice() + 10, 19)
    with pytest.raises(ZeroDivisionError):
        await pool.run(divmod, 1, 0, seconds=PATIENCE)
    assert await asyncio.gather(worker_of(pool), worker_of(pool)) == [worker, worker]
    await pool.close()
    assert is_gone(worker)


async def test_a_stuck_job_is_killed_and_no_other_gets_its_answer(pool):
    first = await worker_of(pool)
    with pytest.raises(WorkerFailed, match="TimeoutError"):
        await pool.run(time.sleep, 3600, seconds=0.2)
    second = await worker_of(pool)
    given_up = asyncio.create_task(pool.run(time.sleep, 3600, seconds=3600))
    await asyncio.sleep(0)
    given_up.cancel()
    assert await pool.run(abs, -7, seconds=PATIENCE) == 7
    await until(lambda: is_gone(first) and is_gone(second))


async def test_a_killed_worker_costs_no_answer_and_a_job_that_kills_each_one_fails(pool):
    (await worker_of(pool)).kill()
    assert await pool.run(abs, -7, seconds=PATIENCE) == 7
    with pytest.raises(WorkerFailed, match="ProcessExpired"):
        await pool.run(os._exit, 3, seconds=PATIENCE)


async def test_an_idle_worker_ends():
    pool = Pool(idle_seconds=0.3)
    worker = await worker_of(pool)
    await until(lambda: is_gone(worker))
    await pool.close()


BUSY_BOT = """
import asyncio, sys
from bot.runtime.pool import Pool
job = f"import os, time; open({sys.argv[1]!r}, 'x').close(); time.sleep(3600)"
asyncio.run(Pool().run(exec, job, seconds=3600))
"""


async def test_nothing_outlives_a_bot_that_is_killed_in_the_middle_of_a_job(tmp_path):
    begun = tmp_path / "begun"
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", BUSY_BOT, begun, cwd=Path(__file__).parents[2]
    )
    try:
        await until(begun.exists)
        children = psutil.Process(bot.pid).children(recursive=True)
    finally:
        bot.kill()
        await bot.wait()
    assert children
    await until(lambda: all(map(is_gone, children)))
