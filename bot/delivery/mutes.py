"""Server mutes as a desired state.

The undo log holds exactly those whom we have muted or are about to. Anyone else who is muted is an admin's
business, and stays so, even over a restart.
"""

import asyncio
from collections.abc import Iterator
from functools import partial

import discord

from bot.delivery.undo_log import DOUBT_SECONDS, REASON, GuildEdit, UndoLog
from bot.discord import patches
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime import now
from bot.storage import Change
from engine.flow import silence


class Mutes:
    def __init__(
        self,
        client: discord.Client,
        games: GameService,
        guild_settings: GuildSettingsStore,
        guild_id: int,
        undo_log: UndoLog,
    ) -> None:
        self._client = client
        self._games = games
        self._guild_settings = guild_settings
        self._guild_id = guild_id
        self._undo_log = undo_log
        self._ours = {change.user_id for change in undo_log.of_kind("mute")}
        self._due: set[int] = set()  # to be muted, as of the last look
        self._confirmed: dict[int, bool] = {}  # by Discord's answer, until the gateway says more
        self._doubtful: dict[int, float] = {}  # a mute that we gave up on may take effect until then

    def adopt(self, user: int) -> None:
        self._ours.add(user)

    def voice_changed(self, user: int) -> None:
        self._confirmed.pop(user, None)

    def forget_beliefs(self) -> None:
        self._confirmed.clear()

    def next_change(self) -> float:
        """When the next doubt runs out, or 0 if there is none."""
        return min(self._doubtful.values(), default=0)

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        """A speaker is unmuted first; then comes muting, then those whom a game waits for, then the rest."""
        self._doubtful = {user: until for user, until in self._doubtful.items() if until > now()}
        self._ours.update(user for user in self._doubtful if self._is_muted(guild, user))
        silent: dict[int, HostedGame] = {}
        awaited: dict[int, HostedGame] = {}
        speakers: set[int | None] = set()
        for hosted in self._games.in_guild(guild.id):
            channel, evening = guild.get_channel(hosted.voice_id or 0), hosted.evening
            if not isinstance(channel, discord.VoiceChannel):
                continue
            muting = self._guild_settings[guild.id].muting
            present = [member.id for member in channel.members if not member.bot]
            quiet = [user for user in present if silence.is_muted(evening, muting, user)]
            silent |= dict.fromkeys(quiet, hosted)
            awaited |= dict.fromkeys(silence.must_be_heard(evening).intersection(present), hosted)
            speakers.add(silence.floor_holder(evening))
            if quiet and not channel.permissions_for(guild.me).mute_members:
                self._games.report_trouble(hosted, "mute")
        due = [user for user in silent if not self._is_muted(guild, user) and self._reach(guild, user)]
        self._due = set(due)
        free = [user for user in sorted(self._ours - silent.keys()) if self._reach(guild, user)]
        unmutes = [GuildEdit(user, partial(self._unmute, user), awaited.get(user)) for user in free]
        yield from (edit for edit in unmutes if edit.key in speakers)
        yield from (GuildEdit(user, partial(self._mute, silent[user], user, due)) for user in due)
        yield from sorted((it for it in unmutes if it.key not in speakers), key=lambda it: not it.awaited_by)

    def stale_notes(self) -> Iterator[GuildEdit]:
        """Takes out of the undo log those who are not muted by us, and whom `edits` did not want muted."""
        for change in self._undo_log.of_kind("mute"):
            user = change.user_id
            if user not in self._ours and user not in self._due and user not in self._doubtful:
                yield GuildEdit(user, partial(self._undo_log.forget, change))

    def _is_muted(self, guild: discord.Guild, user: int) -> bool:
        member = guild.get_member(user)
        return self._confirmed.get(user, bool(member and member.voice and member.voice.mute))

    def _reach(self, guild: discord.Guild, user: int) -> bool:
        """Discord mutes and unmutes only those in voice; the others wait for their next join."""
        member = guild.get_member(user)
        channel = member.voice.channel if member and member.voice else None
        return channel is not None and channel.permissions_for(guild.me).mute_members

    async def _mute(self, hosted: HostedGame, user: int, all_due: list[int]) -> None:
        noted = {change.user_id for change in self._undo_log.of_kind("mute")}
        if user not in noted:
            changes = [
                Change(self._guild_id, it, "mute", 0, hosted.id, None, None)
                for it in all_due
                if it not in noted
            ]
            await self._undo_log.record(*changes)
            return  # the floor may have moved meanwhile
        self._ours.add(user)
        try:
            await self._edit(user, mute=True)
        except asyncio.CancelledError:
            self._doubtful[user] = now() + DOUBT_SECONDS
            raise

    async def _unmute(self, user: int) -> None:
        await self._edit(user, mute=False)
        self._ours.discard(user)

    async def _edit(self, user: int, *, mute: bool) -> None:
        self._confirmed[user] = False  # if the answer is lost, a mute that is still wanted is sent again
        await patches.edit_member(self._client, self._guild_id, user, REASON, mute=mute)
        if user in self._confirmed:  # or else the gateway has spoken since, and may know better
            self._confirmed[user] = mute
