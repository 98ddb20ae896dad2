"""The health endpoint and the metrics, over HTTP."""

import contextlib
from collections.abc import AsyncIterator, Callable, Sized

import discord
import prometheus_client
from aiohttp import web

from bot.runtime.metrics import RUNNING_GAMES
from bot.settings import Address
from bot.storage import Database, StorageError


class AddressUnusable(Exception):
    pass


@contextlib.asynccontextmanager
async def monitoring(
    address: Address, bot: discord.AutoShardedClient, database: Database, games: Callable[[], Sized]
) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        checks = {"discord": _is_connected(bot), "database": await _answers(database)}
        return web.json_response(
            checks | {"games": len(games())}, status=200 if all(checks.values()) else 503
        )

    async def metrics(_: web.Request) -> web.Response:
        RUNNING_GAMES.set(len(games()))
        headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus_client.generate_latest(), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            raise AddressUnusable(
                f"Cannot listen on {address.host}:{address.port} ({error.strerror}). "
                "Change NOCTURNE_MONITOR_ADDRESS."
            ) from error
        yield
    finally:
        await runner.cleanup()


def _is_connected(bot: discord.AutoShardedClient) -> bool:
    return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


async def _answers(database: Database) -> bool:
    try:
        await database.ping()
    except StorageError:
        return False
    return True
