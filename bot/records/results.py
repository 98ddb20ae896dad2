"""Counting a finished game."""

from typing import TYPE_CHECKING

from bot.games.hosted import Hosted

if TYPE_CHECKING:
    from bot.client import Nocturne


async def record_result(bot: "Nocturne", game: Hosted) -> None:
    """Called before a game is closed, and again if the bot stopped in between."""
