"""Players who are out of voice when their turn comes, and rematches after some have left."""

from tests.cogs.room import SIX, accepted


def shown(room):
    return f"{room.said}\n{room.board.text}"


async def test_nobody_sits_through_an_absent_players_speech(room, sim):
    await room.deal()
    await room.at(1).leave_voice()
    await room.until("introduction", seat=1)
    assert room.time_left <= 10
    await sim.wait(2)
    assert "**2. Nick2** is not in voice" in shown(room)
    await room.run_out()
    assert room.step.seat == 2


async def test_a_speaker_who_drops_out_and_returns_has_a_whole_turn(room):
    await room.deal()
    await room.until("speech")
    speaker = room.at(room.step.seat)
    await speaker.leave_voice()
    assert room.time_left <= 10
    await speaker.join_voice(room.voice)
    assert room.at(room.step.seat) is speaker
    assert room.time_left > 40
    assert not speaker.muted


async def test_an_absent_voter_is_threatened_with_no_foul_and_may_still_vote(room):
    await room.deal()
    await room.until("vote", seat=1)
    for seat in (2, 3):
        await room.at(seat).leave_voice()
    accepted(await room.vote(1, "vote", 0))
    await room.run_out()
    assert (room.step.kind, room.step.seat) == ("vote", 3)
    assert "is a foul" not in shown(room)
    assert not room.evening.players[2].fouls
    accepted(await room.vote(3, "vote", 0))


async def play_again(room):
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    ending = next(message for message in reversed(room.messages) if message.offers("rematch"))
    return accepted(await room.moderator.press(ending, "rematch"))


async def test_a_rematch_starts_from_how_things_stand_now(room):
    await room.deal(f"{SIX} mafia thief journalist")
    people = room.seats
    accepted(await room.manager().slash("setup", mafia_wins="parity"))
    for person in people[:3]:
        await person.leave_voice()
    sent = [len(person.dms) for person in people]
    assert "6 of 9" in (await play_again(room)).text
    assert room.seats == people[6:] + people[3:6]  # whoever can keeps their seat's number
    assert room.evening.terms.mafia_wins == "parity"
    assert [len(person.dms) for person in people] == sent
    accepted(await room.moderator.slash("host start"))  # with a cast that fits


async def test_a_nickname_that_the_bot_may_not_undo_is_not_taken_for_the_owners_name(room, sim):
    await room.open()
    owner = room.at(0)
    room.env.backend.edit_guild(room.guild.id, {"owner_id": owner.id})
    accepted(await room.moderator.slash("host start"))
    await room.until("nicknames")
    await owner.rename("Sam Spade")
    for person in room.seats[1:]:
        await person.slash("nickname")
    await room.until("roles")
    await sim.restart()
    await play_again(room)
    assert (owner.nickname, room.evening.players[0].usual_name) == ("Sam Spade", "Player1")


async def test_a_substitute_gets_the_seats_number_and_the_replaced_player_their_own_name(room):
    await room.deal()
    replaced, substitute = room.at(2), room.person("Spare")
    await substitute.join_voice(room.voice)
    accepted(await room.moderator.slash("player substitute", player="#3", member=substitute))
    assert (replaced.nickname, substitute.nickname) == (None, "3. Spare")
    await room.at(0).rename("Mine For Good")
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert (room.at(0).nickname, substitute.nickname) == ("Mine For Good", None)
