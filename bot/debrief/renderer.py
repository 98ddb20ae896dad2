"""Where the files of debriefs are made: one game at a time, since each takes tens of megabytes."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.debrief import worker
from bot.debrief.files import Files, make_files
from bot.games.hosted import HostedGame

PATIENCE = 30
log = logging.getLogger(__name__)


class DebriefRenderer:
    """A thread slows every answer while it draws, and a process costs memory: only a busy bot needs one."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "debrief")
        # Not a ProcessPoolExecutor, which cannot drop a stuck worker, and may hang at exit after losing one.
        self._process: Process | None = None

    async def files(self, hosted: HostedGame, *, busy: bool = False) -> Files:
        arguments = hosted.id, hosted.language, hosted.evening
        async with self._turn:
            if busy and (files := await self._from_process(arguments)) and None not in files.values():
                return files
            await self.close()
        # Here, a file that cannot be made is logged.
        return await asyncio.get_running_loop().run_in_executor(self._thread, make_files, *arguments)

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _from_process(self, arguments: tuple[object, ...]) -> Files:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._ask(pickle.dumps(arguments))
        except asyncio.CancelledError:
            await self.close()  # or the next game would get this one's answer
            raise
        except Exception as error:
            log.warning("The process that draws debriefs failed: %s", type(error).__name__)
            return {}

    async def _ask(self, question: bytes) -> Files:
        process = self._process = self._process or await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(question)
        [length] = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
        files: Files = pickle.loads(await process.stdout.readexactly(length))
        return files
