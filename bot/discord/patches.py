"""Spares discord.py work whose result nothing here reads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord.voice_state import VoiceConnectionState

from bot.runtime import now

_REQUEST_CHANNEL_INFO = 43
_SWEEP_SECONDS = 30
_UNREAD: dict[str, list[object]] = {"components": [], "mentions": []}  # of a pressed message


def apply_patches(client: discord.Client) -> None:
    _parse_less(client)
    _sweep_buckets_rarely(client)


def token(client: discord.Client) -> str:
    return client.http.token or ""


def watch_guild_messages(client: discord.Client, callback: Callable[[int, int, int], None]) -> None:
    """Calls back with the guild, channel and id of each public message, none of which is parsed."""
    parsers = client._connection.parsers
    parse = parsers["MESSAGE_CREATE"]

    def watch(data: Any) -> None:
        if data.get("guild_id") and not data.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            callback(int(data["guild_id"]), int(data["channel_id"]), int(data["id"]))
        parse(data)

    parsers["MESSAGE_CREATE"] = watch


async def voice_status(client: discord.Client, channel: discord.VoiceChannel) -> str | None:
    """discord.py can set a status but not read it, which takes a request on the gateway."""
    guild_id = str(channel.guild.id)
    client._connection.parsers["CHANNEL_INFO"] = lambda data: client.dispatch("channel_info", data)
    request = {"op": _REQUEST_CHANNEL_INFO, "d": {"guild_id": guild_id, "fields": ["status"]}}
    info, _ = await asyncio.gather(
        client.wait_for("channel_info", check=lambda data: data["guild_id"] == guild_id, timeout=10),
        client._get_websocket(channel.guild.id).send_as_json(request),
    )
    return next((it.get("status") for it in info["channels"] if int(it["id"]) == channel.id), None)


def _parse_less(client: discord.Client) -> None:
    """The messages intent is for the board alone, yet it brings every message of every server."""
    parsers = client._connection.parsers
    parse_message, parse_interaction = parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"]

    parse_edit = parsers["MESSAGE_UPDATE"]

    def parse_only_dms(data: Any) -> None:
        if not data.get("guild_id") and not data["author"].get("bot"):
            parse_message(data)

    def parse_without_unread(data: Any) -> None:
        pressed = data.get("message")
        parse_interaction(data | {"message": pressed | _UNREAD} if pressed else data)

    parsers["MESSAGE_CREATE"] = parse_only_dms
    parsers["MESSAGE_UPDATE"] = lambda data: None if data.get("guild_id") else parse_edit(data)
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


class StrictVoiceClient(discord.VoiceClient):
    """Sends nothing while a DAVE call has no keys, when discord.py would send plain Opus that nobody hears.

    There is no public way to ask whether it can encrypt or whether its websocket is still open, nor to
    announce sound that `play` does not send.
    """

    def create_connection_state(self) -> VoiceConnectionState:
        return _AlwaysEncrypting(self)

    @property
    def is_open(self) -> bool:
        """`is_connected` stays true for a while after the voice server has hung up."""
        return self.is_connected() and not self.ws.ws.closed

    @property
    def has_keys(self) -> bool:
        """True too if Discord says that the call is not end-to-end encrypted."""
        session = self._connection.dave_session
        return not self._connection.dave_protocol_version or bool(session and session.ready)

    async def set_speaking(self, speaking: bool) -> None:
        await self.ws.speak(discord.SpeakingState.voice if speaking else discord.SpeakingState.none)

    def send_audio_packet(self, data: bytes, *, encode: bool = True) -> None:
        # The event loop can discard the keys at any moment, and davey then refuses to encrypt.
        with suppress(ValueError):
            super().send_audio_packet(data, encode=encode)


class _AlwaysEncrypting(VoiceConnectionState):
    @property
    def can_encrypt(self) -> bool:
        return self.dave_protocol_version != 0
