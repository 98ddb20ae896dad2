"""Things that people do in several tests, and that take more than one command or press."""

import discord

from bot.ui.typed import value_of
from tests.cogs.room import accepted

ACT_OPTIONS = ("target", "second", "third", "fourth", "fifth")
FORUM_SIX = "rank1 rank2 commissar doctor citizen citizen"


async def act(person, verb, *words):
    """By `/act`. A move with more words than it has options goes on in the menu that it opens."""
    reply = await person.slash(
        "act", action=verb, **dict(zip(ACT_OPTIONS, map(value_of, words), strict=False))
    )
    return await person.pick(reply, (verb, *words)) if words[len(ACT_OPTIONS) :] else reply


async def written_night(room, roles=FORUM_SIX, pace="live", **options):
    """A forum game in text, at its first nightfall."""
    await room.deal(roles, "forum", pace, voice=False, **options)
    await room.until("night")


async def defend_all(room, but=()):
    """Everyone with a vote casts a blue one, which decides nothing."""
    for seat in set(room.game.living) - {*room.game.silenced, *but}:
        target = next(other for other in room.game.living if other != seat)
        accepted(await room.at(seat).slash("vote", choice=f"blue {value_of(target)}"))


async def remove(room, seat):
    asked = await room.moderator.slash("player remove", player=value_of(seat))
    accepted(await room.moderator.press(asked, "removed"))


async def undo(room):
    """Returns the warning that was confirmed."""
    asked = accepted(await room.moderator.slash("host undo"))
    accepted(await room.moderator.press(asked, "undone"))
    return asked.text


async def make_moderator(room, person):
    room.env.backend.add_member_role(room.guild.id, person.id, room.moderator_role.id)
    room.env.backend.announce_member_update(room.guild.id, person.id)
    await room.simulation.settle()


def administrator(room, name="Admin"):
    return room.person(
        name, room.guild.create_role(name, permissions=discord.Permissions(administrator=True))
    )


def may_write(room, person):
    held = room.env.backend.compute_permissions(room.guild.id, person.id, room.text.id)
    return discord.Permissions(held).send_messages
