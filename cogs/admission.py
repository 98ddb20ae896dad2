"""What is checked before anyone gets a seat, in the lobby or as a substitute."""

from contextlib import suppress

import discord

from bot.client import Nocturne
from bot.games.hosted import Declined, Hosted
from bot.runtime import now
from bot.ui.text import escape
from bot.ui.wording import Wording
from cogs.blacklist import expiry
from engine.audience import MODERATOR
from engine.flow import lobby, seating
from engine.flow.draft import Draft
from engine.flow.state import Presence


def presence(game: Hosted, member: discord.Member | None) -> Presence:
    in_voice = member and member.voice and member.voice.channel and member.voice.channel.id == game.voice_id
    return "here" if game.voice_id is None or in_voice else "away"


async def admit(bot: Nocturne, game: Hosted, member: discord.Member, seat: int | None = None) -> None:
    """Seats a member: in the lobby, or with `seat` in another's place."""

    def take_seat(draft: Draft) -> None:
        if seat is None:
            lobby.join(draft, member.id, member.display_name)
        else:
            seating.substitute(draft, seat, member.id, member.display_name)
        seating.note_presence(draft, member.id, presence(game, member))
        if member.guild_permissions.administrator and not draft.rules.spoken:
            draft.announce(MODERATOR, "G3", "administrator", draft.seat_of(member.id))

    if member.bot:
        raise Declined("no_bots")
    bot.games.rehearse(game, take_seat)
    await _check_blacklist(bot, game, member)
    paces = [other.evening.terms.pace for other in bot.games.of_user(member.id)]
    if game.evening.terms.pace == "live" and "live" in paces:
        raise Declined("seated_elsewhere")
    await _test_dms(bot, game, member)
    await bot.games.run(game, take_seat)
    if member.guild.get_member(member.id) is None and game.evening.rules.spoken:
        bot.tasks.start(watch(member.guild, [member.id]))


async def watch(guild: discord.Guild, users: list[int]) -> None:
    """discord.py reports a new nickname only for members whom it already knows."""
    with suppress(TimeoutError):
        await guild.query_members(user_ids=users, limit=100)


async def _check_blacklist(bot: Nocturne, game: Hosted, member: discord.Member) -> None:
    if entry := await bot.database.blacklist.find(game.guild_id, member.id, now()):
        until = expiry(Wording(game.language), entry)
        raise Declined(
            "blacklisted",
            "1.5" if game.evening.rules.spoken else "",
            reason=escape(entry.reason),
            until=until,
        )


async def _test_dms(bot: Nocturne, game: Hosted, member: discord.Member) -> None:
    try:
        channel = bot.get_partial_messageable(await bot.delivery.dm_channel(member.id))
        await channel.send(Wording(game.language)("dm-test", place=f"<#{game.channel_id}>"))
    except discord.HTTPException as error:
        if error.code in (50007, 50278):
            raise Declined("dms_closed", game.evening.rules.clauses.deal) from None
        raise Declined("dm_failed") from None
