"""Seasons, and the leaderboard of a season or of all time."""

import io
import logging
from dataclasses import replace

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.records import honours, pages, picture
from bot.runtime import now
from bot.runtime.pool import WorkerFailed
from bot.storage.records import Standing
from bot.storage.seasons import Season
from bot.ui.actions import action
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec
from bot.ui.wording import Wording
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, charge, handles, suggesting, with_context
from cogs.support.channel_checks import missing_permissions, own_text_channel
from cogs.support.context import Context
from cogs.support.records import RECORDED_RULESETS, no_records, records_wording
from engine.flow.names import visible
from engine.moves import Refused

LEADERS = 20
LONGEST_NAME = 40
_PODIUM = 3
_ALL_TIME = "0"
_SECONDS_TO_DRAW = 60
_POSTING = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
log = logging.getLogger(__name__)


async def _tables(ctx: Context) -> list[tuple[str, str]]:
    seasons = await ctx.bot.database.seasons.on_guild(ctx.require_guild().id)
    return [(pages.table_name(ctx.say, it), str(it.number if it else _ALL_TIME)) for it in (None, *seasons)]


async def _season(ctx: Context, typed: str) -> Season | None:
    """By its number, its name or its label. None is the all-time table."""
    wanted = typed.strip().casefold()
    if wanted in (_ALL_TIME, "all", pages.table_name(ctx.say, None).casefold()):
        return None
    for it in await ctx.bot.database.seasons.on_guild(ctx.require_guild().id):
        if wanted in (str(it.number), it.name.casefold(), pages.table_name(ctx.say, it).casefold()):
            return it
    raise Refused("unknown_season")


def _channel_to_post_in(ctx: Context) -> discord.TextChannel | discord.VoiceChannel:
    channel = own_text_channel(ctx)
    if missing := missing_permissions(ctx.say, _POSTING, channel.permissions_for(ctx.require_guild().me)):
        raise Refused("missing_permissions", missing=f"- {channel.mention}: {missing}")
    return channel


class Seasons(Cog):
    group = app_commands.Group(name="season", description="…", guild_only=True)

    @group.command()
    @with_context
    async def start(self, ctx: Context, name: app_commands.Range[str, 1, LONGEST_NAME] | None = None) -> None:
        require_moderator(ctx)
        plain = " ".join(visible(name or "").split())
        season = await self.bot.database.seasons.start(ctx.require_guild().id, plain, now())
        if season is None:
            raise Refused("season_open")
        await ctx.answer("season-started", name=ctx.say.quote(pages.table_name(ctx.say, season)))

    @group.command(name="close")
    @with_context
    async def ask_to_close(self, ctx: Context) -> None:
        require_moderator(ctx)
        season, say = await self.bot.database.seasons.current(ctx.require_guild().id), ctx.say
        if season is None:
            raise Refused("no_season")
        yes = Button(say("button-close_season"), action("close_season", 0, season.number), "danger")
        question = say("season-sure", name=say.quote(pages.table_name(say, season)))
        await ctx.reply(
            MessageSpec(question, rows=((yes, Button(say("button-cancel"), action("cancel", 0))),))
        )

    @handles("close_season")
    async def close(self, ctx: Context, number: str) -> None:
        require_moderator(ctx)
        channel, season, store = (
            _channel_to_post_in(ctx),
            await _season(ctx, number),
            self.bot.database.seasons,
        )
        if season is None or not await store.close(season, now()):
            raise Refused("season_closed")
        season = replace(season, ended_at=now())
        if not (games := await store.games(season)):
            await ctx.answer("season-closed-empty")
            return
        await self._post(ctx, channel, await records_wording(ctx, next(iter(games))), season)
        await ctx.answer("season-closed")

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RECORDED_RULESETS))
    @app_commands.autocomplete(season=suggesting(_tables))
    @with_context
    async def leaderboard(self, ctx: Context, ruleset: str | None = None, season: str | None = None) -> None:
        store = self.bot.database.seasons
        chosen = await _season(ctx, season) if season else await store.current(ctx.require_guild().id)
        games = await store.games(chosen) if chosen else {}
        say = await records_wording(ctx, ruleset)
        if not ruleset and games and say.ruleset_id not in games:
            say = await records_wording(ctx, next(iter(games)))
        if not season and say.ruleset_id not in games:
            chosen = None
        await self.show_table(ctx, say.ruleset_id, str(chosen.number if chosen else _ALL_TIME))

    @handles("table")
    async def show_table(self, ctx: Context, ruleset: str, number: str) -> None:
        say, season = await records_wording(ctx, ruleset), await _season(ctx, number)
        leaders = await self._leaders(ctx, say, season)
        if not leaders:
            raise Refused("no_games_in_season") if season else no_records(say)
        sides = {} if season else await self.bot.database.records.experience(ctx.require_guild().id, ruleset)
        buttons = [Button(say("button-post_table"), action("post_table", 0, ruleset, number))]
        if season:
            buttons.append(Button(pages.table_name(say, None), action("table", 0, ruleset, _ALL_TIME)))
        await ctx.show(replace(pages.leaderboard(say, leaders, sides, season), rows=(tuple(buttons),)))
        if season and season.ended_at:
            await ctx.reply(MessageSpec(embed=await self._season_end(say, season)))

    @handles("post_table")
    async def post_table(self, ctx: Context, ruleset: str, number: str) -> None:
        require_moderator(ctx)
        charge(ctx)
        say, season = await records_wording(ctx, ruleset), await _season(ctx, number)
        await self._post(ctx, _channel_to_post_in(ctx), say, season)
        await ctx.answer("table-posted")

    async def _leaders(self, ctx: Context, say: Wording, season: Season | None) -> list[Standing]:
        if season:
            return (await self.bot.database.seasons.leaders(season, say.ruleset_id))[:LEADERS]
        return await self.bot.database.records.leaders(ctx.require_guild().id, say.ruleset_id, LEADERS)

    async def _season_end(self, say: Wording, season: Season) -> EmbedSpec:
        return pages.season_end(say, season, await honours.of_season(self.bot.database.seasons, season))

    async def _post(
        self, ctx: Context, channel: discord.abc.Messageable, say: Wording, season: Season | None
    ) -> None:
        """One message. The picture's description has every name, even in letters that its font lacks."""
        leaders = (await self._leaders(ctx, say, season))[: picture.ROWS]
        png = await self._draw(say, pages.table_name(say, season), leaders)
        if season and season.ended_at:
            spec = MessageSpec(embed=await self._season_end(say, season))
        else:
            spec = pages.leaderboard(say, leaders[:_PODIUM] if png else leaders, {}, season)
        arguments = spec.arguments()
        if png:
            about = ", ".join(
                f"{place}. {it.name} {it.skill.points}" for place, it in honours.placed(leaders)
            )
            arguments["file"] = discord.File(io.BytesIO(png), "leaderboard.png", description=about)
        await channel.send(**arguments, nonce=f"t{ctx.interaction.id}")

    async def _draw(self, say: Wording, title: str, leaders: list[Standing]) -> bytes | None:
        table = (say.language, title, say(f"choice-{say.ruleset_id}"), honours.placed(leaders))
        try:
            return await self.bot.runtime.pool.run(picture.draw, *table, seconds=_SECONDS_TO_DRAW)
        except WorkerFailed as error:
            log.warning("A leaderboard goes without its picture: %s", error)
            return None
