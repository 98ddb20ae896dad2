"""What befalls one game harms no other, and its moderator is told what to do."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.delivery import audio_sync
from engine.flow import lobby, timing
from locales import translator
from tests.cogs.room import accepted

say = translator("en")
HOUR = 3600


@pytest.fixture
async def pair(room, rooms):
    """Two games on one server. Whatever befalls the first at night, the second must reach its day."""
    other = await rooms(beside=room)
    await other.deal(6, "forum", "daily")
    await room.deal()
    await room.until("night")
    yield room
    await other.until("open_vote")
    assert "⚠️" not in other.dm_text(other.moderator)
    assert say("step-open_vote") in other.board.text


def told(room, trouble):
    return room.dm_text(room.moderator).count(say(f"announce-trouble_{trouble}"))


def deny(room, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(room.env.backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
    room.env.backend.edit_channel(channel.id, {}, overwrites=[overwrite])


async def test_a_deleted_board_is_posted_again_each_time(pair, sim):
    for _ in range(2):
        old = pair.board
        pair.env.backend.delete_message(pair.text.id, old.id)
        await sim.settle()
        assert pair.board.id != old.id
        assert pair.board.id == pair.last.id
        assert pair.board.text == old.text
    assert len([message for message in pair.messages if message.offers("panel")]) == 1


async def test_a_deleted_channel_pauses_the_game_until_it_is_moved(pair, sim):
    game, left = pair.hosted, pair.time_left
    pair.env.backend.delete_channel(pair.text.id)
    await sim.wait(600)
    assert told(pair, "channel") == 1
    assert game.evening.paused
    assert not pair.muted

    pair.text = pair.moderator.channel = pair.guild.create_text_channel("new")
    await sim.settle()
    accepted(await pair.moderator.slash("host move"))
    accepted(await pair.moderator.slash("host resume"))
    assert pair.time_left == pytest.approx(left, abs=0.1)
    assert pair.board.id == pair.last.id
    assert len(pair.muted) == 6
    await pair.run_out()
    assert say("phase-day", number=1) in pair.said
    sim.take_errors()


async def test_a_deleted_voice_channel_is_replaced(pair, sim):
    people = pair.seats
    for person in (*people, pair.moderator):
        await person.leave_voice()
    pair.env.backend.delete_channel(pair.voice.id)
    await sim.settle()
    assert told(pair, "channel") == 1

    voice = pair.guild.create_voice_channel("new")
    for person in (*people, pair.moderator):
        await person.join_voice(voice)
    assert not pair.muted
    accepted(await pair.moderator.slash("host move"))
    accepted(await pair.moderator.slash("host resume"))
    assert len(pair.muted) == 6
    assert {player.presence for player in pair.evening.players} == {"here"}


async def test_without_the_right_to_write_the_game_waits_and_loses_no_message(pair, sim):
    deny(pair, pair.text, send_messages=True)
    await sim.wait(600)
    assert told(pair, "permission") == 1
    assert pair.step.kind == "night"
    accepted(await pair.moderator.slash("player foul", player="#2"))

    accepted(await pair.moderator.slash("host resume"))
    assert told(pair, "permission") == 2
    assert pair.evening.paused

    deny(pair, pair.text)
    await sim.settle()
    accepted(await pair.moderator.slash("host resume"))
    await pair.until("speech")
    assert pair.said.count("Foul 1") == pair.said.count(say("phase-day", number=1)) == 1
    sim.take_errors()


async def test_without_the_right_to_mute_the_game_goes_on(pair, sim):
    deny(pair, pair.voice, mute_members=True)
    await pair.until("speech")
    assert told(pair, "mute") == 1
    assert pair.step.seat in pair.muted
    deny(pair, pair.voice)
    await sim.settle()
    assert pair.step.seat not in pair.muted


async def test_an_exception_at_a_deadline_pauses_only_its_game(pair, sim, monkeypatch):
    end_step, moderator = timing.end_step, pair.moderator.id

    def fail(draft, why):
        if draft.evening.moderator == moderator:
            raise ZeroDivisionError
        end_step(draft, why)

    with monkeypatch.context() as patch:
        patch.setattr(timing, "end_step", fail)
        await sim.wait(600)
    assert told(pair, "fault") == 1
    assert not pair.muted
    assert {type(error) for error in sim.take_errors()} == {ZeroDivisionError}
    accepted(await pair.moderator.slash("host resume"))
    await pair.until("dawn")


async def test_an_exception_after_the_commit_does_not_deny_the_move(pair, sim, monkeypatch):
    follow, game = audio_sync.AudioSync.follow, pair.hosted

    def fail(audio, events):
        if audio._hosted is game:
            raise ZeroDivisionError
        follow(audio, events)

    with monkeypatch.context() as patch:
        patch.setattr(audio_sync.AudioSync, "follow", fail)
        accepted(await pair.move(0, "kill", 4))
    assert told(pair, "fault") == 1
    assert {type(error) for error in sim.take_errors()} == {ZeroDivisionError}
    accepted(await pair.moderator.slash("host resume"))
    await pair.run_out()
    assert 4 not in pair.game.living


async def test_a_game_that_cannot_be_read_does_not_stop_the_start(pair, sim):
    async with sim.database.connection.reading() as client:
        await client.execute_query("UPDATE event SET body = '{}' WHERE game_id = ?", [pair.hosted.id])
    await sim.restart()
    assert sim.take_errors()
    assert len(sim.bot.games) == 1


def hour_of(room):
    return datetime.fromtimestamp(room.hosted.clock.deadline, UTC).strftime("%H:%M")


async def test_a_daily_deadline_moves_only_if_the_outage_touched_it(room, sim):
    await room.deal(6, "forum", "daily")
    await room.until("open_vote")
    deadline = room.hosted.clock.deadline
    assert hour_of(room) == "22:00"
    await sim.restart(down_for=HOUR)
    assert room.hosted.clock.deadline == deadline

    await sim.wait(room.time_left - 600)
    await sim.restart(down_for=HOUR)
    assert room.step.kind == "open_vote"
    assert room.time_left == pytest.approx(600, abs=5)
    await room.until("night")
    await room.until("open_vote")
    assert hour_of(room) == "22:00"


async def test_a_daily_deadline_keeps_its_hour_through_a_pause(room, sim):
    await room.deal(6, "forum", "daily")
    await room.until("open_vote")
    deadline = room.hosted.clock.deadline
    await sim.wait(room.time_left - HOUR)
    accepted(await room.moderator.slash("host pause"))
    await sim.restart(down_for=600)
    accepted(await room.moderator.slash("host resume"))
    assert room.hosted.clock.deadline == pytest.approx(deadline, abs=0.01)

    accepted(await room.moderator.slash("host pause"))
    await sim.wait(2 * HOUR)
    accepted(await room.moderator.slash("host resume"))
    assert room.hosted.clock.deadline == deadline + 24 * HOUR


async def test_a_failing_alarm_in_the_lobby_is_tried_ever_more_rarely(room, sim, monkeypatch):
    await room.open(1)
    with monkeypatch.context() as patch:
        patch.setattr(lobby, "abort", lambda *_: 1 / 0)
        await sim.wait(room.time_left + 120)
    assert 3 < len(sim.take_errors()) < 12
    assert told(room, "fault") == 1
    await sim.wait(61)
    assert room.evening.over


async def test_a_live_deadline_gets_back_all_the_time_down(room, sim):
    await room.deal()
    await room.until("night")
    await sim.wait(25)
    await sim.restart(down_for=HOUR)
    assert room.step.kind == "night"
    assert room.time_left == pytest.approx(35, abs=3)
