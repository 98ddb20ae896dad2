"""The end of a game: its result is recorded first, and nothing on Discord can keep it open for good."""

import logging
from collections.abc import Callable

from bot.delivery.board_message import BoardMessage
from bot.delivery.outbox import Outbox
from bot.games.hosted import HostedGame
from bot.records.results import record_result
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage import Database

BOARD_SECONDS = 30  # for which closing waits for the board to be put away
OUTBOX_SECONDS = 3600  # and for the last messages, through an outage of Discord's
log = logging.getLogger(__name__)


class Closing:
    def __init__(
        self,
        hosted: HostedGame,
        database: Database,
        outbox: Outbox,
        board: BoardMessage,
        tasks: Tasks,
        on_closed: Callable[[], object],
    ) -> None:
        self._hosted = hosted
        self._database = database
        self._outbox = outbox
        self._board = board
        self._on_closed = on_closed
        self._began = now()
        self._recorded = self._closed = False
        self.worker = Worker(tasks, self._close)

    async def _close(self) -> None:
        hosted = self._hosted
        if not self._recorded:
            await record_result(self._database, hosted.id, hosted.evening)
            self._recorded = True
        if self._closed:
            return
        patience = OUTBOX_SECONDS if not self._outbox.empty else 0 if self._board.gone else BOARD_SECONDS
        if (left := self._began + patience - now()) > 0.01:
            self.worker.wake_in(left)
            return
        if patience:
            log.warning("Game %d closes with its last messages or its board left as they are", hosted.id)
        await self._database.games.close(hosted.id)
        self._closed = True
        self._outbox.abandon()
        self._on_closed()
