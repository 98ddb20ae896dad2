"""The table's vote for its best player. The leader is shown on the game's ending, and nothing is posted."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.client import Nocturne
from bot.records.honours import best_players
from bot.runtime import now
from bot.storage.records import Result
from bot.ui.actions import action
from bot.ui.message_spec import MessageSpec, Option, selects
from bot.ui.text import isolated, shorten
from bot.ui.wording import NAMELESS
from cogs.support.base import Cog, charge, handles
from cogs.support.context import Context
from engine.moves import Refused

OPEN_SECONDS = 3600  # Discord limits the edits of a message that is older
_MARK = "⭐"
_LONGEST_LINE = 150


def _label(seat: Result) -> str:
    return f"{seat.seat + 1}. {isolated(seat.name) or NAMELESS}"


class BestPlayer(Cog):
    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def _table(self, ctx: Context) -> tuple[Result, list[Result]]:
        """The user's seat, and all the seats."""
        played = await self.bot.database.records.seats([ctx.game_id])
        own = next((it for _, it in played if it.user_id == ctx.user.id), None)
        if own is None or played[0][0].guild_id != ctx.require_guild().id:
            raise Refused("not_at_that_table")
        if now() > played[0][0].ended_at + OPEN_SECONDS:
            raise Refused("best_vote_closed")
        return own, [it for _, it in played]

    @handles("best_player")
    async def offer(self, ctx: Context) -> None:
        own, seats = await self._table(ctx)
        assert ctx.interaction.message
        options = [Option(_label(it), str(it.seat)) for it in seats if it.user_id and it != own]
        vote = action("best_vote", ctx.game_id, ctx.interaction.message.id)
        await ctx.reply(MessageSpec(ctx.say("best-ask"), rows=selects(ctx.say("best-pick"), vote, options)))

    @handles("best_vote")
    async def vote(self, ctx: Context, ending_id: str) -> None:
        charge(ctx)
        async with self._locks.setdefault(ctx.game_id, asyncio.Lock()):
            own, seats = await self._table(ctx)
            chosen = next((it for it in seats if [str(it.seat)] == ctx.values and it != own), None)
            if chosen is None:
                raise Refused("moved_on")
            await self.bot.database.records.vote_for_best(ctx.game_id, own.seat, chosen.seat)
            await ctx.answer("best-voted", name=ctx.say.quote(chosen.name))
            with suppress(discord.HTTPException):  # the vote stands, and the next one shows it
                await self._show_leaders(ctx, int(ending_id))

    async def _show_leaders(self, ctx: Context, ending_id: int) -> None:
        _, seats = await self._table(ctx)
        best = best_players(seats)
        line = f"{_MARK} {ctx.say('best-leads', count=len(best), names=', '.join(map(_label, best)))}"
        channel = self.bot.get_partial_messageable(ctx.interaction.channel_id or 0)
        ending = await channel.fetch_message(ending_id)
        for embed in ending.embeds[:1]:
            shown = (embed.footer.text or "").splitlines()
            lines = [*(it for it in shown if not it.startswith(_MARK)), shorten(line, _LONGEST_LINE)]
            if lines != shown:
                await ending.edit(embed=embed.set_footer(text="\n".join(lines)))
