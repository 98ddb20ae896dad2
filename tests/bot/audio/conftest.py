import asyncio
import ssl
from functools import cache

import aiohttp
import discord
import pytest
import yarl

from bot.audio import builtin
from bot.audio.jukebox import Jukebox
from bot.audio.library import MusicLibrary
from tests.bot.audio.table import REJOIN_DELAYS, Table
from tests.rig import Rig


@pytest.fixture
async def library(tmp_path):
    library = MusicLibrary(tmp_path / "data")
    yield library
    await library.close()


cue_block = cache(builtin.cue_block)


@cache
def uncached_loop(source):
    return builtin.BuiltinLoop(source, source.with_name("no cache"))


class EagerClient(discord.Client):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """Does not wait 5 s, which would outlast the short delays of these tests."""


@pytest.fixture
async def table(library, monkeypatch):
    """Real discord.py on the rig, with the server's owner in the voice channel."""
    # Filling the cache is tested elsewhere, and here would only compete for the processor.
    await library.close()
    monkeypatch.setattr(builtin, "cue_block", cue_block)
    monkeypatch.setattr("bot.audio.library.BuiltinLoop", lambda source, _: uncached_loop(source))
    async with Rig() as rig:
        server = rig.server()
        server.owner.join_voice()
        monkeypatch.setattr(discord.http.Route, "BASE", rig.api_url())
        gateway = yarl.URL(f"ws://{rig.address}/test/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=rig.certificate_file))
        client = EagerClient(intents=discord.Intents.default(), connector=connector, guild_ready_timeout=0.05)
        jukebox = Jukebox(client, library, rejoin_delays=REJOIN_DELAYS)

        @client.event
        async def on_voice_state_update(member, before, after):
            if member == member.guild.me:
                jukebox.voice_changed(member.guild.id)

        async with client:
            running = asyncio.create_task(client.start(rig.token))
            await rig.until(lambda: client.is_ready() and client.guilds)
            table = Table(rig, server, client, jukebox)
            yield table
            await jukebox.close()
        await running
        assert rig.voice.undecryptable == table.spoiled
