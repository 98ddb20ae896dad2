"""What the channel gets when a game is over. Nothing that goes wrong here may hold the game up."""

import io
import logging

import discord

from bot.debrief.files import SUFFIXES, make_file
from bot.debrief.paging import embeds
from bot.debrief.story import chapters
from bot.games.hosted import HostedGame
from bot.runtime.pool import Pool
from bot.ui.message_spec import MessageSpec
from bot.ui.render_context import RenderContext

SECONDS_FOR_A_FILE = 60
log = logging.getLogger(__name__)


def debrief_specs(render: RenderContext) -> list[MessageSpec]:
    say, game, number = render.say, render.game, render.hosted.shown_number
    try:
        if not game.turn:
            return []  # it ended before the first night
        story, _ = embeds(say, say("debrief-title", game=str(number)), chapters(game))
        return [*story, MessageSpec(say("debrief-files", game=str(number)), with_debrief_files=True)]
    except Exception:
        log.exception("Could not tell the story of game %d", number)
        return []


async def debrief_files(pool: Pool, guild: discord.Guild | None, hosted: HostedGame) -> list[discord.File]:
    channel = guild.get_channel_or_thread(hosted.channel_id) if guild else None
    if channel and not channel.permissions_for(channel.guild.me).attach_files:
        return []
    if hosted.evening.game is None or not hosted.evening.over:
        return []
    files = []
    for suffix in SUFFIXES:
        try:
            content = await pool.run(
                make_file, suffix, hosted.language, hosted.evening, seconds=SECONDS_FOR_A_FILE
            )
        except Exception:
            log.exception("Could not make the %s file of game %d", suffix, hosted.id)
        else:
            files.append(discord.File(io.BytesIO(content), f"game-{hosted.shown_number}.{suffix}"))
    return files
