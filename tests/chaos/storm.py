"""Many games at once, while the bot is killed and Discord fails."""

import asyncio
import contextlib
import time
from collections import Counter
from itertools import cycle, islice
from random import Random

from tests.chaos.audit import Audit
from tests.chaos.interactions import Interactions
from tests.chaos.music import fill_music_cache
from tests.chaos.table import BusyTable
from tests.rig import Rig
from tests.rig.table import READY, Pace

RULESETS = ("nmnl", "forum", "forum49")
PACE = Pace(double_press=0.1)
FORUM49_SEATS = 13
_CALLED_AFTER = 240  # At Discord's limit on mutes, 30 people would play for half an hour.
_LONGEST_GAME = 900
_TOOL_SECONDS = (5, 25)
_DAILY_SECONDS = 20
_START_SECONDS = _SETTLING_SECONDS = 300
_AIMS = ("message", "dm", "mute", "unmute", "nick", "overwrite", "callback", "followup")


def _start_order(number):
    """Large tables, daily games and spoken games take longest, so they start earlier."""
    return 0 if number % 10 in (5, 9) else number * (1 if number % len(RULESETS) else 0.4)


class Storm:
    """`calm` is the least and most seconds between blows to the bot. `speed_up` shortens Discord's limits.

    The moderator calls a game a draw after `called_after` seconds.
    """

    def __init__(
        self,
        games,
        *,
        at_once=30,
        seed=0,
        calm=(30, 70),
        most_blows=None,
        speed_up=1,
        called_after=_CALLED_AFTER,
        progress=None,
    ):
        self._games, self._calm, self._most_blows, self._progress = games, calm, most_blows, progress
        self._called_after = called_after
        self._seats = asyncio.Semaphore(at_once)
        self._seed, self._random = seed, Random(seed)
        self.rig = Rig(seed=seed, keep_ephemerals=10, keep_requests=1000)
        self.rig.limits.speed_up(speed_up)
        self.blows = Counter()
        self.log = ""
        self._ended = 0

    async def run(self):
        async with self.rig as rig:
            rig.requests.watchers.append(lambda it: it.fault and self.blows.update([f"request: {it.fault}"]))
            fill_music_cache(rig)
            self._bot = await rig.bot(ready_log=READY, log_level="debug").start(wait=False)
            await self._bot.ready(_START_SECONDS)
            self._audit, self._interactions = Audit(rig), Interactions(rig)
            rig.faults.latency = (0.005, 0.1)
            rig.faults.error_rate = rig.faults.drop_rate = 0.005
            rig.faults.gateway_drop_rate = 0.0003
            done = asyncio.Event()
            async with asyncio.TaskGroup() as group:
                group.create_task(self._strike_until(done))
                watching = group.create_task(self._interactions.watch(self._session))
                order = sorted(range(self._games), key=_start_order)
                await asyncio.gather(*map(self._play, order))
                done.set()
                watching.cancel()
            self.blows["gateway: resumed"] = rig.gateway.counts["resume"]
            self.log = self._bot.log
            found = self._audit.findings()
            found.interactions, found.unanswered = self._interactions.count()
            return found

    def _lay_table(self, number):
        """With things that the bot must leave as they were."""
        random, ruleset = Random(f"{self._seed} {number}"), RULESETS[number % len(RULESETS)]
        is_large, daily = number % 10 == 9, ruleset != "nmnl" and number % 10 == 5
        people = random.randint(12, 30) if is_large else random.randint(6, 7)
        people = min(people, FORUM49_SEATS) if ruleset == "forum49" else people
        table = BusyTable(
            self.rig,
            ruleset,
            used=self.blows,
            daily=daily,
            players=people,
            computers=FORUM49_SEATS - people if ruleset == "forum49" else 0,
            voice=not daily and random.random() < 0.3,
            locale=random.choice(("en-US", "ru")),
            pace=PACE,
            seed=random.random(),
            on_exchange=self._interactions.note,
        )
        self.blows["table: 12 to 30 people"] += is_large
        self.blows["table: daily pace"] += daily
        table.players[0].rename("Own nickname")
        table.text.set_permissions(table.players[1], attach_files=False)
        if table.voice:
            spectator, punished = table.server.person("Spectator"), table.server.person("Muted by an admin")
            spectator.join_voice(table.voice)
            punished.join_voice(table.voice)
            punished.set_muted(True)
        return self._audit.watch(table)

    async def _play(self, number):
        async with self._seats:
            table = self._lay_table(number)
            with contextlib.suppress(TimeoutError):
                await self._play_game(table, table.begin, with_tools=number % 2)
                if number % 4 == 0:
                    self.blows["table: rematch"] += 1
                    await self._play_game(table, table.rematch, with_tools=False)
                await table.close_evening()
            table.leave()
        deadline = time.monotonic() + _SETTLING_SECONDS
        while not self._audit.is_settled(table) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(2)
        self._ended += 1
        if self._progress:
            self._progress(
                f"{self._ended} of {self._games}: {self._audit.findings(table).wrong or table.ruleset}"
            )

    async def _play_game(self, table, begin, *, with_tools):
        async with asyncio.timeout(_LONGEST_GAME):
            await begin()
            meanwhile = [
                self._drop_from_voice(table),
                *([table.moderate(_TOOL_SECONDS)] if with_tools else []),
            ]
            async with asyncio.TaskGroup() as group:
                tasks = list(map(group.create_task, meanwhile))
                try:
                    await asyncio.wait_for(table.finish(), self._called_after)
                except TimeoutError:
                    await table.call_result()
                    await table.finish()
                for task in tasks:
                    task.cancel()

    def _bring_daily_deadlines_forward(self):
        """While the bot is down, as if the hours up to them had passed."""
        due = time.time() + _DAILY_SECONDS
        with contextlib.closing(self._audit.connect()) as database, database:
            database.execute(
                "UPDATE game SET clock = json_replace(clock, '$.alarms.step', ?, '$.alarms.reminder', ?) "
                "WHERE NOT live AND status = 'running' "
                "AND id IN (SELECT game_id FROM event WHERE body LIKE ?)",
                (due, due - 5, '{"type":"Dealt"%'),
            )

    def _session(self):
        own = [it.id for it in self.rig.gateway.connected() if it.client == self._bot.client]
        return own[0] if own and self._bot.running else None

    async def _drop_from_voice(self, table):
        while table.voice:
            await asyncio.sleep(self._random.uniform(5, 40))
            person = self._random.choice(table.players)
            person.leave_voice()
            self.blows["player: dropped from voice"] += 1
            try:
                await asyncio.sleep(self._random.uniform(1, 10))
            finally:
                person.join_voice(table.voice)

    async def _strike_until(self, done):
        blows = cycle(
            [self._kill_unanswered, self._terminate, self._kill, self._end_session, self._kill_unanswered]
        )
        for blow in islice(blows, self._most_blows):
            if await self._rest(done):
                return
            await blow()
            await self._supervise()
        while not await self._rest(done):
            pass

    async def _rest(self, done):
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), self._random.uniform(*self._calm))
        if not self._bot.running:
            self.blows["bot: stopped by itself"] += 1
            await self._supervise()
        return done.is_set()

    async def _kill(self):
        self.blows["bot: kill -9"] += 1
        await self._bot.kill()

    async def _kill_unanswered(self):
        """At the worst moment: Discord has done as it was asked, and the bot has not heard."""
        held = [self.rig.faults.inject("hold_after", kind=kind, times=3) for kind in _AIMS]
        await asyncio.sleep(self._random.uniform(0.5, 2))
        await self._kill()
        for fault in held:
            fault.release()

    async def _terminate(self):
        code = await self._bot.terminate(120)
        self.blows["bot: SIGTERM" if code == 0 else f"bot: SIGTERM, exit code {code}"] += 1

    async def _end_session(self):
        self.blows["gateway: session ended"] += 1
        self.rig.gateway.invalidate()

    async def _supervise(self):
        """As a service manager would. A start fails if Discord fails during the login."""
        while not self._bot.running:
            await asyncio.sleep(self._random.uniform(0.2, 2))
            if self._random.random() < 0.7:
                self.blows["nonces expired"] += 1
                self.rig.expire_nonces()
            self._bring_daily_deadlines_forward()
            await self._bot.start(wait=False)
            try:
                await self._bot.ready(_START_SECONDS)
            except RuntimeError:
                self.blows["bot: start failed"] += 1
                if self.blows["bot: start failed"] > 5 + self._bot.starts // 4:
                    raise
