"""The queue, the vote and the end."""

import pytest

from tests.cogs.room import accepted

SEVEN = "don mafia commissar doctor casanova citizen citizen"
EVERYONE = set(range(7))


def table_of(size):
    return SEVEN.split() + ["citizen"] * (size - 7)


@pytest.fixture
async def table(room):
    return await room.deal(SEVEN, mayor=6)


async def test_introductions_go_by_the_queue_and_the_first_speaker_rotates(table):
    first, second, third, *_ = table.seats
    await table.run_out()
    assert table.last.pings == [first.id, second.id]
    assert f"<@{first.id}>, introduce yourself.\nNext: <@{second.id}> → 3 → 4" in table.board.text
    assert "You do not have the floor" in (await second.press(table.last, "done")).text
    assert "still to come" in (await second.slash("floor")).text
    assert (await first.slash("vote", choice="2")).refused

    stale = table.copy_of(table.board)
    await first.press(stale, "done")
    assert "moved on" in (await first.press(stale, "done")).text
    assert table.last.pings == [second.id, third.id]
    accepted(await first.press(table.last, "ask_floor"))
    await table.until("introduction", seat=0)
    assert "cannot join this discussion's queue again" in (await first.slash("floor")).text
    accepted(await first.slash("done"))
    assert table.step.kind == "night"
    for day in (1, 2):
        await table.until("speech", day)
        assert table.step.seat == day


async def test_4_7_whoever_does_not_have_the_floor_is_muted(table):
    onlooker = table.person("Onlooker")
    await onlooker.join_voice(table.voice)
    await table.until("introduction", seat=1)
    assert table.muted == EVERYONE - {1}
    assert onlooker.muted
    await table.until("night")
    assert table.muted == EVERYONE
    assert not table.moderator.muted
    await table.move(0, "kill", 5)
    await table.until("speech", seat=6)
    assert table.muted == EVERYONE - {6}


@pytest.mark.parametrize(
    ("muting", "at_night", "by_day"), [("relaxed", EVERYONE, {5}), ("off", set(), set())]
)
async def test_a_setting_relaxes_muting(table, muting, at_night, by_day):
    accepted(await table.manager().slash("setup", muting=muting))
    await table.until("night")
    assert table.muted == at_night
    await table.move(0, "kill", 5)
    await table.until("speech")
    assert table.muted == by_day


async def test_a_moderator_who_plays_is_muted_like_anyone(room):
    await room.deal(moderator_plays=True)
    await room.until("night")
    assert room.moderator.muted


async def test_4_9_nobody_leaves_the_queue_or_its_order_during_a_vote(table):
    await table.until("vote")
    voter, later = table.at(1), table.at(2)
    assert (await voter.slash("floor")).text.endswith("(clause 4.9)")
    assert (await voter.slash("leave")).text.endswith("(clause 4.9)")
    assert (await voter.slash("done")).refused
    for early in (await later.slash("vote", choice="Nick1"), await later.pick(table.last, ("vote", 0))):
        assert early.text.endswith("(clause 4.5)")
        assert early.ephemeral
    assert (await voter.complete("vote", "choice", "nick4")).popitem()[1] == "vote #4"
    assert (await voter.slash("vote", choice="Nick1")).text == "✅ Your vote is in: **1. Nick1**"
    assert "2. Nick2 → №1" in table.last.text
    assert table.last.pings == [later.id]
    assert (await voter.slash("vote", choice="Nick4")).refused


async def test_1_8_with_thirteen_alive_the_suspect_is_convicted_at_once(room):
    await room.deal(table_of(13))
    await room.until("dawn")
    await room.all_vote(lambda seat: ("vote", 1 if seat == 0 else 0))
    assert (room.step.kind, room.step.seat) == ("last_word", 0)
    assert "**1. Nick1** — 12\n-# ← 2. Nick2, 3. Nick3, 4. Nick4" in room.board.text
    assert "Role:" not in room.said
    assert 0 not in room.muted
    await room.at(0).press(room.last, "done")
    assert "**1. Nick1** leaves the game. Role: **Don**." in room.record[-1].text
    assert "Your role: Don" in room.dm_text(1)
    assert "💀 ~~1. Nick1~~ — Don" in room.board.text


@pytest.mark.parametrize(("verdict", "next_step"), [("acquit", "night"), ("convict", "last_word")])
async def test_1_8_1_with_twelve_alive_the_suspect_is_heard_and_tried(room, verdict, next_step):
    await room.deal(table_of(13))
    await room.until("night")
    await room.move(0, "kill", 12)
    await room.run_out()
    await room.all_vote(lambda seat: ("vote", 1 if seat == 0 else 0))
    assert "speak in your defence" in room.last.text
    assert room.last.pings == [room.at(0).id]
    await room.all_vote(lambda seat: (verdict,))
    assert f"{verdict.title()} — 11\n-# ← 2. Nick2, 3. Nick3" in room.said
    assert room.step.kind == next_step


async def test_r19_a_tie_is_followed_by_speeches_and_a_runoff(table):
    await table.until("dawn")
    votes = {0: 2, 1: 2, 4: 2, 2: 0, 3: 0, 5: 0}
    await table.all_vote(lambda seat: ("vote", votes[seat]) if seat in votes else ("abstain",))
    assert "A runoff between **1. Nick1** and **3. Nick3**" in table.said
    assert table.step.kind == "runoff_speech"
    await table.until("vote")
    assert [control.label for control in table.last.offers("word")] == ["1. Nick1", "3. Nick3"]
    await table.all_vote(lambda seat: ("vote", 2 if seat == 0 else 0))
    assert (table.step.kind, table.step.seat) == ("defence", 0)


async def test_r18_a_voter_whose_time_runs_out_is_reminded_and_then_fouled(table):
    await table.until("vote")
    await table.run_out()
    assert "vote now, or it is a foul" in table.last.text
    assert table.last.pings == [table.at(1).id]
    await table.run_out()
    assert "Foul 1 for **2. Nick2**.\n" in table.last.text
    await table.at(2).leave_voice()
    await table.run_out()
    assert "**3. Nick3** casts no vote" in table.last.text
    assert table.said.count("Foul") == 1
    assert not table.game.ballot.votes


async def test_the_end_names_winners_and_roles_and_frees_every_voice(room, sim):
    await room.deal()
    await room.until("night")
    await room.move(0, "kill", 5)
    await room.run_out()
    leaver = room.at(5)
    await leaver.leave_voice()
    await room.convict(0)
    await room.until("over")
    [ending] = [message for message in room.messages if message.offers("rematch")]
    winners, others = ending.text.split("The others")
    assert "The town wins" in winners
    assert "💀 6. Nick6 — **Citizen**\n-# 🎭 Player6" in winners
    assert others.strip() == "💀 1. Nick1 — **Don**\n-# 🎭 Player1"
    assert not any(message.offers("panel") for message in room.messages)
    assert room.muted == {5}  # Discord cannot unmute someone who is not in voice
    await leaver.join_voice(room.guild.create_voice_channel("elsewhere"))
    assert not room.muted

    assert "Seated again: 5 of 6" in (await room.moderator.press(ending, "rematch")).text
    assert room.step.kind == "lobby"


async def test_the_count_of_a_written_vote_keeps_who_voted_how(room):
    await room.deal(6, "forum", voice=False)
    await room.until("open_vote")
    for seat, colour, target in [(3, "red", 0), (2, "blue", 0), (1, "red", 0)]:
        accepted(await room.vote(seat, colour, target))
    await room.run_out()
    red = "🔴 **1. Player1** — 4\n-# ← 2. Player2, 4. Player4, 2 for not voting"
    blue = "🔵 **1. Player1** — 1\n-# ← 3. Player3"
    assert room.said.index(red) < room.said.index(blue)
