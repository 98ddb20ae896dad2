"""Server mutes as a desired state: after each request the next is chosen afresh, so the last state wins."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.delivery.ledger import REASON, Chore, Ledger
from bot.games.hosted import Hosted
from bot.storage import Change
from engine.flow import silence

if TYPE_CHECKING:
    from bot.client import Nocturne


class Mutes:
    def __init__(self, bot: "Nocturne", guild_id: int, ledger: Ledger) -> None:
        self._bot = bot
        self._guild_id = guild_id
        self._ledger = ledger
        # Who may be muted by us. Anyone else who is muted is an admin's business, and stays so.
        self._ours = {change.user_id for change in ledger.of_kind("mute")}
        self._confirmed: dict[int, bool] = {}  # by Discord's answer, until the gateway says more

    def voice_changed(self, user: int) -> None:
        self._confirmed.pop(user, None)

    def forget_beliefs(self) -> None:
        self._confirmed.clear()

    def holds_up(self, guild: discord.Guild, game: Hosted) -> int | None:
        """The game's speaker, if they are waiting to be unmuted."""
        speaker = silence.floor_holder(game.evening)
        return (
            speaker if speaker is not None and speaker in self._ours and self._reach(guild, speaker) else None
        )

    def chores(self, guild: discord.Guild) -> Iterator[Chore]:
        """Speakers are unmuted first; then comes muting, then the other unmutes."""
        games = [game for game in self._bot.games.in_guild(guild.id) if game.voice_id and game.evening.game]
        for game in games:
            if (speaker := self.holds_up(guild, game)) is not None:
                yield Chore(speaker, partial(self._unmute, speaker))
        wanted: dict[int, Hosted] = {}
        present: set[int] = set()
        for game in games:
            channel = guild.get_channel(game.voice_id or 0)
            if not isinstance(channel, discord.VoiceChannel):
                continue
            muting = self._bot.servers[guild.id].muting
            members = [member for member in channel.members if not member.bot]
            present.update(member.id for member in members)
            quiet = [member for member in members if silence.is_muted(game.evening, muting, member.id)]
            wanted |= {member.id: game for member in quiet}
            due = [
                member.id for member in quiet if not self._is_muted(member) and self._reach(guild, member.id)
            ]
            if due:
                yield from (Chore(user, partial(self._mute, game, user, due)) for user in due)
            elif quiet and not channel.permissions_for(guild.me).mute_members:
                self._bot.games.report_trouble(game, "mute")
        for user in sorted(self._ours - wanted.keys()):
            if self._reach(guild, user):
                yield Chore(user, partial(self._unmute, user))
        for change in self._ledger.of_kind("mute"):
            if change.user_id not in self._ours and change.user_id not in present:
                yield Chore(change.key, partial(self._ledger.forget, change))

    def _is_muted(self, member: discord.Member) -> bool:
        return self._confirmed.get(member.id, bool(member.voice and member.voice.mute))

    def _reach(self, guild: discord.Guild, user: int) -> bool:
        """Discord mutes and unmutes only those in voice; the others wait for their next join."""
        member = guild.get_member(user)
        channel = member.voice.channel if member and member.voice else None
        return channel is not None and channel.permissions_for(guild.me).mute_members

    async def _mute(self, game: Hosted, user: int, all_due: list[int]) -> None:
        noted = {change.user_id for change in self._ledger.of_kind("mute")}
        if user not in noted:
            changes = [
                Change(self._guild_id, it, "mute", 0, game.id, None, None)
                for it in all_due
                if it not in noted
            ]
            await self._ledger.record(*changes)
            return  # the floor may have moved meanwhile
        self._ours.add(user)
        await self._edit(user, mute=True)

    async def _unmute(self, user: int) -> None:
        await self._edit(user, mute=False)
        self._ours.discard(user)

    async def _edit(self, user: int, *, mute: bool) -> None:
        self._confirmed[user] = False  # if the answer is lost, a mute that is still wanted is sent again
        await self._bot.http.edit_member(self._guild_id, user, mute=mute, reason=REASON)
        if user in self._confirmed:  # or else the gateway has spoken since, and may know better
            self._confirmed[user] = mute
