"""Each of these fails if simcord renames or changes what `bot.demo.patches` overrides."""

import asyncio
import threading
from random import Random

import pytest
import simcord

from bot.demo.patches import POLL_SECONDS
from bot.demo.simulation import Simulation
from bot.storage.sql import query


@pytest.fixture
async def simulation():
    async with Simulation(Random(1)) as simulation:
        yield simulation
        simulation.raise_errors()


async def test_a_timer_of_the_bot_waits_for_the_simulated_clock(simulation):
    rung = []

    async def on_message(_):
        asyncio.get_running_loop().call_later(0.01, rung.append, True)

    simulation.bot.add_listener(on_message)
    await simulation.env.create_user("Someone").send_dm("hello")
    await asyncio.sleep(0.05)  # a real timer that is due after the bot's, and so would ring after it
    assert not rung
    await simulation.wait(0.02)
    assert rung


async def test_advancing_the_clock_polls_at_our_interval(simulation, monkeypatch):
    intervals, validate = [], simcord.Env._validate_idle
    monkeypatch.setattr(simulation.env, "_validate_idle", lambda it: intervals.append(it) or validate(it))
    await simulation.wait(1)
    assert set(intervals) == {POLL_SECONDS}


async def test_the_disposable_database_works_without_a_thread(simulation):
    async with simulation.database.connection.reading() as client:
        async with client.acquire_connection() as connection:
            await connection.create_function("thread", 0, lambda: threading.current_thread().name)
        assert (await query(client, "SELECT thread()"))[0][0] == threading.current_thread().name
