import asyncio
import time

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.discord.pacing import Pacer
from tests.bot.cli.stand_in import TOKEN, StandIn
from tests.rig import Rig


async def test_no_second_has_more_requests_than_the_limit(monkeypatch):
    stand_in, arrivals = StandIn(), []

    @web.middleware
    async def note(request, handler):
        arrivals.append(time.monotonic())
        return await handler(request)

    stand_in.app.middlewares.append(note)
    async with (
        TestServer(stand_in.app, host="127.0.0.1") as server,
        discord.Client(intents=discord.Intents.none()) as client,
    ):
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        Pacer(10, 0).pace(client)
        await client.login(TOKEN)
        await asyncio.gather(*map(client.http.get_channel, range(1, 14)))
    assert len(arrivals) == 15
    assert all(late - early > 0.99 for early, late in zip(arrivals, arrivals[10:], strict=False))


async def test_a_full_lobbys_dms_are_opened_no_faster_than_discord_allows(monkeypatch):
    async with Rig() as rig, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", rig.api_url())
        Pacer(rig.limits.per_second, 0).pace(client)
        await client.login(rig.token)
        await asyncio.gather(*(client.create_dm(person) for person in rig.server().people(12)))
    assert rig.requests.kinds["open_dm"] == 12
    assert not rig.requests.refused
