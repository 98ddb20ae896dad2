"""`/why`: a player's own part in a finished game."""

import asyncio
import io
from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.debrief.files import text_file
from bot.debrief.why import explain
from bot.games.hosted import Declined
from bot.storage import GameRow
from bot.ui.wording import Wording
from cogs.base import Cog, charge, suggesting, visiting
from cogs.visit import Visit
from engine.flow.state import ABORTED

MOST_OFFERED = 100
_LONGEST_NUMBER = 18


async def _finished(visit: Visit, limit: int) -> list[GameRow]:
    guild_id = visit.guild.id if visit.guild else None
    return await visit.bot.database.games.finished_for_user(visit.user.id, guild_id, limit)


async def _choices(visit: Visit) -> list[tuple[str, str]]:
    return [(_label(visit, row), str(row.id)) for row in await _finished(visit, MOST_OFFERED)]


def _label(visit: Visit, row: GameRow) -> str:
    say = Wording(visit.language, row.ruleset)
    return say(
        "why-choice",
        game=str(row.id),
        date=datetime.fromtimestamp(row.ended_at or 0, UTC).date().isoformat(),
        ruleset=say(f"choice-{row.ruleset}"),
        result=say("debrief-no-result" if row.winner == ABORTED else f"side-{row.winner}"),
    )


async def _chosen(visit: Visit, typed: str | None) -> GameRow:
    if typed is None:
        if last := await _finished(visit, 1):
            return last[0]
        raise Declined("no_finished_game")
    # A phone may send the label that was offered in place of its value.
    number = typed.partition("·")[0].strip("№# ")
    games = visit.bot.database.games
    row = await games.get(int(number)) if number.isdecimal() and len(number) <= _LONGEST_NUMBER else None
    here = row and (visit.guild is None or visit.guild.id == row.guild_id)
    if not row or not here or row.ended_at is None or visit.user.id not in await games.seated(row.id):
        raise Declined("not_your_finished_game")
    return row


class Why(Cog):
    @app_commands.command()
    @app_commands.autocomplete(game=suggesting(_choices))
    @visiting
    async def why(self, visit: Visit, game: str | None = None) -> None:
        charge(visit)
        row = await _chosen(visit, game)
        stored = await self.bot.database.games.events(row.id)
        answer = await asyncio.to_thread(explain, visit.language, row.id, stored, visit.user.id)
        if answer is None:
            raise Declined("not_your_finished_game")
        (*earlier, last), text = answer
        for screen in earlier:
            await visit.reply(screen)
        await visit.reply(
            last, [discord.File(io.BytesIO(text_file(text)), f"why-{row.id}.txt")] if text else []
        )


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Why(bot))
