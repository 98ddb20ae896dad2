"""What is checked before anyone gets a seat, in the lobby or as a substitute."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.client import Nocturne
from bot.games.hosted import HostedGame
from bot.runtime import now
from bot.runtime.tasks import Worker
from bot.storage import BlacklistEntry
from bot.ui.message_spec import read_spec
from bot.ui.text import escape
from bot.ui.wording import Wording
from engine.audience import MODERATOR
from engine.flow import lobby, seating, series
from engine.flow.draft import Draft
from engine.flow.state import Presence
from engine.moves import Refused


def presence(hosted: HostedGame, member: discord.Member | None) -> Presence:
    in_voice = member and member.voice and member.voice.channel and member.voice.channel.id == hosted.voice_id
    return "here" if hosted.voice_id is None or in_voice else "away"


async def admit(
    bot: Nocturne,
    hosted: HostedGame,
    member: discord.Member,
    seat: int | None = None,
    *,
    test_dms: bool = True,
    or_line_up: bool = False,
) -> None:
    """Seats a member: in the lobby, or with `seat` in another's place. Or, after the deal, in the line."""

    def take_seat(draft: Draft, earlier_talk: Sequence[str] = ()) -> None:
        name = bot.delivery.reconciler(hosted.guild_id).nicknames.own_name(member)
        if or_line_up and draft.evening.game:
            series.line_up(draft, member.id, name)
            return
        if seat is None:
            lobby.join(draft, member.id, name)
        else:
            seating.substitute(draft, seat, member.id, name, earlier_talk)
        seating.note_presence(draft, member.id, presence(hosted, member))
        if member.guild_permissions.administrator and not draft.rules.format.speaking.aloud:
            draft.announce(MODERATOR, draft.rules.clauses.dead, "administrator", draft.seat_of(member.id))

    if member.bot:
        raise Refused("no_bots")
    bot.games.rehearse(hosted, take_seat)
    await check_blacklist(bot, hosted, member)
    paces = [other.evening.terms.pace for other in bot.games.of_user(member.id)]
    if hosted.evening.terms.pace == "live" and "live" in paces:
        raise Refused("seated_elsewhere")
    if test_dms:
        await _test_dms(bot, hosted, member)
    if seat is None:
        await bot.games.run(hosted, take_seat)
    else:
        await bot.games.run_on(hosted, partial(_earlier_talk, bot, hosted, seat), take_seat)
    if hosted.evening.rules.format.nicknames.required and hosted.evening.seat_of(member.id) is not None:
        await bot.delivery.reconciler(hosted.guild_id).nicknames.notice(hosted, member)
        if member.guild.get_member(member.id) is None:
            Worker(bot.tasks, partial(watch, member.guild, [member.id])).wake()


async def _earlier_talk(bot: Nocturne, hosted: HostedGame, seat: int) -> list[str]:
    sent = [
        (it.created_at, read_spec(it.payload)) for it in await bot.database.outbox.for_seat(hosted.id, seat)
    ]
    return [f"<t:{int(at)}:f> {spec.text}" for at, spec in sent if spec.talk]


async def watch(guild: discord.Guild, users: list[int]) -> set[int]:
    """discord.py reports changes only to members whom it knows. Returns those who are members no more."""
    with suppress(TimeoutError):
        return set(users) - {it.id for it in await guild.query_members(user_ids=users, limit=100)}
    return set()


def expiry(say: Wording, entry: BlacklistEntry) -> str:
    return (
        say("blacklist-until", date=f"<t:{int(entry.until)}:f>") if entry.until else say("blacklist-for-good")
    )


async def check_blacklist(bot: Nocturne, hosted: HostedGame, member: discord.Member | discord.User) -> None:
    if entry := await bot.database.blacklist.find(hosted.guild_id, member.id, now()):
        until = expiry(Wording(hosted.language), entry)
        raise Refused(
            "blacklisted",
            hosted.evening.rules.clauses.blacklist,
            reason=escape(entry.reason),
            until=until,
        )


async def _test_dms(bot: Nocturne, hosted: HostedGame, member: discord.Member) -> None:
    text = Wording(hosted.language)("dm-test", place=f"<#{hosted.channel_id}>")
    failure = await bot.delivery.dms.test(member.id, text)
    if failure == "closed":
        raise Refused("dms_closed", hosted.evening.rules.clauses.deal)
    if failure:
        raise Refused("dms_quarantined" if failure == "quarantined" else "dm_failed")
