"""The lobby's odds for a cast: computer games in a worker process, so that the event loop stays free."""

import asyncio
import logging
from itertools import takewhile
from time import monotonic
from typing import Literal

from bot.runtime.pool import Pool, WorkerFailed
from bot.runtime.tasks import Tasks
from engine.rules.house import House
from engine.rulesets import ruleset
from engine.simulation import Plan, play_games
from engine.state import Cast

GAMES = 300
FEWEST_GAMES = 30  # fewer say too little to be shown
SECONDS = 10.0
GRACE_SECONDS = 20.0  # for the worker to start, and to finish its last game
MOST_WAITING = 4
MOST_REMEMBERED = 512

log = logging.getLogger(__name__)
Shares = dict[str, float]


def _play(plan: Plan, seconds: float) -> Shares:
    deadline = monotonic() + seconds
    tally = play_games(plan, takewhile(lambda _: monotonic() < deadline, range(GAMES)))
    sides = (*ruleset(plan.ruleset, plan.house).sides(plan.cast), *tally.wins)
    return {side: tally.share(side) for side in sides} if tally.games >= FEWEST_GAMES else {}


class OddsEstimator:
    """Gives the pool one cast at a time, so that a debrief never waits behind a queue of them."""

    def __init__(self, pool: Pool, tasks: Tasks, seconds: float = SECONDS) -> None:
        self._pool = pool
        self._tasks = tasks
        self._seconds = seconds
        self._turn = asyncio.Lock()
        self._known: dict[Plan, Shares] = {}
        self._waiting: dict[Plan, asyncio.Task[None]] = {}

    async def odds(
        self,
        ruleset_id: str,
        cast: Cast,
        mafia_wins: Literal["majority", "parity"] = "majority",
        house: House | None = None,
    ) -> Shares:
        """Each side's share of wins, from 0 to 1; empty for a refused cast, or if none can be had now."""
        if ruleset(ruleset_id, house).check_cast(cast):
            return {}
        plan = Plan(
            ruleset_id, Cast(tuple(sorted(cast.roles)), cast.linked), mafia_wins=mafia_wins, house=house
        )
        if plan in self._known:
            return dict(self._known[plan])
        if plan not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                return {}
            self._waiting[plan] = self._tasks.start(self._work_out(plan))
            self._waiting[plan].add_done_callback(lambda _: self._waiting.pop(plan))
        # Unlike with a plain await, a caller that gives up does not cancel the work for the others.
        await asyncio.wait([self._waiting[plan]])
        return dict(self._known.get(plan, {}))

    async def _work_out(self, plan: Plan) -> None:
        try:
            async with self._turn:
                shares = await self._pool.run(
                    _play, plan, self._seconds, seconds=self._seconds + GRACE_SECONDS
                )
        except WorkerFailed as error:
            log.warning("Could not work out the odds of a cast: %s", error)
            return
        if shares:
            self._known[plan] = shares
            if len(self._known) > MOST_REMEMBERED:
                del self._known[next(iter(self._known))]
