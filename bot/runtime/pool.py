"""Heavy work, done in a process of its own so that the event loop goes on answering."""

import asyncio
import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

IDLE_SECONDS = 60.0

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class WorkerFailed(Exception):
    """The worker could not be started, died, or took too long."""


class Pool:
    """Runs one job at a time, in the order given, since a job may take tens of megabytes.

    The worker starts with the first job, and ends when it has had none for `idle_seconds`.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS, niceness: int = 10) -> None:
        self._idle_seconds = idle_seconds
        self._niceness = niceness
        self._turn = asyncio.Lock()
        self._processes: ProcessPool | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._ending: list[asyncio.Future[None]] = []

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments, seconds: float) -> T:
        """Returns or raises what the job does. It, its arguments and its result must be picklable.

        `seconds` count from the job's turn, and include the worker's start. A job that outlasts them, or
        whose caller is cancelled, is killed with its worker.
        """
        async with self._turn:
            try:
                async with asyncio.timeout(seconds):
                    with suppress(ProcessExpired, BrokenProcessPool):  # it may have been killed while idle
                        return await self._ask(job, arguments)
                    return await self._ask(job, arguments)
            except (ProcessExpired, BrokenProcessPool, TimeoutError) as error:
                raise WorkerFailed(type(error).__name__) from error

    async def close(self) -> None:
        """Ends the worker once the jobs given so far are done or cancelled. A later job starts another."""
        async with self._turn:
            self._end_worker()
        if self._ending:
            await asyncio.wait(self._ending)

    async def _ask(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            return await asyncio.wrap_future(self._running().schedule(job, arguments))
        except (ProcessExpired, BrokenProcessPool, asyncio.CancelledError):
            self._end_worker()
            raise
        finally:
            self._idle_timer = asyncio.get_running_loop().call_later(self._idle_seconds, self._end_worker)

    def _running(self) -> ProcessPool:
        if self._processes is None:
            context = multiprocessing.get_context("spawn")  # a fork would copy held locks and open sockets
            self._processes = ProcessPool(1, 0, _prepare_worker, [self._niceness], context)
        try:
            if self._processes.active:  # asking starts it
                return self._processes
        except OSError as error:
            raise BrokenProcessPool from error
        raise BrokenProcessPool

    def _end_worker(self) -> None:
        processes, self._processes = self._processes, None
        if processes:
            processes.stop()  # type: ignore[no-untyped-call]
            ending = asyncio.get_running_loop().run_in_executor(None, processes.join)
            self._ending = [*(it for it in self._ending if not it.done()), ending]


def _prepare_worker(niceness: int) -> None:
    logging.disable()  # only the bot's own log hides secrets
    if sys.platform != "win32":
        os.nice(niceness)  # answers and music come first
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A bot that is killed cannot stop its worker, which may be in the middle of a job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
