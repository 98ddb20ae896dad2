"""Server mutes as a desired state: after each request the next is chosen afresh, so the last state wins."""

from collections.abc import Iterator
from functools import partial

import discord

from bot.delivery.undo_log import REASON, GuildEdit, UndoLog
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.service import GameService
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
        # Who may be muted by us. Anyone else who is muted is an admin's business, and stays so.
        self._ours = {change.user_id for change in undo_log.of_kind("mute")}
        self._confirmed: dict[int, bool] = {}  # by Discord's answer, until the gateway says more

    def voice_changed(self, user: int) -> None:
        self._confirmed.pop(user, None)

    def forget_beliefs(self) -> None:
        self._confirmed.clear()

    def holds_up(self, guild: discord.Guild, hosted: HostedGame) -> int | None:
        """The game's speaker, if they are waiting to be unmuted."""
        speaker = silence.floor_holder(hosted.evening)
        return (
            speaker if speaker is not None and speaker in self._ours and self._reach(guild, speaker) else None
        )

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        """Speakers are unmuted first; then comes muting, then the other unmutes."""
        games = [
            hosted for hosted in self._games.in_guild(guild.id) if hosted.voice_id and hosted.evening.game
        ]
        for hosted in games:
            if (speaker := self.holds_up(guild, hosted)) is not None:
                yield GuildEdit(speaker, partial(self._unmute, speaker))
        wanted: dict[int, HostedGame] = {}
        present: set[int] = set()
        for hosted in games:
            channel = guild.get_channel(hosted.voice_id or 0)
            if not isinstance(channel, discord.VoiceChannel):
                continue
            muting = self._guild_settings[guild.id].muting
            members = [member for member in channel.members if not member.bot]
            present.update(member.id for member in members)
            quiet = [member for member in members if silence.is_muted(hosted.evening, muting, member.id)]
            wanted |= {member.id: hosted for member in quiet}
            due = [
                member.id for member in quiet if not self._is_muted(member) and self._reach(guild, member.id)
            ]
            if due:
                yield from (GuildEdit(user, partial(self._mute, hosted, user, due)) for user in due)
            elif quiet and not channel.permissions_for(guild.me).mute_members:
                self._games.report_trouble(hosted, "mute")
        for user in sorted(self._ours - wanted.keys()):
            if self._reach(guild, user):
                yield GuildEdit(user, partial(self._unmute, user))
        for change in self._undo_log.of_kind("mute"):
            if change.user_id not in self._ours and change.user_id not in present:
                yield GuildEdit(change.key, partial(self._undo_log.forget, change))

    def _is_muted(self, member: discord.Member) -> bool:
        return self._confirmed.get(member.id, bool(member.voice and member.voice.mute))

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
        await self._edit(user, mute=True)

    async def _unmute(self, user: int) -> None:
        await self._edit(user, mute=False)
        self._ours.discard(user)

    async def _edit(self, user: int, *, mute: bool) -> None:
        self._confirmed[user] = False  # if the answer is lost, a mute that is still wanted is sent again
        await self._client.http.edit_member(self._guild_id, user, mute=mute, reason=REASON)
        if user in self._confirmed:  # or else the gateway has spoken since, and may know better
            self._confirmed[user] = mute
