"""Opening a lobby, joining and leaving it, playing again or alone, and closing the evening."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.games.hosted import HostedGame
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec
from cogs.support.admission import admit
from cogs.support.authority import moderated_game, require_moderator
from cogs.support.base import Cog, charge, handles, suggesting, with_context
from cogs.support.channel_checks import own_text_channel, own_voice_channel
from cogs.support.context import Context
from cogs.support.moderating import TEMPO_CHOICES, close_series, report_done, theme_options
from cogs.support.opening import Finished, open_lobby
from cogs.support.rule_sets import any_rules, named_rules
from cogs.support.voice_checks import voice_warnings
from engine.flow import casting, lobby, series, timing
from engine.flow.draft import Draft
from engine.flow.evolve import rebuild
from engine.flow.state import Pace, Tempo, Terms
from engine.moves import Refused
from engine.rulesets import DEFAULT_RULESET


class Lobby(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(pace=choices(("live", "daily")), timers=choices(TEMPO_CHOICES))
    @app_commands.autocomplete(ruleset=suggesting(any_rules))
    @with_context
    async def startgame(
        self,
        ctx: Context,
        ruleset: str = DEFAULT_RULESET,
        pace: str = "live",
        voice: discord.VoiceChannel | None = None,
        text_only: bool = False,
        timers: str | None = None,
    ) -> None:
        moderator, in_writing = require_moderator(ctx), text_only or pace == "daily"
        chosen = (await named_rules(ctx, ruleset)).file
        aloud = chosen.rules.format.speaking.aloud
        if aloud and in_writing:
            raise Refused("voice_rules")
        if voice and in_writing:
            raise Refused("voice_or_text")
        if timers and pace == "daily":
            raise Refused("no_timers_daily")
        voice = None if in_writing else voice or own_voice_channel(moderator)
        if aloud and voice is None:
            raise Refused("no_voice_channel")
        terms = Terms(
            chosen.ruleset, cast("Pace", pace), voice is not None, ctx.settings.mafia_wins, chosen.house
        )
        hosted, warnings = await self._open(ctx, terms, voice.id if voice else None)
        if pace == "live" and (tempo := TEMPO_CHOICES[timers] if timers else chosen.timers):
            await self.games.run_quietly(hosted, timing.choose_tempo, tempo)
        text = "\n".join([ctx.say("done-lobby"), *warnings])
        await ctx.show(
            MessageSpec(text, rows=((Button(ctx.say("button-alone"), action("alone", hosted.id)),),))
        )

    async def _open(
        self, ctx: Context, terms: Terms, voice_id: int | None, again: Finished | None = None
    ) -> tuple[HostedGame, list[str]]:
        """With the warnings about its voice channel, taken before they would go out by DM."""
        warnings: list[str] = []
        hosted = await open_lobby(
            self.bot,
            own_text_channel(ctx),
            voice_id,
            ctx.language,
            terms,
            ctx.user.id,
            again=again,
            before_seating=lambda opened: warnings.extend(voice_warnings(ctx, opened)),
        )
        return hosted, warnings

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
        await admit(self.bot, hosted, ctx.user, or_line_up=True)
        if ctx.user.id in (line := series.in_line(hosted.evening)):
            await ctx.answer("done-in-line", number=line.index(ctx.user.id) + 1)
            return
        await ctx.update_board()
        await ctx.answer(
            "done-joined-voice" if hosted.voice_id else "done-joined", voice=f"<#{hosted.voice_id}>"
        )

    @app_commands.command()
    @with_context
    async def leave(self, ctx: Context) -> None:
        await self.leave_seat(ctx)

    @handles("leave")
    async def leave_seat(self, ctx: Context) -> None:
        if ctx.user.id in series.in_line(ctx.hosted.evening):
            await self.games.run(ctx.hosted, series.leave_line, ctx.user.id)
            await ctx.answer("done-left-line")
            return
        await self.games.run(ctx.hosted, lobby.leave, ctx.user.id)
        await ctx.answer("done-left")

    @handles("rematch")
    async def rematch(self, ctx: Context) -> None:
        moderator = require_moderator(ctx)
        row = await self.bot.database.games.get(ctx.game_id)
        if row is None or row.guild_id != ctx.require_guild().id:
            raise Refused("game_over")
        last = rebuild(await self.games.history(row.id))
        voice = own_voice_channel(moderator) if row.voice_id else None
        terms = replace(last.terms, mafia_wins=ctx.settings.mafia_wins)
        hosted, warnings = await self._open(
            ctx, terms, voice.id if voice else row.voice_id, Finished(row.id, last)
        )
        offered = await self.bot.house_sets.offered(row.guild_id) if terms.house else []
        if terms.house and (terms.ruleset, terms.house) not in [
            (it.file.ruleset, it.file.house) for it in offered
        ]:
            warnings = [*warnings, ctx.say("house-outdated")]
        done = ctx.say(
            "done-rematch", number=len(hosted.evening.people), total=len(last.people) + len(last.line)
        )
        await ctx.show(MessageSpec("\n".join([done, *warnings])))

    @handles("close_series")
    async def close_series(self, ctx: Context) -> None:
        await close_series(ctx)

    @handles("tempo")
    async def choose_tempo(self, ctx: Context, tempo: str) -> None:
        await self.games.run(await moderated_game(ctx), timing.choose_tempo, cast("Tempo", tempo))
        await report_done(ctx)

    @handles("alone")
    async def play_alone(self, ctx: Context) -> None:
        """Seats the moderator, fills the table with computer players, and starts."""
        hosted = await moderated_game(ctx)
        if any(player.user != ctx.user.id for player in hosted.evening.people):
            raise Refused("not_alone")
        if not hosted.evening.people:
            charge(ctx)
            await admit(self.bot, hosted, require_moderator(ctx))
        names, themes = list(ctx.render.theme.nicknames_in(hosted.language)), theme_options(ctx)

        def fill_and_start(draft: Draft) -> None:
            draft.random.shuffle(names)
            lobby.add_computers(draft, casting.seats_short(draft.evening), names)
            lobby.start(draft, themes)

        await self.games.run(hosted, fill_and_start)
        await ctx.answer("done-alone")
