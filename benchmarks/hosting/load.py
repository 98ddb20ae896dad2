"""Games at a human pace: answers in time, memory for each game, and CPU for ten times the games."""

import asyncio
import gc
import itertools
import statistics
import time
from dataclasses import dataclass, field

import psutil

from benchmarks.hosting.stage import note, note_trouble, stage, start, verdict
from benchmarks.rig_capacity import paced
from tests.rig import BARE_BOT
from tests.rig.exchange import DEADLINE_SECONDS
from tests.rig.table import accepted, offered

WARM_UP = 20  # for the restart that begins each run to die down
BARE_WARM_UP = 3


@dataclass
class Run:
    games: int
    seconds: float
    waits: list[float] = field(default_factory=list)  # from a press to its receipt
    presses: int = 0
    missed: int = 0
    requests: int = 0
    cpu: float = 0
    rig_cpu: float = 0
    memory: int = 0

    @property
    def median(self):
        return statistics.median(self.waits) * 1000

    @property
    def p99(self):
        return statistics.quantiles(self.waits, n=100, method="inclusive")[98] * 1000

    def describe(self, name):
        note(
            f"{name}, {self.games} servers: {self.presses / self.seconds:.0f} presses and "
            f"{self.requests / self.seconds:.0f} requests a second; {len(self.waits)} receipts, median "
            f"{self.median:.1f} ms, p99 {self.p99:.1f} ms; {self.missed} missed"
        )
        note(
            f"  {self.cpu / self.seconds:.0%} of a core, {self.cpu / self.presses * 1000:.2f} ms a press, "
            f"{self.memory / 1e6:.0f} MB; the rig {self.rig_cpu / self.seconds:.0%} of a core; "
            f"load average {psutil.getloadavg()[0]:.1f}"
        )


async def _watch(rig, bot, exchanges, run, is_receipt, warm_up):
    gc.collect()
    gc.disable()  # The rig's own pauses would be counted against the bot.
    await asyncio.sleep(warm_up)
    exchanges.clear()
    rig.requests.clear()
    began, cpu, rig_cpu = time.monotonic(), bot.cpu_seconds, time.process_time()
    await asyncio.sleep(run.seconds)
    run.seconds, run.cpu, run.rig_cpu = (
        time.monotonic() - began,
        bot.cpu_seconds - cpu,
        time.process_time() - rig_cpu,
    )
    run.requests, run.memory, made = rig.requests.kinds.total(), bot.rss_bytes, list(exchanges)
    await asyncio.sleep(DEADLINE_SECONDS)
    await asyncio.gather(*(it.replied() for it in made if it.replies and it.source and _is_move(it)))
    gc.enable()
    run.presses, run.missed = len(made), sum(exchange.missed for exchange in made)
    run.waits = [exchange.reply_time for exchange in made if is_receipt(exchange)]


def _is_receipt(exchange):
    return exchange.source and _is_move(exchange) and accepted(exchange)


def _is_move(exchange):
    """Its receipt may still be on the way after a deferral."""
    return bool(offered(exchange.source, "word", "send"))


async def _nocturne(database, games, seconds, *, with_bare=False):
    async with stage(database) as set_up:
        rig, exchanges, run = set_up.rig, [], Run(games, seconds)
        tables = await set_up.seed(games, exchanges.append)
        bot = await start(set_up.bot())
        await _watch(rig, bot, exchanges, run, _is_receipt, WARM_UP)
        for table in tables:
            table.leave()
        await bot.kill()
        run.describe(f"Nocturne on {database}")
        note_trouble(bot)
        return run, await _bare(rig, tables, run) if with_bare else None


async def _bare(rig, tables, like):
    """The same servers and as many presses, on the same messages."""
    rig.gateway.send_all_members = True
    bot = await start(rig.bot(BARE_BOT, ready_log="ready"))
    exchanges, run = [], Run(like.games, like.seconds)
    seats = itertools.cycle([table for table in tables if table.board])

    async def press():
        async for _ in paced(like.presses / like.seconds, BARE_WARM_UP + like.seconds + DEADLINE_SECONDS):
            table = next(seats)
            exchanges.append(table.players[0].press(table.board, offered(table.board, "panel")[0]))

    await asyncio.gather(
        press(), _watch(rig, bot, exchanges, run, lambda exchange: exchange.messages, BARE_WARM_UP)
    )
    run.describe("The bare bot")
    return run


async def measure(options):
    database, games, seconds = options.databases[0], options.games, options.seconds
    few, _ = await _nocturne(database, max(games // 10, 1), seconds)
    pairs = [await _nocturne(database, games, seconds, with_bare=True) for _ in range(options.runs)]
    doubled = {it: (await _nocturne(it, 2 * games, seconds))[0] for it in options.databases}

    def middle(figure):
        return statistics.median(figure(run, bare) for run, bare in pairs)

    median = middle(lambda run, bare: run.median / bare.median)
    p99 = middle(lambda run, bare: run.p99 / bare.p99)
    memory = middle(lambda run, _: (run.memory - few.memory) / (run.games - few.games) / 1000)
    growth = middle(lambda run, _: (run.cpu / run.seconds) / (few.cpu / few.seconds))
    note(f"At {games} games on {database}, the middle of {options.runs} runs:")
    met = [
        verdict("interactions that missed their 3 s, in all runs", sum(run.missed for run, _ in pairs), 0),
        verdict("median wait against the bare bot's", median, 4, "x"),
        verdict("p99 wait against the bare bot's", p99, 15, "x"),
        verdict("memory for each further game and its server", memory, 200, " KB"),
        verdict(f"CPU for {games} games against {few.games}", growth, 12, "x"),
    ]
    for name, run in doubled.items():
        met.append(
            verdict(f"interactions that missed their 3 s at {run.games} games on {name}", run.missed, 0)
        )
    return all(met)
