"""The graveyard's menu: entering and leaving its chat, and guessing the mafia."""

import discord

from bot.ui.graveyard import menu
from bot.ui.message_spec import MessageSpec
from cogs.support.admission import check_blacklist
from cogs.support.base import Cog, handles
from cogs.support.context import Context
from cogs.support.graveyard import charge_chat, expect_graveyard
from engine.flow import graveyard, guesses
from engine.moves import Refused


class Graveyard(Cog):
    @handles("graveyard")
    async def show(self, ctx: Context) -> None:
        expect_graveyard(ctx)
        if graveyard.standing(ctx.hosted.evening, ctx.user.id) == "living":
            await ctx.reply(MessageSpec(f"👻 {ctx.say('refusal-graveyard_living')}"))
        else:
            await ctx.show(menu(ctx.render, ctx.user.id))

    @handles("graveyard_enter")
    async def enter(self, ctx: Context) -> None:
        hosted, user = ctx.hosted, ctx.user
        expect_graveyard(ctx)
        self.games.rehearse(hosted, graveyard.enter, user.id, user.display_name)
        if not graveyard.is_inside(hosted.evening, user.id):
            await self._admit_spectator(ctx)
            charge_chat(ctx)
            await self._test_dms(ctx)
            await self.games.run(hosted, graveyard.enter, user.id, user.display_name)
        await self.show(ctx)

    @handles("graveyard_leave")
    async def leave(self, ctx: Context) -> None:
        await self.games.run(ctx.hosted, graveyard.leave, ctx.user.id)
        await self.show(ctx)

    @handles("guess")
    async def guess(self, ctx: Context) -> None:
        expect_graveyard(ctx)
        await self._admit_spectator(ctx)
        user, sign, seat = ctx.user, ctx.values[0][0], int(ctx.values[0][1:])
        await self.games.run(ctx.hosted, guesses.guess, user.id, user.display_name, seat, sign == "+")
        await self.show(ctx)

    async def _admit_spectator(self, ctx: Context) -> None:
        if ctx.hosted.evening.seat_of(ctx.user.id) is None:
            await check_blacklist(self.bot, ctx.hosted, ctx.user)

    async def _test_dms(self, ctx: Context) -> None:
        """Before entering, which cannot be taken back."""
        if ctx.guild is None:
            return
        text = ctx.say("graveyard-dm-test", place=ctx.render.place)
        if failure := await self.bot.delivery.dms.test(ctx.user.id, text):
            raise Refused("graveyard_dms_closed" if failure == "closed" else "dm_failed")

    @Cog.listener()
    async def on_raw_member_remove(self, payload: discord.RawMemberRemoveEvent) -> None:
        for hosted in self.games.with_graveyard_visitor(payload.user.id):
            if hosted.guild_id == payload.guild_id:
                await self.games.run_quietly(hosted, graveyard.leave, payload.user.id)
