"""The buttons under a finished game's picture, and the trail of votes. Whoever sees them may press them."""

import asyncio
import io
from typing import cast

import discord

from bot.debrief import reading
from bot.storage import GameRow
from bot.ui import votes
from bot.ui.message_spec import MessageSpec
from bot.ui.wording import Wording
from cogs.support.base import Cog, charge, handles
from cogs.support.context import Context
from engine.flow.state import Evening
from engine.moves import Refused
from locales import Language


async def _game(ctx: Context) -> tuple[Language, GameRow, Evening]:
    games = ctx.bot.database.games
    row = await games.get(ctx.game_id)
    if row and row.guild_id == ctx.require_guild().id:
        evening = await asyncio.to_thread(reading.finished, await games.events(row.id))
        if evening:
            return cast(Language, row.language), row, evening
    raise Refused("story_gone")


async def _show(ctx: Context, page: str, *, cited: bool) -> None:
    number = int(page) if page.isdecimal() else 0
    await ctx.show(await asyncio.to_thread(reading.story_page, *await _game(ctx), number, cited))


class Story(Cog):
    @handles("story")
    async def story(self, ctx: Context, page: str = "") -> None:
        await _show(ctx, page, cited=False)

    @handles("clauses")
    async def clauses(self, ctx: Context, page: str = "") -> None:
        await _show(ctx, page, cited=True)

    @handles("trail")
    async def trail(self, ctx: Context, page: str = "") -> None:
        if ctx.games:
            language, evening = ctx.hosted.language, ctx.hosted.evening
        else:
            language, _, evening = await _game(ctx)
        number = int(page) if page.isdecimal() else None
        await ctx.show(votes.trail_page(Wording.of(language, evening), ctx.game_id, evening, number))

    @handles("script")
    async def script(self, ctx: Context) -> None:
        charge(ctx)
        language, row, evening = await _game(ctx)
        made = await asyncio.to_thread(reading.script_files, language, row, evening)
        files = [discord.File(io.BytesIO(content), name) for name, content in made.items()]
        await ctx.reply(MessageSpec(Wording(language)("debrief-script", game=str(row.shown_number))), files)
