"""The rate-limited requests of whole games, against the least that those games need."""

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
from engine import codec
from engine.events import Answered, Notice
from engine.flow import legal, silence
from engine.flow.events import StepBegan
from engine.flow.evolve import evolve, rebuild
from engine.flow.state import NIGHT_STEPS
from tests.rig.table import Pace

GLOBAL_LIMIT = 50


def least(events):
    """From a game's stored events alone, with no regard to what the bot sent."""
    evening, needed = rebuild(events[:1]), Counter()
    muted, told, dealt = set(), set(), False
    for event in events[1:]:
        evolve(evening, event)
        if isinstance(event, Answered | Notice) and isinstance(event.audience, tuple):
            told.update(event.audience)
        if not isinstance(event, StepBegan):
            continue
        needed["announcements"] += 1
        quiet = {it.user for it in evening.people if silence.is_muted(evening, "strict", it.user)}
        needed["mutes and unmutes"] += len(quiet ^ muted)
        muted = quiet
        if evening.game and not dealt:
            dealt = True
            told.clear()  # a role card can say it
            needed["opening DMs"] = needed["role cards"] = len(evening.people)
        if event.step.kind in (*NIGHT_STEPS, "parting"):
            seats = range(len(evening.players)) if event.step.seat is None else [event.step.seat]
            needed["menus"] += sum(bool(legal.choices(evening, seat).values) for seat in seats)
        needed["private results"] += len(told)
        told.clear()
    return needed


async def measure(options):
    return verdict("rate-limited requests against the least", await _ratio(options), 1.3, "x")


async def _ratio(options):
    async with stage() as set_up:
        rig, speed = set_up.rig, options.speed
        rig.limits.speed_up(speed)
        pace = Pace(*(tuple(it / speed for it in span) for span in (PACE.think, PACE.speak)))
        tables = [
            DecisiveTable(rig, players=PLAYERS, timers=TIMERS, pace=pace, seed=seed)
            for seed in range(options.whole_games)
        ]
        bot = await start(set_up.bot(speed))
        rig.requests.clear()
        lengths = await asyncio.gather(*map(_play, tables))
        async with Database(set_up.settings) as database:
            for table in tables:
                await closed(database, table)
            await rig.until(lambda: not any(_is_changed(table) for table in tables), 60)
            histories = [await database.games.events(table.game_id) for table in tables]
        note_trouble(bot)
        sent = rig.requests.rate_limited
    needed = sum((least(list(map(codec.decode, it))) for it in histories), Counter())
    for name, counts in (("sent", sent), ("least", needed)):
        kinds = ", ".join(f"{kind} {count / len(tables):.1f}" for kind, count in counts.most_common())
        note(f"{name} for a game: {counts.total() / len(tables):.0f} ({kinds})")
    each, minutes = sent.total() / len(tables), sum(lengths) * speed / 60 / len(tables)
    fit = (f"{GLOBAL_LIMIT * 60 * it / each:.0f} games of {it:.0f} minutes" for it in (minutes, 45))
    note(f"{GLOBAL_LIMIT} requests a second carry {', as here, or '.join(fit)}")
    return sent.total() / needed.total()


async def _play(table):
    began = time.monotonic()
    await table.play()
    return time.monotonic() - began


def _is_changed(table):
    return table.server.muted or any(person.nick for person in table.players)
