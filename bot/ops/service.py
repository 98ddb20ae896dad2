"""The life of the hosting process, from opening the database to a clean stop."""

import asyncio
import contextlib
import logging
import signal

from bot.client import Nocturne
from bot.ops.account import fetch_account
from bot.ops.monitor import monitoring
from bot.permissions import invite_url
from bot.settings import Settings
from bot.storage import Database
from bot.storage.exclusive import sole_use_of_folder

log = logging.getLogger(__name__)


async def serve(settings: Settings, token: str) -> None:
    """Host until SIGTERM or Ctrl-C."""
    _cancel_on_signals()
    with contextlib.suppress(asyncio.CancelledError):
        async with contextlib.AsyncExitStack() as stack:
            if settings.database_url is None:
                stack.enter_context(sole_use_of_folder(settings))
            database = await stack.enter_async_context(Database(settings))
            await _wait_for_turn(settings, token)
            bot = await stack.enter_async_context(Nocturne(settings, database))
            if settings.monitor_address:
                monitor = monitoring(settings.monitor_address, bot, database, lambda: bot.games)
                await stack.enter_async_context(monitor)
            await bot.start(token)
    log.info("Stopped")


async def _wait_for_turn(settings: Settings, token: str) -> None:
    account = await fetch_account(token)
    log.info("Starting as %s. To add it to a server: %s", account.name, invite_url(account.application_id))
    shards = len(settings.shard_ids or ()) or settings.shard_count or account.recommended_shards
    if delay := account.budget.delay(shards):
        log.warning(
            "Waiting %.0f s to connect: only %d of today's %d connections are left, and Discord resets the "
            "token of a bot that runs out. Look above for what keeps restarting it.",
            delay,
            account.budget.remaining,
            account.budget.total,
        )
        await asyncio.sleep(delay)


def _cancel_on_signals() -> None:
    task = asyncio.current_task()
    assert task is not None

    def stop() -> None:
        # Only once: `make` and the terminal may both pass on one Ctrl-C, which must not cut the stop short.
        if not task.cancelling():
            log.info("Stopping")
            task.cancel()

    # Windows has no such handlers. There, asyncio itself cancels the task on Ctrl-C.
    with contextlib.suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
