"""The dead and the spectators: what they are told, where they may write, their chat and their guesses."""

import discord
import pytest

from tests.cogs.hands import act, make_moderator, may_write, remove, undo, written_night
from tests.cogs.room import accepted
from tests.cogs.test_overwrites import FIRST_INVITE, end, invite

NO_HEALER = "don mafia commissar doctor casanova citizen citizen citizen citizen"
HEALER = "don mafia commissar doctor casanova healer kamikaze citizen citizen citizen"


async def open_screen(room, person):
    return await person.press(room.board, "graveyard")


async def enter(room, person):
    return accepted(await person.press(await open_screen(room, person), "graveyard_enter"))


async def spectator(room, name="Watcher"):
    person = room.person(name)
    await enter(room, person)
    return person


async def guess(room, person, *seats):
    for seat in seats:
        reply = await person.press(await open_screen(room, person), "guess", f"Nick{seat + 1}")
    return reply


async def kill(room, seat):
    await room.until("night")
    accepted(await room.move(0, "kill", seat))
    await room.run_out()
    await room.simulation.wait(1)


async def call_result(room):
    asked = await room.moderator.slash("host result", winner="town")
    if asked.controls:
        await room.moderator.use(asked, asked.controls[0])
    await room.simulation.wait(5)
    return next(it for it in room.messages if it.offers("rematch"))


def may_write_in_voice(room, person):
    held = room.env.backend.compute_permissions(room.guild.id, person.id, room.voice.id)
    return discord.Permissions(held).send_messages


def heard_by(room, words):
    """Everyone to whom the bot has sent these words."""
    assert words not in room.said
    return {it for it in room.people.values() if words in room.dm_text(it)}


async def test_the_dead_are_told_and_barred_from_both_chats_until_the_end(room):
    await room.deal(NO_HEALER)
    await kill(room, 5)
    dead = room.at(5)
    assert "You are out of the game" in dead.dms[-1].text
    assert dead.dms[-1].offers("graveyard_enter")
    assert dead.dms[-1].offers("guess")
    assert [it for it in room.seats if not may_write(room, it)] == [dead]
    assert [it for it in room.seats if not may_write_in_voice(room, it)] == [dead]
    await end(room)
    assert may_write(room, dead)
    assert may_write_in_voice(room, dead)


async def test_a_bar_costs_one_request_to_set_and_one_to_lift(room):
    await room.deal(NO_HEALER)
    await kill(room, 5)
    await end(room)
    path = f"/channels/{room.text.id}"
    sent = [it for it in room.env.backend.http_requests if it.path == path or f"{path}/perm" in it.path]
    assert [it.method for it in sent] == ["PUT", "DELETE"]


async def test_without_manage_roles_a_spoken_game_goes_on_and_the_moderator_is_told_once(room, sim):
    await invite(room, FIRST_INVITE & ~discord.Permissions(manage_roles=True))
    await room.deal(NO_HEALER)
    await kill(room, 5)
    await sim.restart()
    await remove(room, 6)
    await room.until("speech")
    assert room.dm_text(room.moderator).count("the dead can still write") == 1
    assert may_write(room, room.at(5))


async def test_a_dead_moderator_keeps_their_commands_until_they_hand_over(room):
    await room.deal(NO_HEALER, moderator_plays=True)
    await remove(room, 0)
    assert may_write(room, room.moderator)
    assert "since you moderate" in room.dm_text(0)
    await make_moderator(room, heir := room.person("Heir"))
    accepted(await room.moderator.slash("host handover", member=heir))
    assert not may_write(room, room.moderator)


async def test_2_13_a_convicted_kamikaze_is_neither_barred_nor_let_in_before_the_move(room):
    await room.deal(HEALER)
    await room.until("speech")
    await room.convict(6)
    kamikaze = room.at(6)
    assert room.step.kind == "parting"
    assert may_write(room, kamikaze)
    assert not (await open_screen(room, kamikaze)).offers("graveyard_enter")
    accepted(await act(kamikaze, "boom", 7))
    await room.simulation.wait(1)
    assert not may_write(room, kamikaze)
    assert kamikaze.dms[-1].offers("graveyard_enter") or kamikaze.dms[-2].offers("graveyard_enter")


async def test_r24_talk_reaches_those_who_entered_and_nobody_else(room, sim):
    await room.deal(NO_HEALER)
    await kill(room, 5)
    await remove(room, 1)
    await remove(room, 6)
    watcher = await spectator(room, "**Watcher**")
    assert (await watcher.write("Anyone here?")).refused
    outside = await room.at(1).write("Not in yet")
    assert outside.refused
    assert outside.offers("graveyard")
    await enter(room, room.at(1))
    await enter(room, room.at(5))
    await sim.restart()
    accepted(await room.at(1).write("kill Nick3"))
    accepted(await watcher.write("-boom @everyone [x](http://a.b)"))
    accepted(await room.at(5).slash_in_dm("say", text="By command"))
    assert heard_by(room, "kill Nick3") == {watcher, room.at(5)}
    assert heard_by(room, "By command") == {watcher, room.at(1)}
    assert "👀 \\*\\*Watcher\\*\\***: \\-boom @\u200beveryone \\[x\\]" in room.dm_text(5)
    assert heard_by(room, "Not in yet") == set()
    assert "Mafia" not in (await open_screen(room, watcher)).text
    await watcher.press(await open_screen(room, watcher), "graveyard_leave")
    accepted(await room.at(1).write("After leaving"))
    assert heard_by(room, "After leaving") == {room.at(5)}
    assert "kill Nick3" not in "".join(await sim.bot.database.games.events(room.hosted.id))
    await end(room)
    assert await sim.bot.database.outbox.for_seat(room.hosted.id, -2) == []


async def test_the_living_are_kept_out_even_with_a_copied_button(room):
    await room.deal(NO_HEALER)
    watcher = await spectator(room)
    await remove(room, 5)
    copy = room.copy_of(room.at(5).dms[-1])
    assert not (await open_screen(room, room.at(2))).controls
    assert (await room.at(2).press(copy, "graveyard_enter")).refused
    assert (await room.at(2).press(copy, "guess")).refused
    assert (await room.at(2).slash("say", text="Let me in", line="graveyard")).refused
    assert "Let me in" not in room.dm_text(watcher)


async def test_2_12_the_chat_opens_when_no_revival_is_possible(room):
    await room.deal(HEALER)
    await kill(room, 7)
    assert "could still be revived" in room.at(7).dms[-1].text
    assert not room.at(7).dms[-1].offers("graveyard_enter")
    await room.until("speech")
    await room.convict(1)
    await room.until("night")
    assert room.at(1).dms[-1].offers("graveyard_enter"), "the mafia cannot be revived"
    await remove(room, 5)
    assert "chat is open to you" in room.at(7).dms[-1].text
    accepted(await room.at(7).press(room.at(7).dms[-1], "graveyard_enter"))
    await enter(room, room.at(1))

    assert "**8. Nick8**" in await undo(room), "the healer is back"
    assert "closed to you" in room.at(7).dms[-1].text
    assert (await room.at(1).write("It is Nick1")).refused
    accepted(await act(room.at(5), "revive", 7))
    await room.simulation.wait(1)
    assert "You have been revived" in room.dm_text(7)
    assert may_write(room, room.at(7))
    await undo(room)
    assert "taken back your revival" in room.dm_text(7)


async def test_an_undo_warns_of_whom_it_brings_back_and_takes_them_out_of_the_chat(room):
    await room.deal(NO_HEALER)
    await room.until("night")
    watcher, _ = await spectator(room), await spectator(room, "Other")
    await remove(room, 5)
    assert "graveyard" not in await undo(room)
    await remove(room, 5)
    await enter(room, room.at(5))
    assert "graveyard's chat:** **6. Nick6**" in await undo(room)
    assert "you are in the game again" in room.at(5).dms[-1].text
    assert may_write(room, room.at(5))
    accepted(await watcher.write("Between ghosts"))
    assert "Between ghosts" not in room.dm_text(5)
    assert (await room.at(5).write("Hello again")).refused


async def test_the_forum_s_dead_may_enter_at_once_since_a_save_comes_before_the_death(room):
    await written_night(room, "rank1 rank2 commissar doctor reanimator citizen citizen citizen")
    accepted(await room.move(0, "kill", 5))
    await room.until("call")
    assert not (await open_screen(room, room.at(5))).controls
    await room.until("open_vote")
    await enter(room, room.at(5))


async def test_whoever_has_entered_is_no_substitute_even_after_leaving(room):
    await room.deal(NO_HEALER)
    watcher, other = room.person("Watcher"), room.person("Other")
    for person in (watcher, other):
        await person.join_voice(room.voice)
        accepted(await person.slash("join"))
    earlier = await room.moderator.slash("player substitute", player="#3")
    assert "cannot be a substitute" in (await open_screen(room, watcher)).text
    await watcher.press(await enter(room, watcher), "graveyard_leave")
    offer = await room.moderator.slash("player substitute", player="#3")
    assert [it.label for it in offer.offers("substituted")] == ["Other", "Host"]
    assert "graveyard" in (await room.moderator.press(earlier, "substituted", "Watcher")).text
    assert (await room.moderator.slash("player substitute", player="#3", member=watcher)).refused
    assert room.evening.seat_of(watcher.id) is None


async def test_guesses_are_scored_in_the_ending_and_a_shown_role_earns_nothing(room, sim):
    await room.deal(NO_HEALER)
    await room.until("night")
    early, wrong, late = room.person("Early"), room.person("Wrong"), room.person("Late")
    await guess(room, early, 1, 4, 4, 0)
    await guess(room, wrong, 2, 3)
    stale = await open_screen(room, late)
    await remove(room, 1)
    assert "know too much" in room.at(1).dms[-1].text
    assert (await late.press(stale, "guess", "Nick2")).refused
    await undo(room)
    await sim.restart()
    assert (await late.press(stale, "guess", "Nick2")).refused, "an undo makes nobody unsee it"
    await guess(room, late, 0)
    assert (await late.press(stale, "guess", "Nick3")).refused, "only one mafioso is still hidden"
    ending = await call_result(room)
    assert "**2 of 2** — 👀 Early\n**1 of 2** — 👀 Late\n**0 of 2** — 👀 Wrong" in ending.text


async def test_a_moderator_who_has_seen_the_roles_cannot_guess(room):
    await room.deal(NO_HEALER)
    stale = await open_screen(room, room.moderator)
    await room.moderator.slash("host panel")
    assert (await room.moderator.press(stale, "guess")).refused


async def test_a_spectator_tells_the_moderator_by_command_or_form(room):
    await room.deal(NO_HEALER)
    watcher = room.person("1. Nick1")
    accepted(await watcher.slash("tell", text="No sound"))
    accepted(
        await watcher.fill_in(await watcher.press(await open_screen(room, watcher), "tell"), "Still none")
    )
    assert "👀 **1\\. Nick1**: No sound" in room.dm_text(room.moderator)
    assert heard_by(room, "Still none") == {room.moderator}


async def test_someone_who_plays_elsewhere_is_asked_who_their_words_are_for(room, rooms):
    other = await rooms(beside=room)
    await room.deal(NO_HEALER)
    await other.deal(NO_HEALER)
    don, watcher = other.at(0), await spectator(room)
    await enter(room, don)
    asked = await don.write("I think it is the first")
    assert [it.arguments[0] for it in asked.offers("line")] == ["mafia", "graveyard"]
    accepted(await don.press(asked, "line", "Graveyard"))
    assert "it is the first" in room.dm_text(watcher)
    assert (await don.slash_in_dm("say", text="Unclear")).refused
    assert "it is the first" not in other.dm_text(1)
    await other.until("night")
    assert "Accepted" in (await don.write("kill Nick6")).text
    assert "Don" in (await don.slash_in_dm("role")).text
    assert "kill Nick6" not in room.dm_text(watcher)


async def test_a_flood_is_bounded_and_leaves_room_for_others(room):
    await room.deal(NO_HEALER)
    watchers = []
    for number in range(13):
        watchers.append(await spectator(room, f"Watcher{number}"))
        await room.simulation.wait(6)
    for _ in range(8):
        await watchers[0].write("Spam")
    assert room.dm_text(watchers[1]).count("Spam") <= 3
    accepted(await watchers[1].write("A word"))
    for watcher in watchers[2:]:
        await watcher.write("Chorus")
    assert sum(room.dm_text(it).count("Chorus") for it in watchers) <= 80


async def test_entering_needs_open_dms_and_no_ban(room):
    await room.deal(NO_HEALER)
    closed, banned = room.person("Closed"), room.person("Banned")
    closed.close_dms()
    accepted(await room.moderator.slash("blacklist add", member=banned, reason="Abuse"))
    for person in (closed, banned):
        assert (await person.press(await open_screen(room, person), "graveyard_enter")).refused
    assert not room.evening.onlookers


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_server_switches_it_off(rooms, language):
    room = await rooms(language)
    await room.deal(NO_HEALER)
    watcher, other = await spectator(room), await spectator(room, "Other")
    old = room.copy_of(room.board)
    accepted(await room.manager().slash("setup", graveyard="graveyard-off"))
    await remove(room, 5)
    await room.simulation.wait(3)
    assert "💀" in room.at(5).dms[-1].text
    assert not room.at(5).dms[-1].controls
    assert not may_write(room, room.at(5))
    assert not room.board.offers("graveyard")
    assert (await watcher.press(old, "graveyard")).refused
    assert (await watcher.write("Hello")).refused
    assert "Hello" not in room.dm_text(other)


async def test_forgetme_takes_a_spectator_out_of_the_stored_game(room, sim):
    await room.deal(NO_HEALER)
    watcher, games = await spectator(room), sim.bot.database.games
    await guess(room, watcher, 0)
    assert [it.id for it in await games.with_graveyard_visitor(watcher.id)] == [room.hosted.id]
    assert await games.with_graveyard_visitor(room.at(0).id) == []
    await sim.bot.database.forgetting.forget(watcher.id, sim.now)
    await end(room)
    stored = "".join(await games.events(room.hosted.id))
    assert "Guessed" in stored
    assert "Watcher" not in stored
    assert str(watcher.id) not in stored
    assert await games.with_graveyard_visitor(watcher.id) == []
