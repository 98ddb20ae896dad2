"""The lobby's odds for a cast: computer games in a worker process, so that the event loop stays free."""

import asyncio
import logging
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import takewhile
from multiprocessing import get_context
from time import monotonic
from typing import Literal

from engine.rulesets import ruleset
from engine.simulation import Plan, play_games
from engine.state import Cast

GAMES = 300
FEWEST_GAMES = 30  # fewer say too little to be shown
SECONDS = 8.0
MOST_WAITING = 4
MOST_REMEMBERED = 512

log = logging.getLogger(__name__)


def _shares(plan: Plan, seconds: float) -> dict[str, float]:
    deadline = monotonic() + seconds
    tally = play_games(plan, takewhile(lambda _: monotonic() < deadline, range(GAMES)))
    if tally.games < FEWEST_GAMES:
        return {}
    return {side: tally.share(side) for side in (*ruleset(plan.ruleset).sides(plan.cast), *tally.wins)}


class Bookmaker:
    """One worker, started when it is first needed, and the answers that it has given."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._pool: ProcessPoolExecutor | None = None
        self._known: dict[Plan, dict[str, float]] = {}
        self._waiting: dict[Plan, asyncio.Task[dict[str, float]]] = {}

    async def odds(
        self, ruleset_id: str, cast: Cast, mafia_wins: Literal["majority", "parity"] = "majority"
    ) -> dict[str, float]:
        """Each side's share of wins, from 0 to 1; empty for a refused cast, or if none can be had now."""
        if ruleset(ruleset_id).check_cast(cast):
            return {}
        plan = Plan(ruleset_id, Cast(tuple(sorted(cast.roles)), cast.linked), mafia_wins=mafia_wins)
        if plan in self._known:
            return dict(self._known[plan])
        if plan not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                return {}
            self._waiting[plan] = asyncio.create_task(self._work_out(plan))
        task = self._waiting[plan]
        # Unlike a plain await, a caller that gives up does not cancel the work for the others.
        await asyncio.wait([task])
        return {} if task.cancelled() else dict(task.result())

    def close(self) -> None:
        """Drops what waits, and lets the worker go once its cast is done. A later question starts anew."""
        for task in self._waiting.values():
            task.cancel()
        self._waiting = {}
        self._dismiss()

    def _dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _work_out(self, plan: Plan) -> dict[str, float]:
        waiting = self._waiting
        # Ctrl+C reaches the whole process group, and is the bot's to handle.
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
        try:
            shares = await asyncio.wrap_future(pool.submit(_shares, plan, self._seconds))
        except Exception as error:
            log.exception("Could not work out the odds for %s", plan)
            if isinstance(error, BrokenProcessPool) and pool is self._pool:
                self._dismiss()
            return {}
        finally:
            del waiting[plan]
        if shares:
            self._known[plan] = shares
            if len(self._known) > MOST_REMEMBERED:
                del self._known[next(iter(self._known))]
        return shares


_bookmaker = Bookmaker()
odds = _bookmaker.odds
close = _bookmaker.close
