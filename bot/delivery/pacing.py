"""Keeps requests within the limits that discord.py learns of only from a 429, which counts towards a ban."""

import asyncio
import time
from types import SimpleNamespace

import aiohttp

# The last process may have used up a channel's or a server's requests, whose windows are this long.
SECONDS_AFTER_START = 5.0
_SPARE = 0.04  # of the global limit, for requests that aiohttp repeats unseen


class Pacer:
    """Give `trace` to the client. Answers to interactions carry no bot token, and are never held."""

    def __init__(self, per_second: int, seconds_after_start: float = SECONDS_AFTER_START) -> None:
        # A slot is free again a second after its answer, so no latency can bunch requests up on arrival.
        self._slots = asyncio.Semaphore(max(int(per_second * (1 - _SPARE)), 1))
        self._settled_at = time.monotonic() + seconds_after_start
        self._spent_until: dict[tuple[str, str], float] = {}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after_answer)
        self.trace.on_request_exception.append(self._free_slot)

    async def _before(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" not in request.headers:
            return
        until = self._spent_until.pop((request.method, request.url.path), 0)
        if request.method in ("POST", "PATCH") and {"channels", "guilds"} & set(request.url.parts[:-1]):
            until = max(until, self._settled_at)
        if (wait := until - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        await self._slots.acquire()
        context.has_slot = True

    async def _after_answer(
        self, session: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        await self._free_slot(session, context, request)
        headers = request.response.headers
        # discord.py repeats a request after a 5xx without looking at its bucket.
        if request.response.status >= 500 and headers.get("X-RateLimit-Remaining") == "0":
            wait = float(headers.get("X-RateLimit-Reset-After", 0))
            key = request.method, request.url.path
            self._spent_until[key] = time.monotonic() + wait
            asyncio.get_running_loop().call_later(wait, self._spent_until.pop, key, None)

    async def _free_slot(self, _: object, context: SimpleNamespace, request: object) -> None:
        if getattr(context, "has_slot", False):
            context.has_slot = False
            asyncio.get_running_loop().call_later(1, self._slots.release)
