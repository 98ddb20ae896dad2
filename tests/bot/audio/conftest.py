import pytest

from bot.audio.library import MusicLibrary


@pytest.fixture
async def library(tmp_path):
    library = MusicLibrary(tmp_path / "data")
    yield library
    await library.close()
