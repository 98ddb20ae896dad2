"""Nicknames that the bot sets for an evening, and gives back after it."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.undo_log import REASON, GuildEdit, UndoLog
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.storage import Change


def may_rename(member: discord.Member) -> bool:
    me = member.guild.me
    return (
        me.guild_permissions.manage_nicknames
        and member.id != member.guild.owner_id
        and member.top_role < me.top_role
    )


async def restore_nickname(client: discord.Client, change: Change) -> None:
    """A nickname that the member has since chosen for themselves stays."""
    guild = client.get_guild(change.guild_id)
    member = guild and guild.get_member(change.user_id)
    ours = json.loads(change.after or "[]")
    with suppress(discord.NotFound):
        nickname = member.nick if member else None
        if nickname not in ours:  # the cache may be behind
            nickname = (await client.http.get_member(change.guild_id, change.user_id)).get("nick")
        if nickname in ours:
            await client.http.edit_member(change.guild_id, change.user_id, nick=change.before, reason=REASON)


class Nicknames:
    def __init__(self, client: discord.Client, games: GameService, undo_log: UndoLog) -> None:
        self._client = client
        self._games = games
        self._undo_log = undo_log
        self._lock = asyncio.Lock()  # a game may end while a rename is under way
        self.promised: dict[int, str] = {}  # by user: renames that wait their turn

    async def rename(self, hosted: HostedGame, member: discord.Member, name: str) -> None:
        self.promised[member.id] = name
        try:
            async with self._lock:
                earlier = self._change_of(member.id)
                given = [*json.loads(earlier.after or "[]"), name] if earlier else [name]
                before = earlier.before if earlier else member.nick
                await self._undo_log.record(
                    Change(hosted.guild_id, member.id, "nickname", 0, hosted.id, before, json.dumps(given))
                )
                await member.edit(nick=name, reason=REASON)
        finally:
            self.promised.pop(member.id, None)

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        for change in self._undo_log.of_kind("nickname"):
            member = guild.get_member(change.user_id)
            allowed = may_rename(member) if member else guild.me.guild_permissions.manage_nicknames
            if allowed and not self._in_use(change):
                yield GuildEdit(change.key, partial(self._restore, change.user_id))

    def _in_use(self, change: Change) -> bool:
        hosted = self._games.get(change.game_id)
        return hosted is not None and hosted.evening.seat_of(change.user_id) is not None

    def _change_of(self, user: int) -> Change | None:
        return next((change for change in self._undo_log.of_kind("nickname") if change.user_id == user), None)

    async def _restore(self, user: int) -> None:
        async with self._lock:
            change = self._change_of(user)
            if change and not self._in_use(change):
                await restore_nickname(self._client, change)
                await self._undo_log.forget(change)
