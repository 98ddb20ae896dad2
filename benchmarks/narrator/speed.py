"""How soon the narrator calls a turn, and what a game with narrator and music costs: make bench-narrator

`nocturne run` hosts tables of twelve in the rig, from all stages of a game on, at the default timers.
"""

import argparse
import asyncio
import statistics
import sys
import time

from benchmarks.hosting.stage import PLAYERS, DecisiveTable, note, note_trouble, stage, start, verdict
from bot.storage import Database
from tests.chaos.music import fill_music_cache
from tests.rig.table import READY, Pace

SPEECH_SECONDS = (10, 30)
WARM_UP_SECONDS = 20


class TimedTable(DecisiveTable):
    """Notes when each speaker presses Done, which begins the next turn."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.turns = []

    async def _speak(self, speaker, prompt, current):
        await asyncio.sleep(self.random.uniform(*SPEECH_SECONDS))
        if current():
            self.turns.append(time.monotonic())
            await super()._speak(speaker, prompt, current)

    def delays(self, since, until):
        """A turn that was never called counts as the time that is left."""
        sounds = [packet.at for packet in self.server.call.audio()]
        for turn in self.turns:
            in_silence = not any(turn - 0.1 < at <= turn for at in sounds)
            if since < turn < until - 2 and in_silence:
                yield next((at for at in sounds if at > turn), until) - turn


async def measure(games, seconds):
    async with stage() as staged:
        rig, pace = staged.rig, Pace(think=(3, 7), speak=(0, 0))
        fill_music_cache(rig)
        tables = [TimedTable(rig, players=PLAYERS, pace=pace, seed=seed) for seed in range(games)]
        async with Database(staged.settings) as database:
            for table in tables:
                await staged.seed_table(database, table, timers={})
        bot = await start(rig.bot(ready_log=READY))
        await asyncio.sleep(WARM_UP_SECONDS)
        since, used, played = time.monotonic(), bot.cpu_seconds, 0
        while time.monotonic() < since + seconds:
            await asyncio.sleep(1)
            played += sum(not table.over.is_set() for table in tables)
        until, used = time.monotonic(), bot.cpu_seconds - used
        delays = sorted(1000 * delay for table in tables for delay in table.delays(since, until))
        sounding = sum(len(table.server.call.audio(since)) for table in tables) / 50
        for table in tables:
            table.leave()
        note(f"{games} games for {seconds} s, with sound for {sounding / played:.0%} of their time")
        note(f"{len(delays)} turns, called after {statistics.median(delays):.0f} ms at the median")
        note_trouble(bot)
    p95 = statistics.quantiles(delays, n=20, method="inclusive")[18]
    soon = verdict("from a speaker's Done to the narrator's first packet, p95", p95, 300, " ms")
    return verdict("the whole bot's CPU for each game", 100 * used / played, 1, "% of a core") and soon


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=240)
    options = parser.parse_args()
    sys.exit(not asyncio.run(measure(options.games, options.seconds)))
