"""The moderator's panel, substitutes, computer players, the handover and the end of an evening."""

import pytest

from tests.cogs.hands import FORUM_SIX, act, make_moderator, may_write, remove, written_night
from tests.cogs.room import accepted

SECRETS = ("Commissar", "Doctor", "Check")


def tells_secrets(reply):
    return any(word in reply.text for word in SECRETS)


async def substitute(room, seat, person):
    return await room.moderator.slash("player substitute", player=f"#{seat + 1}", member=person)


async def test_the_panel_shows_roles_orders_fouls_and_who_is_disconnected(room):
    await room.deal(mayor=5)
    await room.until("night")
    accepted(await room.move(1, "check", 0))
    accepted(await room.moderator.slash("player foul", player="Nick3"))
    await room.at(4).leave_voice()
    panel = await room.moderator.press(room.board, "panel")
    assert panel.ephemeral
    for line in (
        "2. Nick2 · **Commissar** · Check → №1",
        "**Doctor** · ⚠️1",
        "**Citizen** · 🔌",
        "**Citizen** ⭐",
    ):
        assert line in panel.text


async def test_a_moderator_who_plays_has_the_controls_without_the_secrets(room):
    await written_night(room, moderator_plays=True)
    accepted(await room.move(2, "check", 0))
    panel = await room.moderator.slash("host panel")
    paused = await room.moderator.press(panel, "pause")
    assert room.evening.paused
    assert not any(map(tells_secrets, [panel, paused, await room.moderator.slash("inbox")]))


async def test_no_player_gets_the_panel_and_another_moderator_gets_no_secrets(room):
    await written_night(room)
    await make_moderator(room, room.at(4))
    await remove(room, 4)
    for person in (room.at(3), room.at(4), room.person("Spectator")):
        assert (await person.press(room.board, "panel")).refused
    assert not tells_secrets(accepted(await room.person("Other", room.moderator_role).slash("host panel")))


async def test_a_substitute_gets_the_seat_the_role_and_the_private_history(room):
    await written_night(room)
    former, new = room.at(2), room.person("Fresh")
    accepted(await room.move(2, "check", 0))
    await room.until("night", 2)
    accepted(await room.move(2, "check", 4))
    accepted(await substitute(room, 2, new))
    assert "**3. Fresh** takes over the seat and the role from **Player3**" in room.said
    for words in ("Your role: Commissar", "Your move: Check → **1. Player1**", "**1. Player1**: mafia"):
        assert words in room.dm_text(new)
    assert "Your current move: Check → **5. Player5**" in new.menu.text
    assert (await former.pick(former.menu, ("check", 1))).refused
    assert (await former.slash("inbox")).refused
    accepted(await room.move(2, "check", 1))
    await room.run_out()
    assert "**2. Player2**: mafia" in room.dm_text(new)
    assert "**2. Player2**: mafia" not in room.dm_text(former)


async def test_a_substitute_takes_over_the_private_line(room):
    await written_night(room)
    former, new = room.at(1), room.person("Fresh")
    accepted(await substitute(room, 1, new))
    await room.at(0).write("Welcome aboard")
    await former.write("Still here")
    assert "Welcome aboard" in room.dm_text(new)
    assert "Welcome aboard" not in room.dm_text(former)
    assert "Still here" not in room.dm_text(0)


async def test_nobody_who_has_seen_a_secret_can_take_a_seat(room):
    await written_night(room)
    former, dead = room.at(1), room.at(4)
    await remove(room, 4)
    accepted(await substitute(room, 1, room.person("Fresh")))
    accepted(await room.moderator.slash("host panel"))
    for person in (former, dead, room.at(3), room.moderator):
        assert "seen its secrets" in (await substitute(room, 2, person)).text


async def test_b4_a_moderator_who_was_told_of_a_bribe_cannot_take_a_seat(room):
    await written_night(room)
    accepted(await act(room.at(0), "bribe", "ask", "Is it raining?"))
    await room.run_out()
    assert "seen its secrets" in (await substitute(room, 2, room.moderator)).text


async def test_a_moderator_who_has_seen_nothing_may_take_a_seat_and_then_sees_nothing(room):
    await written_night(room)
    accepted(await substitute(room, 4, room.moderator))
    assert not tells_secrets(accepted(await room.moderator.slash("host panel")))


async def test_a_substitute_with_closed_dms_is_refused_and_the_seat_stays(room):
    await written_night(room)
    former, new = room.at(2), room.person("Fresh")
    new.close_dms()
    assert "Direct Messages" in (await substitute(room, 2, new)).text
    assert room.at(2) is former


async def test_computer_players_fill_the_table_and_play_on_when_one_takes_over_the_last_seat(room):
    await room.open(1, "forum", voice=False)
    accepted(await room.moderator.slash("player computers"))
    accepted(await room.moderator.slash("host start"))
    assert room.board.text.count("🤖") == 5
    await room.moderator.press(await room.moderator.slash("player substitute", player="#1"), "computer")
    assert "takes over the seat and the role from **Player1**" in room.said
    for _ in range(60):
        if not room.evening.over:
            await room.run_out()
    assert room.game.winner
    assert "missed vote" not in room.said  # they never miss a vote


async def test_the_handover_moves_the_secrets_and_the_notes_to_the_new_moderator(room):
    await written_night(room)
    old, new = room.moderator, room.person("Relief")
    assert "needs the role" in (await old.slash("host handover", member=new)).text
    await make_moderator(room, new)
    panel = await old.slash("host panel")
    accepted(await old.slash("host handover", member=new))
    assert f"<@{new.id}> moderates from now on" in room.said
    assert tells_secrets(await new.slash("host panel"))
    assert not tells_secrets(await old.press(panel, "refresh"))
    accepted(await room.at(0).slash("tell", text="A quiet word"))
    assert ("A quiet word" in room.dm_text(new), "A quiet word" in room.dm_text(old)) == (True, False)
    assert (await substitute(room, 2, old)).refused


async def test_b4_a_handover_to_a_player_refuses_the_open_question_and_shows_no_old_note(room):
    await written_night(room)
    accepted(await act(room.at(0), "bribe", "ask", "Is it raining?"))
    accepted(await room.at(1).slash("tell", text="I am rank two"))
    await room.run_out()
    player = room.at(4)
    await make_moderator(room, player)
    accepted(await room.moderator.slash("host handover", member=player))
    assert "will not answer" in room.dm_text(0)
    seen = (await player.slash("inbox")).text + (await player.slash("host panel")).text + room.dm_text(4)
    assert not any(words in seen for words in ("bribe", "raining", "rank two", *SECRETS))


async def test_g8_the_moderator_calls_the_result_after_a_confirmation(room):
    await written_night(room)
    await remove(room, 5)
    assert set((await room.moderator.complete("host result", "winner")).values()) == {"town", "mafia", "draw"}
    assert (await room.moderator.slash("host result", winner="maniac")).refused
    assert (await room.at(0).slash("host result", winner="mafia")).refused
    asked = await room.moderator.slash("host result", winner="Mafia")
    assert not room.evening.over
    accepted(await room.moderator.press(asked, "called"))
    assert room.game.winner == "mafia"
    assert "declares the result" in room.said
    assert "3. Player3 — **Commissar**" in room.said
    assert may_write(room, room.at(5))


@pytest.mark.parametrize(("away", "gone"), [(119, False), (121, True)])
async def test_a_player_who_drops_from_voice_keeps_the_seat_through_the_grace_period(room, away, gone):
    await room.deal(FORUM_SIX, "forum")
    person = room.at(2)
    await person.leave_voice()
    await room.simulation.wait(away)
    await person.join_voice(room.voice)
    await room.simulation.wait(10)
    offers = [{it.name for it in note.controls} for note in room.moderator.dms]
    assert offers == [{"substitute", "computer", "remove"}] * gone
    assert not person.muted
    accepted(await room.vote(2, "red", 0))


async def test_the_moderator_puts_a_spectator_in_the_place_of_a_player_who_has_gone(room):
    await room.deal(FORUM_SIX, "forum")
    spectator = room.person("Spectator")
    await spectator.join_voice(room.voice)
    await room.at(2).leave_voice()
    await room.simulation.wait(121)
    assert spectator.muted
    offer = await room.moderator.press(room.moderator.dms[-1], "substitute")
    assert "Player" not in str(offer.offers("substituted"))
    accepted(await room.moderator.press(offer, "substituted", "Spectator"))
    assert room.at(2) is spectator
    assert not spectator.muted


async def test_spectators_are_kept_quiet_and_let_go_when_they_leave_or_the_game_ends(room):
    await room.deal()
    leaves, stays, lounge = (
        room.person("Leaves"),
        room.person("Stays"),
        room.guild.create_voice_channel("lounge"),
    )
    for person in (leaves, stays):
        await person.join_voice(room.voice)
    assert (leaves.muted, stays.muted, room.moderator.muted) == (True, True, False)
    await leaves.join_voice(lounge)
    assert (leaves.muted, stays.muted) == (False, True)
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert not stays.muted


async def test_a_game_that_everyone_has_left_closes_itself_and_cleans_up(room):
    await room.deal(FORUM_SIX, "forum")
    await room.until("night")
    await remove(room, 5)
    for person in room.seats:
        await person.leave_voice()
    await room.simulation.wait(301)
    assert "Everyone has left" in room.said
    assert may_write(room, room.at(5))
    assert not any(message.offers("panel") for message in room.messages)
    for person in room.seats:
        await person.join_voice(room.voice)
    assert not room.muted
    accepted(await room.moderator.slash("startgame"))


async def test_one_press_starts_a_rematch_with_the_same_people_rules_and_cast(room):
    await written_night(room)
    people, terms, cast = room.seats, room.evening.terms, room.evening.cast
    await room.moderator.press(await room.moderator.slash("host result", winner="draw"), "called")
    ending = next(message for message in room.messages if message.offers("rematch"))
    room.guild.remove_member(people[5].actor)
    await room.simulation.settle()
    assert (await people[0].press(ending, "rematch")).refused
    assert "Seated again: 5 of 6" in (await room.moderator.press(ending, "rematch")).text
    assert (await room.moderator.press(ending, "rematch")).refused
    assert (set(room.seats), room.evening.terms, room.evening.cast) == (set(people[:5]), terms, cast)
    assert room.step.kind == "lobby"
