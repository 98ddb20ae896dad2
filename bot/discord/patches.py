"""Spares discord.py work whose result nothing here reads."""

from typing import Any

import discord

from bot.runtime import now

_SWEEP_SECONDS = 30
_UNREAD: dict[str, list[object]] = {"components": [], "mentions": []}  # of a pressed message


def apply_patches(client: discord.Client) -> None:
    _parse_less(client)
    _sweep_buckets_rarely(client)


def token(client: discord.Client) -> str:
    return client.http.token or ""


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
