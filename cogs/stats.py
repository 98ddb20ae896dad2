"""A server's records, their export, and `/forgetme`."""

import io

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.records import pages, spreadsheet
from bot.runtime import now
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, charge, handles, with_context
from cogs.support.context import Context
from cogs.support.records import RECORDED_RULESETS, no_records, records_wording
from engine.moves import Refused

LATEST_GAMES = 15


class Stats(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RECORDED_RULESETS))
    @with_context
    async def stats(
        self, ctx: Context, member: discord.User | None = None, ruleset: str | None = None
    ) -> None:
        say, who, records = await records_wording(ctx, ruleset), member or ctx.user, self.bot.database.records
        whose = (ctx.require_guild().id, say.ruleset_id, who.id)
        standing = await records.standing(*whose)
        if standing is None:
            raise no_records(say, who)
        counts, changes = await records.counts(*whose), await records.rating_changes(*whose)
        await ctx.reply(pages.stats(say, standing.name, standing, counts, changes))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RECORDED_RULESETS))
    @with_context
    async def history(
        self, ctx: Context, member: discord.User | None = None, ruleset: str | None = None
    ) -> None:
        say, records = await records_wording(ctx, ruleset), self.bot.database.records
        where = (ctx.require_guild().id, say.ruleset_id)
        if member and (played := await records.latest_of(*where, member.id, LATEST_GAMES)):
            seats = await records.seats([record.game_id for record, _ in played])
            await ctx.reply(pages.own_history(say, played[0][1].name, played, seats))
        elif not member and (latest := await records.latest(*where, LATEST_GAMES)):
            seats = await records.seats([record.game_id for record in latest])
            await ctx.reply(pages.guild_history(say, latest, seats))
        else:
            raise no_records(say, member)

    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def export(self, ctx: Context, before: app_commands.Range[int, 1] | None = None) -> None:
        require_moderator(ctx)
        charge(ctx)
        found = await spreadsheet.export(
            self.bot.database.records, ctx.require_guild().id, ctx.language, before or spreadsheet.NEWEST
        )
        if not found.games:
            raise Refused("nothing_to_export")
        text = ctx.say("records-exported", number=found.games)
        if found.more_before:
            text += f" {ctx.say('records-more', game=str(found.more_before))}"
        await ctx.reply(MessageSpec(text), [discord.File(io.BytesIO(found.data), "records.csv")])

    @app_commands.command()
    @with_context
    async def forgetme(self, ctx: Context) -> None:
        say = ctx.say
        yes = Button(say("button-forget"), action("forget", 0), "danger")
        await ctx.reply(
            MessageSpec(say("forget-sure"), rows=((yes, Button(say("button-cancel"), action("cancel", 0))),))
        )

    @handles("forget")
    async def forget(self, ctx: Context) -> None:
        charge(ctx)
        done, say = await self.bot.database.forgetting.forget(ctx.user.id, now()), ctx.say
        self.bot.delivery.series.forget(ctx.user.id)
        lines = [say("forget-done", number=done.games)]
        if done.open_games:
            lines.append(say("forget-later", number=done.open_games))
        if done.bans:
            lines.append(say("forget-bans"))
        await ctx.show(MessageSpec("\n".join(lines)))
