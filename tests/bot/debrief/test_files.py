from random import Random
from types import SimpleNamespace

from bot.debrief.closing import debrief_files
from bot.debrief.files import SUFFIXES, make_file
from bot.games.clock import Clock
from bot.games.hosted import HostedGame
from bot.runtime.pool import Pool
from engine.flow.state import Terms
from tests.rig import seeding


async def test_a_worker_makes_the_same_files_as_this_process():
    host, *players = (SimpleNamespace(id=number, name=f"Игрок {number}") for number in range(1, 8))
    evening, _ = seeding.played(Terms("nmnl"), host, players, 10_000, Random(1))
    pool = Pool()
    try:
        files = await debrief_files(
            pool, None, HostedGame(1, 1, 1, None, "ru", 0, evening, Clock(), shown_number=1)
        )
    finally:
        await pool.close()
    made = {file.filename: file.fp.read() for file in files}
    assert made["game-1.png"].startswith(b"\x89PNG")
    assert made == {f"game-1.{suffix}": make_file(suffix, "ru", evening) for suffix in SUFFIXES}
