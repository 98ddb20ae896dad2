"""The blacklist (1.5, 4.3): who may not take a seat on this server."""

import discord
from discord import app_commands

from bot.runtime import now
from bot.storage import BlacklistEntry
from bot.ui import panel
from bot.ui.text import escape
from bot.ui.wording import Wording
from cogs.support.admission import expiry
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, with_context
from cogs.support.context import Context
from engine.flow import lobby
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
        moderator, guild_id = require_moderator(ctx), ctx.server.id
        entry = BlacklistEntry(guild_id, member.id, reason, moderator.id, days and now() + days * DAY, now())
        await self.bot.database.blacklist.add(guild_id, member.id, reason, moderator.id, entry.until, now())
        await ctx.answer("done-blacklisted", entry=_line(ctx.say, entry))
        for hosted in self.games.in_guild(guild_id):
            seat, state = hosted.evening.seat_of(member.id), hosted.evening.game
            if seat is not None and state is None:
                await self.games.run_quietly(hosted, lobby.kick, member.id)
            elif seat is not None and state and seat in state.living:
                render = self.bot.delivery.rendering.context(hosted)
                question = render.say("sure-remove", name=render.say.name(seat))
                await ctx.reply(panel.are_you_sure(render, question, "removed", seat))

    @group.command()
    @with_context
    async def pardon(self, ctx: Context, member: discord.User) -> None:
        require_moderator(ctx)
        if not await self.bot.database.blacklist.pardon(ctx.server.id, member.id):
            raise Refused("not_blacklisted")
        await ctx.answer("done-pardoned", member=member.mention)

    @group.command(name="list")
    @with_context
    async def show(self, ctx: Context) -> None:
        require_moderator(ctx)
        entries = await self.bot.database.blacklist.entries(ctx.server.id, now())
        heading = ctx.say("blacklist-title", number=len(entries))
        await ctx.answer_lines([heading, *(_line(ctx.say, entry) for entry in entries[-MOST_LISTED:])])
