"""Discord's `max_concurrency`: shards with the same remainder by it must identify 5 s apart."""

import asyncio
import contextlib
from collections import defaultdict

from bot.cluster import locks
from bot.cluster.session import Session, SessionLost
from bot.runtime.tasks import Tasks

SPACING_SECONDS = 5.25  # with room for one IDENTIFY travelling faster than the one before


class IdentifyQueue:
    """With a session, the queue is shared by all the processes on its database."""

    def __init__(self, max_concurrency: int, tasks: Tasks, session: Session | None = None) -> None:
        self._max_concurrency = max_concurrency
        self._tasks = tasks
        self._session = session
        # PostgreSQL gives a lock again to the session that has it, so this process's shards queue here first.
        self._turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def wait(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Returns when the shard may identify. It has the form of discord.py's `before_identify_hook`."""
        bucket = (shard_id or 0) % self._max_concurrency
        granted = asyncio.Event()
        self._tasks.start(self._hold(bucket, granted))  # a caller that gives up then leaves no lock behind
        await granted.wait()

    async def _hold(self, bucket: int, granted: asyncio.Event) -> None:
        async with self._turns[bucket]:
            with contextlib.suppress(SessionLost):  # which stops the hosting, and the waiting shard with it
                if self._session:
                    await locks.take_identify_turn(self._session, bucket)
                granted.set()
                await asyncio.sleep(SPACING_SECONDS)
                if self._session:
                    await locks.end_identify_turn(self._session, bucket)
