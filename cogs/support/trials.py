"""What `/selftest` tries on a moderator. Each change is in the undo log before it is made."""

import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple

import discord

from bot.delivery import overwrites, probes
from bot.delivery.nicknames import may_rename
from bot.delivery.release import undo
from bot.delivery.undo_log import REASON
from bot.discord import errors, permissions
from bot.storage import Change, ChangeKind
from cogs.support.channel_checks import missing_permissions, own_voice_channel
from cogs.support.context import Context

NO_GAME = 0
NOTICE_WAITS = (0.5, 1, 2)  # Discord posts the notice of a pin by itself, and may take a moment
log = logging.getLogger(__name__)


class Verdict(NamedTuple):
    grade: Literal["passed", "failed", "skipped"]
    text: str


class _Stopped(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Trials:
    def __init__(
        self, ctx: Context, member: discord.Member, channel: discord.TextChannel | discord.VoiceChannel
    ) -> None:
        self._ctx, self._bot, self._say = ctx, ctx.bot, ctx.say
        self._member, self._guild, self._channel = member, member.guild, channel

    async def run(self) -> dict[str, Verdict]:
        trials = (self.dm, self.pin, self.mute, self.rename, self.overwrite, self.sound)
        return {trial.__name__: await self._judge(trial) for trial in trials}

    async def _judge(self, trial: Callable[[], Awaitable[None]]) -> Verdict:
        try:
            await trial()
        except _Stopped as stopped:
            return stopped.verdict
        except (discord.HTTPException, *errors.NETWORK_FAILURES) as error:
            code = getattr(error, "code", 0)
            log.warning("The self-test's %s failed: %s, code %s", trial.__name__, type(error).__name__, code)
            if not errors.is_refusal(error):
                return Verdict("failed", self._say("selftest-no_answer"))
            if code == errors.NEEDS_TWO_FACTOR:
                return Verdict("failed", self._say("refusal-two_factor"))
            return Verdict("failed", self._say(f"selftest-{trial.__name__}.refused", code=str(code)))
        return Verdict("passed", self._say(f"selftest-{trial.__name__}.passed"))

    async def dm(self) -> None:
        dms, user, text = self._bot.delivery.dms, self._member.id, self._say("selftest-message")
        try:
            channel = await dms.open(user)
            async with self._undone("message", channel, str(self._ctx.interaction.id), text):
                await self._bot.get_partial_messageable(channel).send(text)
        except discord.HTTPException as error:
            failure = await dms.failed(user, error)
            if failure in ("closed", "quarantined"):
                raise self._failed(f"refusal-dms_{failure}") from None
            raise

    async def pin(self) -> None:
        channel, text = self._channel, self._say("selftest-message")
        self._skip_in_a_games_channel()
        in_voice_chat = isinstance(channel, discord.VoiceChannel)
        self._require(permissions.needed_in_text(silences_dead=False, voice_chat=in_voice_chat), channel)
        if in_voice_chat:
            raise self._skipped("selftest-pin.voice_chat")
        if not channel.permissions_for(self._guild.me).pin_messages:
            raise self._skipped("selftest-pin.forbidden")
        async with self._undone("message", channel.id, str(self._ctx.interaction.id), text) as change:
            await (await channel.send(text, silent=True)).pin(reason=REASON)
            for seconds in NOTICE_WAITS:
                if any(message.is_system() for message in await probes.find_probes(self._bot, change)):
                    break
                await self._bot.runtime.sleep(seconds)

    async def mute(self) -> None:
        self._skip_during_a_game()
        self._require(discord.Permissions(mute_members=True), self._voice_channel())
        if self._member.voice and self._member.voice.mute:
            raise self._skipped("selftest-mute.already")
        async with self._undone("mute"):
            await self._member.edit(mute=True, reason=REASON)

    async def rename(self) -> None:
        self._skip_during_a_game()
        self._require(permissions.needed_in_guild(nicknames=True), None)
        if self._member.id == self._guild.owner_id:
            raise self._skipped("selftest-rename.owner")
        if not may_rename(self._member):
            raise self._failed("selftest-rename.outranked")
        member, name = await self._guild.fetch_member(self._member.id), self._say("selftest-nickname")
        async with self._undone("nickname", 0, member.nick, json.dumps([name])):
            await member.edit(nick=name, reason=REASON)

    async def overwrite(self) -> None:
        channel, user = self._channel, self._member.id
        self._skip_in_a_games_channel()
        self._require(discord.Permissions(view_channel=True, manage_roles=True), channel)
        current = await overwrites.read_overwrite(self._bot, channel.id, user)
        async with self._undone("overwrite", channel.id, None if current is None else json.dumps(current)):
            await overwrites.bar_from_writing(self._bot, channel, user, current)
        if permissions.WRITING.value & ~permissions.settable_in(channel):
            link = permissions.invite_url(self._ctx.interaction.application_id)
            raise _Stopped(Verdict("passed", self._say("selftest-overwrite.partly", link=link)))

    async def sound(self) -> None:
        self._skip_during_a_game()
        if cause := await self._bot.jukebox.try_out(self._voice_channel()):
            raise (self._skipped if cause in ("busy", "alone") else self._failed)(f"sound-{cause}")

    @asynccontextmanager
    async def _undone(
        self, kind: ChangeKind, channel_id: int = 0, before: str | None = None, after: str | None = None
    ) -> AsyncIterator[Change]:
        """What cannot be undone here goes to the reconciler, as it does at start-up after a kill."""
        change = Change(self._guild.id, self._member.id, kind, channel_id, NO_GAME, before, after)
        reconciler = self._bot.delivery.reconciler(self._guild.id)
        reconciler.worker.wake()  # which drops it again if it has nothing to do
        if reconciler.undo_log.get(change.key):
            raise self._skipped("selftest-owed")
        await self._bot.database.changes.record(change)
        unchanged = False
        try:
            yield change
        except discord.HTTPException as error:
            unchanged = kind != "message" and errors.is_refusal(error)
            raise
        finally:
            undone = False
            try:
                if unchanged or await undo(self._bot, change) == "undone":
                    await self._bot.database.changes.forget(change)
                    undone = True
            finally:
                if not undone:
                    self._bot.delivery.reconciler(self._guild.id).adopt(change)
        if not undone:
            raise self._failed("selftest-not_undone")

    def _voice_channel(self) -> discord.VoiceChannel:
        channel = own_voice_channel(self._member)
        if channel is None:
            raise self._skipped("selftest-not_in_voice")
        return channel

    def _require(self, needed: discord.Permissions, channel: discord.abc.GuildChannel | None) -> None:
        me = self._guild.me
        held = channel.permissions_for(me) if channel else me.guild_permissions
        if missing := missing_permissions(self._say, needed, held):
            place = channel.mention if channel else self._say("on-the-server")
            raise self._failed("selftest-missing", place=place, missing=missing)

    def _skip_in_a_games_channel(self) -> None:
        if any(self._channel.id in hosted.channels for hosted in self._bot.games.in_guild(self._guild.id)):
            raise self._skipped("selftest-game_here")

    def _skip_during_a_game(self) -> None:
        """A game in voice needs all of a server's member edits, and its one voice connection."""
        if any(hosted.voice_id for hosted in self._bot.games.in_guild(self._guild.id)):
            raise self._skipped("selftest-game")

    def _failed(self, key: str, **variables: str) -> _Stopped:
        return _Stopped(Verdict("failed", self._say(key, **variables)))

    def _skipped(self, key: str) -> _Stopped:
        return _Stopped(Verdict("skipped", self._say(key)))
