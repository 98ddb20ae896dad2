"""`/help` shows each person what they can do now."""

import re

import pytest

from cogs.help import SECTIONS
from locales import LANGUAGES, translator
from tests.cogs.room import accepted


async def commands_for(person):
    reply = accepted(await person.slash("help"))
    assert reply.ephemeral
    assert len(reply.text) < 2000
    return set(re.findall(r"`/([\w-]+)`", reply.text))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_sees_their_own_commands_and_every_command_is_shown_to_someone(rooms, language):
    room, say, seen = await rooms(language), translator(language), set()

    async def check(person, has, lacks):
        shown = await commands_for(person)
        seen.update(shown)
        assert {say(f"command-{it}") for it in has.split()} <= shown
        assert not {say(f"command-{it}") for it in lacks.split()} & shown

    guest = room.person("Guest")
    await check(guest, "rules stats forgetme", "startgame join setup act")
    await check(room.moderator, "startgame gather season", "host setup")
    await check(room.manager(), "setup", "startgame")
    await room.open(2)
    await check(guest, "join", "leave host")
    await check(room.at(0), "leave nickname", "join act")
    await check(room.moderator, "host player cast", "act")
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(10)

    await room.deal()
    await room.until("night")
    accepted(await guest.slash("join"))
    await check(guest, "leave tell", "join act")
    assert (await room.at(0).slash("help")).text == (await room.at(5).slash("help")).text
    await check(room.at(4), "act vote role", "leave host")
    assert say("help-living") in (await room.at(4).slash_in_dm("help")).text
    accepted(await room.move(0, "kill", 4))
    await room.until("dawn")
    await check(room.at(4), "role tell", "act vote")

    names = {it.name for it in room.simulation.bot.tree.get_commands()}
    assert seen == {say(f"command-{it}") for it in names - {"help"}}
    assert set(" ".join(SECTIONS.values()).split()) <= names
