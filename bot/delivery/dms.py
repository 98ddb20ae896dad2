"""The bot's DM channels: opened once, tested once an evening, and their failures told apart."""

import logging
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

import discord

from bot.delivery.follow_ups import FollowUps
from bot.discord import errors
from bot.runtime import now
from bot.storage import StorageError
from bot.storage.dm_channels import DmChannel, DmChannelRepository

MOST_IN_MEMORY = 20_000
EVENING_SECONDS = 12 * 3600
LOG_EVERY_SECONDS = 600
log = logging.getLogger(__name__)

DmFailure = Literal["closed", "stale", "too_fast", "quarantined", "refused", "passing"]

_BY_CODE: dict[int, DmFailure] = {
    **dict.fromkeys(errors.DMS_CLOSED, "closed"),
    errors.UNKNOWN_CHANNEL: "stale",
    errors.MISSING_ACCESS: "stale",  # the database was used with another application
    errors.OPENING_DMS_TOO_FAST: "too_fast",
    errors.QUARANTINED: "quarantined",
}
_LOG_LINES: dict[DmFailure, str] = {
    "too_fast": "Discord says that the bot opens DMs too fast (code %d), so it slows down",
    "quarantined": "Discord has quarantined the bot as a spammer (code %d), and nobody new can join a game. "
    "Appeal at https://dis.gd/contact",
    "refused": "Discord refused a DM (code %d). Players can still read theirs through the board",
    "passing": "A DM failed for the moment (code %d)",
}


class DmChannels:
    """discord.py remembers only 128 of these, and a bot that opens many gets blocked."""

    def __init__(self, client: discord.Client, store: DmChannelRepository) -> None:
        self._client = client
        self._store = store
        self.known: OrderedDict[int, int] = OrderedDict()  # by user, the least recently used first
        self.follow_ups = FollowUps(client)
        self._logged_at: dict[DmFailure, float] = {}

    def remember(self, channels: Mapping[int, int]) -> None:
        for user, channel in channels.items():
            self.known[user] = channel
            self.known.move_to_end(user)
        while len(self.known) > MOST_IN_MEMORY:
            self.known.popitem(last=False)

    async def open(self, user: int) -> int:
        channel = self.known.get(user)
        if channel is None and (stored := await self._store.find(user)):
            channel = stored.channel_id
        elif channel is None:
            channel = (await self._client.create_dm(discord.Object(user))).id
            await self._note(user, channel, tested=False)
        self.remember({user: channel})
        return channel

    async def test(self, user: int, text: str) -> DmFailure | None:
        """Sends the text, unless a test has got through to them this evening."""
        stored = await self._store.find(user)
        if stored and stored.tested and now() - stored.noted_at < EVENING_SECONDS:
            return None
        failure = await self._send_test(user, text)
        return await self._send_test(user, text) if failure == "stale" else failure

    async def _send_test(self, user: int, text: str) -> DmFailure | None:
        try:
            channel = await self.open(user)
            # The nonce makes one message of a double click.
            await self._client.get_partial_messageable(channel).send(text, nonce=f"test{user}")
        except discord.HTTPException as error:
            return await self.failed(user, error)
        await self._note(user, channel, tested=True)
        return None

    async def _note(self, user: int, channel: int, *, tested: bool) -> None:
        with suppress(StorageError):  # at worst it is opened or tested once more
            await self._store.note(DmChannel(user, channel, now(), tested))

    async def failed(self, user: int, error: discord.HTTPException) -> DmFailure:
        """A log line names no person or game, and is rare: whoever gets a DM at night may have a role."""
        failure = _BY_CODE.get(error.code) or ("refused" if errors.is_refusal(error) else "passing")
        if failure == "stale":
            self.known.pop(user, None)
            await self._store.forget(user)
        if failure in _LOG_LINES and now() - self._logged_at.get(failure, 0) > LOG_EVERY_SECONDS:
            self._logged_at[failure] = now()
            log.warning(_LOG_LINES[failure], error.code)
        return failure
