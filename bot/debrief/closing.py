"""What the channel gets when a game is over. Nothing that goes wrong here may hold the game up."""

import asyncio
import io
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import discord

from bot.debrief import picture, telling
from bot.debrief.paging import sheets
from bot.debrief.story import chapters
from bot.games.hosted import Hosted
from bot.ui.scene import Scene
from bot.ui.screen import Screen
from bot.ui.wording import Wording
from engine.script import dump, export

if TYPE_CHECKING:
    from bot.client import Nocturne

# One picture at a time: each takes tens of megabytes, which its thread keeps for the next.
_EASEL = ThreadPoolExecutor(1, "debrief")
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
    return await asyncio.get_running_loop().run_in_executor(_EASEL, _files, game)


def text_file(text: str) -> bytes:
    """Without the mark, phones and Notepad may guess another encoding."""
    return text.encode("utf-8-sig")


def _files(hosted: Hosted) -> list[discord.File]:
    evening, game = hosted.evening, hosted.evening.game
    if game is None or not evening.over:
        return []
    say, names = Wording.of(hosted.language, evening), [player.name for player in evening.players]
    makers: dict[str, Callable[[], bytes]] = {
        "png": lambda: picture.draw(say, game, names),
        "txt": lambda: text_file(telling.whole_story(say, game)),
        "yaml": lambda: dump(export(game, names), as_json=False).encode(),
    }
    files = []
    for suffix, make in makers.items():
        try:
            files.append(discord.File(io.BytesIO(make()), f"game-{hosted.id}.{suffix}"))
        except Exception:
            log.exception("Could not make the %s file of game %d", suffix, hosted.id)
    return files
