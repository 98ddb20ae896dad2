"""What happens on the server by itself: people come and go, and channels and permissions change."""

from functools import partial

import discord

from bot.games.hosted import HostedGame
from bot.runtime.tasks import Worker
from cogs.support.admission import presence, watch
from cogs.support.base import Cog
from engine.flow import lobby, nicknames, seating
from engine.flow.draft import Draft


def _note(draft: Draft, hosted: HostedGame, guild: discord.Guild, user: int) -> None:
    """Where a player is and what they are called, as Discord has it at this moment."""
    member = guild.get_member(user)
    if member:
        nicknames.rename(draft, user, member.display_name)
    if member or hosted.voice_id:
        seating.note_presence(draft, user, presence(hosted, member))


class Presence(Cog):
    def _games_of(self, guild_id: int, user: int) -> list[HostedGame]:
        return [hosted for hosted in self.games.of_user(user) if hosted.guild_id == guild_id]

    def _look_at(self, member: discord.Member) -> None:
        for hosted in self._games_of(member.guild.id, member.id):
            Worker(
                self.bot.tasks,
                partial(self.games.run_quietly, hosted, _note, hosted, member.guild, member.id),
            ).wake()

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
        if before.display_name != after.display_name:
            self._look_at(after)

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
        if game := self.games.in_channel(channel.guild.id, channel.id):
            self.games.report_trouble(game, "channel", stop=True)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    async def on_permissions_change(self, _: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        self.bot.delivery.guild_changed(after.guild.id)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.delivery.guild_changed(guild.id)
        for game in filter(self.bot.uptime.is_up, self.games.in_guild(guild.id)):
            Worker(self.bot.tasks, partial(self._catch_up, game)).wake()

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
        unknown = [player.user for player in hosted.evening.people if guild.get_member(player.user) is None]
        if unknown and hosted.evening.game is None:
            await watch(guild, unknown)

        def note_all(draft: Draft) -> None:
            for player in draft.evening.people:
                _note(draft, hosted, guild, player.user)

        await self.games.run_quietly(hosted, note_all)
