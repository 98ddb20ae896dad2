"""The moderator's panel keeps itself current."""

import pytest

from tests.cogs.hands import make_moderator
from tests.cogs.room import accepted


async def open_panel(room, person=None):
    return (await (person or room.moderator).press(room.board, "panel")).messages[0]


@pytest.fixture
async def night(room):
    await room.deal()
    await room.until("night")
    return room


async def test_it_follows_orders_and_steps_and_leaves_the_board_alone(night):
    panel = await open_panel(night)
    await night.move(0, "kill", 5)
    assert "**Don** · Kill → №6" in panel.text
    assert "Kill" not in night.board.text
    await night.run_out()
    assert "Day 1" in panel.text
    assert "💀 6. Nick6" in panel.text


async def test_it_never_overwrites_a_confirmation_and_follows_again_on_return(night):
    host, panel = night.moderator, await open_panel(night)
    await host.press(panel, "player", "Nick2")
    asked = panel.text
    await night.run_out()
    assert panel.text == asked
    await host.press(panel, "refresh")
    await night.run_out()
    assert "has the floor" in panel.text
    await host.press(panel, "abort")
    await night.run_out()
    assert panel.offers("aborted")


async def test_it_says_when_its_token_is_about_to_expire(room, sim):
    await room.deal(6, "forum", "daily")
    await room.until("night")
    panel = await open_panel(room)
    await sim.wait(14.5 * 60)
    assert "no longer follows the game" in panel.text
    await room.run_out()
    assert "Night 1" in panel.text
    await room.moderator.press(panel, "refresh")
    assert "Day 1" in panel.text
    assert "no longer follows" not in panel.text


async def test_the_secrets_go_with_a_handover(night):
    panel, heir = await open_panel(night), night.person("Heir", night.moderator_role)
    assert "**Don**" in panel.text
    accepted(await night.moderator.slash("host handover", member=heir))
    await night.move(0, "kill", 5)
    assert "Don" not in panel.text
    assert "Kill" not in panel.text


async def test_it_closes_when_its_holder_loses_the_role(night, sim):
    panel, backend = await open_panel(night), night.env.backend
    backend.remove_member_role(night.guild.id, night.moderator.id, night.moderator_role.id)
    backend.announce_member_update(night.guild.id, night.moderator.id)
    await sim.settle()
    assert panel.text == "You no longer moderate this game."


async def test_a_moderator_who_plays_sees_neither_a_secret_nor_its_moment(night):
    player = night.at(4)
    await make_moderator(night, player)
    accepted(await night.moderator.slash("host handover", member=player))
    panel = await open_panel(night, player)
    edited = panel.stored.edited_timestamp
    await night.simulation.wait(5)
    await night.move(0, "kill", 5)
    assert panel.stored.edited_timestamp == edited
    assert "Don" not in panel.text


async def test_a_panel_from_the_lobby_shows_roles_only_once_that_is_stored(room):
    await room.open(6, "forum", voice=False)
    panel = await open_panel(room)
    accepted(await room.moderator.slash("host start"))
    assert "**Doctor**" in panel.text
    assert room.moderator.id in room.evening.insiders
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert (panel.text, panel.controls) == ("The game is over", [])
