"""Each of these fails if discord.py renames or changes what `bot.discord.patches` touches."""

import asyncio
import json
import re
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.discord import patches
from bot.settings import Settings
from tests.bot.cli.stand_in import TOKEN, StandIn

PERSON = {"id": "7", "username": "seven", "discriminator": "0", "avatar": None}
UNNAMED_BIT = 1 << 62
STORED = {
    "nick": "Kraken",
    "permission_overwrites": [{"id": "7", "type": 1, "allow": str(UNNAMED_BIT), "deny": "2048"}],
}


@pytest.fixture
def requests():
    return []


@pytest.fixture
async def client(monkeypatch, requests):
    @web.middleware
    async def answer(request, handler):
        if not request.path.startswith(("/api/guilds/", "/api/channels/")):
            return await handler(request)
        body = await request.json() if request.can_read_body else None
        requests.append((request.method, request.path, body, request.headers.get("X-Audit-Log-Reason")))
        return web.Response(body=json.dumps(STORED).encode(), headers={"Content-Type": "application/json"})

    stand_in = StandIn()
    stand_in.app.middlewares.append(answer)
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    async with (
        TestServer(stand_in.app, host="127.0.0.1") as server,
        discord.Client(intents=discord.Intents.none()) as client,
    ):
        patches.use_endpoints(Settings(api_url=f"http://127.0.0.1:{server.port}/api"))
        await client.login(TOKEN)
        yield client


async def test_every_connection_goes_to_the_proxys_gateway(monkeypatch):
    class Dialled(Exception):
        pass

    async def ws_connect(url, **_):
        raise Dialled(url)

    for name in ("DEFAULT_GATEWAY", "from_client"):
        monkeypatch.setattr(DiscordWebSocket, name, vars(DiscordWebSocket)[name])
    patches.use_endpoints(Settings(gateway_url="ws://127.0.0.1:1/proxy"))
    client = discord.Client(intents=discord.Intents.none())
    monkeypatch.setattr(client.http, "ws_connect", ws_connect)
    elsewhere = DiscordWebSocket.DEFAULT_GATEWAY.with_path("/resume")
    with pytest.raises(Dialled, match=r"ws://127\.0\.0\.1:1/proxy"):
        await DiscordWebSocket.from_client(client, gateway=elsewhere, resume=True)


async def test_the_account_is_read_without_connecting(client):
    user, application, shards, limit = await patches.fetch_login(patches.token(client))
    assert (int(user["id"]), int(application["id"])) == (client.user.id, client.application_id)
    assert shards >= 1
    assert {"total", "remaining", "reset_after"} <= limit.keys()


async def test_members_and_overwrites_are_edited_by_id_alone(client, requests):
    assert await patches.fetch_nickname(client, 5, 7) == "Kraken"
    assert await patches.fetch_overwrite(client, 6, 7) == (UNNAMED_BIT, 2048)
    assert await patches.fetch_overwrite(client, 6, 8) is None
    requests.clear()
    await patches.edit_member(client, 5, 7, "why", nick=None, mute=False)
    await patches.write_overwrite(client, 6, 7, (UNNAMED_BIT, 0), "why")
    await patches.write_overwrite(client, 6, 7, None, "why")
    overwrite = {"id": 7, "allow": str(UNNAMED_BIT), "deny": "0", "type": 1}
    assert requests == [
        ("PATCH", "/api/guilds/5/members/7", {"nick": None, "mute": False}, "why"),
        ("PUT", "/api/channels/6/permissions/7", overwrite, "why"),
        ("DELETE", "/api/channels/6/permissions/7", None, "why"),
    ]


async def test_an_event_can_be_fed_in_or_kept_from_the_listeners(client):
    press = {
        "id": "1",
        "application_id": "2",
        "type": 3,
        "token": "t",
        "version": 1,
        "attachment_size_limit": 1,
        "user": PERSON,
        "data": {"custom_id": "panel", "component_type": 2},
    }
    heard = asyncio.ensure_future(client.wait_for("interaction"))
    assert patches.parse_interaction(client, press | {"id": "9"}).user.id == 7
    patches.gateway_parsers(client)["INTERACTION_CREATE"](press)
    assert (await asyncio.wait_for(heard, 30)).id == 1


async def test_a_voice_status_is_asked_for_on_the_gateway(client, monkeypatch):
    assert "CHANNEL_INFO" not in patches.gateway_parsers(client), "discord.py now has a way of its own"

    async def send_as_json(request):
        assert request == {"op": 43, "d": {"guild_id": "5", "fields": ["status"]}}
        answer = {"guild_id": "5", "channels": [{"id": "6", "status": "Night 1"}]}
        patches.gateway_parsers(client)["CHANNEL_INFO"](answer)

    assert DiscordWebSocket.send_as_json
    monkeypatch.setattr(client, "ws", SimpleNamespace(send_as_json=send_as_json, open=False))
    channel = SimpleNamespace(id=6, guild=discord.Object(5))
    assert await patches.voice_status(client, channel) == "Night 1"


def test_no_other_file_uses_the_clients_http():
    """It is undocumented, but has no underscore for the linter to find."""
    root = Path(__file__).parents[2]
    sources = [*root.glob("bot/**/*.py"), *root.glob("cogs/**/*.py")]
    using = [path for path in sources if re.search(r"\w\.http\.", path.read_text(encoding="utf-8"))]
    assert using == [root / "bot/discord/patches.py"]
