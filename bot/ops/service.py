"""The life of the hosting process, from opening the database to a clean stop."""

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Coroutine
from typing import Any

from bot.audio.encryption_check import encryption_fault
from bot.client import Nocturne
from bot.cluster.identify_queue import IdentifyQueue
from bot.cluster.locks import take_shards
from bot.cluster.relay import Relay
from bot.cluster.session import Session, SessionLost, open_session
from bot.discord.permissions import invite_url
from bot.ops.account import Account, fetch_account
from bot.ops.monitor import monitoring
from bot.runtime.tasks import Tasks, stop
from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.storage.exclusive import sole_use_of_folder

RECONNECT_SECONDS = 2
log = logging.getLogger(__name__)


async def serve(settings: Settings, token: str) -> None:
    """Host until SIGTERM or Ctrl-C."""
    _cancel_on_signals()
    if fault := encryption_fault():
        log.error("%s", fault)
    else:
        log.info("Voice encryption (DAVE) works")
    with contextlib.suppress(asyncio.CancelledError):
        async with contextlib.AsyncExitStack() as stack:
            if settings.database_url is None:
                stack.enter_context(sole_use_of_folder(settings))
            database = await stack.enter_async_context(Database(settings))
            if settings.database_url:
                await _host_under_locks(settings, database, token, settings.database_url)
            else:
                account = await _wait_for_turn(settings, token)
                await _host(Nocturne(settings, database), token, account)
    log.info("Stopped")


async def _freeze_heap(bot: Nocturne) -> None:
    """Nobody is answered during a full collection, which need not scan the code and the guilds."""
    await bot.wait_until_ready()
    gc.freeze()


async def _host(bot: Nocturne, token: str, account: Account, session: Session | None = None) -> None:
    turns = Tasks(asyncio.sleep)
    queue = IdentifyQueue(account.max_concurrency, turns, session)
    bot.before_identify_hook = queue.wait  # type: ignore[method-assign]
    async with bot, contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(turns.close)
        stack.callback(asyncio.create_task(_freeze_heap(bot)).cancel)
        if address := bot.settings.monitor_address:
            await stack.enter_async_context(monitoring(address, bot, bot.database, lambda: bot.games))
        await _first_to_end(*([session.watch()] if session else []), bot.start(token))


async def _host_under_locks(settings: Settings, database: Database, token: str, url: str) -> None:
    """After losing them it starts afresh from the database, where another process may have moved on."""
    while True:
        account = await _wait_for_turn(settings, token)
        try:
            async with open_session(url) as session:
                await take_shards(session, settings)
                bot = Nocturne(settings, database)
                Relay(bot, session, bot.games, database.games, bot.tasks, bot.flood_gate).attach()
                await _host(bot, token, account, session)
                return
        except SessionLost as error:
            log.error("%s Hosting nothing until it is back.", error)
        await _wait_for_database(database)


async def _first_to_end(*works: Coroutine[Any, Any, None]) -> None:
    """Each runs in a task of its own, where it cannot swallow this task's cancellation."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await stop(tasks)
    next(task for task in tasks if task in done).result()


async def _wait_for_database(database: Database) -> None:
    while True:
        await asyncio.sleep(RECONNECT_SECONDS)
        with contextlib.suppress(StorageError):
            await database.ping()
            return


async def _wait_for_turn(settings: Settings, token: str) -> Account:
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
    return account


def _cancel_on_signals() -> None:
    task = asyncio.current_task()
    assert task is not None
    stopping = False

    def cancel() -> None:
        # Only once: `make` and the terminal may both pass on one Ctrl-C, which must not cut the stop short.
        nonlocal stopping
        if not stopping:
            stopping = True
            log.info("Stopping")
            task.cancel()

    # Windows has no such handlers. There, asyncio itself cancels the task on Ctrl-C.
    with contextlib.suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, cancel)
