"""`/gather`, from the announcement to the lobby, and all that may come between."""

import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.gathering.schedule import following
from bot.storage.gatherings import Gathering, Gatherings
from tests.bot.storage.samples import dump
from tests.cogs.room import accepted

HOUR, DAY = 3600, 86400


async def gather(room, when="in 2 hours", **options):
    accepted(await room.moderator.slash("gather", when=when, **options))
    await room.simulation.wait(1)
    return room.last


async def answer(room, announcement, name, label="play", *, in_voice=False):
    person = room.person(name)
    accepted(await person.press(announcement, "attend", label))
    if in_voice:
        await person.join_voice(room.voice)
    return person


async def call_off(room, shown, label=""):
    question = accepted(await room.moderator.press(shown, "call_off"))
    accepted(await room.moderator.press(question, "called_off", label))
    await room.simulation.wait(1)


def start_of(message):
    return int(re.search(r"<t:(\d+):F>", message.text)[1])


async def until(room, moment):
    await room.simulation.wait(moment - room.simulation.now + 5)


def events(room):
    return list(room.env.backend.get_guild(room.guild.id).scheduled_events.values())


def posted(room, mark):
    return [it for it in room.messages if mark in it.stored.content]


def seated(room):
    return [it.user for it in room.evening.players]


async def stored(room):
    tables = await dump(room.simulation.database)
    return tables["gathering"] + tables["gathering_answer"]


def deny(room, **permissions):
    backend = room.env.backend
    guild = backend.get_guild(room.guild.id)
    for role_id in [guild.id, *guild.members[backend.bot_user.id].role_ids]:
        left = (
            guild.roles[role_id].permissions & ~discord.Permissions(administrator=True, **permissions).value
        )
        backend.edit_role(guild.id, role_id, {"permissions": left})


async def test_people_answer_are_reminded_and_those_who_came_are_seated(room):
    announcement = await gather(room)
    start, (event,) = start_of(announcement), events(room)
    assert (event.channel_id, datetime.fromisoformat(event.scheduled_start_time).timestamp()) == (
        room.voice.id,
        start,
    )
    unsure = await answer(room, announcement, "Unsure", "Maybe", in_voice=True)
    early = await answer(room, announcement, "Early", in_voice=True)
    late = await answer(room, announcement, "Late")
    gone = await answer(room, announcement, "Gone", in_voice=True)
    await gone.press(announcement, "attend", "can't")
    assert f"Playing: 2\n<@{early.id}> <@{late.id}>\nMaybe: 1\n<@{unsure.id}>" in announcement.text

    await room.simulation.restart()
    await until(room, start - 1800)
    assert set(room.last.pings) == {unsure.id, early.id, late.id}
    await room.simulation.restart()
    await until(room, start)
    assert seated(room) == [early.id, unsure.id]
    assert room.evening.moderator == room.moderator.id
    assert len(posted(room, "⏰")) == 1
    assert [it.pings for it in posted(room, "lobby is open")] == [[late.id, room.moderator.id]]
    assert "has begun" in announcement.text
    assert not announcement.offers("attend")
    assert event.status == discord.EventStatus.active.value
    assert await stored(room) == []


async def test_a_game_in_writing_seats_those_who_are_sure(rooms):
    room = await rooms("ru")
    accepted(await room.manager().slash("setup", time_zone="Moscow"))
    announcement = await gather(room, "завтра в 8 вечера", ruleset="forum", text_only=True)
    assert datetime.fromtimestamp(start_of(announcement), ZoneInfo("Europe/Moscow")).hour == 20
    assert events(room)[0].entity_metadata == {"location": "#mafia"}
    sure = await answer(room, announcement, "Аня", "Играю")
    await answer(room, announcement, "Боря", "Возможно")
    await until(room, start_of(announcement))
    assert (seated(room), room.hosted.voice_id) == ([sure.id], None)


async def test_an_unclear_time_is_asked_about_and_announces_nothing(room):
    for typed, asked in (
        ("friday", "at what time"),
        ("yesterday 8pm", "has passed"),
        ("@everyone", "cannot"),
    ):
        await room.simulation.wait(10)
        assert asked in (await room.moderator.slash("gather", when=typed)).text
    question = await room.moderator.slash("gather", when="tomorrow at 8", weekly=True)
    assert room.messages == []
    accepted(await room.moderator.press(question, "gather_at", "20:00"))
    await room.simulation.wait(10)
    assert (start_of(room.last) % DAY, "every week" in room.last.text) == (20 * HOUR, True)
    assert "already announced" in (await room.moderator.slash("gather", when="tomorrow 8pm")).text
    assert (await room.person("Guest").slash("gather", when="tomorrow 9pm")).refused


async def test_only_the_opt_in_role_is_pinged(room):
    first, fan = await gather(room), room.person("Fan")
    assert (first.pings, first.stored.ping_role_ids) == ([], [])
    accepted(await fan.press(first, "gather_bell"))
    member = room.env.backend.get_member(room.guild.id, fan.id)
    (role_id,) = member.role_ids
    second = await gather(room, "in 3 hours")
    assert (second.pings, second.stored.ping_role_ids, second.stored.mention_everyone) == (
        [],
        [role_id],
        False,
    )
    assert room.env.backend.get_guild(room.guild.id).roles[role_id].mentionable
    accepted(await fan.press(second, "gather_bell"))
    assert list(member.role_ids) == []

    room.env.backend.edit_role(room.guild.id, role_id, {"permissions": discord.Permissions.ban_members.flag})
    await room.simulation.wait(10)
    assert "powers of its own" in (await fan.press(second, "gather_bell")).text
    assert list(member.role_ids) == []


async def test_without_the_right_to_make_events_the_evening_still_goes_ahead(room):
    deny(room, create_events=True, manage_events=True)
    await room.simulation.settle()
    assert "Create Events" in (await room.moderator.slash("gather", when="in 2 hours")).text
    await until(room, start_of(room.last))
    assert (events(room), room.step.kind) == ([], "lobby")


async def test_calling_off_tells_those_who_answered_and_deletes_the_event(room):
    announcement = await gather(room)
    old, ann = room.copy_of(announcement), await answer(room, announcement, "Ann")
    assert (await ann.press(announcement, "call_off")).refused
    await call_off(room, await room.moderator.slash("gather"))
    assert [it.pings for it in posted(room, "called off")] == [[ann.id]]
    assert (await ann.press(old, "attend")).refused
    await until(room, start_of(announcement))
    assert (events(room), await stored(room), list(room.simulation.bot.games)) == ([], [], [])


async def test_a_weekly_evening_can_be_skipped_missed_and_ended(room):
    first = await gather(room, weekly=True)
    start = start_of(first)
    await call_off(room, first, "Only this")
    assert len(room.messages) == 1
    await room.simulation.restart(down_for=DAY + 3 * HOUR)
    await room.simulation.wait(1)
    second = room.last
    assert start_of(second) == start + 7 * DAY
    await answer(room, second, "Ann")

    await room.simulation.restart(down_for=23 * DAY)
    await room.simulation.wait(1)
    assert "offline" in second.text
    assert [start_of(it) - start for it in room.messages] == [0, 7 * DAY, 28 * DAY]
    assert (len(events(room)), list(room.simulation.bot.games)) == (1, [])
    await call_off(room, room.last, "all later")
    assert await stored(room) == []


@pytest.mark.parametrize(("day", "hours_later"), [("2027-03-21", 167), ("2026-10-18", 169)])
def test_a_weekly_evening_keeps_its_hour_when_the_clocks_change(day, hours_later):
    first = Gathering(1, 2, None, "forum", "en", 3, f"{day}T20:00:00", "Europe/Berlin", True, 0)
    assert following(first, first.starts_at).starts_at - first.starts_at == hours_later * HOUR
    assert following(replace(first, weekly=False), first.starts_at) is None


async def test_a_bot_that_comes_back_soon_after_the_hour_opens_the_lobby(room):
    ann = await answer(room, await gather(room), "Ann", in_voice=True)
    await room.simulation.restart(down_for=2.5 * HOUR)
    await room.simulation.wait(5)
    assert (seated(room), posted(room, "⏰")) == ([ann.id], [])


async def test_a_lobby_that_is_open_already_is_filled(room):
    announcement = await gather(room, "in 2 minutes")
    ann = await answer(room, announcement, "Ann", in_voice=True)
    await room.open(2)
    await until(room, start_of(announcement))
    assert (room.hosted.shown_number, seated(room)[2:]) == (1, [ann.id])


async def test_a_running_game_is_left_alone(room):
    announcement = await gather(room, "in 10 minutes")
    ann = await answer(room, announcement, "Ann", in_voice=True)
    await room.deal()
    accepted(await room.moderator.slash("host pause"))
    await until(room, start_of(announcement))
    assert [it.pings for it in posted(room, "already under way")] == [[ann.id]]
    assert ann.id not in seated(room)


async def test_a_lost_voice_channel_is_explained_and_next_week_stands(room):
    announcement = await gather(room, weekly=True)
    room.env.backend.delete_channel(room.voice.id)
    await until(room, start_of(announcement))
    assert "I need a voice channel" in room.last.text
    assert room.last.pings == [room.moderator.id]
    assert len(await stored(room)) == 1


async def test_a_bot_that_may_no_longer_write_tells_the_moderator_by_dm(room):
    announcement = await gather(room)
    deny(room, send_messages=True)
    await until(room, start_of(announcement))
    assert "Send Messages" in room.dm_text(room.moderator)
    assert await stored(room) == []


async def test_a_deleted_channel_ends_it_and_the_moderator_is_told(room):
    await gather(room, weekly=True)
    room.env.backend.delete_channel(room.text.id)
    await room.simulation.wait(5)
    assert "is gone" in room.dm_text(room.moderator)
    assert (events(room), await stored(room)) == ([], [])


@pytest.mark.parametrize("how", ["loses the role", "is forgotten"])
async def test_no_lobby_opens_in_the_name_of_one_who_is_no_moderator(room, how):
    announcement = await gather(room, weekly=True)
    ann = await answer(room, announcement, "Ann")
    if how == "is forgotten":
        for person in (room.moderator, ann):
            accepted(await person.press(await person.slash("forgetme"), "forget"))
            assert str(person.id) not in str(await stored(room))
    else:
        room.env.backend.remove_member_role(room.guild.id, room.moderator.id, room.moderator_role.id)
    await until(room, start_of(announcement))
    assert "no longer a moderator" in room.last.text
    assert (await stored(room), list(room.simulation.bot.games)) == ([], [])


@pytest.mark.parametrize("nth", range(5))
async def test_nothing_is_doubled_when_a_step_is_done_but_not_noted(room, monkeypatch, nth):
    """The five notes are of the announcement, the event, the reminder, the lobby and the last word."""
    notes = []

    def failing(real):
        async def note(*arguments, **done):
            notes.append(real)
            if len(notes) == nth + 1:
                raise InterruptedError
            await real(*arguments, **done)

        return note

    for name in ("note", "settle", "delete"):
        monkeypatch.setattr(Gatherings, name, failing(getattr(Gatherings, name)))
    announcement = await gather(room)
    await room.simulation.wait(5)
    ann = await answer(room, announcement, "Ann", in_voice=True)
    await until(room, start_of(announcement))
    assert [type(it) for it in room.simulation.take_errors()] == [InterruptedError]
    assert len(notes) == 6
    assert (len(room.record), len(events(room)), seated(room)) == (3, 1, [ann.id])
    assert room.hosted.shown_number == 1
