"""A few of the twins again, through the real cogs, storage and delivery."""

import json
import re
from unittest.mock import patch

import pytest
from discord import app_commands

from bot.audio.jukebox import Wish
from bot.demo.recording import RecordingJukebox
from bot.demo.simulation import Simulation
from bot.ui.typed import value_of
from engine.chance import Dice
from engine.flow.state import Evening
from tests.cogs.hands import act, make_moderator, may_write
from tests.cogs.room import StackedDeck, Table, accepted
from tests.secrecy.script import dealing
from tests.secrecy.twins import OBSERVERS, pair

# Every other command that needs no option is tried, so a new one is covered without a word here.
CHANGES_THINGS = ("host", "player", "cast", "setup", "startgame", "release", "done", "floor", "themes")
_IDS_AND_TIMES = re.compile(r"\d{10,}")


def as_seen(messages):
    parts = [(it.stored.content, it.stored.embeds, it.stored.components, it.pings) for it in messages]
    assert not any(it.stored.attachments for it in messages)
    return _IDS_AND_TIMES.sub("#", json.dumps(parts, ensure_ascii=False, indent=0)).splitlines()


def as_heard(jukebox):
    """Speech, its cuts and the cues, each with its time."""
    began = jukebox.log[0][0]
    return [(round(at - began, 2), hash(what)) for at, what in jukebox.log if not isinstance(what, Wish)]


def harmless_commands(bot):
    return [
        command.qualified_name
        for command in bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        and command.qualified_name.split()[0] not in CHANGES_THINGS
        and not (command.root_parent or command).default_permissions
        and not any(option.required for option in command.parameters)
    ]


async def look(room, person, *, thoroughly):
    commands = harmless_commands(room.simulation.bot) if thoroughly else ["act", "role"]
    replies = []
    for command in (*commands, "host panel", "host undo"):
        await room.simulation.wait(1)  # within the flood limit
        replies.append(await person.slash(command))
    replies += [await person.slash("act", action=verb, target="#1", second="#1") for verb in ("kill", "heal")]
    verbs = await person.complete("act", "action")
    offered = [await person.complete("act", "target", action=verb) for verb in verbs.values()]
    offered += [verbs, await person.complete("vote", "choice"), await person.complete("say", "line")]
    assert all(reply.ephemeral for reply in replies)
    return [*(as_seen(reply.messages) for reply in replies), offered, as_seen([room.board])]


async def take(room, kind, seat=0, what=None):
    moderator = room.moderator
    if kind == "time":
        await room.hear_out()
        await room.run_out()
    elif kind == "skip":
        await room.skip()
    elif kind == "move" and what[0] in room.evening.rules.vote_verbs:
        accepted(await room.at(seat).slash("vote", choice=" ".join(map(value_of, what))))
    elif kind == "move":
        accepted(await act(room.at(seat), *what))
    elif kind == "whisper":
        accepted(await room.at(seat).slash("say", text="Between us", line=what))
    elif kind == "graveyard":
        for person in room.people.values():
            screen = await person.press(room.board, "graveyard")
            if screen.offers("graveyard_enter"):
                await room.simulation.wait(3)  # within the chat's flood limit
                accepted(await person.press(screen, "graveyard_enter"))
                await person.write(what)
    elif kind == "remove":
        await moderator.press(await moderator.slash("player remove", player=value_of(seat)), "removed")
    elif kind == "undo":
        await moderator.press(await moderator.slash("host undo"), "undone")
    elif kind == "hand_over":
        await make_moderator(room, room.at(seat))
        accepted(await moderator.slash("host handover", member=room.at(seat)))


async def sights(script, observer):
    """Up to the second dawn."""
    async with Simulation(StackedDeck(1), RecordingJukebox) as simulation:
        room, setup, seen = Table(simulation), script.setup, []
        await simulation.settle()
        with dealing(setup):
            await room.deal(setup.roles, setup.ruleset, linked=setup.linked)
        person = room.person("Spectator") if observer is None else room.at(observer)
        await person.join_voice(room.voice)
        for index, step in enumerate(script.steps):
            if room.game.turn == 4:
                break
            await take(room, *step)
            if step == ("look",):
                seen += await look(room, person, thoroughly=index > 0 and room.game.turn == 1)
            if step[0] in ("look", "time"):
                barred = [seat for seat, player in enumerate(room.seats) if not may_write(room, player)]
                seen.append((room.step.kind, round(room.time_left), room.muted, person.muted, barred))
        simulation.raise_errors()
        return [*seen, as_heard(simulation.bot.jukebox), as_seen(room.messages), as_seen(person.dms)]


async def differences(ruleset_id, role):
    observer, scripts = pair(ruleset_id, OBSERVERS[ruleset_id].index(role))
    assert scripts[0].terms.pace == "live"
    with patch.object(Dice, "coin", lambda *_: False):
        first, second = [await sights(script, observer) for script in scripts]
    assert len(first) > 40
    return [(one, other) for one, other in zip(first, second, strict=True) if one != other]


@pytest.mark.parametrize(
    ("ruleset_id", "role"), [("nmnl", None), ("forum", "werewolf"), ("forum49", "rank1")]
)
async def test_twins_look_the_same_in_discord(ruleset_id, role):
    assert await differences(ruleset_id, role) == []


async def test_a_cog_that_shows_the_secrets_to_a_moderator_who_plays_is_caught(monkeypatch):
    pair("forum49", OBSERVERS["forum49"].index("rank1"))  # made before the leak is planted
    monkeypatch.setattr(Evening, "has_played", lambda *_: False)
    assert "The moderator's panel" in str(await differences("forum49", "rank1")).replace("\\", "")
