"""What the channel gets when a game is over. Nothing that goes wrong here may hold the game up."""

import io
import logging

import discord

from bot.debrief import telling
from bot.debrief.files import SUFFIXES, make_file
from bot.debrief.highlights import turning_points
from bot.debrief.reading import story_button
from bot.debrief.story import chapters
from bot.games.hosted import HostedGame
from bot.runtime.pool import Pool
from bot.ui.message_spec import EmbedSpec, MessageSpec
from bot.ui.render_context import RenderContext
from bot.ui.text import shorten

SECONDS_FOR_A_FILE = 60
_LONGEST_POINT = 1200  # three fit an embed
log = logging.getLogger(__name__)


def debrief_specs(render: RenderContext) -> list[MessageSpec]:
    say, game, number = render.say, render.game, render.hosted.shown_number
    try:
        if not game.turn:
            return []  # it ended before the first night
        points = (
            f"**{telling.heading(say, turn)}**\n{shorten(telling.line(say, entry), _LONGEST_POINT)}"
            for turn, entry in turning_points(game, chapters(game))
        )
        text = "\n\n".join(points) or say("debrief-nobody-died")
        buttons = (
            story_button(say, render.hosted.id, "story"),
            story_button(say, render.hosted.id, "clauses", cited=True),
            render.button("script"),
        )
        embed = EmbedSpec(
            render.titled(say("debrief-points", game=str(number))), text, footer=say("debrief-own-part")
        )
        return [MessageSpec(embed=embed, rows=(buttons,), with_picture=True)]
    except Exception:
        log.exception("Could not tell the story of game %d", number)
        return []


async def debrief_files(
    pool: Pool, guild: discord.Guild | None, hosted: HostedGame, *, only_picture: bool = False
) -> list[discord.File]:
    channel = guild.get_channel_or_thread(hosted.channel_id) if guild else None
    if channel and not channel.permissions_for(channel.guild.me).attach_files:
        return []
    if hosted.evening.game is None or not hosted.evening.over:
        return []
    files = []
    for suffix in ("png",) if only_picture else SUFFIXES:
        try:
            content = await pool.run(
                make_file, suffix, hosted.language, hosted.evening, seconds=SECONDS_FOR_A_FILE
            )
        except Exception:
            log.exception("Could not make the %s file of game %d", suffix, hosted.id)
        else:
            files.append(discord.File(io.BytesIO(content), f"game-{hosted.shown_number}.{suffix}"))
    return files
