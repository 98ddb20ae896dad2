"""`/why`: a player's own part in a finished game."""

import asyncio
import io
from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.debrief.files import text_file
from bot.debrief.why import explain
from bot.storage import GameRow
from bot.ui.text import unescape
from bot.ui.wording import Wording
from cogs.support.base import Cog, charge, suggesting, with_context
from cogs.support.context import Context
from cogs.support.game_numbers import choice_value, typed_game
from cogs.support.records import ladder_wording
from engine.flow.state import ABORTED
from engine.moves import Refused

MOST_OFFERED = 100


async def _finished(ctx: Context, limit: int) -> list[GameRow]:
    guild_id = ctx.guild.id if ctx.guild else None
    return await ctx.bot.database.games.finished_for_user(ctx.user.id, guild_id, limit)


async def _choices(ctx: Context) -> list[tuple[str, str]]:
    rows = await _finished(ctx, MOST_OFFERED)
    says = {it: await ladder_wording(ctx, *it) for it in {(row.guild_id, row.ruleset) for row in rows}}
    return [(unescape(_label(says[row.guild_id, row.ruleset], row)), choice_value(ctx, row)) for row in rows]


def _label(say: Wording, row: GameRow) -> str:
    return say(
        "why-choice",
        game=str(row.shown_number),
        date=datetime.fromtimestamp(row.ended_at or 0, UTC).date().isoformat(),
        ruleset=say(f"choice-{row.ruleset}"),
        result=say("debrief-no-result" if row.winner == ABORTED else f"side-{row.winner}"),
    )


async def _chosen(ctx: Context, typed: str | None) -> GameRow:
    if typed is None:
        if last := await _finished(ctx, 1):
            return last[0]
        raise Refused("no_finished_game")
    row = await typed_game(ctx, typed)
    if not row or row.ended_at is None or ctx.user.id not in await ctx.bot.database.games.seated(row.id):
        raise Refused("not_your_finished_game")
    return row


class Why(Cog):
    @app_commands.command()
    @app_commands.autocomplete(game=suggesting(_choices))
    @with_context
    async def why(self, ctx: Context, game: str | None = None) -> None:
        charge(ctx)
        row = await _chosen(ctx, game)
        stored = await self.bot.database.games.events(row.id)
        answer = await asyncio.to_thread(explain, ctx.language, row.shown_number, stored, ctx.user.id)
        if answer is None:
            raise Refused("not_your_finished_game")
        (*earlier, last), text = answer
        for spec in earlier:
            await ctx.reply(spec)
        await ctx.reply(
            last, [discord.File(io.BytesIO(text_file(text)), f"why-{row.shown_number}.txt")] if text else []
        )
