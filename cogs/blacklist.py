"""The blacklist (1.5, 4.3): who may not take a seat on this server."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.runtime import now
from bot.storage import BlacklistEntry
from bot.ui import removal
from bot.ui.render_context import RenderContext
from bot.ui.text import escape
from bot.ui.wording import Wording
from cogs.support.admission import expiry
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, with_context
from cogs.support.context import Context
from engine.flow import conduct, lobby
from engine.moves import Refused

DAY = 24 * 3600
MOST_LISTED = 60


def _line(say: Wording, entry: BlacklistEntry) -> str:
    return f"<@{entry.user_id}> — {escape(entry.reason)} ({expiry(say, entry)})"


class Blacklist(Cog):
    group = app_commands.Group(name="blacklist", description="…", guild_only=True)

    @group.command()
    @with_context
    async def add(
        self,
        ctx: Context,
        member: discord.User,
        reason: app_commands.Range[str, 1, 200],
        days: app_commands.Range[int, 1, 3650] | None = None,
    ) -> None:
        moderator, guild_id = require_moderator(ctx), ctx.require_guild().id
        entry = BlacklistEntry(guild_id, member.id, reason, moderator.id, days and now() + days * DAY, now())
        await self.bot.database.blacklist.add(guild_id, member.id, reason, moderator.id, entry.until, now())
        await ctx.answer("done-blacklisted", entry=_line(ctx.say, entry))
        for hosted in self.games.in_guild(guild_id):
            seat = hosted.evening.seat_of(member.id)
            if seat is None or hosted.evening.over:
                continue
            render = self.bot.delivery.rendering.context(hosted)
            if hosted.evening.game is None:
                await self.games.run_quietly(hosted, lobby.kick, member.id)
            elif conduct.reasons_to_remove(hosted.evening, seat):
                await ctx.reply(removal.question(render, seat, ("conduct",)))
            await self._notify_player(render, entry)

    async def _notify_player(self, render: RenderContext, entry: BlacklistEntry) -> None:
        say = render.say
        text = say(
            "dm-blacklisted", place=render.place, reason=escape(entry.reason), expiry=expiry(say, entry)
        )
        with suppress(discord.HTTPException):  # with closed DMs, they learn it when they next try to join
            channel = self.bot.get_partial_messageable(await self.bot.delivery.dms.open(entry.user_id))
            await channel.send(text)

    @group.command()
    @with_context
    async def pardon(self, ctx: Context, member: discord.User) -> None:
        require_moderator(ctx)
        if not await self.bot.database.blacklist.pardon(ctx.require_guild().id, member.id):
            raise Refused("not_blacklisted")
        await ctx.answer("done-pardoned", member=member.mention)

    @group.command(name="list")
    @with_context
    async def show(self, ctx: Context) -> None:
        require_moderator(ctx)
        entries = await self.bot.database.blacklist.entries(ctx.require_guild().id, now())
        heading = ctx.say("blacklist-title", number=len(entries))
        await ctx.answer_lines([heading, *(_line(ctx.say, entry) for entry in entries[-MOST_LISTED:])])
