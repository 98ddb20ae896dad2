from datetime import timedelta

import discord

from bot.discord.patches import apply_patches


def message(author, **where):
    return {"author": author, "content": "hello"} | where


async def test_only_peoples_dms_are_parsed():
    client, parsed = discord.Client(intents=discord.Intents.none()), []
    client._connection.parsers["MESSAGE_CREATE"] = parsed.append
    apply_patches(client)
    dm = message({"id": "1"})
    for payload in (dm, message({"id": "1"}, guild_id="5"), message({"id": "2", "bot": True})):
        client._connection.parsers["MESSAGE_CREATE"](payload)
    assert parsed == [dm]


async def test_idle_buckets_are_still_forgotten_but_not_looked_for_each_time(monkeypatch):
    client = discord.Client(intents=discord.Intents.none())
    apply_patches(client)
    for number in range(300):
        client.http.get_ratelimit(f"old {number}")._last_request -= 301
    assert len(client.http._buckets) == 300

    later = discord.utils.utcnow() + timedelta(minutes=1)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: later)
    client.http.get_ratelimit("new")
    assert list(client.http._buckets) == ["new"]
