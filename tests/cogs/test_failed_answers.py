"""Whatever goes wrong with a command, press or DM, it gets an answer, or one quiet line in the log."""

import logging

import pytest

from bot.ui.wording import Wording
from cogs.cast import MOST_SAVED
from cogs.support.context import Context
from locales import LANGUAGES, translator
from tests.cogs.room import accepted

say = translator("en")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_refusals_that_carry_a_number(rooms, sim, language):
    room = await (await rooms(language)).open(6)
    for number in range(MOST_SAVED):
        await sim.database.casts.save(room.guild.id, f"Cast {number}", "nmnl", "[]")
    full = await room.moderator.slash("cast save", name="One more")
    assert translator(language)("refusal-too_many_casts", number=MOST_SAVED) in full.text
    assert (await room.moderator.slash("cast save", name="\u200b")).refused


async def test_a_refusal_that_cannot_be_worded_still_gets_an_answer(room, sim, monkeypatch):
    monkeypatch.setattr(Wording, "refusal", lambda *_, **__: 1 / 0)
    assert say("refusal-fault") in (await room.moderator.slash("join")).text
    assert [type(error) for error in sim.take_errors()] == [ZeroDivisionError]


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (403, 50278), (403, 20026), (400, 240000)])
@pytest.mark.parametrize("playing", [False, True], ids=["an answer", "a refusal"])
async def test_a_dm_that_cannot_be_answered_leaves_one_quiet_line(room, caplog, status, code, playing):
    await room.open(1)
    person = room.at(0) if playing else room.person("Stranger")
    room.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    caplog.clear()
    caplog.set_level(logging.INFO, "cogs")
    await person.write("hello")
    assert [(it.levelname, it.exc_info) for it in caplog.records] == [("INFO", None)]
    assert str(person.id) not in caplog.text


@pytest.mark.parametrize(
    ("status", "code", "answer"),
    [
        (403, 60003, "two-factor"),
        (400, 30005, "250 roles"),
        (403, 50013, "/selftest"),
        (429, 0, say("refusal-discord")),
    ],
)
async def test_discords_refusals_are_explained_and_are_no_fault_of_ours(room, status, code, answer):
    room.env.inject_error("POST", "/guilds/*/roles", status=status, code=code)
    room.env.backend.edit_role(room.guild.id, room.moderator_role.id, {"name": "Other"})
    assert answer in (await room.manager().slash("setup", create_role=True)).text


async def test_a_form_that_comes_too_late_to_open_is_asked_for_again(room, monkeypatch):
    await room.open(6)
    accepted(await room.moderator.slash("host start"))
    ask = Context.ask

    async def ask_late(ctx, *arguments):
        await ctx.defer()
        await ask(ctx, *arguments)

    monkeypatch.setattr(Context, "ask", ask_late)
    assert say("refusal-form_late") in (await room.at(0).press(room.board, "suggest")).text


async def test_naming_someone_who_has_left_the_server_is_refused(room, sim):
    await room.open(1)
    outsider = room.env.create_user("Outsider")
    assert "not on this server" in (await room.moderator.slash("host handover", member=outsider)).text
    sim.take_errors()  # simcord notes every error that reaches the command tree


async def test_a_server_that_has_the_commands_but_not_the_bot_gets_the_invite(room, sim):
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await sim.settle()
    assert "discord.com/oauth2/authorize" in (await room.moderator.slash("startgame")).text
