"""Keeps requests within the limits that discord.py learns of only from a 429, which counts towards a ban."""

import asyncio
import time
from functools import partial

import aiohttp
import discord

# The last process may have used up a channel's or a server's requests, whose windows are this long.
SECONDS_AFTER_START = 5.0
_SPARE = 0.04  # of the global limit, as a margin
_DM_SHARE = 0.1  # of the global limit. Discord publishes none, and blocks a bot that opens DMs too quickly.
_SECONDS_AFTER_A_REFUSED_DM = 5


class Pacer:
    def __init__(self, per_second: int, seconds_after_start: float = SECONDS_AFTER_START) -> None:
        # A slot is free again a second after its answer, so no latency can bunch requests up on arrival.
        self._slots = asyncio.Semaphore(max(int(per_second * (1 - _SPARE)), 1))
        self._dm_slots = asyncio.Semaphore(max(int(per_second * _DM_SHARE), 1))
        self._settled_at = time.monotonic() + seconds_after_start
        self._spent_until: dict[tuple[str, str], float] = {}

    def pace(self, client: discord.Client) -> None:
        """Answers to interactions take another way through discord.py, and are never held."""
        client.http.request = partial(client.http.request, middlewares=(self._open_dm, self._send))  # type: ignore[method-assign]

    async def _open_dm(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        if not request.url.path.endswith("/users/@me/channels"):
            return await send(request)
        await self._dm_slots.acquire()
        rest = 1
        try:
            response = await send(request)
            if 400 <= response.status < 500:
                rest = _SECONDS_AFTER_A_REFUSED_DM
            return response
        finally:
            asyncio.get_running_loop().call_later(rest, self._dm_slots.release)

    async def _send(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        loop, key = asyncio.get_running_loop(), (request.method, request.url.raw_path)
        if (wait := self._held_until(key) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        await self._slots.acquire()
        try:
            response = await send(request)
        finally:
            loop.call_later(1, self._slots.release)
        # discord.py repeats a request after a 5xx without looking at its bucket.
        if response.status >= 500 and response.headers.get("X-RateLimit-Remaining") == "0":
            wait = float(response.headers.get("X-RateLimit-Reset-After", 0))
            self._spent_until[key] = time.monotonic() + wait
            loop.call_later(wait, self._spent_until.pop, key, None)
        return response

    def _held_until(self, key: tuple[str, str]) -> float:
        (method, path), until = key, self._spent_until.pop(key, 0)
        changes = method in ("POST", "PATCH") and ("/channels/" in path or "/guilds/" in path)
        return max(until, self._settled_at) if changes else until
