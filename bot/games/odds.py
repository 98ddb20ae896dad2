"""The lobby's odds for a cast: computer games in a worker process, so that the event loop stays free."""

import asyncio
import logging
from contextlib import suppress
from itertools import takewhile
from multiprocessing import get_context
from time import monotonic
from typing import Literal, Protocol

from bot.runtime.background import go_to_background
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


class _Outlet(Protocol):
    def send(self, shares: Shares, /) -> None: ...


def _work(plan: Plan, seconds: float, outlet: _Outlet) -> None:
    go_to_background()
    deadline = monotonic() + seconds
    tally = play_games(plan, takewhile(lambda _: monotonic() < deadline, range(GAMES)))
    sides = (*ruleset(plan.ruleset).sides(plan.cast), *tally.wins)
    with suppress(BrokenPipeError):  # the bot is gone
        outlet.send({side: tally.share(side) for side in sides} if tally.games >= FEWEST_GAMES else {})


class OddsEstimator:
    """Works on one cast at a time. Each gets a process of its own, so none idles or outlives a crash."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._known: dict[Plan, Shares] = {}
        self._waiting: dict[Plan, asyncio.Task[Shares]] = {}

    async def odds(
        self, ruleset_id: str, cast: Cast, mafia_wins: Literal["majority", "parity"] = "majority"
    ) -> Shares:
        """Each side's share of wins, from 0 to 1; empty for a refused cast, or if none can be had now."""
        if ruleset(ruleset_id).check_cast(cast):
            return {}
        plan = Plan(ruleset_id, Cast(tuple(sorted(cast.roles)), cast.linked), mafia_wins=mafia_wins)
        if plan in self._known:
            return dict(self._known[plan])
        self._waiting = {asked: task for asked, task in self._waiting.items() if not task.done()}
        if plan not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                return {}
            self._waiting[plan] = asyncio.create_task(self._take_turn(plan, list(self._waiting.values())))
        task = self._waiting[plan]
        # Unlike with a plain await, a caller that gives up does not cancel the work for the others.
        await asyncio.wait([task])
        return {} if task.cancelled() else dict(task.result())

    def close(self) -> None:
        """Drops what waits and ends the worker. A later question starts anew."""
        for task in self._waiting.values():
            task.cancel()
        self._waiting = {}

    async def _take_turn(self, plan: Plan, ahead: list[asyncio.Task[Shares]]) -> Shares:
        if ahead:
            await asyncio.wait(ahead)
        try:
            shares = await self._ask_a_worker(plan)
        except (OSError, EOFError) as error:
            log.warning("Could not work out the odds of a cast: %r", error)
            return {}
        if shares:
            self._known[plan] = shares
            if len(self._known) > MOST_REMEMBERED:
                del self._known[next(iter(self._known))]
        return shares

    async def _ask_a_worker(self, plan: Plan) -> Shares:
        context = get_context("spawn")
        inlet, outlet = context.Pipe(duplex=False)
        worker = context.Process(target=_work, args=(plan, self._seconds, outlet), name="odds", daemon=True)
        with inlet:
            with outlet:
                worker.start()
            try:
                # Polled, as Windows cannot await a pipe, and a thread would hold up the bot's exit.
                async with asyncio.timeout(self._seconds + GRACE_SECONDS):
                    while not inlet.poll():  # noqa: ASYNC110
                        await asyncio.sleep(0.1)
                shares: Shares = inlet.recv()
                return shares
            finally:
                worker.kill()  # multiprocessing reaps it when it starts the next one, or at exit


_estimator = OddsEstimator()
odds = _estimator.odds
close = _estimator.close
