"""The pool of connections to PostgreSQL, and the time limit on each use of it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextvars import ContextVar
from typing import Any

import asyncpg

from bot.storage.postgres_url import blaming_options

_borrowed: ContextVar[list[asyncpg.Connection]] = ContextVar("borrowed")


async def create_pool(arguments: dict[str, Any], lock_wait_ms: int) -> asyncpg.Pool:
    async def prepare(connection: asyncpg.Connection) -> None:
        # Not as a start-up parameter, which PgBouncer would refuse.
        await connection.execute(f"SET lock_timeout = {lock_wait_ms}")

    with blaming_options():
        return await asyncpg.create_pool(
            **arguments, min_size=1, max_size=5, init=prepare, setup=_note_borrowed, reset=_keep_session
        )


async def _note_borrowed(connection: asyncpg.Connection) -> None:
    _borrowed.get([]).append(connection)


async def _keep_session(connection: asyncpg.Connection) -> None:
    """Pooled connections keep no state of a caller's, so the round trip that would clear it is saved."""


@contextlib.asynccontextmanager
async def hanging_up_after(seconds: float | None) -> AsyncIterator[None]:
    """Raises TimeoutError, and drops the connections that this caller holds, but nobody else's."""
    borrowed: list[asyncpg.Connection] = []

    def hang_up() -> None:
        for connection in borrowed:
            with contextlib.suppress(asyncpg.InterfaceError):  # it was given back
                connection.terminate()

    token = _borrowed.set(borrowed)
    # Cancelling is not enough: the driver would then wait on the same silent socket to roll back.
    timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, hang_up)
    timeout = asyncio.timeout(seconds)
    try:
        async with timeout:
            yield
    except BaseException as error:
        hang_up()  # Tortoise does not give a connection back if its BEGIN fails.
        if timeout.expired() and isinstance(error, Exception):
            raise TimeoutError from None  # and not what rolling back on a dropped connection raised
        raise
    finally:
        _borrowed.reset(token)
        if timer:
            timer.cancel()
