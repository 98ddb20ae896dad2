"""The moderator takes back the last step."""

from itertools import cycle

from engine.chance import Dice
from engine.events import Died
from engine.flow.events import Undone
from tests.cogs.hands import defend_all, remove, undo, written_night
from tests.cogs.room import accepted


async def test_a_wrong_removal_is_taken_back_with_a_warning_and_an_announcement(room):
    await room.deal()
    await room.until("night")
    accepted(await room.move(1, "check", 4))
    await remove(room, 4)
    accepted(await room.move(2, "heal", 5))
    warning = await undo(room)
    assert "a removal (**5. Nick5**)" in warning
    assert "cannot be unseen" in warning
    assert "The moderator takes back the last step: a removal (**5. Nick5**)" in room.said
    await room.simulation.wait(3)
    assert "Alive: 6 of 6" in room.board.text
    assert {order.words for order in room.game.orders.values()} == {("check", 4), ("heal", 5)}
    assert "Your current move" in room.at(1).menu.text


async def test_an_undo_is_one_more_stored_event_and_outlives_a_restart(room, sim):
    await written_night(room)
    await remove(room, 4)
    before = await sim.bot.games.history(room.hosted.id)
    await undo(room)
    stored = await sim.bot.games.history(room.hosted.id)
    assert stored[: len(before)] == before
    assert any(isinstance(event, Died) for event in before)
    assert any(isinstance(event, Undone) for event in stored[len(before) :])
    await sim.restart()
    assert 4 in room.game.living


async def test_a_ballot_that_was_skipped_too_early_opens_again_with_its_votes(room):
    await written_night(room)
    await room.run_out()
    await defend_all(room, but=[5])
    accepted(await room.vote(0, "red", 4))
    await room.skip()
    assert (room.step.kind, 5 in room.game.living) == ("night", False)
    stale = room.at(2).menu
    await undo(room)
    assert (room.step.kind, len(room.game.living), len(room.game.ballot.votes)) == ("open_vote", 6, 5)
    accepted(await room.vote(5, "red", 4))
    await room.run_out()
    assert room.game.living == [0, 1, 2, 3, 5]
    assert (await room.at(2).pick(stale, ("check", 0))).refused


async def test_a_turn_to_vote_that_was_skipped_too_early_comes_again(room):
    await room.deal()
    await room.until("vote")
    voter = room.step.seat
    await room.skip()
    await undo(room)
    assert room.step.seat == voter
    accepted(await room.vote(voter, "abstain"))


async def test_chance_does_not_fall_again(room, monkeypatch):
    luck = cycle([True, False])
    monkeypatch.setattr(Dice, "coin", lambda *_: next(luck))
    await written_night(room, "rank1 girl citizen citizen citizen citizen")
    accepted(await room.move(1, "block", 3))
    await room.run_out()
    await undo(room)
    assert room.step.kind == "night"
    await room.run_out()
    assert room.said.count("**4. Player4** cannot vote today") == 2


async def test_two_confirmations_take_back_one_step_and_the_deal_is_never_undone(room):
    await room.deal()
    assert "no step to take back" in (await room.moderator.slash("host undo")).text
    for seat in (4, 5):
        await remove(room, seat)
    first, second = [await room.moderator.slash("host undo") for _ in range(2)]
    assert (await room.at(0).slash("host undo")).refused
    accepted(await room.moderator.press(first, "undone"))
    assert (await room.moderator.press(second, "undone")).refused
    assert room.game.living == [0, 1, 2, 3, 5]


async def test_whoever_loses_a_role_to_an_undo_gets_their_card_again(room):
    await room.deal("don mafia commissar doctor casanova citizen citizen")
    await room.until("speech")
    await remove(room, 0)
    await undo(room)
    cards = [[it.embed.splitlines()[0] for it in person.dms if it.embed] for person in room.seats]
    assert cards[1] == [f"🎭 Your role: {role}" for role in ("Mafia", "Don", "Mafia")]
    assert all(len(held) == 1 for held in cards[2:])
