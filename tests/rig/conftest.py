import sys

import pytest

from tests.rig import Rig

SAMPLE_BOT = (sys.executable, "-m", "tests.rig.sample_bot")


@pytest.fixture
async def rig():
    async with Rig() as rig:
        yield rig


@pytest.fixture
def sample_bot(rig):
    return lambda **settings: rig.bot(SAMPLE_BOT, ready_log="ready", **settings)
