import asyncio
import sys
from random import Random
from types import SimpleNamespace

import psutil
import pytest

from bot.debrief import renderer as easels
from bot.debrief import worker
from bot.games.clock import Clock
from bot.games.hosted import HostedGame
from engine.flow.state import Terms
from tests.rig import seeding


def finished(seed):
    host, *players = (SimpleNamespace(id=number, name=f"Игрок {number}") for number in range(1, 8))
    evening, _ = seeding.played(Terms("nmnl"), host, players, 10_000, Random(seed))
    assert evening.over
    return HostedGame(seed, 1, 1, None, "ru", 0, evening, Clock())


def workers():
    running = (it for it in psutil.Process().children() if it.status() != psutil.STATUS_ZOMBIE)
    return [it for it in running if worker.__name__ in it.cmdline()]


@pytest.fixture
async def renderer():
    renderer = easels.DebriefRenderer()
    yield renderer
    await renderer.close()
    assert workers() == []


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
async def test_a_busy_bot_draws_in_a_process_and_does_without_one_that_fails(renderer, mishap, monkeypatch):
    game = finished(1)
    in_thread = await renderer.files(game, busy=False)
    assert (in_thread["png"][:4], workers()) == (b"\x89PNG", [])

    assert await renderer.files(game, busy=True) == in_thread
    [process] = workers()
    getattr(process, mishap)()
    monkeypatch.setattr(easels, "PATIENCE", 0.2)
    assert await renderer.files(game, busy=True) == in_thread
    assert workers() == []


async def test_no_game_gets_the_files_of_one_that_stopped_waiting(renderer):
    first, second = finished(1), finished(2)
    expected = await renderer.files(second, busy=False)
    assert await renderer.files(first, busy=True) != expected
    given_up = asyncio.create_task(renderer.files(first, busy=True))
    await asyncio.sleep(0)
    given_up.cancel()
    assert await renderer.files(second, busy=True) == expected


async def test_the_process_ends_when_the_bot_is_gone():
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", worker.__name__, stdin=asyncio.subprocess.PIPE
    )
    process.stdin.close()
    assert await asyncio.wait_for(process.wait(), 60) == 0
