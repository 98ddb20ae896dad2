"""Opening and testing DMs sparingly, and telling apart the ways in which sending fails."""

import logging
from datetime import timedelta

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.delivery import dms
from tests.cogs.room import accepted

TEST_DM = "DMs are working"
HOUR = 3600


def opened(room):
    return [
        it.json["recipient_id"] for it in room.env.backend.http_requests if it.path == "/users/@me/channels"
    ]


async def abort(room):
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(60)


async def join_another_game(room, people):
    await room.open(0)
    for person in people:
        accepted(await person.slash("join"))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_second_game_opens_no_channel_and_tests_nobody(room, sim, restart):
    await room.open(3)
    people = room.seats
    await abort(room)
    if restart:
        await sim.restart(down_for=HOUR)
    await join_another_game(room, people)
    assert [room.dm_text(it).count(TEST_DM) for it in people] == [1, 1, 1]
    assert len(opened(room)) == len(set(opened(room))) >= 3


async def test_the_next_evening_tests_again_in_the_same_channel(room, sim):
    await room.open(1)
    person = room.at(0)
    await abort(room)
    await sim.restart(down_for=24 * HOUR)
    await room.open(0)
    person.close_dms()
    assert "Privacy Settings" in (await person.slash("join")).text
    assert len(opened(room)) == len(set(opened(room)))


async def test_whoever_has_closed_their_dms_since_the_test_gets_their_role_through_the_board(room, sim):
    await room.open(6, "forum", voice=False)
    people = room.seats
    await abort(room)
    people[0].close_dms()
    await room.open(0, "forum", voice=False)
    for person in people:
        accepted(await person.slash("join"))
    accepted(await room.moderator.slash("host start"))
    await sim.wait(3)
    role = room.simulation.bot.delivery.rendering.context(room.hosted).say.role(room.game.setup.roles[0])
    assert role not in room.dm_text(0)
    assert role in (await people[0].press(room.board, "inbox")).text


async def test_memory_holds_only_so_many_channels_and_the_rest_are_not_opened_again(room, sim, monkeypatch):
    monkeypatch.setattr(dms, "MOST_IN_MEMORY", 2)
    await room.deal()
    assert len(sim.bot.delivery.dms.known) == 2
    assert len(opened(room)) == len(set(opened(room)))


@pytest.mark.parametrize(
    ("status", "code", "answer", "logged"),
    [
        (400, 40003, "Try again", "too fast"),
        (403, 20026, "spammer", "quarantined"),
        (500, 0, "Try again", "moment"),
    ],
)
async def test_a_failure_to_open_is_named_and_logged_once_without_the_person(
    room, caplog, status, code, answer, logged
):
    await room.open(0)
    room.env.inject_error("POST", "/users/@me/channels", status=status, code=code, times=None)
    for person in (room.person("Ann"), room.person("Bob")):
        assert answer in (await person.slash("join")).text
        assert str(person.id) not in caplog.text
    assert caplog.text.count(logged) == 1


async def test_closed_dms_at_night_leave_no_trace_in_the_log(room, caplog):
    await room.deal()
    room.at(0).close_dms()
    caplog.set_level(logging.DEBUG, "bot.delivery")
    await room.until("night")
    assert not [it for it in caplog.records if it.name.startswith("bot.")]


@pytest.mark.parametrize(("status", "code"), [(401, 0), (403, 40333), (400, 40004), (404, 10003)])
async def test_a_message_outlives_a_failure_that_is_not_the_players(room, sim, status, code):
    await room.deal()
    room.env.inject_error("POST", room.at(0)._dm_path, status=status, code=code)
    await room.until("night")
    await sim.wait(5)
    assert [it.message_id for it in await sim.database.outbox.for_seat(room.hosted.id, 0)].count(0) == 0
    assert [error.code for error in sim.take_errors()] == [code]


async def test_forgetme_and_a_month_each_delete_the_channel(room, sim):
    await room.open(2)
    first, second = room.seats
    await first.press(await first.slash("forgetme"), "forget")
    find = sim.database.dm_channels.find
    assert (await find(first.id), bool(await find(second.id))) == (None, True)
    await sim.bot.get_cog("Retention").sweep(sim.now + 31 * 24 * HOUR)
    assert await find(second.id) is None


async def test_a_debrief_whose_files_are_refused_goes_out_without_them(room, sim, monkeypatch):
    dispatch = router.dispatch

    def refuse_files(*arguments, files=None, **options):
        if files:
            raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
        return dispatch(*arguments, **options)

    await room.deal()
    monkeypatch.setattr(router, "dispatch", refuse_files)
    await abort(room)
    assert room.last.offers("rematch")


async def test_the_moderator_hears_of_an_announcement_that_automod_blocks(room, sim):
    await room.deal()
    await room.until("night")
    room.env.inject_error("POST", f"/channels/{room.text.id}/messages", status=400, code=200000)
    await room.until("dawn")
    assert "AutoMod" in room.dm_text(room.moderator)
    assert not room.evening.paused
    assert len(sim.take_errors()) == 1


async def test_a_timeout_of_the_bot_pauses_the_game_and_loses_no_announcement(room, sim):
    await room.deal()
    await room.until("night")
    backend, said = room.env.backend, len(room.record)
    until = (room.env.now() + timedelta(minutes=10)).isoformat()
    backend.edit_member(room.guild.id, backend.bot_user.id, {"timed_out_until": until})
    await sim.settle()
    assert room.evening.paused
    assert "timeout" in room.dm_text(room.moderator)
    await sim.wait(700)
    await room.moderator.slash("host resume")
    await room.until("dawn")
    assert len(room.record) > said
    sim.take_errors()
