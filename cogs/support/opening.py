"""Opening a lobby and seating people in it, with or without an interaction."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.client import Nocturne
from bot.delivery.nicknames import may_rename
from bot.games.hosted import HostedGame
from bot.ui.wording import Wording
from cogs.support.admission import admit, presence
from cogs.support.channel_checks import check_place
from engine.flow import series
from engine.flow.evolve import rebuild
from engine.flow.state import Evening, Terms
from engine.moves import Refused
from locales import Language


class Finished(NamedTuple):
    id: int
    evening: Evening


async def open_lobby(
    bot: Nocturne,
    text: discord.TextChannel | discord.VoiceChannel,
    voice_id: int | None,
    language: Language,
    terms: Terms,
    moderator: int,
    users: Iterable[int] = (),
    again: Finished | None = None,
    before_seating: Callable[[HostedGame], object] = lambda _: None,
) -> HostedGame:
    """Raises `Refused` if no game can be hosted there. Of `users`, those who `seat_all` can are seated.

    A live game takes over the score and the line of the series that waits in its channel. A game that is
    played `again` gives its table too, and within its own series its theme and nicknames.
    """
    check_place(Wording(language), text, terms.rules, voice_id)
    guild = text.guild
    going_on = bot.delivery.series.going_on(guild.id, text.id) if terms.pace == "live" else nullcontext()
    async with going_on as latest:
        tally, known = None, [it.user for it in again.evening.people] if again else []
        if latest:
            before = rebuild(await bot.games.history(latest.id))  # without those who were forgotten since
            tally = replace(series.tally(before), first_game=before.tally.first_game or latest.id)
            known += series.in_line(before)
        known += series.in_line(again.evening) if again else []
        hosted = await bot.games.open(guild.id, text.id, voice_id, language, terms, moderator, tally)
        before_seating(hosted)
        await seat_all(bot, hosted, guild, dict.fromkeys(known), test_dms=False)
        await seat_all(bot, hosted, guild, users)
        if again:
            await bot.games.run_quietly(hosted, series.set_table, again.evening)
        if again and tally and again.id >= tally.first_game:
            await _keep_theme(bot, hosted, guild, again.evening)
    return hosted


async def _keep_theme(bot: Nocturne, hosted: HostedGame, guild: discord.Guild, last: Evening) -> None:
    names = bot.delivery.reconciler(guild.id).nicknames
    members = [member for it in hosted.evening.people if (member := guild.get_member(it.user))]
    renamable = {it.id for it in members if may_rename(it)}
    still_named = {it.id for it in members if names.is_borrowed(it)}
    await bot.games.run_quietly(hosted, series.keep_theme, last, renamable, still_named)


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
