"""Spares discord.py work whose result nothing here reads."""

from typing import Any

import discord
from discord.http import handle_message_parameters

from bot.runtime import now

_SWEEP_SECONDS = 30
_UNREAD: dict[str, list[object]] = {"components": [], "mentions": []}  # of a pressed message


def apply_patches(client: discord.Client) -> None:
    _parse_less(client)
    _sweep_buckets_rarely(client)


async def send(client: discord.Client, channel_id: int, **arguments: Any) -> int:
    """Like `channel.send`, but gives only the message's id."""
    try:
        with handle_message_parameters(**arguments) as parameters:
            return int((await client.http.send_message(channel_id, params=parameters))["id"])
    finally:
        for file in arguments.get("files", ()):
            file.fp.close()  # discord.py leaves a buffer open, and in a cycle


async def edit(client: discord.Client, channel_id: int, message_id: int, **arguments: Any) -> None:
    with handle_message_parameters(**arguments) as parameters:
        await client.http.edit_message(channel_id, message_id, params=parameters)


def let_go(interaction: discord.Interaction) -> None:
    """It and its response hold each other, which would leave every press to the garbage collector."""
    if interaction.response.is_done():
        interaction.response._parent = discord.utils.MISSING


def _parse_less(client: discord.Client) -> None:
    """The messages intent is for noticing a deleted board, yet it brings every message of every server."""
    parsers = client._connection.parsers
    parse_message, parse_interaction = parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"]

    def parse_only_dms(data: Any) -> None:
        if not data.get("guild_id") and not data["author"].get("bot"):
            parse_message(data)

    def parse_without_unread(data: Any) -> None:
        pressed = data.get("message")
        parse_interaction(data | {"message": pressed | _UNREAD} if pressed else data)

    parsers["MESSAGE_CREATE"] = parse_only_dms
    parsers["MESSAGE_UPDATE"] = lambda _: None
    parsers["INTERACTION_CREATE"] = parse_without_unread


def _sweep_buckets_rarely(client: discord.Client) -> None:
    """discord.py looks through all its rate-limit buckets for each new one, and every DM channel has one."""
    sweep, swept_at = client.http._try_clear_expired_ratelimits, now()

    def sweep_if_due() -> None:
        nonlocal swept_at
        if now() - swept_at > _SWEEP_SECONDS:
            swept_at = now()
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
