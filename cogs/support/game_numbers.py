"""Reading the number of a game as someone typed it. Each server numbers its own games."""

from bot.storage import GameRow
from cogs.support.context import Context
from engine.moves import Refused

_LONGEST_NUMBER = 18


def choice_value(ctx: Context, row: GameRow) -> str:
    """For autocomplete. In a DM a number alone may fit games on several servers."""
    return str(row.shown_number) if ctx.guild else f"{row.shown_number}/{row.guild_id}"


async def typed_game(ctx: Context, typed: str) -> GameRow | None:
    """On a server, its game with that number. In a DM, the one in which the user had a seat."""
    # A phone may send the label that was offered in place of its value.
    number, _, server = typed.partition("·")[0].strip("№# ").partition("/")
    if not number.isdecimal() or len(number) > _LONGEST_NUMBER:
        return None
    games = ctx.bot.database.games
    if ctx.guild:
        return next(iter(await games.numbered(int(number), ctx.guild.id)), None)
    found = await games.numbered(int(number), None, ctx.user.id)
    if server:
        found = [row for row in found if str(row.guild_id) == server]
    else:  # a game that goes by its id keeps that number everywhere
        found = [row for row in found if row.number is None] or found
    if len(found) > 1:
        raise Refused("number_on_several_servers")
    return next(iter(found), None)
