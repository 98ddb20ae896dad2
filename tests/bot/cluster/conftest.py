import asyncio

import pytest

from bot.cluster.session import open_session
from tests.bot.storage.postgres import running_postgres


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
async def url(postgres):
    """PostgreSQL frees the last test's locks a moment after their connections end."""
    url = postgres.empty_database()
    async with asyncio.timeout(60), open_session(url) as session:
        while await session.value("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return url
