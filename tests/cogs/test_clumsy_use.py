"""What a newcomer does in the wrong order, place or words gets an answer that helps."""

import discord
import pytest

from engine.moves import Move
from tests.cogs.hands import FORUM_SIX, remove, written_night
from tests.cogs.room import SIX, accepted

WITH_KAMIKAZE = "don commissar doctor casanova kamikaze journalist citizen"


async def test_a_moderator_who_does_not_play_runs_the_way_to_the_deal_from_the_panel(room):
    await room.open(6)
    press, first = room.moderator.press, room.at(0)
    await first.leave_voice()
    panel = accepted(await press(room.board, "panel"))
    assert "1. Player1 — not in voice yet" in panel.text
    panel = accepted(await press(panel, "add_computer"))
    assert "🤖" in panel.text
    panel = accepted(await press(await press(panel, "player", "6. "), "kick"))
    assert "Player6" not in panel.text
    await press(panel, "start")
    panel = accepted(await room.moderator.slash("host panel"))
    assert "choosing a theme" in panel.text
    panel = accepted(await press(panel, "skip"))
    assert "❌ 1. Player1 — not changed" in panel.text
    panel = accepted(await press(await press(panel, "player", "1. "), "judge", "Accept"))
    assert "✅ 1. Player1" in panel.text
    assert not (await press(panel, "player", "🤖")).offers("judge")
    assert (await room.moderator.slash("player nickname", player="6", verdict="reject")).refused
    assert not room.evening.insiders


async def test_a_command_in_the_wrong_channel_names_the_games_that_its_user_can_see(room, rooms):
    hidden = await rooms(beside=room)
    for table in (room, hidden):
        await table.open(0)
    outsiders = room.guild.create_role("Outsiders")
    unseen = {outsiders: discord.PermissionOverwrite(view_channel=False)}
    hidden.moderator.channel = room.guild.create_text_channel("staff", overwrites=unseen)
    await room.simulation.settle()
    accepted(await hidden.moderator.slash("host move"))
    newcomer = room.person("Newcomer", outsiders)
    newcomer.channel = hidden.text
    assert (await newcomer.slash("join")).text.endswith(f"Try <#{room.text.id}>.")


async def test_a_second_start_or_theme_vote_says_where_things_stand(room):
    await room.open(6)
    accepted(await room.moderator.slash("theme"))
    assert "already open" in (await room.moderator.slash("theme")).text
    assert "already been started" in (await room.moderator.slash("host start")).text
    accepted(await room.at(0).slash("theme", suggestion="*cats*"))
    await room.until("nicknames")
    assert "Nicknames: \\*cats\\*" in room.board.text
    assert "/player substitute" in (await room.moderator.slash("player computers")).text


async def test_too_many_computers_are_refused_with_the_room_that_is_left(room):
    await room.open(2)
    assert "room for only 28 more" in (await room.moderator.slash("player computers", number=29)).text
    assert len(room.evening.players) == 2


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("don, mafia, commissar, doctor, casanova, killer, thief", 8),  # 2.1: a citizen is in every game
        ("дон, 3 мафии, комиссар, доктор, путана, 5 мирных", 9),  # R21: the mafia start in the minority
    ],
)
async def test_a_cast_for_a_lobby_that_is_still_filling_says_how_many_it_waits_for(room, typed, size):
    await room.open(6)
    editor = accepted(await room.moderator.slash("cast edit", roles=typed))
    await room.simulation.wait(3)
    for shown in (editor, room.board):
        assert f"We need {size - 6} more players" in shown.text
        assert "Citizen" in shown.text
    assert f"The cast is for {size} players" in (await room.moderator.slash("host start")).text
    accepted(await room.moderator.slash("player computers"))
    assert len(room.evening.players) == size
    accepted(await room.moderator.slash("host start"))


async def test_a_fixed_cast_has_no_editor(room):
    await room.open(0, "forum49", voice=False)
    shown = await room.moderator.press(room.board, "cast")
    assert "one fixed cast" in shown.text
    assert not shown.controls


async def test_2_13_last_nights_menu_serves_the_kamikaze_by_day_but_an_old_yes_is_asked_again(room):
    await room.deal(WITH_KAMIKAZE)
    await room.until("night")
    kamikaze = room.at(4)
    menu = kamikaze.menu
    await room.until("speech")
    asked = accepted(await kamikaze.press(menu, "word", "Nick3"))
    await room.until("night")
    asked = accepted(await kamikaze.press(asked, "send"))
    assert "Go ahead?" in asked.text
    assert len(room.game.living) == 7
    accepted(await kamikaze.press(asked, "send"))
    assert set(room.game.living) == {0, 1, 3, 5, 6}


async def test_typed_targets_need_no_commas_and_unknown_ones_are_echoed_on_one_line(room):
    await room.deal(WITH_KAMIKAZE)
    await room.until("night")
    accepted(await room.at(5).write("-compare nick1 3"))
    assert Move(5, "compare", (0, 2)) in room.game.orders.values()
    assert "“a b”" in (await room.moderator.slash("player foul", player="a \n b")).text


async def test_whoever_has_no_vote_is_told_why(room):
    await room.deal(SIX)
    await room.until("night")
    await room.move(3, "seduce", 5)
    await room.until("vote")
    voter = room.step.seat
    accepted(await room.vote(voter, "abstain"))
    assert "already voted" in (await room.at(voter).slash("vote", choice="1")).text
    assert "seduced last night" in (await room.at(5).slash("vote")).text


async def test_a_written_vote_takes_a_colour_in_one_word_and_asks_for_a_missing_one(room):
    await written_night(room)
    await room.until("open_vote")
    accepted(await room.at(0).slash("vote", choice="красный Player3"))
    asked = await room.at(1).slash("vote", choice="Player4")
    accepted(await room.at(1).press(asked, "word", "Blue"))
    assert list(room.game.ballot.votes.values()) == [Move(0, "red", (2,)), Move(1, "blue", (3,))]
    assert "no queue" in (await room.at(0).slash("floor")).text


async def test_the_dead_are_told_what_is_left_to_them_and_only_the_living_need_a_substitute(room):
    await written_night(room)
    await remove(room, 5)
    assert "free to go" in (await room.at(5).slash("leave")).text
    assert "cannot write in the game's channel" in (await room.at(5).slash_in_dm("role")).text
    assert "substitute" in (await room.at(4).slash("leave")).text
    assert "/player remove" in (await room.moderator.slash("player kick", player="5")).text


async def test_a_daily_game_adds_an_hour_and_says_that_a_move_by_day_is_for_tonight(room):
    await written_night(room, pace="daily")
    assert "submit tonight's move" not in (await room.at(2).slash("act")).text
    await room.until("open_vote")
    assert "submit tonight's move" in (await room.at(2).slash("act")).text
    before = room.time_left
    accepted(await room.moderator.slash("host time"))
    assert room.time_left == pytest.approx(before + 3600, abs=1)
    assert "adds 1 h." in room.last.text


async def test_a_typed_move_that_fits_two_daily_games_goes_to_neither(room, rooms):
    other = await rooms(beside=room)
    await written_night(room, pace="daily")
    await other.deal(FORUM_SIX, "forum", "daily")
    await other.until("night")
    commissar = room.at(2)
    accepted(await other.moderator.slash("player substitute", player="3", member=commissar))
    assert "more than one game" in (await commissar.write("-check 1")).text
    assert not room.game.orders
    assert not other.game.orders


async def test_a_typed_kill_needs_its_clan_only_from_the_double_agent(room):
    await written_night(room, "rank1 rank2 rank1 rank2 double_agent commissar doctor citizen citizen citizen")
    assert "Accepted" in (await room.at(0).write("-kill 6")).text
    assert "Pick the clan" in (await room.at(4).write("-kill 6")).text
    assert "Accepted" in (await room.at(4).write("-kill red clan 7")).text
    assert [(it.seat, it.targets) for it in room.game.orders.values()] == [(0, (5,)), (4, (6,))]
    assert "two team chats" in room.dm_text(4)
    assert "two team chats" not in room.dm_text(0)


async def test_2_13_a_convicted_kamikaze_is_called_and_can_move_from_the_channel(room):
    await room.deal(WITH_KAMIKAZE)
    await room.until("dawn")
    await room.convict(4)
    kamikaze = room.at(4)
    assert room.last.pings == [kamikaze.id]
    accepted(await kamikaze.pick(await kamikaze.press(room.last, "menu"), ("boom", 0)))
    assert room.game.winner == "town"
