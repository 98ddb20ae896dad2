"""The forum's rules at the live pace, in voice and in text, and at the daily pace."""

from datetime import datetime, time

from tests.cogs.calendar import DAY, deadline, wait_until
from tests.cogs.hands import FORUM_SIX, act, defend_all, may_write, written_night
from tests.cogs.room import accepted


async def test_g4_live_in_voice_mutes_the_night_and_the_dead(room):
    await room.deal(FORUM_SIX, "forum")
    assert "A night lasts 60 s, and a day 240 s" in room.said
    await room.until("night")
    assert (round(room.time_left), room.muted) == (60, set(range(6)))
    accepted(await room.move(0, "kill", 5))
    await room.run_out()
    assert (room.step.kind, round(room.time_left), room.muted) == ("open_vote", 240, {5})


async def test_g4_live_in_text_is_played_to_its_end_and_mutes_nobody(room):
    await written_night(room, "rank1 citizen commissar doctor citizen citizen")
    await room.at(1).join_voice(room.voice)
    assert not room.muted
    assert "Music" not in room.said
    await room.run_out()
    for seat in range(1, 6):
        accepted(await room.vote(seat, "red", 0))
    await room.run_out()
    assert room.game.winner == "town"
    assert "Winners" in room.said


async def test_g4_spoken_rules_have_no_daily_pace(room):
    refusal = await room.moderator.slash("startgame", ruleset="nmnl", pace="daily")
    assert refusal.refused
    assert "choose a forum ruleset" in refusal.text


async def test_g1_the_cast_and_all_deadlines_are_announced_first(room, friday):
    await room.deal("rank1 rank2 commissar reanimator citizen citizen", "forum", "daily")
    for words in ("22:00", "22:30", "23:00", "Europe/Berlin", "the reanimator has 25 min", "Citizen ×2"):
        assert words in room.said


async def test_g4_an_order_counts_at_22_29_59_and_not_at_22_30_00(room, friday):
    await written_night(room, pace="daily")
    late = room.at(2).menu
    await wait_until(room, friday, "22:29:59")
    accepted(await room.move(0, "kill", 5))
    await wait_until(room, friday, "22:30:00")
    assert "Too late" in (await room.at(2).pick(late, ("check", 0))).text
    assert room.game.living == [0, 1, 2, 3, 4]
    assert "The check on" not in room.dm_text(2)
    assert not room.evening.ahead


async def test_g4_a_vote_counts_at_21_59_59_and_not_at_22_00_00(room, friday):
    await written_night(room, pace="daily")
    await room.run_out()
    await defend_all(room)
    ballot = await room.at(3).slash("vote")
    await wait_until(room, friday + DAY, "21:59:59")
    accepted(await room.vote(2, "red", 1))
    await wait_until(room, friday + DAY, "22:00:00")
    assert (await room.at(3).pick(ballot, ("red", 4))).refused
    assert (await room.at(4).slash("vote", choice="red #6")).refused
    assert room.game.living == [0, 2, 3, 4, 5]


async def test_g4_deadlines_keep_to_the_wall_clock_across_the_change_to_summer_time(room, friday):
    await written_night(room, pace="daily")
    closings, hours = [], []
    for _ in range(5):
        closings.append(deadline(room))
        hours.append(round(room.time_left / 3600, 1))
        if room.step.kind == "open_vote":
            await defend_all(room)
        await room.run_out()
    expected = [(0, 30), (1, 0), (1, 30), (2, 0), (2, 30)]
    assert closings == [datetime.combine(friday + days * DAY, time(22, minute)) for days, minute in expected]
    assert hours[1:] == [23.5, 0.5, 22.5, 0.5]


async def test_g4_with_a_reanimator_the_report_still_comes_by_23_00(room, friday):
    await written_night(room, "rank1 rank2 commissar reanimator citizen citizen", "daily")
    await wait_until(room, friday, "22:31:00")
    assert room.step.kind == "call"
    await wait_until(room, friday, "23:00:00")
    assert "Day 1" in room.said
    assert deadline(room) == datetime.combine(friday + DAY, time(22))


async def test_g4_only_those_with_something_left_to_do_are_reminded_and_in_private(room, friday):
    def reminded(words):
        return [seat for seat in range(6) if words in room.dm_text(seat)]

    await written_night(room, pace="daily")
    accepted(await room.move(0, "pass"))
    await wait_until(room, friday, "22:00:00")
    assert reminded("no move for tonight") == []
    await wait_until(room, friday, "22:29:00")
    assert reminded("no move for tonight") == [1, 2, 3]
    await room.run_out()
    await defend_all(room, but=[4])
    await wait_until(room, friday + DAY, "21:59:00")
    assert reminded("not voted yet") == [4]
    assert "⏰" not in room.said


async def test_g4_an_order_left_ahead_is_checked_again_at_nightfall(room, friday):
    await written_night(room, "rank1 tramp commissar doctor citizen citizen citizen", "daily")
    await room.run_out()
    assert "Queued for tonight" in (await act(room.at(1), "check", 0)).text
    ahead = await room.at(2).press(room.last, "menu")
    assert "Queued for tonight" in (await room.at(2).pick(ahead, ("check", 6))).text
    await defend_all(room)
    accepted(await room.vote(3, "red", 6))
    await room.run_out()
    assert "is no longer valid" in room.dm_text(2)
    assert "is no longer valid" not in room.dm_text(1)
    assert "Your current move: Check → **1. Player1**" in room.at(1).menu.text
    accepted(await room.move(2, "check", 4))
    await room.run_out()
    assert "**1. Player1**: mafia" in room.dm_text(1)
    assert "**5. Player5**: not mafia" in room.dm_text(2)


async def test_g4_an_order_left_ahead_obeys_last_nights_limits(room, friday):
    await written_night(room, pace="daily")
    accepted(await room.move(3, "heal", 4))
    await room.run_out()
    assert "two nights running" in (await act(room.at(3), "heal", 4)).text
    assert not room.evening.ahead


async def test_g4_at_the_live_pace_no_order_is_left_ahead(room):
    await written_night(room)
    await room.run_out()
    assert (await act(room.at(2), "check", 0)).refused


async def test_g4_a_daily_seat_bars_nobody_from_a_live_one_and_the_games_stay_apart(room, rooms, friday):
    await written_night(room, pace="daily")
    commissar, live, third = room.at(2), await rooms(beside=room), await rooms(beside=room)
    await live.open(5, "forum", voice=False)
    await third.open(0, "forum", voice=False)
    commissar.channel, live.people[commissar.id] = live.text, commissar
    accepted(await commissar.slash("join"))
    accepted(await live.moderator.slash("host start"))
    await live.until("night")
    accepted(await commissar.pick(next(it for it in commissar.dms if it.offers("word")), ("check", 0)))
    assert [order.words for order in room.game.orders.values()] == [("check", 0)]
    assert not live.game.orders
    assert (await commissar.slash_in_dm("role")).text.count("Your role:") == 2
    commissar.channel = third.text
    assert "only one live game" in (await commissar.slash("join")).text
    assert may_write(room, commissar)
