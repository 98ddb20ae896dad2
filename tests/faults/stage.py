"""Tests on the rig wait on real time, so this folder's run side by side, most of them on one bot.

A test is an async function of a `Stage`, under `@on_shared_bot` or, if it harms the bot, `@on_own_bot`.
"""

import asyncio
import contextlib
import json
import re
import time
from functools import partial

import pytest

from engine.flow.evolve import rebuild
from tests.chaos.audit import Audit
from tests.chaos.music import fill_music_cache
from tests.migrated import put_migrated_database
from tests.rig import NOCTURNE, Rig
from tests.rig.shortcuts import shortcuts
from tests.rig.table import READY, REFUSED, Table, offered

PATIENCE = 120
LONG = 3600
_LONGEST_TEST = 420
# With more at once, a slow machine misses the deadlines of voice connections and interactions.
_MOST_AT_ONCE = {"shared": 8, "own": 3}
# discord.py lets a shard send 110 times a minute, which this many short games would use up.
_SHARED_SHARDS = 4
STILL = {"roles": LONG, "night": LONG}


class Stage:
    def __init__(self, rig, bot):
        self.rig, self.bot, self.audit = rig, bot, Audit(rig)
        self.until = partial(rig.until, timeout=PATIENCE)

    def table(self, ruleset="forum", timers=STILL, narrator=False, **options):
        """Unless other timers are given, its game moves on only when the test says so."""
        return self.audit.watch(Table(self.rig, ruleset, timers=timers, narrator=narrator, **options))

    async def dealt(self, *args, **options):
        table = self.table(*args, **options)
        await table.begin()
        await table.reach("roles")
        return table

    async def at_night(self, *args, **options):
        table = await self.dealt(*args, **options)
        await self.skip_to_night(table)
        return table

    async def skip_to_night(self, table):
        while not (await table.command(table.moderator, "host skip")).text.startswith(REFUSED):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await table.reach("night")

    async def night_menu(self, table):
        """A player who has a move tonight, and their menu."""

        def menus():
            return [(it, dm) for it in table.players for dm in it.dms.messages if offered(dm, "word")]

        return (await self.until(menus))[0]

    async def abort(self, table):
        question = (await table.command(table.moderator, "host abort")).message
        await table.insist(lambda: table.moderator.press(question, offered(question, "aborted")[0]))
        await table.reach("over")

    async def muted(self, table, people):
        """Wait until exactly these people are muted on the server."""
        await self.until(lambda: table.server.muted == {person.id for person in people})

    async def hear(self, table, count=50):
        """The next packets of sound."""
        since, call = time.monotonic(), table.server.call
        await self.until(lambda: len(call.audio(since)) >= count)
        return call.audio(since)

    def evening(self, table):
        return rebuild(self.audit.events(table))

    def deadline(self, table):
        ((clock,),) = self.audit.query("SELECT clock FROM game WHERE id = ?", table.game_id)
        return json.loads(clock)["alarms"]["step"]


def countdown_of(message):
    return int(re.search(r"<t:(\d+):R>", message["content"])[1])


@contextlib.asynccontextmanager
async def open_stage(command=NOCTURNE, shards=1):
    async with Rig(shards=shards) as rig:
        rig.limits.set("global", 500, 1)
        fill_music_cache(rig)
        put_migrated_database(rig.directory / "data")
        bot = await rig.bot(command, ready_log=READY).start(wait=False)
        await bot.ready(PATIENCE)
        yield Stage(rig, bot)


def _as_test(name, scenario, bot="own"):
    scenario.bot = bot

    def test(outcomes):
        if error := outcomes[scenario]:
            raise error

    test.__name__, test.scenario = name, scenario
    return pytest.mark.xdist_group("faults")(test)


def without_a_stage(play):
    return _as_test(play.__name__, lambda _: play())


def on_shared_bot(play):
    async def scenario(shared):
        await play(await shared())

    return _as_test(play.__name__, scenario, "shared")


def on_own_bot(play):
    async def scenario(_):
        async with open_stage() as stage:
            await play(stage)

    return _as_test(play.__name__, scenario)


async def run_together(scenarios):
    """What each scenario raised, or None."""
    # Rigs that close out of order would leave one another's shortcuts in place.
    with shortcuts():
        async with contextlib.AsyncExitStack() as stack:
            opening = []

            async def shared():
                if not opening:
                    opening.append(
                        asyncio.ensure_future(stack.enter_async_context(open_stage(shards=_SHARED_SHARDS)))
                    )
                return await opening[0]

            places = {bot: asyncio.Semaphore(most) for bot, most in _MOST_AT_ONCE.items()}

            async def run(scenario):
                async with places[scenario.bot]:
                    await asyncio.wait_for(scenario(shared), _LONGEST_TEST)

            runs = map(run, scenarios)
            return dict(zip(scenarios, await asyncio.gather(*runs, return_exceptions=True), strict=True))
