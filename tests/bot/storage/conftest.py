import pytest

from bot.settings import Settings
from bot.storage import Database
from tests.bot.storage.postgres import running_postgres
from tests.migrated import put_migrated_database


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request, tmp_path):
    url = request.getfixturevalue("postgres").empty_database() if request.param == "postgres" else None
    return Settings(data_dir=tmp_path / "data", database_url=url)


@pytest.fixture
async def db(settings, request):
    if settings.database_url:
        await request.getfixturevalue("postgres").put_migrated_tables(settings)
    else:
        put_migrated_database(settings.data_dir)
    async with Database(settings) as database:
        yield database
