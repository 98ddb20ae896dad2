"""G3: the dead cannot write in the game's channel, and get back exactly what they had."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.delivery.ledger import REASON, Chore, Ledger
from bot.games.hosted import Hosted
from bot.storage import Change
from engine.flow.silence import barred_from_writing

if TYPE_CHECKING:
    from bot.client import Nocturne

WRITING = discord.Permissions(
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    add_reactions=True,
)


async def restore_overwrite(client: discord.Client, change: Change) -> None:
    with suppress(discord.NotFound):
        if change.before is None:
            await client.http.delete_channel_permissions(change.channel_id, change.user_id, reason=REASON)
        else:
            await _write(client, change, *json.loads(change.before))


async def _write(client: discord.Client, change: Change, allow: int, deny: int) -> None:
    await client.http.edit_channel_permissions(
        change.channel_id, change.user_id, str(allow), str(deny), 1, reason=REASON
    )


class Overwrites:
    def __init__(self, bot: "Nocturne", ledger: Ledger) -> None:
        self._bot = bot
        self._ledger = ledger
        self._applied: set[tuple[int, int]] = set()

    def chores(self, guild: discord.Guild) -> Iterator[Chore]:
        games = self._bot.games.in_guild(guild.id)
        wanted = {
            (game.channel_id, user): game for game in games for user in barred_from_writing(game.evening)
        }
        noted = {(change.channel_id, change.user_id): change for change in self._ledger.of_kind("overwrite")}
        for key in noted.keys() - wanted.keys():
            channel = guild.get_channel(key[0])
            if channel is None or channel.permissions_for(guild.me).manage_roles:
                yield Chore(key, partial(self._give_back, noted[key], exists=channel is not None))
        for key in wanted.keys() - self._applied:
            channel = guild.get_channel(key[0])
            if channel and channel.permissions_for(guild.me).manage_roles:
                yield Chore(key, partial(self._take, wanted[key], channel, key[1], noted.get(key)))
            elif channel:
                self._bot.games.report_trouble(wanted[key], "silence")

    async def _take(
        self, game: Hosted, channel: discord.abc.GuildChannel, user: int, change: Change | None
    ) -> None:
        if change is None:
            own = next((it for target, it in channel.overwrites.items() if target.id == user), None)
            before = None if own is None else json.dumps([side.value for side in own.pair()])
            change = Change(game.guild_id, user, "overwrite", channel.id, game.id, before, None)
            await self._ledger.record(change)
        allow, deny = json.loads(change.before or "[0, 0]")
        # Discord lets a bot deny only what it may do itself.
        barred = (WRITING & channel.permissions_for(channel.guild.me)).value
        with suppress(discord.NotFound):  # they have left the server
            await _write(self._bot, change, allow & ~barred, deny | barred)
        self._applied.add((channel.id, user))

    async def _give_back(self, change: Change, *, exists: bool) -> None:
        self._applied.discard((change.channel_id, change.user_id))
        if exists:
            await restore_overwrite(self._bot, change)
        await self._ledger.forget(change)
