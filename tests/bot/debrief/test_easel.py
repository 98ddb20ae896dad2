import asyncio
import multiprocessing
import sys
from random import Random
from types import SimpleNamespace

import psutil
import pytest

from bot.debrief.easel import Easel
from bot.games.clock import Clock
from bot.games.hosted import Hosted
from engine.flow.state import Terms
from tests.rig import seeding

LEAVES_A_WORKER = """
import os, time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from bot.background import go_to_background
pool = ProcessPoolExecutor(1, get_context("spawn"), go_to_background)
print(pool.submit(os.getpid).result(), flush=True)
time.sleep(600)
"""


@pytest.fixture
def finished():
    host, *players = (SimpleNamespace(id=number, name=f"Игрок {number}") for number in range(1, 8))
    evening, _ = seeding.played(Terms("nmnl"), host, players, 10_000, Random(1))
    assert evening.over
    return Hosted(1, 1, 1, None, "ru", 0, evening, Clock())


async def test_a_busy_bot_draws_the_same_files_in_a_process_and_does_without_one_that_died(finished):
    easel, others = Easel(), set(multiprocessing.active_children())
    in_thread = await easel.files(finished, busy=False)
    assert in_thread["png"].startswith(b"\x89PNG")
    assert set(multiprocessing.active_children()) <= others

    assert await easel.files(finished, busy=True) == in_thread
    [worker] = set(multiprocessing.active_children()) - others
    worker.kill()
    assert await easel.files(finished, busy=True) == in_thread
    easel.close()


async def test_a_worker_ends_with_a_killed_bot():
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", LEAVES_A_WORKER, stdout=asyncio.subprocess.PIPE
    )
    assert psutil.pid_exists(int(await bot.stdout.readline()))
    bot.kill()
    # The worker shares this pipe, which closes only when both are gone.
    assert await asyncio.wait_for(bot.communicate(), 30) == (b"", None)
