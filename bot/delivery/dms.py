"""The DM channels that the bot has opened."""

from collections.abc import Iterable

import discord


class DmChannels:
    """discord.py remembers only 128 of these, and opening one again costs a request."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.known: dict[int, int] = {}  # by user

    async def open(self, user: int) -> int:
        if user not in self.known:
            self.known[user] = (await self._client.create_dm(discord.Object(user))).id
        return self.known[user]

    def forget(self, users: Iterable[int]) -> None:
        for user in users:
            self.known.pop(user, None)
