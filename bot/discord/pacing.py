"""Keeps requests within the limits that discord.py learns of only from a 429, which counts towards a ban."""

import asyncio
import time
from types import SimpleNamespace

import aiohttp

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

    def trace(self) -> aiohttp.TraceConfig:
        """The hooks that pace a client's requests, to be given as its `http_trace`."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._wait)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._failed)
        return trace

    async def _wait(
        self, _: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        request.slots = []
        if "Authorization" not in start.headers:
            return  # an answer to an interaction, which these limits do not count
        try:
            if start.url.path.endswith("/users/@me/channels"):
                await self._dm_slots.acquire()
                request.slots.append(self._dm_slots)
            if (wait := self._held_until((start.method, start.url.raw_path)) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await self._slots.acquire()
            request.slots.append(self._slots)
        except asyncio.CancelledError:  # aiohttp reports no end of a request that it never began
            self._free(request)
            raise

    async def _answered(
        self, _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        self._free(request, refused=400 <= end.response.status < 500)
        # discord.py repeats a request after a 5xx without looking at its bucket.
        if end.response.status >= 500 and end.response.headers.get("X-RateLimit-Remaining") == "0":
            key = end.method, end.url.raw_path
            wait = float(end.response.headers.get("X-RateLimit-Reset-After", 0))
            self._spent_until[key] = time.monotonic() + wait
            asyncio.get_running_loop().call_later(wait, self._spent_until.pop, key, None)

    async def _failed(self, _: object, request: SimpleNamespace, __: object) -> None:
        self._free(request)

    def _free(self, request: SimpleNamespace, *, refused: bool = False) -> None:
        while request.slots:
            slots = request.slots.pop()
            rest = _SECONDS_AFTER_A_REFUSED_DM if refused and slots is self._dm_slots else 1
            asyncio.get_running_loop().call_later(rest, slots.release)

    def _held_until(self, key: tuple[str, str]) -> float:
        (method, path), until = key, self._spent_until.pop(key, 0)
        changes = method in ("POST", "PATCH") and ("/channels/" in path or "/guilds/" in path)
        return max(until, self._settled_at) if changes else until
