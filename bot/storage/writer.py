"""Group commit: writes that arrive while the disk is busy share the next transaction."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import asyncpg
from tortoise.exceptions import IntegrityError

from bot.storage.connection import PATIENCE, Connection
from bot.storage.errors import Rejected, StorageError
from bot.storage.sql import Client, execute_many
from bot.storage.wal import WriteAheadLog

T = TypeVar("T")
Handler = Callable[[Client, list[T]], Awaitable[Sequence[Any] | None]]
"""Writes all of a batch's items of one kind, in short, plain SQL. May return one result for each."""

_MAX_BATCH = 500


@dataclass(frozen=True, slots=True)
class _Job:
    handler: Handler[Any]
    item: Any
    outcome: asyncio.Future[Any]
    asked_at: float


@dataclass(frozen=True, slots=True)
class _Statement:
    """Equal by its SQL, so that a batch runs it once for all rows."""

    sql: str

    async def __call__(self, client: Client, items: list[tuple[Sequence[object], ...]]) -> None:
        await execute_many(client, self.sql, (row for rows in items for row in rows))


async def _run_each(client: Client, items: list[Callable[[Client], Awaitable[Any]]]) -> list[Any]:
    return [await work(client) for work in items]


class Writer:
    """Each call is atomic, and on disk when it returns. Calls that overlap have no order.

    Cancelling the caller does not take its write back.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.log = WriteAheadLog(connection)
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def execute(self, sql: str, *rows: Sequence[object], linger: float = 0) -> None:
        """Run one statement for each row of values."""
        if rows:
            await self.submit(_Statement(sql), rows, linger)

    async def run(self, work: Callable[[Client], Awaitable[T]]) -> T:
        """Run `work` in a transaction. It is run again if another write of its batch fails."""
        result: T = await self.submit(_run_each, work)
        return result

    async def submit(self, handler: Handler[T], item: T, linger: float = 0) -> Any:
        """With `linger`, it waits that many seconds at most for another write's transaction."""
        loop = asyncio.get_running_loop()
        job = _Job(handler, item, loop.create_future(), loop.time())
        self._waiting.append(job)
        if not linger:
            self._wake()
        elif len(self._waiting) == 1:
            loop.call_later(linger, self._wake)
        return await job.outcome

    def _wake(self) -> None:
        if self._waiting and (self._task is None or self._task.done()):
            # In a context of its own, since it serves every caller and must outlive the one who woke it.
            self._task = asyncio.create_task(self._drain(), context=contextvars.Context())

    async def finish(self) -> None:
        self._wake()
        while self._task is not None and not self._task.done():
            await asyncio.wait([self._task])
        await self.log.stop()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            try:
                await self._write(batch)
            except StorageError as outage:
                # Those in the queue have waited through the same outage, and have no time for another.
                doomed, self._waiting = batch + self._waiting, []
                for job in doomed:
                    _fail(job, outage)

    async def _write(self, batch: list[_Job], *, last_try: bool = False) -> None:
        try:
            results = await self._transact(batch)
        except (Rejected, StorageError) as error:
            if _is_outage(error):
                raise
            if len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
            elif isinstance(error.__cause__, IntegrityError) and not last_try:
                # Another process got in between a check and its write. Now the check will see that.
                await self._write(batch, last_try=True)
            else:
                _fail(batch[0], error)
        else:
            for job, result in results:
                if not job.outcome.done():
                    job.outcome.set_result(result)

    async def _transact(self, batch: list[_Job]) -> list[tuple[_Job, Any]]:
        kinds: dict[Handler[Any], list[_Job]] = {}
        for job in batch:
            kinds.setdefault(job.handler, []).append(job)
        results: list[tuple[_Job, Any]] = []
        begin = self._connection.transaction if _run_each in kinds else self._connection.quick_transaction
        # Time spent behind a slow batch counts, but a database that is well again gets a fair chance.
        waited = asyncio.get_running_loop().time() - batch[0].asked_at
        async with begin(max(PATIENCE - waited, PATIENCE / 2)) as client:
            for handler, jobs in kinds.items():
                returned = await handler(client, [job.item for job in jobs])
                results += zip(jobs, returned or [None] * len(jobs), strict=True)
        return results


def _fail(job: _Job, error: Exception) -> None:
    if not job.outcome.done():
        job.outcome.set_exception(error)


def _is_outage(error: BaseException) -> bool:
    """Whether the database is to blame, rather than something that one of the writes holds."""
    if isinstance(error, Rejected):
        return False
    cause: BaseException | None = error
    disconnected = False
    while cause is not None:
        if isinstance(cause, OSError):
            return True
        if code := getattr(cause, "sqlite_errorname", None):
            return not code.startswith(("SQLITE_CONSTRAINT", "SQLITE_TOOBIG", "SQLITE_ERROR"))
        if state := getattr(cause, "sqlstate", None):
            # Bad data, a broken constraint, a deadlock, a bad statement.
            return not state.startswith(("22", "23", "40", "42"))
        disconnected |= isinstance(cause, asyncpg.InterfaceError | asyncpg.InternalClientError)
        cause = cause.__cause__ or cause.__context__
    return disconnected
