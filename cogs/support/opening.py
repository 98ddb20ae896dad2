"""Opening a lobby and seating people in it, with or without an interaction."""

from collections.abc import Iterable

import discord

from bot.client import Nocturne
from bot.games.hosted import HostedGame
from bot.ui.wording import Wording
from cogs.support.admission import admit, presence
from cogs.support.channel_checks import check_place
from engine.flow.state import Terms
from engine.moves import Refused
from locales import Language


async def open_lobby(
    bot: Nocturne,
    text: discord.TextChannel | discord.VoiceChannel,
    voice_id: int | None,
    language: Language,
    terms: Terms,
    moderator: int,
    users: Iterable[int] = (),
) -> HostedGame:
    """Raises `Refused` if no game can be hosted there. Of `users`, those who `seat_all` can are seated."""
    check_place(Wording(language), text, terms.rules, voice_id)
    hosted = await bot.games.open(text.guild.id, text.id, voice_id, language, terms, moderator)
    await seat_all(bot, hosted, text.guild, users)
    return hosted


async def seat_all(
    bot: Nocturne, hosted: HostedGame, guild: discord.Guild, users: Iterable[int], *, test_dms: bool = True
) -> None:
    """Passes over whoever may not sit down, and in a voice game whoever is not in its channel."""
    for user in users:
        try:
            member = guild.get_member(user)  # everyone in voice is known
            if member is None and hosted.voice_id is None:
                member = await guild.fetch_member(user)
            if member and presence(hosted, member) == "here":
                await admit(bot, hosted, member, test_dms=test_dms)
        except (Refused, discord.HTTPException):
            continue
