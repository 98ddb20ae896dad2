"""The live board, and the record above it."""

import pytest

from bot.demo.recording import RecordingJukebox
from bot.demo.simulation import Simulation
from tests.cogs.hands import remove, written_night
from tests.cogs.room import StackedDeck, Table, accepted

SEVEN = "don commissar doctor casanova citizen citizen citizen"
EDIT, POST, DELETE = "PATCH", "POST", "DELETE"


@pytest.fixture
async def narrated():
    async with Simulation(StackedDeck(1), RecordingJukebox) as simulation:
        room = Table(simulation)
        await simulation.settle()
        yield room
        simulation.raise_errors()


def requests(room, method):
    """Those for the channel's messages, which count against the bot's rate limits."""
    return [
        it for it in room.env.http_requests if it.method == method and f"/{room.text.id}/messages" in it.path
    ]


def boards(room):
    return [message.id for message in room.messages if message.offers("panel")]


def is_at_the_bottom(room):
    in_channel = [it.id for it in room.env.backend.messages[room.text.id].values() if not it.is_ephemeral]
    return boards(room) == [room.hosted.board_id] == in_channel[-1:]


def actions(room):
    return list(dict.fromkeys(control.name for control in room.board.controls))


async def type_below(room, text="chatter"):
    await room.moderator.actor.send(room.text, text)


async def test_the_board_has_the_controls_of_each_moment_and_stays_at_the_bottom(narrated):
    room, standing = await narrated.deal(SEVEN), ["inbox", "pings", "graveyard", "join", "panel"]
    for step, own in [
        ("roles", []),
        ("introduction", ["done", "ask_floor"]),
        ("night", ["menu"]),
        ("speech", ["done", "ask_floor", "menu"]),
        ("vote", ["word", "menu"]),
    ]:
        await room.until(step)
        await room.hear_out()
        assert actions(room) == own + standing, step
        assert is_at_the_bottom(room)


async def test_turns_and_votes_edit_the_board_by_their_own_answers(narrated):
    room = await narrated.deal(SEVEN)
    await room.until("speech")
    await room.hear_out()
    board, before = room.board.id, [len(requests(room, it)) for it in (EDIT, POST)]
    while room.step.kind == "speech":
        answer = await room.at(room.step.seat).press(room.board, "done")
        assert [message.id for message in answer.messages] == [board]
    for _ in range(3):
        voter = room.step.seat
        assert not (await room.vote(voter, "vote", 0)).ephemeral
        assert f"{voter + 1}. Nick{voter + 1} → №1" in room.board.text
    await room.hear_out()
    await room.run_out()  # a change with no press of its own goes by the last press's token
    assert "vote now" in room.board.text
    assert room.board.id == board
    assert [len(requests(room, it)) for it in (EDIT, POST)] == before


async def test_a_day_with_a_runoff_a_trial_and_a_foul_takes_two_messages_and_no_ping(narrated):
    room = await narrated.deal(SEVEN, mayor=6)
    await room.until("introduction", seat=6)
    before = len(requests(room, POST))
    await room.until("dawn")
    accepted(await room.moderator.slash("player foul", player="#2"))
    tie = {0: 4, 1: 4, 2: 0, 3: 5, 4: 5, 5: 3, 6: 1}
    await room.all_vote(lambda seat: ("vote", tie[seat]))
    assert "A runoff between" in room.board.text
    await room.all_vote(lambda seat: ("vote", 5 if seat == 4 else 4))
    await room.all_vote(lambda seat: ("convict",))
    assert "The town convicts **5. Nick5**" in room.board.text
    assert len(requests(room, POST)) - before == 2

    await room.until("night")
    assert "**5. Nick5** leaves the game. Role: **Citizen**" in room.board.text
    await room.until("dawn")
    morning, day = (message.text for message in room.record[-2:])
    assert "### ☀️ Day 1" in morning
    assert "Foul 1 for **2. Nick2**" in day
    assert "**5. Nick5** — 2\n-# ← 1. Nick1, 2. Nick2\n" in day
    assert "**5. Nick5** — 6\n" in day
    assert "Convict — 6\n-# ← 1. Nick1, 2. Nick2, 3. Nick3, 4. Nick4, 6. Nick6, 7. Nick7" in day
    assert "The town convicts **5. Nick5**.\n💀 **5. Nick5** leaves the game. Role: **Citizen**" in day
    assert not any(it.json["allowed_mentions"].get("users") for it in requests(room, POST))


async def test_whoever_asks_is_pinged_beside_the_narrator_and_that_is_remembered(narrated):
    room = await narrated.deal()
    asker = room.at(2)
    assert "will ping you" in (await asker.press(room.board, "pings")).text
    await room.simulation.restart()
    pinged = []
    for seat in range(4):
        await room.until("introduction", seat=seat)
        await room.simulation.wait(10)
        pinged.append(room.board.pings)
    assert pinged == [[], [asker.id], [asker.id], []]

    assert "no longer" in (await asker.press(room.board, "pings")).text
    await room.until("speech", seat=2)
    assert room.board.pings == []


async def test_forgetme_forgets_the_wish_to_be_pinged(narrated):
    room, database = await narrated.deal(), narrated.simulation.database
    for seat in (0, 1):
        await room.at(seat).press(room.board, "pings")
    await database.forgetting.forget(room.at(0).id, 0)
    assert await database.ping_wishes.on_guild(room.guild.id) == {room.at(1).id}


async def test_a_narrator_that_is_turned_off_hands_the_turn_over_to_a_ping(narrated):
    room = await narrated.deal()
    await room.until("introduction")
    board = room.board.id
    accepted(await room.moderator.press(await room.moderator.press(room.board, "panel"), "narrator"))
    await room.simulation.wait(6)
    assert room.board.id != board
    assert room.board.pings == [room.at(0).id, room.at(1).id]


async def test_without_the_narrator_each_turn_pings_once_and_leaves_no_litter(room):
    await room.deal()
    record = [message.id for message in room.record]
    for seat in range(3):
        await room.until("introduction", seat=seat)
        call = requests(room, POST)[-1].json
        assert call["allowed_mentions"]["users"] == [room.at(seat).id, room.at(seat + 1).id]
        await type_below(room)
        await room.simulation.wait(16)
        assert not requests(room, POST)[-1].json["allowed_mentions"].get("users")
        assert is_at_the_bottom(room)
    assert [message.id for message in room.record] == record


async def test_calls_to_a_quick_table_leave_room_for_the_record(room):
    await room.deal(12)
    await room.until("introduction")
    await room.simulation.wait(5)
    before = len(requests(room, POST))
    for seat in range(10):
        await room.at(seat).press(room.board, "done")
        assert f"<@{room.at(seat + 1).id}>, introduce" in room.board.text
    assert len(requests(room, POST)) - before == 3
    await room.simulation.wait(5.1)
    assert len(requests(room, POST)) - before == 4
    assert room.at(10).id in room.board.pings


@pytest.mark.parametrize(("pace", "returns"), [("live", 3), ("daily", 1)])
async def test_the_board_returns_sparingly_while_people_type(room, pace, returns):
    await written_night(room, pace=pace)
    await room.until("open_vote")
    before = len(requests(room, POST))
    for _ in range(60):
        await type_below(room)
        await room.simulation.wait(2)
    await room.simulation.wait(100 if pace == "live" else 200)
    assert len(requests(room, POST)) - before == returns
    assert is_at_the_bottom(room)


async def test_a_secret_move_neither_edits_nor_moves_a_covered_board(room):
    await written_night(room, pace="daily")
    await type_below(room)
    await room.simulation.wait(100)
    before = [len(requests(room, it)) for it in (EDIT, POST, DELETE)]
    accepted(await room.move(2, "check", 0))
    await room.simulation.wait(100)
    assert [len(requests(room, it)) for it in (EDIT, POST, DELETE)] == before


async def test_a_board_that_is_an_hour_old_is_replaced_and_not_edited(room):
    await written_night(room, pace="daily")
    await room.until("open_vote")
    old, edits = room.board.id, len(requests(room, EDIT))
    await room.simulation.wait(3600)
    assert room.board.id == old
    accepted(await room.vote(0, "red", 1))
    assert room.board.id != old
    assert "🔴 **2. Player2** — 1" in room.board.text
    assert is_at_the_bottom(room)
    assert len(requests(room, EDIT)) == edits


async def test_a_restart_finds_a_board_that_was_never_noted_and_what_was_typed_meanwhile(room, sim):
    await written_night(room)
    stored = room.board.stored
    await sim.bot.tasks.close()
    backend = room.env.backend
    backend.create_message(
        room.text.id, backend.bot_user.id, "", embeds=stored.embeds, components=stored.components
    )
    backend.create_message(room.text.id, room.moderator.id, "Is it down?")
    await sim.restart()
    await sim.wait(6)
    assert is_at_the_bottom(room)


async def test_notes_outlive_a_restart_and_join_the_record_once(room, sim):
    await room.deal(SEVEN)
    await room.until("speech")
    await remove(room, 6)
    accepted(await room.moderator.slash("host time", seconds=30))
    await sim.restart()
    await sim.wait(6)
    assert "**7. Nick7** is removed" in room.notes[0]
    assert "adds 30 s" in room.notes[1]
    await room.until("night", 2)
    assert room.said.count("**7. Nick7** is removed") == 1
    assert "adds 30 s" not in room.said


@pytest.mark.parametrize("status", [403, 503])
async def test_a_board_that_cannot_be_deleted_holds_no_game_up(room, sim, status):
    await written_night(room)
    room.env.inject_error(DELETE, "/channels/*/messages/*", status=status, times=None)
    await room.until("open_vote")
    assert room.last.offers("ballot")
    await room.moderator.press(await room.moderator.slash("host result", winner="town"), "called")
    await sim.wait(300)
    assert (await sim.database.games.get(room.hosted.id)).status == "closed"
    sim.take_errors()


async def test_buttons_on_a_message_of_an_earlier_release_still_work(room):
    await room.deal()
    await room.until("introduction")
    assert (await room.at(0).press(room.copy_of(room.board), "done")).text == "✅ Done."
    await room.until("vote")
    voter = room.step.seat
    receipt = await room.at(voter).pick(room.copy_of(room.board), ("vote", 0))
    assert receipt.text == "✅ Your vote is in: **1. Nick1**"
    assert receipt.ephemeral


async def test_my_move_scolds_nobody_who_has_none(room):
    await room.deal(SEVEN)
    await room.until("night")
    said = [(await it.press(room.board, "menu")) for it in (room.at(4), room.person("Spectator"))]
    await room.move(0, "kill", 5)
    await room.run_out()
    said += [await room.at(seat).press(room.board, "menu") for seat in (1, 5)]
    for reply, words in zip(
        said, ("no move tonight", "watching", "just now", "out of the game"), strict=True
    ):
        assert words in reply.text
        assert reply.ephemeral
        assert not reply.refused
