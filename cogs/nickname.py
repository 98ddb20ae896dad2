"""Taking a nickname through the bot. It is answered at once, and set when Discord's limit allows."""

import discord
from discord import app_commands

from bot.delivery.nicknames import may_rename
from cogs.support.base import Cog, charge, handles, with_context
from cogs.support.context import Context
from engine.flow import nicknames
from engine.flow.draft import Draft
from engine.flow.names import NAME_LIMIT, visible, with_seat, without_seat


class Nickname(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def nickname(self, ctx: Context, name: str | None = None) -> None:
        await self._take(ctx, name)

    @handles("any_nickname")
    async def take_any(self, ctx: Context) -> None:
        await self._take(ctx, None)

    @handles("own_nickname")
    async def ask_for_own(self, ctx: Context) -> None:
        say, action = ctx.render.say, ctx.render.action("nicknamed")
        await ctx.ask(say("form-nickname"), action, say("form-nickname.field"), NAME_LIMIT)

    @handles("nicknamed")
    async def take_own(self, ctx: Context) -> None:
        await self._take(ctx, ctx.values[0])

    async def _take(self, ctx: Context, typed: str | None) -> None:
        hosted, member = ctx.hosted, ctx.user
        assert isinstance(member, discord.Member)
        charge(ctx)
        renames = self.bot.delivery.reconciler(hosted.guild_id).nicknames
        themes = [it.nicknames_in(hosted.language) for it in (ctx.render.theme, self.bot.themes.neutral())]
        name = ""

        def take(draft: Draft) -> None:
            nonlocal name
            player = draft.evening.players[draft.seat_of(member.id)]
            if typed is not None:
                name = without_seat(visible(typed[:200]))
            elif (
                player.assigned
                and not nicknames.fault(draft.evening, player)
                and renames.waiting(member.guild)
            ):
                name = player.name  # another draw would lengthen everybody's wait
            else:
                name = nicknames.draw(draft, themes)
            nicknames.take(draft, member.id, name)

        if may_rename(member):
            await self.games.run(hosted, take)
            await ctx.answer("done-nickname", name=ctx.say.quote(name))
            return
        # The owner, and those above the bot, rename themselves. Each press looks at their name again.
        await renames.notice(hosted, member)
        seat = hosted.evening.seat_of(member.id)
        if seat is not None and not nicknames.fault(hosted.evening, player := hosted.evening.players[seat]):
            await ctx.answer("done-nickname", name=ctx.say.quote(player.name))
            return
        if typed is None and not nicknames.can_draw(hosted.evening):
            await ctx.answer("rename-yourself-freely")
            return
        self.games.rehearse(hosted, take)
        await ctx.answer("rename-yourself", name=ctx.say.quote(with_seat(seat or 0, name)))
