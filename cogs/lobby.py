"""Opening a lobby, joining and leaving it, and the rematch."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.games.hosted import HostedGame
from bot.ui.message_spec import MessageSpec
from cogs.support.admission import admit
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, charge, handles, with_context
from cogs.support.channel_checks import own_text_channel, own_voice_channel
from cogs.support.context import Context
from cogs.support.opening import open_lobby, seat_all
from cogs.support.voice_checks import voice_warnings
from engine.flow import casting, lobby
from engine.flow.events import Substituted
from engine.flow.evolve import rebuild
from engine.flow.state import Pace, Terms
from engine.moves import Refused
from engine.rulesets import DEFAULT_RULESET, RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id


class Lobby(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RULESET_IDS), pace=choices(("live", "daily")))
    @with_context
    async def startgame(
        self,
        ctx: Context,
        ruleset: str = DEFAULT_RULESET,
        pace: str = "live",
        voice: discord.VoiceChannel | None = None,
        text_only: bool = False,
    ) -> None:
        moderator, in_writing = require_moderator(ctx), text_only or pace == "daily"
        aloud = ruleset_by_id(ruleset).format.speaking.aloud
        if aloud and in_writing:
            raise Refused("voice_rules")
        if voice and in_writing:
            raise Refused("voice_or_text")
        voice = None if in_writing else voice or own_voice_channel(moderator)
        if aloud and voice is None:
            raise Refused("no_voice_channel")
        terms = Terms(ruleset, cast("Pace", pace), voice is not None, ctx.settings.mafia_wins)
        hosted = await self._open(ctx, terms, voice.id if voice else None)
        await ctx.show(MessageSpec("\n".join([ctx.say("done-lobby"), *voice_warnings(ctx, hosted)])))

    async def _open(self, ctx: Context, terms: Terms, voice_id: int | None) -> HostedGame:
        return await open_lobby(self.bot, own_text_channel(ctx), voice_id, ctx.language, terms, ctx.user.id)

    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def join(self, ctx: Context) -> None:
        await self.take_seat(ctx)

    @handles("join")
    async def take_seat(self, ctx: Context) -> None:
        hosted = ctx.hosted
        assert isinstance(ctx.user, discord.Member)
        charge(ctx)
        await admit(self.bot, hosted, ctx.user)
        await ctx.answer(
            "done-joined-voice" if hosted.voice_id else "done-joined", voice=f"<#{hosted.voice_id}>"
        )

    @app_commands.command()
    @with_context
    async def leave(self, ctx: Context) -> None:
        await self.leave_seat(ctx)

    @handles("leave")
    async def leave_seat(self, ctx: Context) -> None:
        await self.games.run(ctx.hosted, lobby.leave, ctx.user.id)
        await ctx.answer("done-left")

    @handles("rematch")
    async def rematch(self, ctx: Context) -> None:
        moderator = require_moderator(ctx)
        row = await self.bot.database.games.get(ctx.game_id)
        if row is None or row.guild_id != ctx.server.id:
            raise Refused("game_over")
        history = await self.games.history(row.id)
        last = rebuild(history)
        # Only the rules and the cast carry over. Everything else is as it stands now.
        voice = own_voice_channel(moderator) if row.voice_id else None
        terms = replace(last.terms, mafia_wins=ctx.settings.mafia_wins)
        hosted = await self._open(ctx, terms, voice.id if voice else row.voice_id)
        warnings = voice_warnings(ctx, hosted)
        await seat_all(self.bot, hosted, ctx.server, [player.user for player in last.people], test_dms=False)
        substitutes = {event.user for event in history if isinstance(event, Substituted)}
        computers = sum(player.computer and player.user not in substitutes for player in last.players)
        names = self.bot.themes.neutral().nicknames_in(hosted.language)
        await self.games.run_quietly(hosted, lobby.add_computers, computers, names)
        if last.cast:
            await self.games.run_quietly(hosted, casting.carry_over, last.cast)
        done = ctx.say("done-rematch", number=len(hosted.evening.people), total=len(last.people))
        await ctx.show(MessageSpec("\n".join([done, *warnings])))
