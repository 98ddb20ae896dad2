"""Where the files of debriefs are made: one game at a time, since each takes tens of megabytes."""

import asyncio
import logging
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

from bot.background import go_to_background
from bot.debrief.files import Files, make_files
from bot.games.hosted import Hosted

log = logging.getLogger(__name__)


class Easel:
    """A thread slows every answer while it draws, and a process costs memory: only a busy bot needs one."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "debrief")
        self._process: ProcessPoolExecutor | None = None

    async def files(self, game: Hosted, *, busy: bool) -> Files:
        if busy:
            try:
                self._process = self._process or ProcessPoolExecutor(
                    1, get_context("spawn"), go_to_background
                )
                files = await _make(self._process, game)
                if None not in files.values():  # or else the thread tries, and logs what is wrong
                    return files
            except Exception as error:
                log.warning("The process that draws debriefs failed: %s", type(error).__name__)
        self.close()
        return await _make(self._thread, game)

    def close(self) -> None:
        """The process ends when it has done what it was given."""
        process, self._process = self._process, None
        if process:
            process.shutdown(wait=False)


async def _make(executor: Executor, game: Hosted) -> Files:
    return await asyncio.get_running_loop().run_in_executor(
        executor, make_files, game.id, game.language, game.evening
    )
