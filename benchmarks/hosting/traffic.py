"""The new messages, pings and rate-limited requests of whole games, with the narrator heard."""

import asyncio
import time
from collections import Counter

from benchmarks.hosting.stage import (
    PACE,
    PLAYERS,
    TIMERS,
    DecisiveTable,
    closed,
    note,
    note_trouble,
    stage,
    start,
    verdict,
)
from bot.storage import Database
from tests.rig.table import Pace

GLOBAL_LIMIT = 50
_NIGHTFALL = "### 🌙"


class SeriesTally:
    """What the bot posts in a table's channel, boards included."""

    def __init__(self, table):
        self._channel_id = table.text.id
        self._ended = False
        self.cycles = []  # new messages from each nightfall to the next
        self.around = self.pings = 0  # `around` counts those of the opening and the end
        table.rig.requests.watchers.append(self._note)

    def _note(self, request):
        if request.kind != "message" or request.channel_id != self._channel_id or request.status != 200:
            return
        self.pings += len(request.body["allowed_mentions"].get("users", ()))
        self._ended |= "rematch|" in str(request.body.get("components"))
        if _NIGHTFALL in (request.body.get("content") or "") and not self._ended:
            self.cycles.append(0)
        if self.cycles and not self._ended:
            self.cycles[-1] += 1
        else:
            self.around += 1


async def measure(options):
    async with stage() as set_up:
        rig, speed = set_up.rig, options.speed
        rig.limits.speed_up(speed)
        pace = Pace(*(tuple(it / speed for it in span) for span in (PACE.think, PACE.speak)))
        tables = [
            DecisiveTable(rig, players=PLAYERS, timers=TIMERS, pace=pace, seed=seed)
            for seed in range(options.whole_games)
        ]
        tallies = [SeriesTally(table) for table in tables]
        bot = await start(set_up.bot(speed, heard=True))
        rig.requests.clear()
        lengths = await asyncio.gather(*map(_play, tables))
        async with Database(set_up.settings) as database:
            for table in tables:
                await closed(database, table)
        await rig.until(lambda: not any(_is_changed(table) for table in tables), 60)
        note_trouble(bot)
        sent = rig.requests.rate_limited
    return _report(tallies, sent, sum(lengths) * speed / 60 / len(tables))


def _report(tallies, sent: Counter, minutes):
    games, each = len(tallies), sent.total() / len(tallies)
    cycles = [count for tally in tallies for count in tally.cycles]
    posted = (sum(cycles) + sum(tally.around for tally in tallies)) / games
    note(f"a game has {len(cycles) / games:.1f} nights, and posts {posted:.1f} messages in its channel")
    note("its requests: " + ", ".join(f"{kind} {count / games:.1f}" for kind, count in sent.most_common()))
    fit = (f"{GLOBAL_LIMIT * 60 * it / each:.0f} games of {it:.0f} minutes" for it in (minutes, 45))
    note(f"{GLOBAL_LIMIT} requests a second carry {', as here, or '.join(fit)}")
    verdicts = [
        verdict("new messages for a night and its day, at worst", max(cycles), 6),
        verdict("new messages for the opening and the end, at worst", max(it.around for it in tallies), 12),
        verdict("pings in all games", sum(tally.pings for tally in tallies), 0),
        verdict("rate-limited requests for a game, on average", each, 400),
    ]
    return all(verdicts)


async def _play(table):
    began = time.monotonic()
    await table.play()
    return time.monotonic() - began


def _is_changed(table):
    return table.server.muted or table.voice.status or any(person.nick for person in table.players)
