"""G3: the dead cannot write in the game's channel, and get back exactly what they had."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.undo_log import REASON, GuildEdit, UndoLog
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.storage import Change
from engine.flow.silence import barred_from_writing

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
    def __init__(self, client: discord.Client, games: GameService, undo_log: UndoLog) -> None:
        self._client = client
        self._games = games
        self._undo_log = undo_log
        self._applied: set[tuple[int, int]] = set()

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        games = self._games.in_guild(guild.id)
        wanted = {
            (hosted.channel_id, user): hosted
            for hosted in games
            for user in barred_from_writing(hosted.evening)
        }
        noted = {
            (change.channel_id, change.user_id): change for change in self._undo_log.of_kind("overwrite")
        }
        for key in noted.keys() - wanted.keys():
            channel = guild.get_channel(key[0])
            if channel is None or channel.permissions_for(guild.me).manage_roles:
                yield GuildEdit(key, partial(self._give_back, noted[key], exists=channel is not None))
        for key in wanted.keys() - self._applied:
            channel = guild.get_channel(key[0])
            if channel and channel.permissions_for(guild.me).manage_roles:
                yield GuildEdit(key, partial(self._take, wanted[key], channel, key[1], noted.get(key)))
            elif channel:
                self._games.report_trouble(wanted[key], "silence")

    async def _take(
        self, hosted: HostedGame, channel: discord.abc.GuildChannel, user: int, change: Change | None
    ) -> None:
        if change is None:
            own = next((it for target, it in channel.overwrites.items() if target.id == user), None)
            before = None if own is None else json.dumps([side.value for side in own.pair()])
            change = Change(hosted.guild_id, user, "overwrite", channel.id, hosted.id, before, None)
            await self._undo_log.record(change)
        allow, deny = json.loads(change.before or "[0, 0]")
        # Discord lets a bot deny only what it may do itself.
        barred = (WRITING & channel.permissions_for(channel.guild.me)).value
        with suppress(discord.NotFound):  # they have left the server
            await _write(self._client, change, allow & ~barred, deny | barred)
        self._applied.add((channel.id, user))

    async def _give_back(self, change: Change, *, exists: bool) -> None:
        self._applied.discard((change.channel_id, change.user_id))
        if exists:
            await restore_overwrite(self._client, change)
        await self._undo_log.forget(change)
