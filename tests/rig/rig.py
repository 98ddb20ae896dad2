"""The rig as a whole: its listeners, its world and its bot processes."""

import asyncio
import base64
import contextlib
import itertools
import secrets
import socket
import tempfile
import time
import weakref
from pathlib import Path

from aiohttp import web

from tests.rig import tls
from tests.rig.faults import Faults
from tests.rig.gateway import Gateway
from tests.rig.limits import Limits
from tests.rig.people import Person
from tests.rig.places import Server
from tests.rig.process import NOCTURNE, BotProcess
from tests.rig.requests import RequestLog
from tests.rig.rest import Rest
from tests.rig.shortcuts import shortcuts
from tests.rig.voice import Voice
from tests.rig.world import World, id_at

HOST = "127.0.0.1"
# Divisible by every shard count up to 16, so that servers go to shards 0, 1, 2... in turn.
FIRST_GUILD_MS = 720_720 * 400_000


class Rig:
    """Use as `async with Rig() as rig`; leaving it kills the bots that it started."""

    def __init__(
        self, *, seed=0, shards=1, validate=True, keep_messages=1000, keep_ephemerals=50, keep_requests=10_000
    ):
        self.world = World(keep_messages=keep_messages, keep_ephemerals=keep_ephemerals)
        bot_id = base64.b64encode(str(self.world.bot_user.id).encode()).decode().rstrip("=")
        self.token = f"{bot_id}.{secrets.token_urlsafe(4)}.{secrets.token_urlsafe(28)}"
        self.shards = shards  # The count that the gateway recommends.
        self.limits, self.faults, self.requests = Limits(), Faults(seed), RequestLog(keep_requests)
        self.rest, self.gateway, self.voice = Rest(self, validate=validate), Gateway(self), Voice(self.world)
        self.exchanges = weakref.WeakValueDictionary()
        self.missed = 0  # Interactions that got no response within 3 s.
        self.bots = []
        self._guild_numbers = itertools.count(FIRST_GUILD_MS)
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        self.directory = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="rig-")))
        self._stack.enter_context(shortcuts())
        self.certificate_file = self.directory / "voice.pem"
        self.address = await self._listen(self._serve)
        self.voice.address = await self._listen(self.voice.serve, tls.server_context(self.certificate_file))
        self.world.cdn.base_url = f"http://{self.address}/files"
        udp, _ = await asyncio.get_running_loop().create_datagram_endpoint(lambda: self.voice, (HOST, 0))
        udp.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 21)
        self._stack.callback(udp.close)
        return self

    async def __aexit__(self, kind, error, trace):
        self.faults.calm()
        for bot in self.bots:
            await bot.kill()
            if error:
                error.add_note(f"The log of {bot.client} ends:\n{bot.log[-4000:]}")
        await self._stack.aclose()
        if self.requests.crashes:
            raise RuntimeError(f"The rig could not serve a request: {self.requests.crashes[0]}")

    async def _listen(self, handler, context=None):
        runner = web.ServerRunner(web.Server(handler, access_log=None), shutdown_timeout=0.5)
        await runner.setup()
        self._stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, HOST, 0, ssl_context=context, backlog=4096).start()
        return f"{HOST}:{runner.addresses[0][1]}"

    async def _serve(self, http):
        match http.path.strip("/").split("/"):
            case [client, "api", "v10", *segments] if segments:
                return await self.rest.serve(http, client, segments)
            case [client, "gateway"]:
                return await self.gateway.serve(http, client)
            case ["files", attachment_id, *_] if attachment_id in self.world.cdn.data:
                return web.Response(body=self.world.cdn.data[attachment_id])
        return web.Response(status=404)

    def api_url(self, client="test"):
        return f"http://{self.address}/{client}/api/v10"

    def bot(self, command=NOCTURNE, **options):
        """A process that is not started yet. All of a rig's bots share one data directory by default."""
        self.bots.append(BotProcess(self, f"bot{len(self.bots) + 1}", command, **options))
        return self.bots[-1]

    def server(self, name="Server", *, locale="en-US", shard=None):
        if shard is not None and not 0 <= shard < self.shards:
            raise ValueError(f"No shard {shard}: make the rig with Rig(shards={shard + 1})")
        number = next(n for n in self._guild_numbers if shard in (None, n % self.shards))
        return Server(self, number << 22, name, locale)

    def person(self, name, *, locale="en-US"):
        """Someone who is in no server yet."""
        return Person(self, name, locale)

    def watch(self, callback, channel=None):
        """Call back with each new or edited message, ephemeral too. Returns a way to stop."""
        watchers = self.world.watchers[channel and channel.id]
        watchers.append(callback)
        return lambda: watchers.remove(callback)

    def refresh(self, message):
        """The message as it is now, or None if it is gone."""
        stored = self.world.messages.get(int(message["channel_id"]), {}).get(int(message["id"]))
        return stored and self.world.payload(stored)

    def download(self, attachment):
        return self.world.cdn.data[attachment["id"]]

    def age_messages(self):
        """Discord takes every message so far for over an hour old. Their ids do not show it."""
        self.world.aged_until = self.world.snowflake()

    @contextlib.contextmanager
    def backdated(self, seconds):
        """Messages sent inside get ids from that long ago, so that the bot can tell their age too."""
        self.world.backdated_ids = itertools.count(id_at(time.time() - seconds))
        try:
            yield
        finally:
            self.world.backdated_ids = None

    def quarantine(self):
        """Discord takes the bot for a spammer: it can open no DM, nor write the first message in one."""
        self.world.quarantined = True

    def expire_nonces(self):
        self.world.expire_nonces()

    def expire_tokens(self):
        """As if 15 minutes had passed for every interaction so far."""
        self.world.expire_tokens()

    async def until(self, predicate, timeout=10):  # noqa: ASYNC109
        """Poll until the predicate gives something true, and return that."""
        deadline, pause = time.monotonic() + timeout, 0.002
        while not (result := predicate()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still false after {timeout} s: {predicate}")
            await asyncio.sleep(pause)
            pause = min(pause * 2, 0.05)
        return result
