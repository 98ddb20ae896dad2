import pytest

from tests.bot.storage.postgres import running_postgres


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def url(postgres):
    return postgres.empty_database()
