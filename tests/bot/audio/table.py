"""One server's jukebox, as the tests of this folder drive and hear it."""

import asyncio
import time
from dataclasses import replace

from bot.audio import opus
from bot.audio.jukebox import Wish

REJOIN_DELAYS = (0.1, 0.2, 0.4)


def music_tasks():
    return [task for task in asyncio.all_tasks() if task.get_name().startswith("music")]


class Table:
    def __init__(self, rig, server, client, jukebox):
        self.rig, self.server, self.client, self.jukebox = rig, server, client, jukebox
        self.call = server.call
        self.day = Wish(server.voice.id, "pirates", "pirates")
        self.spoiled = 0  # The undecryptable packets that the test itself has sent.
        self.changes = []  # Each (heard, trouble) that game 1 was called back with.
        jukebox.watch(server.id, 1, lambda: self.changes.append(self.status))

    @property
    def status(self):
        return self.jukebox.heard(self.server.id, 1), self.jukebox.trouble(self.server.id, 1)

    def want(self, game=1, **changes):
        self.jukebox.want(self.server.id, game, replace(self.day, **changes))

    async def told(self, heard, trouble=None):
        await self.rig.until(lambda: self.changes[-1:] == [(heard, trouble)], 20)

    async def begin_night(self):
        self.want(playing=True)
        await self.told(heard=True)
        await self.hear(3)

    async def hear(self, count):
        since = time.monotonic()
        await self.rig.until(lambda: len(self.call.audio(since)) >= count, 20)
        return [packet.opus for packet in self.call.audio(since)]

    async def caught_up(self):
        """Waits until the client has seen all that has happened on the server."""
        marker = self.server.text_channel("marker")
        await self.rig.until(lambda: self.client.get_channel(marker.id))

    def has_fallen_silent(self):
        """Five packets of silence end a stream."""
        return [packet.opus for packet in self.call.packets][-5:] == [opus.SILENCE] * 5
