"""What the channel gets when a game is over."""

from typing import TYPE_CHECKING

import discord

from bot.games.hosted import Hosted
from bot.ui.scene import Scene
from bot.ui.screen import Screen

if TYPE_CHECKING:
    from bot.client import Nocturne


def debrief_screens(scene: Scene) -> list[Screen]:
    return []


async def debrief_files(bot: "Nocturne", game: Hosted) -> list[discord.File]:
    return []
