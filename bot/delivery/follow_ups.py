"""Sends a DM as the follow-up to its reader's last press there, which counts against no rate limit."""

from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import discord

from bot.runtime import now
from bot.ui.message_spec import MessageSpec

TOKEN_SECONDS = 14 * 60  # of the 15 minutes for which an interaction's token lasts
PATIENCE = 30


class _Press(NamedTuple):
    application_id: int
    token: str
    at: float


class FollowUps:
    """A follow-up takes no nonce. So each is tried once, and after a failure its token is not used again."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._presses: OrderedDict[int, _Press] = OrderedDict()  # by channel, the oldest first
        self._session: aiohttp.ClientSession | None = None

    def note(self, press: discord.Interaction) -> None:
        """Once it has been answered. Anything but a press on a message in a DM is ignored."""
        is_in_dm = press.type is discord.InteractionType.component and press.guild_id is None
        if is_in_dm and press.channel_id:
            self._presses[press.channel_id] = _Press(press.application_id, press.token, now())
            self._presses.move_to_end(press.channel_id)
            while now() - next(iter(self._presses.values())).at >= TOKEN_SECONDS:
                self._presses.popitem(last=False)

    async def send(self, channel_id: int, spec: MessageSpec) -> discord.WebhookMessage | None:
        """None if it surely did not go out. Raises `ConnectionError` if it may have."""
        press = self._presses.get(channel_id)
        if press is None or now() - press.at >= TOKEN_SECONDS:
            return None
        try:
            sent: discord.WebhookMessage = await self._webhook(press).send(**spec.arguments(), wait=True)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._presses.pop(channel_id, None)
            if 400 <= getattr(error, "status", 0) < 500:
                return None
            # The error's own text has the address, and so the token.
            raise ConnectionError(f"A follow-up failed: {type(error).__name__}") from None
        return sent

    async def edit(self, message: discord.WebhookMessage, text: str) -> bool:
        """False if its token no longer serves."""
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            await message.edit(content=text)
            return True
        return False

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _webhook(self, press: _Press) -> discord.Webhook:
        # discord.py would repeat a request after a 5xx, though Discord may have carried it out.
        self._session = self._session or aiohttp.ClientSession(
            raise_for_status=True, timeout=aiohttp.ClientTimeout(total=PATIENCE)
        )
        return discord.Webhook.partial(
            press.application_id, press.token, session=self._session, client=self._client
        )
