"""Background work that starts when there is something to do and ends when it is done."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

LAST_REQUESTS_SECONDS = 3
CANCEL_AGAIN_SECONDS = 1
_ROUNDS_FOR_A_BACKLOG = 64
log = logging.getLogger(__name__)


async def stop(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancels them until they end: a reconnecting shard swallows a cancellation, and so can `wait_for`."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=CANCEL_AGAIN_SECONDS)


class Tasks:
    """Holds running tasks, logs those that fail, and stops them all at the end."""

    def __init__(self, sleep: Callable[[float], Awaitable[None]]) -> None:
        self._sleep = sleep
        self._running: set[asyncio.Task[None]] = set()
        self._requests: set[asyncio.Task[Any]] = set()
        self._in_line: deque[Callable[[], Coroutine[Any, Any, None]]] = deque()
        self.closing = False
        self._closed = False

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def start_in_turn(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """One starts in each round of the loop, so no answer waits behind a nightfall's dozen messages."""
        if not self._in_line:
            asyncio.get_running_loop().call_soon(self._start_next)
        self._in_line.append(work)

    def _start_next(self) -> None:
        for _ in range(1 + len(self._in_line) // _ROUNDS_FOR_A_BACKLOG):
            self.start(self._in_line.popleft()())
        if self._in_line:
            asyncio.get_running_loop().call_soon(self._start_next)

    def later(self, seconds: float, callback: Callable[[], object]) -> asyncio.Task[None]:
        async def wait() -> None:
            await self._sleep(max(seconds, 0))
            callback()

        return self.start(wait())

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Inside, the current task is answering someone, and `close` lets it finish."""
        task = asyncio.current_task()
        assert task
        self._requests.add(task)
        try:
            yield
        finally:
            self._requests.discard(task)

    async def close(self) -> None:
        self.closing = True
        under_way = set(self._requests)  # later ones are only refused, which `finish_answers` waits for
        await self.finish_answers(LAST_REQUESTS_SECONDS)
        self._closed = True
        await stop([*self._running, *under_way])

    async def finish_answers(self, seconds: float = CANCEL_AGAIN_SECONDS) -> None:
        if self._requests:
            await asyncio.wait(self._requests, timeout=seconds)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


class Worker:
    """Runs a job, never twice at once, and again if it was woken meanwhile or if the job failed."""

    __slots__ = ("_again", "_alarm", "_job", "_tasks", "busy", "failures", "on_idle")

    LONGEST_WAIT = 60

    def __init__(
        self, tasks: Tasks, job: Callable[[], Awaitable[object]], on_idle: Callable[[], None] | None = None
    ) -> None:
        self._tasks = tasks
        self._job = job
        self._again = False
        self._alarm: asyncio.Task[None] | None = None
        self.busy = False
        self.failures = 0
        self.on_idle = on_idle

    @property
    def alarm_set(self) -> bool:
        return self._alarm is not None

    def wake(self) -> None:
        """While a failed job backs off, it is not tried any sooner."""
        self._again = True
        if not self.busy and not self.failures:
            self.wake_now()

    def wake_now(self) -> None:
        self._again = True
        if not self.busy:
            self.busy = True
            self.cancel_alarm()
            self._tasks.start_in_turn(self._work)

    def wake_in(self, seconds: float) -> None:
        self.cancel_alarm()
        self._alarm = self._tasks.later(seconds, self._ring)

    def cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        self._alarm = None
        self.wake_now()

    async def _work(self) -> None:
        try:
            while self._again:
                self._again = False
                await self._job()
                self.failures = 0
        except Exception as error:
            self.failures += 1
            log.warning("A job failed, and will be tried again", exc_info=error)
            self.wake_in(min(2 ** (self.failures - 1), self.LONGEST_WAIT))
        finally:
            self.busy = False
        if self.on_idle:
            self.on_idle()
