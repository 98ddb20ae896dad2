"""Tortoise's asyncpg backend, with the URL read by asyncpg itself, so that `sslmode` and sockets work."""

from typing import Any

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient


class PostgresClient(AsyncpgDBClient):
    def __init__(self, url: str, **options: Any) -> None:
        super().__init__(**options)
        self._url = url

    async def create_pool(self, **options: Any) -> asyncpg.Pool:
        del options["port"]  # Tortoise's default would override the URL's.
        return await asyncpg.create_pool(self._url, reset=_keep_session, **options)

    def hang_up(self) -> None:
        """Drop every connection without a goodbye. The next call connects anew."""
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.terminate()


async def _keep_session(connection: asyncpg.Connection) -> None:
    """Pooled connections keep no session state, so the round trip that would clear it is saved."""


client_class = PostgresClient
