"""What the parts share: a lean rig, a database, tables in mid-game, and the way that figures are printed."""

import asyncio
import contextlib
import sys
from random import Random

from bot.games.guild_settings import GuildSettings, Timers
from bot.settings import Settings
from bot.storage import Database
from engine.flow.state import Terms
from tests.bot.storage.postgres import running_postgres
from tests.rig import Rig, seeding
from tests.rig.table import READY, Pace, Table

PLAYERS = 12
# With these, a game makes a move about every 5 s.
PACE = Pace(think=(3, 7), speak=(3, 7))
TIMERS = {"roles": 5, "night": 30, "dawn": 5}
LONGEST_SEEDED = 200  # steps. One that ends sooner is drawn again, so some are about to end.
PATIENCE = 600


class DecisiveTable(Table):
    """It convicts whoever is on trial. Games that drag on would hide what their start and end cost."""

    def _pick(self, choices):
        return next((it for it in choices if "convict" in it), None) or super()._pick(choices)


class Stage:
    def __init__(self, rig, url):
        self.rig = rig
        self.settings = Settings(data_dir=rig.directory / "data", database_url=url)

    def bot(self, speed=1, *, heard=False):
        command = (sys.executable, "-m", "benchmarks.hosting.process", str(speed), *["heard"] * heard)
        url = {"database_url": self.settings.database_url} if self.settings.database_url else {}
        return self.rig.bot(command, ready_log=READY, **url)

    async def seed(self, count, on_exchange=None):
        """Tables at all stages of a voice game, each on its own server. Each one's step ends within 10 s."""
        tables = [
            DecisiveTable(self.rig, players=PLAYERS, pace=PACE, seed=seed, on_exchange=on_exchange)
            for seed in range(count)
        ]
        async with Database(self.settings) as database:
            for start in range(0, count, 50):
                await asyncio.gather(
                    *(self.seed_table(database, table) for table in tables[start : start + 50])
                )
        return tables

    async def seed_table(self, database, table, timers=TIMERS):
        random, evening = Random(table.random.random()), None
        while evening is None or evening.over:
            steps = random.randrange(LONGEST_SEEDED)
            evening, events = seeding.played(Terms("nmnl"), table.moderator, table.players, steps, random)
        for person in (table.moderator, *table.players):
            person.join_voice(table.voice)
        settings = GuildSettings(timers=Timers(**timers)).model_dump_json(exclude_defaults=True)
        await database.guilds.save_settings(table.server.id, settings)
        await seeding.store(
            self.rig, database, table.text, table.voice, evening, events, random.uniform(0, 10)
        )


@contextlib.asynccontextmanager
async def stage(database="sqlite"):
    with running_postgres() if database == "postgres" else contextlib.nullcontext() as postgres:
        async with Rig(validate=False, keep_messages=20, keep_ephemerals=2, keep_requests=0) as rig:
            rig.limits.lift("global")
            yield Stage(rig, postgres and postgres.empty_database())


async def start(bot):
    await bot.start(wait=False)
    await bot.ready(PATIENCE)
    return bot


async def closed(database, table):
    """Waits until the bot has nothing more to say about the table's game."""
    async with asyncio.timeout(PATIENCE):
        while (await database.games.get(table.game_id)).status != "closed":  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def verdict(figure, value, most, unit=""):
    """Prints a figure beside its goal, and returns whether it is met."""
    met = value <= most
    print(f"{'met ' if met else 'MISS'}  {figure}: {value:.3g}{unit} (at most {most}{unit})", flush=True)
    return met


def note(text):
    print(f"      {text}", flush=True)


def note_trouble(bot):
    if lines := [line for line in bot.log.splitlines() if " error " in line or " warning " in line]:
        note(f"the bot logged {len(lines)} warnings or errors, first: {lines[0]}")
