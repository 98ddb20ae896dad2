import pytest

from bot.demo.simulation import Simulation
from tests.cogs.calendar import go_to_friday
from tests.cogs.room import StackedDeck, Table
from tests.rig import channel_rules


@pytest.fixture
async def sim():
    with channel_rules.in_simcord():
        async with Simulation(StackedDeck(1)) as simulation:
            yield simulation
            simulation.raise_errors()


@pytest.fixture
def rooms(sim):
    """Makes rooms: `await rooms("ru")` on a new server, `await rooms(beside=room)` on the same one."""

    async def make(language="en", beside=None):
        room = Table(sim, language, beside)
        await sim.settle()
        return room

    return make


@pytest.fixture
async def room(rooms):
    return await rooms()


@pytest.fixture
async def friday(room):
    return await go_to_friday(room)
