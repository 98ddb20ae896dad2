"""Faults reported of other game bots. Those that need the rig are in tests/faults/."""

import re

import pytest

from bot.demo.person import Person
from bot.ui.wording import Wording
from tests.cogs.room import accepted

DON, COMMISSAR, DOCTOR, CASANOVA, CITIZEN = range(5)
NIGHT = 60
say = Wording("en")


def refused_privately(reply, words=""):
    assert reply.refused, reply.text
    assert reply.ephemeral
    assert words in reply.text
    return True


async def events_of(room):
    return await room.simulation.database.games.events(room.hosted.id)


async def night_lasts(room, seconds):
    """From now on, to the second."""
    await room.simulation.wait(seconds - 0.5)
    assert room.step.kind == "night"
    await room.simulation.wait(1)
    assert room.step.kind != "night"
    return True


async def test_the_doctor_leaves_the_server_at_night(room, sim):
    await room.deal()
    await room.until("night")
    await sim.wait(20)
    room.env.backend.remove_member(room.guild.id, room.at(DOCTOR).id)
    await sim.settle()
    offer = room.moderator.dms[-1]
    assert "Nick3" in offer.text
    assert offer.offers("substitute")
    assert offer.offers("remove")
    assert await night_lasts(room, NIGHT - 20)

    await room.moderator.press(await room.moderator.press(offer, "remove"), "removed")
    assert DOCTOR not in room.game.living


async def test_nothing_remains_of_an_emptied_lobby(room, sim):
    await room.open(3)
    old, old_board, old_left = room.hosted, room.board, room.time_left
    people = room.seats
    for person in people:
        accepted(await person.slash("leave"))
    await sim.wait(60)
    assert old_board.id not in [message.id for message in room.messages]

    await room.open(1)
    assert room.hosted is not old
    assert [player.name for player in room.evening.players] == ["Player1"]
    said = room.said
    await sim.wait(old_left - 60 + 20)
    assert room.step.kind == "lobby"
    assert room.said == said
    accepted(await people[0].slash("join"))


async def test_closed_dms_are_found_on_joining(room):
    await room.open(11)
    late = room.person("Late")
    late.close_dms()
    assert refused_privately(await late.slash("join"), "Privacy Settings")
    assert len(room.evening.players) == 11
    late.open_dms()
    accepted(await late.slash("join"))


async def test_dms_closed_later_give_nothing_away(room, sim):
    await room.deal()
    commissar = room.at(COMMISSAR)
    commissar.close_dms()
    await room.until("night")
    await sim.wait(3)
    public = room.said, room.board.text, room.board.controls, room.dm_text(room.moderator)

    inbox = await commissar.press(room.board, "inbox")
    assert inbox.ephemeral
    assert accepted(await commissar.pick(inbox, ("check", DON))).ephemeral
    await sim.wait(20)
    assert (room.said, room.board.text, room.board.controls, room.dm_text(room.moderator)) == public

    await room.run_out()
    assert "Nick1" not in room.dm_text(COMMISSAR)
    assert re.search(r"Nick1.*\+", (await commissar.press(room.board, "inbox")).text)


async def test_release_frees_everyone_without_a_game(room, sim):
    await room.deal()
    people = room.seats
    room.env.inject_error("PATCH", f"/guilds/{room.guild.id}/members/*", status=403, code=50013, times=None)
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await sim.restart()
    await sim.wait(300)
    room.env.backend.faults.clear()
    assert all(person.muted for person in people)
    accepted(await room.moderator.slash("release"))
    assert not any(person.muted for person in people)


async def deal_to(room, names):
    """A forum game, where nicknames are not checked."""
    await room.open(0, "forum", voice=False)
    for number, name in enumerate(names):
        person = room.person(f"member{number}")
        await person.rename(name)
        accepted(await person.slash("join"))
    accepted(await room.moderator.slash("host start"))


@pytest.mark.parametrize("twin", ["Nova", "Novа"])
async def test_namesakes_go_by_seat_number(room, twin):
    await deal_to(room, ["Nova", twin, "Ann", "Bob", "Cid", "Dan"])
    await room.until("open_vote")
    voter = room.at(next(seat for seat in room.game.living if seat > 1 and seat not in room.game.silenced))
    assert {0, 1} <= set(room.game.living)
    labels = [control.label for control in (await voter.slash("vote")).controls]
    for shown in (room.board.text, "\n".join([*labels, *await voter.complete("vote", "choice", "nov")])):
        assert re.search(r"1\. Nova", shown)
        assert re.search(rf"2\. {twin}", shown)

    stored = await events_of(room)
    question = await voter.slash("vote", choice="red nova")
    assert [control.label for control in question.offers("meant")] == ["1. Nova", f"2. {twin}"]
    assert await events_of(room) == stored
    accepted(await voter.press(question, "meant", "2."))
    assert [vote.targets for vote in room.game.ballot.votes.values()] == [(1,)]


HOSTILE = {
    "__init__": r"\_\_init\_\_",
    "@everyone": "@\u200beveryone",
    "<@1>": "\\<@\u200b1\\>",
    "[x](http://a.example)": r"\[x\](http\://a.example)",
    "# big": r"\# big",
    "{ $name }": "{ $name }",
}


async def test_nicknames_stay_plain_text(room, sim):
    await deal_to(room, [*HOSTILE, "\u202eevil\u200f"])
    await room.until("open_vote")
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    for shown in HOSTILE.values():
        assert shown in room.said
    everything = [*room.messages, *(dm for person in room.people.values() for dm in person.dms)]
    for message in everything:
        assert not re.search(r"__init__|@everyone|<@1>|\[x\]\(|(?<![\\#-])# big|\u202e", message.text), (
            message
        )
        assert set(message.pings) <= room.people.keys()
        assert not message.stored.mention_everyone


async def test_an_invisible_nickname_fails_the_check(room, sim):
    await room.open()
    accepted(await room.moderator.slash("host start"))
    await room.until("nicknames")
    await room.at(0).rename("\u200b\u2800\u3164")
    await room.at(1).rename("Visible")
    await sim.wait(3)
    assert re.search(rf"❌ 1\..*{re.escape(say('nickname-invisible'))}", room.board.text)
    assert "✅ 2. Visible" in room.board.text
    assert refused_privately(await room.at(2).slash("nickname", name="\u2800"), "cannot be seen")


async def test_only_the_living_at_this_table_vote(room, rooms):
    await room.deal()
    await room.until("night")
    accepted(await room.move(DON, "kill", CITIZEN))
    await room.until("vote")
    elsewhere = await (await rooms()).deal()
    stranger = Person(room.env, room.guild.add_member(elsewhere.at(0).actor.user), room.text)
    ballot, stored = room.last, (await events_of(room), await events_of(elsewhere))
    for person in (room.at(CITIZEN), room.person("Spectator"), stranger):
        assert refused_privately(await person.press(ballot, "word"))
    assert (await events_of(room), await events_of(elsewhere)) == stored


async def test_a_late_vote_never_counts(room, sim):
    await room.deal(6, "forum", voice=False)
    await room.until("open_vote")
    voter = room.at(next(seat for seat in room.game.living if seat not in room.game.silenced))
    menus = []
    for _ in range(2):
        menu = await voter.slash("vote")
        menus.append(menu if menu.offers("word")[0].value else await voter.press(menu, "word"))

    # The deadline has passed, and its timer has not fired yet.
    room.env.backend.advance_clock(room.time_left + 0.001)
    assert room.step.kind == "open_vote"
    assert refused_privately(await voter.press(menus[0], "word"), "Too late")
    await room.until("open_vote")
    assert refused_privately(await voter.press(menus[1], "word"), "Too late")
    assert not [event for event in await events_of(room) if "Voted" in event]


async def test_the_last_order_stands_and_the_night_is_no_shorter(room):
    await room.deal()
    await room.until("night")
    for words in (["pass"], ["kill", CITIZEN], ["pass"]):
        accepted(await room.move(DON, *words))
    for seat in (COMMISSAR, DOCTOR, CASANOVA):
        accepted(await room.move(seat, "pass"))
    assert await night_lasts(room, NIGHT)
    assert len(room.game.living) == 6


async def test_the_status_says_nothing_of_orders(rooms, sim):
    async def status(room):
        citizen = room.at(CITIZEN)
        asked = [await citizen.slash(command) for command in ("board", "vote", "role", "host panel")]
        texts = [room.board.text, *(reply.text for reply in asked), *await citizen.complete("vote", "choice")]
        return re.sub(r"<[^>]*\d{6}[^>]*>", "", "\n".join(texts))

    seen = []
    for orders in ([], [(DON, "kill", 5), (DOCTOR, "heal", 5), (COMMISSAR, "check", DON)]):
        room = await (await rooms()).deal()
        await room.until("night")
        for order in orders:
            accepted(await room.move(*order))
        await sim.wait(20)
        at_night = await status(room)
        await room.until("dawn")
        seen.append((at_night, await status(room)))
    assert seen[0] == seen[1]
    assert "Nick1" in seen[0][0]


async def test_a_night_with_few_roles_is_as_long(room):
    await room.deal("don commissar doctor casanova citizen citizen citizen")
    await room.until("night")
    assert await night_lasts(room, NIGHT)
    for seat in (COMMISSAR, DOCTOR, CASANOVA):
        await room.moderator.press(
            await room.moderator.slash("player remove", player=f"#{seat + 1}"), "removed"
        )
    await room.until("night", 2)
    accepted(await room.move(DON, "kill", CITIZEN))
    assert await night_lasts(room, NIGHT)


def assert_fits(message):
    """simcord refuses most of what is too large, and counts characters where Discord counts UTF-16."""
    units = len(message.stored.content.encode("utf-16-le")) // 2
    assert units <= 2000
    assert len(message.embed.encode("utf-16-le")) // 2 <= 6000
    assert len(message.stored.components) <= 5
    assert all(len(control.label) <= 100 and len(control.custom_id) <= 100 for control in message.controls)


@pytest.mark.parametrize(("ruleset", "language"), [("nmnl", "ru"), ("forum", "en")])
async def test_a_full_table_with_the_longest_nicknames(rooms, sim, ruleset, language):
    room = await rooms(language)
    await room.open(0, ruleset, voice=ruleset == "nmnl")
    seats = range(room.evening.rules.sizes[-1])
    people = [await room.seat(f"member{seat}") for seat in seats]
    if ruleset == "nmnl":
        accepted(await room.moderator.slash("host start"))
        await room.until("nicknames")
    for seat, person in enumerate(people):
        await person.rename(f"Name{seat:02}".ljust(32, "_"))
    await (room.until("roles") if ruleset == "nmnl" else room.moderator.slash("host start"))
    await room.until("night")
    panel = await room.moderator.slash("host panel")
    assert len(panel.offers("player")) == len(seats)
    await room.until("vote" if ruleset == "nmnl" else "open_vote")

    own = room.step.seat if ruleset == "nmnl" else room.evening.rules.voters(room.game)[0]
    voter, others = room.at(own), set(room.game.living) - {own}
    ballot = await voter.slash("vote")
    ballot = ballot if ballot.offers("word")[0].value else await voter.press(ballot, "word")
    assert {int(it.label.split(".")[0]) - 1 for it in ballot.offers("word") if it.value} >= others
    assert len(await voter.complete("vote", "choice")) == 25
    for seat in others:
        await sim.wait(0.2)
        offered = await voter.complete("vote", "choice", f"Name{seat:02}")
        assert offered
        assert all(len(label) <= 100 and value.endswith(f"#{seat + 1}") for label, value in offered.items())

    board = room.board
    assert_fits(board)
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert all(f"Name{seat:02}" in room.said for seat in seats)
    for message in (
        *room.messages,
        *panel.messages,
        *ballot.messages,
        *(dm for it in people for dm in it.dms),
    ):
        assert_fits(message)
    assert all(any(dm.embed for dm in person.dms) for person in people)


async def test_the_owner_is_asked_to_rename_and_is_checked(room, sim):
    await room.open()
    owner = room.at(0)
    room.env.backend.edit_guild(room.guild.id, {"owner_id": owner.id})
    accepted(await room.moderator.slash("host start"))
    await room.until("nicknames")
    asked = await owner.slash("nickname", name="Sam Spade")
    assert asked.text == say("rename-yourself", name="1\\. Sam Spade")
    await sim.wait(3)
    assert owner.nickname is None
    assert "❌ 1. Player1" in room.board.text

    await owner.rename("Sam Spade")
    await sim.wait(3)
    assert "✅ 1. Sam Spade" in room.board.text


async def test_last_weeks_moderator_has_lost_the_role(room, sim):
    await room.deal()
    panel = await room.moderator.slash("host panel")
    assert say("role-doctor") in panel.text
    panel = room.copy_of(panel.messages[-1])  # the panel itself is closed once they have lost the role
    room.env.backend.remove_member_role(room.guild.id, room.moderator.id, room.moderator_role.id)
    await room.until("night")
    assert refused_privately(await room.moderator.slash("host panel"))
    assert refused_privately(await room.moderator.press(panel, "refresh"))
    assert refused_privately(await room.moderator.slash("inbox"))

    secret = "I am the doctor"
    await room.at(DOCTOR).slash("tell", text=secret)
    assert secret not in room.dm_text(room.moderator)


async def test_last_weeks_moderator_plays_tonight(room, sim):
    await room.deal()
    veteran = room.at(CITIZEN)
    room.env.backend.add_member_role(room.guild.id, veteran.id, room.moderator_role.id)
    await room.until("night")
    accepted(await room.move(DON, "kill", DOCTOR))
    assert refused_privately(await veteran.slash("host panel"))
    assert refused_privately(await veteran.press(room.board, "panel"))

    accepted(await room.moderator.slash("host handover", member=veteran))
    panel = accepted(await veteran.slash("host panel"))
    assert panel.offers("pause")
    assert not any(say(f"role-{role}") in panel.text for role in ("don", "doctor", "commissar"))
    assert say("verb-kill") not in panel.text


async def test_a_member_without_the_role_is_told_its_name(room):
    member = room.person("Member")
    await member.join_voice(room.voice)
    assert refused_privately(await member.slash("startgame"), "**Moderator**")
    assert not room.messages
    await room.open()
    assert refused_privately(await member.slash("theme"), "**Moderator**")
    assert room.step.kind == "lobby"
