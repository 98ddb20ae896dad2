"""The options that change how an evening goes, through the real cogs."""

from dataclasses import replace

import pytest

from cogs import lobby
from engine.flow.state import Terms
from engine.rulesets import ruleset
from tests.cogs.room import accepted

SEVEN = "don commissar doctor casanova citizen citizen citizen"


@pytest.fixture
def under(room, monkeypatch):
    async def deal(roles=SEVEN, rules="nmnl", **options):
        house = ruleset(rules).amended(**options).house
        monkeypatch.setattr(lobby, "Terms", lambda *it, **more: replace(Terms(*it, **more), house=house))
        return await room.deal(roles, rules)

    return deal


async def test_a_free_discussion_takes_the_place_of_the_queue(under):
    room = await under(discussion="free")
    await room.until("night")
    accepted(await room.move(0, "kill", 6))
    await room.until("dawn")
    await room.run_out()
    assert (room.step.kind, round(room.time_left, -1)) == ("discussion", 120)
    await room.simulation.wait(3)
    assert [seat for seat in range(7) if room.at(seat).muted] == [6]
    assert "all the living may speak" in room.board.text
    await room.run_out()
    assert room.step.kind == "vote"


async def test_a_free_discussion_follows_the_queue_once_a_day(under):
    room = await under(discussion="queue_then_free")
    await room.until("dawn")
    kinds = []
    while room.step.kind != "night":
        kinds.append(room.step.kind)
        await room.skip()
    assert kinds == ["dawn", *["speech"] * 7, "discussion", *["vote"] * 7]


async def test_all_vote_at_once_and_the_last_vote_closes_the_ballot(under):
    room = await under(voting="together")
    await room.until("speech")
    assert "not begun" in (await room.at(1).slash("vote")).text
    await room.until("joint_vote")
    accepted(await room.vote(0, "vote", 1))
    deadline = room.hosted.clock.deadline
    for seat in (6, 2, 5, 1, 4):
        accepted(await room.vote(seat, "vote", 0))
    assert (await room.at(6).slash("vote")).refused
    assert room.hosted.clock.deadline == deadline
    accepted(await room.vote(3, "vote", 0))
    assert (room.step.kind, room.step.seat) == ("defence", 0)
    await room.until("joint_vote")
    await room.simulation.wait(3)
    assert (await room.at(0).pick(room.board, ("acquit",))).refused
    for seat in range(1, 7):
        accepted(await room.vote(seat, "convict"))
    assert (room.step.kind, room.step.seat) == ("last_word", 0)


async def test_those_who_let_the_one_clock_run_out_are_reminded_and_then_get_a_foul(under):
    room = await under(voting="together", trial_below=0)
    await room.until("joint_vote")
    for seat in range(5):
        accepted(await room.vote(seat, "vote", 6))
    await room.run_out()
    await room.simulation.wait(3)
    assert set(room.board.pings) == {room.at(5).id, room.at(6).id}
    accepted(await room.vote(5, "abstain"))
    await room.run_out()
    assert [player.fouls for player in room.evening.players] == [0, 0, 0, 0, 0, 0, 1]
    assert (room.step.kind, room.step.seat) == ("last_word", 6)


async def test_a_failed_revival_is_told_to_the_healer_alone(under):
    room = await under(f"{SEVEN} mafia healer kamikaze", reveal_roles="never", trial_below=0)
    await room.until("dawn")
    await room.convict(7)
    await room.run_out()
    assert (room.step.kind, room.step.seat, round(room.time_left, -1)) == ("parting", 7, 30)
    await room.until("night", 2)
    await room.simulation.wait(3)
    said, board, moment = room.said, room.board.text, room.evening.moment
    accepted(await room.move(8, "revive", 7))
    await room.simulation.wait(3)
    assert "your move is spent" in room.dm_text(8)
    assert (room.said, room.board.text, room.evening.moment) == (said, board, moment)
    assert room.game.revealed == {}


async def test_a_tied_written_day_is_voted_again_among_the_tied(under):
    room = await under("rank1 commissar citizen citizen citizen citizen", "forum", tie="revote")
    await room.until("open_vote")
    for seat in range(6):
        accepted(await room.vote(seat, "red", 5 if seat < 3 else 0))
    await room.run_out()
    await room.simulation.wait(3)
    assert (room.step.kind, room.game.number) == ("open_vote", 1)
    assert "votes again" in room.record[-1].text
    assert "Vote again" in room.board.text
    accepted(await room.vote(1, "red", 5))
    await room.run_out()
    assert (room.step.kind, room.game.living) == ("night", [0, 1, 2, 3, 4])
