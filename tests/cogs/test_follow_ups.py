"""What goes through the token of a press, and so counts against no rate limit."""

import pytest

from tests.cogs.room import accepted

NINE = "don mafia doctor commissar casanova citizen citizen citizen citizen"
RESULT = "Your check on"


@pytest.fixture
async def night(room):
    await room.deal(NINE)
    await room.until("night")
    room.env.backend.http_requests.clear()
    return room


def paid(room, channel_id):
    """The requests that have written to a channel by the bot's own token."""
    path = f"/channels/{channel_id}/messages"
    return [it for it in room.env.backend.http_requests if it.path.startswith(path) and it.method != "GET"]


def paid_to(room, seat):
    return paid(room, room.at(seat).actor.user.dm_channel.id)


async def test_a_result_and_the_next_menu_follow_up_the_nights_press(night):
    accepted(await night.move(3, "check", 0))
    await night.run_out()
    while night.step.kind != "night":
        await night.skip()
    assert night.dm_text(3).count(RESULT) == 1
    assert "Night 2" in night.at(3).dms[-1].text
    assert (len(paid_to(night, 3)), len(paid_to(night, 2))) == (0, 1)  # the doctor never pressed
    assert "✅" in (await night.move(3, "check", 1)).text


async def test_a_token_is_not_used_once_it_may_have_expired(night, sim):
    accepted(await night.move(3, "check", 0))
    accepted(await night.moderator.slash("host pause"))
    await sim.wait(14 * 60)
    accepted(await night.moderator.slash("host resume"))
    await night.run_out()
    assert (night.dm_text(3).count(RESULT), len(paid_to(night, 3))) == (1, 1)


@pytest.mark.parametrize("status", [401, 429, 502])
async def test_after_a_failed_follow_up_the_message_goes_the_usual_way(night, sim, status):
    accepted(await night.move(3, "check", 0))
    night.env.inject_error("POST", "/webhooks/*", status=status, code=0, times=None)
    await night.run_out()
    await sim.wait(3)
    assert (night.dm_text(3).count(RESULT), len(paid_to(night, 3))) == (1, 1)
    assert len(sim.take_errors()) == (status == 502)  # only then may it have gone out


async def test_picks_are_free_for_whoever_has_pressed(night, sim):
    accepted(await night.move(1, "kill", 5))
    for victim in (6, 7):
        await sim.wait(3)
        accepted(await night.move(0, "kill", victim))
    await sim.wait(3)
    [picks] = [it.text for it in night.at(1).dms if "As things stand" in it.text]
    assert "**As things stand:** Kill → **8. Nick8**" in picks
    assert paid_to(night, 1) == []


async def test_edited_picks_are_not_taken_for_a_message_whose_sending_failed(night, sim):
    for victim in (5, 6):
        accepted(await night.move(0, "kill", victim))
        await sim.wait(3)
    path = f"/channels/{night.at(1).actor.user.dm_channel.id}/messages"
    night.env.inject_error("POST", path, status=503, code=0, times=1)
    await night.moderator.press(await night.moderator.slash("player remove", player="#2"), "removed")
    await sim.wait(30)
    assert "You are out of the game" in night.dm_text(1)
    assert sim.take_errors()


async def test_a_press_on_join_brings_the_board_up_to_date_by_its_answer(room, sim):
    await room.open(0, "forum", voice=False)
    room.env.backend.http_requests.clear()
    reply = await room.person("Newcomer").press(room.board, "join")
    await sim.wait(3)
    assert "You have a seat" in reply.messages[-1].text
    assert reply.messages[-1].stored.is_ephemeral
    assert str(room.at(0).id) in room.board.text or "Newcomer" in room.board.text
    assert paid(room, room.text.id) == []
