"""Pointing discord.py at a proxy. It keeps these addresses in classes, so they hold for the process."""

from typing import Any

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.settings import Settings


def use_endpoints(settings: Settings) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        gateway = DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
        connect = DiscordWebSocket.from_client

        # Discord names addresses of its own for the first connection and for resuming. Both would go round
        # the proxy.
        async def connect_through_proxy(client: Any, **options: Any) -> DiscordWebSocket:
            options["gateway"] = gateway
            return await connect(client, **options)

        DiscordWebSocket.from_client = staticmethod(connect_through_proxy)  # type: ignore[method-assign]
