"""Every private name of discord.py that the bot touches, each because there is no public way.

`tests/bot/test_patches.py` and the audio tests fail when the library changes one.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route
from discord.voice_state import VoiceConnectionState

from bot.settings import Settings

Payload = dict[str, Any]
_REQUEST_CHANNEL_INFO = 43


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


def use_endpoints(settings: Settings) -> None:
    """Points discord.py at a proxy. It keeps these addresses in classes, so they hold for the process."""
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        gateway = DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
        connect = DiscordWebSocket.from_client

        # Discord names addresses of its own for the first connection and for resuming. Both would go round
        # the proxy.
        async def connect_through_proxy(client: Any, **options: Any) -> DiscordWebSocket:
            options["gateway"] = gateway
            return await connect(client, **options)

        DiscordWebSocket.from_client = staticmethod(connect_through_proxy)  # type: ignore[method-assign]


def token(client: discord.Client) -> str:
    """A client does not give back the token that it logged in with."""
    return client.http.token or ""


async def fetch_login(token: str) -> tuple[Any, Any, int, Any]:
    """The bot's user, its application, the advised number of shards, and the limit on connecting.

    A client learns that number only by connecting, which spends what the caller wants to count first.
    """
    http = HTTPClient(asyncio.get_running_loop())
    try:
        user = await http.static_login(token)
        application = await http.application_info()
        shards, _, limit = await http.get_bot_gateway()
        return user, application, shards, limit
    finally:
        await http.close()


def gateway_parsers(client: discord.Client) -> dict[str, Callable[[Payload], None]]:
    """The live table, by event. A listener can neither hold an event back nor feed in another process's."""
    return client._connection.parsers


def parse_interaction(client: discord.Client, payload: Payload) -> discord.Interaction:
    """One that can be answered without the cogs ever seeing it."""
    return discord.Interaction(data=cast("Any", payload), state=client._connection)


# discord.py edits only members and channels that it has cached or fetched. An undo often has only ids, and a
# fetch before each mute would double the requests.


async def edit_member(client: discord.Client, guild_id: int, user: int, reason: str, **fields: Any) -> None:
    """`nick=None` goes out as the null that Discord documents, where `Member.edit` sends an empty text."""
    await client.http.edit_member(guild_id, user, reason=reason, **fields)


async def fetch_nickname(client: discord.Client, guild_id: int, user: int) -> str | None:
    return (await client.http.get_member(guild_id, user)).get("nick")


async def fetch_overwrite(client: discord.Client, channel_id: int, user: int) -> tuple[int, int] | None:
    """Its allowed and denied bits. `PermissionOverwrite` would drop those that discord.py has no name for."""
    channel: Any = await client.http.get_channel(channel_id)
    found = (it for it in channel.get("permission_overwrites", ()) if int(it["id"]) == user)
    return next(((int(it["allow"]), int(it["deny"])) for it in found), None)


def cached_overwrite(channel: discord.abc.GuildChannel, user: int) -> tuple[int, int] | None:
    """The same, as the gateway last told it."""
    return next(((it.allow, it.deny) for it in channel._overwrites if it.id == user), None)


async def write_overwrite(
    client: discord.Client,
    channel_id: int,
    user: int,
    bits: tuple[int, int] | None,
    reason: str,
    *,
    role: bool = False,
) -> None:
    """Sets a member's or a role's overwrite in a channel, or deletes it if `bits` is None."""
    if bits is None:
        await client.http.delete_channel_permissions(channel_id, user, reason=reason)
    else:
        allow, deny = map(str, bits)
        await client.http.edit_channel_permissions(
            channel_id, user, allow, deny, type=0 if role else 1, reason=reason
        )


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
