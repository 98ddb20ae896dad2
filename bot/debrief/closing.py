"""What the channel gets when a game is over. Nothing that goes wrong here may hold the game up."""

import io
import logging
from typing import TYPE_CHECKING

import discord

from bot.debrief.paging import sheets
from bot.debrief.story import chapters
from bot.games.hosted import Hosted
from bot.ui.scene import Scene
from bot.ui.screen import Screen

if TYPE_CHECKING:
    from bot.client import Nocturne

log = logging.getLogger(__name__)


def debrief_screens(scene: Scene) -> list[Screen]:
    say, game, number = scene.say, scene.game, scene.hosted.id
    try:
        if not game.turn:
            return []  # it ended before the first night
        story, _ = sheets(say, say("debrief-title", game=str(number)), chapters(game))
        return [*story, Screen(say("debrief-files", game=str(number)), with_debrief_files=True)]
    except Exception:
        log.exception("Could not tell the story of game %d", number)
        return []


async def debrief_files(bot: "Nocturne", game: Hosted) -> list[discord.File]:
    guild = bot.get_guild(game.guild_id)
    channel = guild.get_channel_or_thread(game.channel_id) if guild else None
    if channel and not channel.permissions_for(channel.guild.me).attach_files:
        return []
    files = await bot.delivery.easel.files(game, busy=bot.games.crowded)
    return [
        discord.File(io.BytesIO(content), f"game-{game.id}.{suffix}")
        for suffix, content in files.items()
        if content is not None
    ]
