"""What happens on the server by itself: people come and go, and channels and permissions change."""

from collections.abc import Iterable
from functools import partial

import discord

from bot.games.hosted import HostedGame
from bot.runtime.tasks import Worker
from cogs.support.admission import presence, watch
from cogs.support.base import Cog
from engine.flow import lobby, seating
from engine.flow.draft import Draft


def _note_presence(draft: Draft, hosted: HostedGame, guild: discord.Guild, users: Iterable[int]) -> None:
    """Where players are, as Discord has it at this moment."""
    for user in users:
        member = guild.get_member(user)
        if member or hosted.voice_id:
            seating.note_presence(draft, user, presence(hosted, member))


class Presence(Cog):
    def _games_of(self, guild_id: int, user: int) -> list[HostedGame]:
        return [hosted for hosted in self.games.of_user(user) if hosted.guild_id == guild_id]

    def _look_at(self, member: discord.Member) -> None:
        for hosted in self._games_of(member.guild.id, member.id):
            Worker(self.bot.tasks, partial(self._note, hosted, member.guild, [member.id])).wake()

    async def _note(self, hosted: HostedGame, guild: discord.Guild, users: list[int]) -> None:
        await self.games.run_quietly(hosted, _note_presence, hosted, guild, users)
        for member in filter(None, map(guild.get_member, users)):
            await self.bot.delivery.reconciler(guild.id).nicknames.notice(hosted, member)

    @Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        if member == member.guild.me:
            self.bot.jukebox.voice_changed(member.guild.id)
            return
        self.bot.delivery.voice_changed(member.guild.id, member.id)
        if before.channel != after.channel:
            self._look_at(member)

    @Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me or before.roles != after.roles:
            self.bot.delivery.guild_changed(after.guild.id)
        if before.nick != after.nick:
            self.bot.delivery.member_changed(after)
            self._look_at(after)

    @Cog.listener()
    async def on_user_update(self, _: discord.User, user: discord.User) -> None:
        """A member with no nickname shows their account's display name."""
        for hosted in self.games.of_user(user.id):
            if guild := self.bot.get_guild(hosted.guild_id):
                Worker(self.bot.tasks, partial(self._note, hosted, guild, [user.id])).wake()

    @Cog.listener()
    async def on_member_join(self, member: discord.Member) -> None:
        self._look_at(member)

    @Cog.listener()
    async def on_raw_member_remove(self, payload: discord.RawMemberRemoveEvent) -> None:
        for hosted in self._games_of(payload.guild_id, payload.user.id):
            gone = partial(self.games.run_quietly, hosted, seating.note_presence, payload.user.id, "gone")
            Worker(self.bot.tasks, gone).wake()

    @Cog.listener()
    async def on_raw_message_delete(self, payload: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(payload.guild_id, {payload.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, payload: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(payload.guild_id, payload.message_ids)

    def _messages_deleted(self, guild_id: int | None, message_ids: set[int]) -> None:
        for hosted in self.games.in_guild(guild_id or 0):
            if hosted.board_id in message_ids:
                self.bot.delivery.of_game(hosted).board.redraw()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if hosted := self.games.in_channel(channel.guild.id, channel.id):
            self.games.report_trouble(hosted, "channel", stop=True)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    async def on_permissions_change(self, _: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        self.bot.delivery.guild_changed(after.guild.id)

    @Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.afk_channel != after.afk_channel:
            self.bot.delivery.guild_changed(after.id)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        if self.games.in_guild(guild.id):
            self.bot.delivery.reconciler(guild.id).worker.wake()

    @Cog.listener("on_guild_join")  # it may have been thrown out with changes still to undo
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.delivery.guild_changed(guild.id)
        for hosted in filter(self.bot.uptime.is_up, self.games.in_guild(guild.id)):
            Worker(self.bot.tasks, partial(self._catch_up, hosted)).wake()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for hosted in self.games.in_guild(guild.id):
            Worker(self.bot.tasks, partial(self.games.run_quietly, hosted, lobby.abort, "removed")).wake()

    @Cog.listener()
    async def on_games_resumed(self, games: list[HostedGame]) -> None:
        """Catches up with whatever happened while the bot was away."""
        for guild_id in self.bot.delivery.guilds():
            self.bot.delivery.guild_changed(guild_id)
        for hosted in games:
            Worker(self.bot.tasks, partial(self._catch_up, hosted)).wake()

    async def _catch_up(self, hosted: HostedGame) -> None:
        guild = self.bot.get_guild(hosted.guild_id)
        if guild is None:
            await self.games.run_quietly(hosted, lobby.abort, "removed")
            return
        if guild.unavailable:
            return
        if not all(guild.get_channel(channel) for channel in hosted.channels):
            self.games.report_trouble(hosted, "channel", stop=True)
        users = [player.user for player in hosted.evening.people]
        await self._note(hosted, guild, users)
        if unknown := [user for user in users if guild.get_member(user) is None]:
            for user in await watch(guild, unknown):
                await self.games.run_quietly(hosted, seating.note_presence, user, "gone")
            await self._note(hosted, guild, unknown)
