import asyncio
import time

import aiohttp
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
        discord.Client(intents=discord.Intents.none(), http_trace=Pacer(10, 0).trace()) as client,
    ):
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        await client.login(TOKEN)
        await asyncio.gather(*map(client.http.get_channel, range(1, 14)))
    assert len(arrivals) == 15
    assert all(late - early > 0.99 for early, late in zip(arrivals, arrivals[10:], strict=False))


async def test_a_full_lobbys_dms_are_opened_no_faster_than_discord_allows(monkeypatch):
    async with (
        Rig() as rig,
        discord.Client(
            intents=discord.Intents.none(), http_trace=Pacer(rig.limits.per_second, 0).trace()
        ) as client,
    ):
        monkeypatch.setattr(discord.http.Route, "BASE", rig.api_url())
        await client.login(rig.token)
        await asyncio.gather(*(client.create_dm(person) for person in rig.server().people(12)))
    assert rig.requests.kinds["open_dm"] == 12
    assert not rig.requests.refused


async def test_an_answer_to_an_interaction_is_never_held_and_a_cancelled_wait_costs_no_slot():
    async def answer(_):
        return web.Response()

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    as_bot = {"Authorization": "Bot x"}
    async with (
        asyncio.timeout(30),
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession(server.make_url(""), trace_configs=[Pacer(1, 3600).trace()]) as session,
    ):
        held = asyncio.ensure_future(session.post("/channels/1/users/@me/channels", headers=as_bot))
        assert (await session.post("/channels/1/callback")).ok
        assert not held.done()
        held.cancel()
        assert (await session.post("/users/@me/channels", headers=as_bot)).ok
