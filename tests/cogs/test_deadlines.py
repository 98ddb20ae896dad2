"""A daily game on the moderator's own hours, with moves and the reanimator's list left ahead."""

import pytest

from bot.gathering.times import read_hour
from engine.flow.schedule import on_the_clock
from tests.cogs.calendar import DAY, at, deadline, wait_until
from tests.cogs.hands import act, defend_all, remove, undo, written_night
from tests.cogs.room import accepted

CALLED = "rank1 maniac commissar reanimator citizen citizen citizen citizen"


async def set_hours(room, **hours):
    return accepted(await room.moderator.slash("host deadlines", **hours))


@pytest.mark.parametrize(
    ("hour", "spellings"),
    [
        ("21:00", "21:00|21|21.00|21-00|21 00|2100|9pm|9 PM|9 p.m.| 21:00 "),
        (
            "21:00",
            "в 21:00|до 21|9 вечера|в девять вечера|21ч",
        ),
        ("21:07", "21:07|21.07|9:07pm"),
        ("09:30", "9:30|09:30|930|9.30 am|9:30 утра|пол десятого"),
        ("00:00", "0:00|00:00|24:00|midnight|полночь|12am"),
        ("12:00", "12|noon|12pm|полдень"),
    ],
)
def test_an_hour_is_read_as_people_type_it(hour, spellings):
    read = {it: read_hour(it) for it in spellings.split("|")}
    assert {
        it: minutes is not None and on_the_clock(minutes) for it, minutes in read.items()
    } == dict.fromkeys(read, hour)


@pytest.mark.parametrize(
    "typed", ["", "soon", "25:00", "21:61", "21:00 msk", "завтра в 21", "21:00-22:00", "9" * 500]
)
def test_what_is_no_plain_hour_is_not_guessed(typed):
    assert read_hour(typed) is None


async def test_the_moderators_hours_are_announced_and_kept_through_summer_time_and_midnight(room, friday):
    await set_hours(room, votes="11pm", orders="0:15", reanimator=10, report="9:00")
    await written_night(room, CALLED, "daily")
    for words in ("votes close at 23:00", "moves at 00:15", "10 min, until 00:25", "report comes at 09:00"):
        assert words in room.said
    steps = []
    for _ in range(8):
        steps.append((room.step.kind, deadline(room)))
        if room.step.kind == "open_vote":
            await defend_all(room)
        await room.run_out()
    hours = [("night", "00:15"), ("call", "00:25"), ("report", "09:00"), ("open_vote", "23:00")]
    assert steps == [(kind, at(friday + days * DAY, hour)) for days in (1, 2) for kind, hour in hours]


async def test_the_servers_default_reaches_new_games_and_no_running_one(room, rooms, friday):
    await written_night(room, pace="daily")
    other = await rooms(beside=room)
    assert "new daily games" in (await set_hours(other, votes="20:00")).text
    await room.simulation.restart(down_for=5)
    await written_night(other, pace="daily")
    assert (deadline(room), deadline(other)) == (at(friday, "22:30"), at(friday, "20:30"))
    await set_hours(room, votes="19:00")
    assert "votes close at 20:00" in (await room.manager().slash("setup")).text
    await set_hours(room, for_server=True)
    assert "votes close at 19:00" in (await room.manager().slash("setup")).text


@pytest.mark.parametrize(
    ("hours", "cause"),
    [
        ({"votes": "soonish"}, "cannot read “soonish”"),
        ({"orders": "22:00"}, "at least 5 minutes after votes"),
        ({"orders": "21:30"}, "Votes close first"),
        ({"report": "22:15"}, "Votes close first"),
        ({"reanimator": 40, "report": "23:00"}, "at least 40 minutes"),
    ],
)
async def test_hours_that_cannot_work_are_refused_with_the_cause_and_change_nothing(
    room, friday, hours, cause
):
    await written_night(room, pace="daily")
    before = room.evening.schedule
    refusal = await room.moderator.slash("host deadlines", **hours)
    assert refusal.refused
    assert cause in refusal.text
    assert room.evening.schedule == before


async def test_only_a_moderator_sets_hours_and_only_for_a_daily_game(room):
    assert (await room.person("Guest").slash("host deadlines", votes="20:00")).refused
    await written_night(room)
    assert "/host timers" in (await room.moderator.slash("host deadlines", votes="20:00")).text


@pytest.mark.parametrize(
    ("hours", "days", "closes"),
    [
        ({"votes": "21:00"}, 1, "21:00"),
        ({"votes": "23:30"}, 1, "23:30"),
        ({"votes": "20:35"}, 2, "20:35"),
        ({"votes": "18:00"}, 2, "18:00"),
        ({"report": "23:30"}, 1, "22:00"),
    ],
)
async def test_a_change_in_mid_day_moves_only_its_own_deadline_and_never_closes_it_by_surprise(
    room, friday, hours, days, closes
):
    await written_night(room, pace="daily")
    await room.run_out()
    await wait_until(room, friday + DAY, "20:30")
    await set_hours(room, **hours)
    assert deadline(room) == at(friday + days * DAY, closes)
    assert "changed the deadlines" in room.record[-1].text
    assert sorted(room.record[-1].pings) == sorted(it.id for it in room.seats)


async def test_tonight_keeps_its_hour_when_the_new_one_has_passed(room, friday):
    await written_night(room, pace="daily")
    await wait_until(room, friday, "22:10")
    await set_hours(room, votes="20:00")
    assert deadline(room) == at(friday, "22:30")
    await room.run_out()
    assert deadline(room) == at(friday + DAY, "20:00")


async def test_a_report_with_its_own_hour_shows_nothing_and_takes_no_move_before_it(room, friday):
    await set_hours(room, report="23:30")
    await written_night(room, pace="daily")
    accepted(await room.move(0, "kill", 4, 5))
    accepted(await room.move(2, "check", 0))
    await wait_until(room, friday, "23:29:59")
    assert (await act(room.at(3), "heal", 4)).refused
    assert "Alive: 6 of 6" in room.board.text
    assert "The check on" not in room.dm_text(2)
    assert "Dying tonight: **5. Player5** and **6. Player6**" in room.dm_text(room.moderator)
    luck = dict(room.game.coins)
    await wait_until(room, friday, "23:30:01")
    assert room.game.living == [0, 1, 2, 3]
    assert room.game.coins == luck != {}
    assert "The check on" in room.dm_text(2)


async def test_a_moderator_who_plays_is_not_told_the_night_early_but_can_post_the_report(room, friday):
    await set_hours(room, report="23:30")
    await written_night(room, pace="daily", moderator_plays=True)
    await room.run_out()
    assert "The night is resolved" not in room.dm_text(room.moderator)
    await room.skip()
    assert room.step.kind == "open_vote"
    assert "follows by" in (await set_hours(room, report="at once")).text


async def test_the_morning_brings_a_menu_that_holds_until_orders_close(room, friday):
    await written_night(room, pace="daily")
    await room.run_out()
    commissar, morning = room.at(2), room.at(2).menu
    assert room.at(4).menu is None
    assert "Queued for tonight" in (await commissar.pick(morning, ("check", 1))).text
    assert "Queued for tonight" in (await room.at(3).write("heal Player5")).text
    await defend_all(room)
    await wait_until(room, friday + DAY, "22:10")
    accepted(await commissar.pick(morning, ("check", 0)))
    await room.run_out()
    assert "**1. Player1**: mafia" in room.dm_text(2)
    assert "Too late" in (await commissar.pick(morning, ("check", 4))).text


async def test_a_reminder_names_the_hour_and_the_cost_and_brings_the_ballot(room, friday):
    await written_night(room, pace="daily")
    await room.run_out()
    await wait_until(room, friday + DAY, "20:01")
    reminder, ballot = room.at(4).dms[-2:]
    assert f"closes at <t:{round(room.hosted.clock.deadline)}:t>" in reminder.text
    assert "2 red votes against you" in reminder.text
    accepted(await room.at(4).pick(ballot, ("red", 0)))
    assert room.game.ballot.votes[4].words == ("red", 0)


async def two_attacks(room, first, second):
    accepted(await room.move(0, "kill", first))
    accepted(await room.move(1, "kill", second))


async def test_the_list_saves_its_first_name_that_is_about_to_die(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 5)
    receipt = accepted(await room.move(3, "save", 6, 5, 4))
    assert "**7. Player7**, **6. Player6**, **5. Player5**" in receipt.text
    await room.simulation.restart(down_for=5)
    await room.run_out()
    assert (room.step.kind, round(room.time_left / 60)) == ("call", 25)
    assert "By your list, you save **6. Player6**" in room.dm_text(3)
    await room.run_out()
    assert room.game.living == [0, 1, 2, 3, 5, 6, 7]


async def test_a_reanimator_who_is_there_overrules_the_list(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 5)
    accepted(await room.at(3).write("save Player6, Player5"))
    await room.run_out()
    accepted(await room.move(3, "save", 4))
    await room.run_out()
    assert room.game.living == [0, 1, 2, 3, 4, 6, 7]


async def test_the_list_is_for_one_night_and_obeys_the_rules_of_a_save(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 4)
    assert "cannot name yourself" in (await act(room.at(3), "save", 4, 3)).text
    assert "only once" in (await act(room.at(3), "save", 4, 4)).text
    assert (await act(room.at(2), "save", 4)).refused
    accepted(await act(room.at(3), "save", 4, 5))
    await room.until("open_vote")
    assert "already named **5. Player5**" in (await act(room.at(3), "save", 6, 4)).text
    await two_attacks(room, 5, 5)
    await defend_all(room)
    await room.until("open_vote", 2)
    assert room.game.living == [0, 1, 2, 3, 4, 6, 7]


async def test_a_pass_takes_the_list_back(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 4)
    accepted(await room.move(3, "save", 4))
    accepted(await room.move(3, "pass"))
    await room.until("open_vote")
    assert 4 not in room.game.living


async def test_a_blocked_reanimators_list_saves_nobody_and_he_is_told_nothing(room, friday):
    await written_night(room, CALLED.replace("commissar", "girl"), "daily")
    await two_attacks(room, 4, 4)
    accepted(await room.move(2, "block", 3))
    accepted(await room.move(3, "save", 4))
    await room.until("open_vote")
    assert 4 not in room.game.living
    assert "By your list" not in room.dm_text(3)


async def test_a_joker_who_copies_the_reanimator_can_leave_a_list_and_an_undo_keeps_it(room, friday):
    await written_night(room, CALLED.replace("commissar", "joker"), "daily")
    await two_attacks(room, 4, 5)
    accepted(await room.move(2, "copy", "reanimator"))
    await remove(room, 7)
    accepted(await room.move(2, "save", 6, 5))
    await undo(room)
    await room.until("open_vote")
    assert room.game.living == [0, 1, 2, 3, 5, 6, 7]


async def test_a_mistyped_hour_can_be_corrected_the_same_day(room, friday):
    await written_night(room, pace="daily")
    await room.run_out()
    await wait_until(room, friday + DAY, "15:00")
    await set_hours(room, votes="14:00")
    await room.simulation.restart()
    await set_hours(room, votes="21:00")
    assert deadline(room) == at(friday + DAY, "21:00")


@pytest.mark.parametrize(
    ("hours", "days", "closes"),
    [({"orders": "12:00"}, 2, "12:00"), ({"votes": "18:00"}, 1, "22:30"), ({"votes": "23:00"}, 1, "23:30")],
)
async def test_a_change_at_night_moves_tonight_and_costs_no_day(room, friday, hours, days, closes):
    await written_night(room, pace="daily")
    await room.run_out()
    await defend_all(room)
    await room.run_out()
    await set_hours(room, **hours)
    assert deadline(room) == at(friday + days * DAY, closes)


async def test_a_waiting_report_can_be_put_off_and_after_a_long_pause_is_not_a_day_late(room, friday):
    await set_hours(room, report="23:30")
    await written_night(room, pace="daily")
    await room.run_out()
    await set_hours(room, report="12:00")
    assert deadline(room) == at(friday + DAY, "12:00")
    accepted(await room.moderator.slash("host pause"))
    await wait_until(room, friday + DAY, "21:50")
    accepted(await room.moderator.slash("host resume"))
    assert deadline(room) == at(friday + DAY, "22:00")


async def test_a_day_that_is_cut_short_leaves_a_long_night_its_hour(room, friday):
    await set_hours(room, orders="12:00")
    await written_night(room, pace="daily")
    await room.run_out()
    await defend_all(room)
    await room.skip()
    assert deadline(room) == at(friday + 2 * DAY, "12:00")


async def test_a_short_night_has_its_reminder_too(room, friday):
    await set_hours(room, orders="22:15")
    await written_night(room, pace="daily")
    accepted(await room.move(2, "pass"))
    await room.run_out()
    await defend_all(room)
    await room.until("open_vote", 2)
    assert room.dm_text(2).count("no move for tonight") == 1


async def test_the_preview_of_the_night_follows_a_removal(room, friday):
    await set_hours(room, report="23:30")
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 5)
    await room.until("report")
    await remove(room, 1)
    assert "Dying tonight: **5. Player5**." in room.moderator.dms[-1].text


async def test_the_list_goes_on_to_its_next_name_if_the_first_is_removed(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 4, 5)
    accepted(await room.move(3, "save", 4, 5))
    await room.run_out()
    await remove(room, 4)
    await room.run_out()
    assert room.game.living == [0, 1, 2, 3, 5, 6, 7]


@pytest.mark.parametrize(
    "typed", ["спасти 6, потом 5", "save 6, then 5", "спасти 6, иначе 5", "спасти 6 5 7 8 1 2 3"]
)
async def test_a_list_can_be_typed_in_a_players_own_words(room, friday, typed):
    await written_night(room, CALLED, "daily")
    accepted(await room.at(3).write(typed))
    assert room.evening.save_lists[3].args[:2] == (5, 4)


async def test_the_call_says_why_it_does_not_offer_someone_who_is_dying(room, friday):
    await written_night(room, CALLED, "daily")
    await two_attacks(room, 3, 3)
    await room.run_out()
    assert room.at(3).dms[-1].text.endswith("About to die: **4. Player4**. You cannot save yourself.")
