"""Sets the overwrites that games want, and gives everyone back exactly what they had."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

import discord

from bot.delivery.undo_log import REASON, GuildEdit, UndoLog
from bot.delivery.writers import Key, Wish, wishes
from bot.discord import patches
from bot.discord.errors import is_refusal
from bot.discord.permissions import WRITING, settable_in
from bot.games.guild_settings import GuildSettingsStore
from bot.games.service import GameService
from bot.storage import Change, ChangeKind

EVERYTHING = -1
_SENDING = discord.Permissions.send_messages.flag
_POSTING = WRITING.value & ~discord.Permissions.add_reactions.flag
log = logging.getLogger(__name__)


class Bits(NamedTuple):
    """An overwrite as Discord has it, with the permissions that discord.py has no names for."""

    allow: int = 0
    deny: int = 0

    @classmethod
    def stored(cls, text: str | None) -> Self:
        return cls(*json.loads(text or "[]"))

    def only(self, mask: int) -> "Bits":
        return Bits(self.allow & mask, self.deny & mask)

    def under(self, other: "Bits") -> "Bits":
        """Both together. Where they differ, the other decides."""
        return Bits(self.allow & ~other.deny | other.allow, self.deny & ~other.allow | other.deny)


_UNKNOWN = Bits(-1, -1)  # a change is under way, or may have failed


async def read_overwrite(client: discord.Client, channel_id: int, user: int) -> Bits | None:
    """From Discord, since the cache may not yet show our own last change."""
    bits = await patches.fetch_overwrite(client, channel_id, user)
    return None if bits is None else Bits(*bits)


async def _write(
    client: discord.Client, channel_id: int, user: int, bits: Bits | None, *, role: bool = False
) -> None:
    await patches.write_overwrite(client, channel_id, user, bits, REASON, role=role)


async def bar_from_writing(
    client: discord.Client, channel: discord.abc.GuildChannel, user: int, current: Bits | None
) -> Bits:
    """What else their overwrite holds is written again, so Discord may refuse it, and nothing is lost."""
    barred = WRITING.value & settable_in(channel) | _SENDING
    wanted = (current or Bits()).under(Bits(deny=barred))
    await _write(client, channel.id, user, wanted)
    return wanted


def _admitted(current: Bits | None, before: Bits) -> Bits:
    """Whoever an admin had barred stays barred."""
    return (
        (current or Bits()).only(~WRITING.value).under(Bits(allow=_SENDING)).under(before.only(WRITING.value))
    )


async def restore_overwrite(
    client: discord.Client, change: Change, settable: int = EVERYTHING
) -> Bits | None:
    """Whatever an admin has changed since, apart from writing, stays.

    If Discord refuses, the member gets the part that is `settable`, and the rest is returned as still owed.
    """
    channel_id, user, role = change.channel_id, change.user_id, change.kind == "role_overwrite"
    with suppress(discord.NotFound):
        current = await read_overwrite(client, channel_id, user)
        if current is None:
            return None
        writing, owed = Bits.stored(change.before).only(WRITING.value), Bits.stored(change.after)
        wanted = owed.under(current.only(~WRITING.value)).under(writing)
        if change.before is None and not any(wanted):
            await _write(client, channel_id, user, None)
        elif wanted != current:
            try:
                await _write(client, channel_id, user, wanted, role=role)
            except discord.Forbidden:
                if wanted.only(settable) == wanted:
                    raise
                await _write(client, channel_id, user, wanted.only(settable), role=role)
                return wanted.only(~settable)
    return None


class Overwrites:
    def __init__(
        self,
        client: discord.Client,
        games: GameService,
        guild_settings: GuildSettingsStore,
        undo_log: UndoLog,
    ) -> None:
        self._client = client
        self._games = games
        self._undo_log = undo_log
        self._guild_settings = guild_settings
        self._applied: dict[Key, str] = {}
        # What we last wrote. Once the cache shows it, Discord need not be asked.
        self._written: dict[tuple[int, int], Bits | None] = {}
        # What the bot could set when Discord refused. The change waits until that is different.
        self._refused_to_take: dict[tuple[int, int], int] = {}
        self._refused_to_give: dict[tuple[int, int], int] = {}

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        games = self._games.in_guild(guild.id)
        # Roles are given back first: until then the members need their admission, and so does the bot.
        changes = [*self._undo_log.of_kind("role_overwrite"), *self._undo_log.of_kind("overwrite")]
        noted = {(change.channel_id, change.user_id): change for change in changes}
        shut = {change.channel_id for change in changes if change.kind == "role_overwrite"}
        wanted: dict[Key, Wish] = {}
        for hosted in games:
            wanted |= wishes(guild, hosted, self._guild_settings[guild.id], changes)
            channel = guild.get_channel(hosted.channel_id)
            if channel and channel.id in shut and not channel.permissions_for(guild.me).manage_roles:
                self._games.report_trouble(hosted, "shut")  # now, since a closed game can tell nobody
        if not games and not noted:
            self._written.clear()
        for key in noted:
            if key in wanted or (key[0] in shut and key[1] == guild.me.id):
                continue
            channel = guild.get_channel(key[0])
            if channel is None or (
                channel.permissions_for(guild.me).manage_roles
                and self._refused_to_give.get(key) != settable_in(channel)
            ):
                yield GuildEdit(key, partial(self._give_back, noted[key], channel))
        due = {key: wish for key, wish in wanted.items() if self._applied.get(key) != wish.what}
        admitting = {key[0] for key, wish in due.items() if wish.what == "admit"}
        for key, wish in due.items():
            hosted, channel = wish.hosted, guild.get_channel(key[0])
            if channel is None or (wish.what == "shut_out" and channel.id in admitting):
                continue
            # Only a game that is played in writing needs the bar, and waits for it.
            is_needed = channel.id == hosted.channel_id and not hosted.evening.rules.format.speaking.aloud
            if not channel.permissions_for(guild.me).manage_roles:
                if wish.what != "bar":
                    self._games.report_trouble(hosted, "shut" if channel.id in shut else "outsiders")
                elif is_needed or not hosted.evening.told_dead_can_write:
                    self._games.report_trouble(hosted, "silence" if is_needed else "unbarred")
            elif self._refused_to_take.get(key) != settable_in(channel):
                take = partial(self._take, wish, channel, key[1], noted.get(key))
                yield GuildEdit(key, take, hosted if is_needed and wish.what == "bar" else None)

    def _is_cached(self, channel: discord.abc.GuildChannel, user: int) -> bool:
        """Whether the cache has caught up with our last change. It counts on a new change to follow."""
        key, cached = (channel.id, user), patches.cached_overwrite(channel, user)
        is_current = self._written.get(key, cached) == cached
        self._written[key] = _UNKNOWN
        return is_current

    async def _take(
        self, wish: Wish, channel: discord.abc.GuildChannel, user: int, change: Change | None
    ) -> None:
        hosted, key, settable = wish.hosted, (channel.id, user), settable_in(channel)
        self._refused_to_give.pop(key, None)
        try:
            if self._is_cached(channel, user) and change is None:
                cached = patches.cached_overwrite(channel, user)
                current = None if cached is None else Bits(*cached)
            else:
                current = await read_overwrite(self._client, channel.id, user)
            if change is None:
                before = None if current is None else json.dumps(current)
                kind: ChangeKind = "role_overwrite" if wish.is_role else "overwrite"
                change = Change(hosted.guild_id, user, kind, channel.id, hosted.id, before, None)
                await self._undo_log.record(change)
            if wish.what == "bar":
                bits = await bar_from_writing(self._client, channel, user, current)
            else:
                shut_out = (current or Bits()).under(Bits(deny=_POSTING & settable | _SENDING))
                bits = _admitted(current, Bits.stored(change.before)) if wish.what == "admit" else shut_out
                await _write(self._client, channel.id, user, bits, role=wish.is_role)
            self._written[key] = bits
        except discord.NotFound:
            pass  # they have left the server
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Discord refused an overwrite in game %d with code %d", hosted.id, error.code)
            self._refused_to_take[key] = settable
            self._games.report_trouble(hosted, "overwrite" if wish.what == "bar" else "outsiders")
            return
        self._applied[key] = wish.what

    async def _give_back(self, change: Change, channel: discord.abc.GuildChannel | None) -> None:
        key, settable = (change.channel_id, change.user_id), settable_in(channel) if channel else 0
        self._applied.pop(key, None)
        self._refused_to_take.pop(key, None)
        if channel and self._is_ours_alone(change, channel):
            with suppress(discord.NotFound):
                await _write(self._client, *key, None)
            self._written[key] = None
            await self._undo_log.forget(change)
        elif channel and (owed := await restore_overwrite(self._client, change, settable)):
            await self._undo_log.record(replace(change, after=json.dumps(owed)))
            self._refused_to_give[key] = settable
        else:
            await self._undo_log.forget(change)

    def _is_ours_alone(self, change: Change, channel: discord.abc.GuildChannel) -> bool:
        """Whether the overwrite is one that we made, and holds nothing but our change."""
        cached = patches.cached_overwrite(channel, change.user_id)
        if not self._is_cached(channel, change.user_id) or cached is None:
            return False
        return change.before is None and change.after is None and not any(Bits(*cached).only(~WRITING.value))
