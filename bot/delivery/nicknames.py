"""Nicknames that the bot sets for an evening, and gives back after it."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.delivery.ledger import REASON, Chore, Ledger
from bot.games.hosted import Hosted
from bot.storage import Change

if TYPE_CHECKING:
    from bot.client import Nocturne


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
    def __init__(self, bot: "Nocturne", ledger: Ledger) -> None:
        self._bot = bot
        self._ledger = ledger
        self._lock = asyncio.Lock()  # a game may end while a rename is under way
        self.promised: dict[int, str] = {}  # by user: renames that wait their turn

    async def rename(self, game: Hosted, member: discord.Member, name: str) -> None:
        self.promised[member.id] = name
        try:
            async with self._lock:
                earlier = self._change_of(member.id)
                given = [*json.loads(earlier.after or "[]"), name] if earlier else [name]
                before = earlier.before if earlier else member.nick
                await self._ledger.record(
                    Change(game.guild_id, member.id, "nickname", 0, game.id, before, json.dumps(given))
                )
                await member.edit(nick=name, reason=REASON)
        finally:
            self.promised.pop(member.id, None)

    def chores(self, guild: discord.Guild) -> Iterator[Chore]:
        for change in self._ledger.of_kind("nickname"):
            member = guild.get_member(change.user_id)
            allowed = may_rename(member) if member else guild.me.guild_permissions.manage_nicknames
            if allowed and not self._in_use(change):
                yield Chore(change.key, partial(self._restore, change.user_id))

    def _in_use(self, change: Change) -> bool:
        game = self._bot.games.get(change.game_id)
        return game is not None and game.evening.seat_of(change.user_id) is not None

    def _change_of(self, user: int) -> Change | None:
        return next((change for change in self._ledger.of_kind("nickname") if change.user_id == user), None)

    async def _restore(self, user: int) -> None:
        async with self._lock:
            change = self._change_of(user)
            if change and not self._in_use(change):
                await restore_nickname(self._bot, change)
                await self._ledger.forget(change)
