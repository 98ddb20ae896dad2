"""What a forum's host does in a game: the name, the story, misses, moves for players, team chats, the end."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.cogs.hands import FORUM_SIX, defend_all, make_moderator, may_write, remove, undo, written_night
from tests.cogs.room import accepted
from tests.cogs.test_forum_talk import overwrites
from tests.cogs.test_graveyard import FIRST_INVITE, invite

SENDING = discord.Permissions(send_messages=True).value


async def write_story(room, text, host=None):
    host = host or room.moderator
    return accepted(await host.fill_in(await host.slash("host story"), text))


async def deal_after(room, roles=FORUM_SIX, **arranged):
    await room.open(len(roles.split()), "forum", "daily")
    accepted(await room.moderator.slash("host game", **arranged))
    await room.simulation.wait(3)
    lobby = room.board.text
    accepted(await room.moderator.slash("cast edit", roles=roles.replace(" ", ",")))
    room.simulation.runtime.random.roles = tuple(roles.split())
    accepted(await room.moderator.slash("host start"))
    await room.until("night")
    return lobby


async def call_for_town(room):
    accepted(await room.moderator.press(await room.moderator.slash("host result", winner="town"), "called"))
    await room.simulation.wait(30)


async def whole_story(room):
    return (await room.moderator.press(room.last, "story")).text


async def test_the_name_stays_text_and_stands_wherever_the_game_is_told(room):
    lobby = await deal_after(room, name="*Noir* @everyone")
    await room.run_out()
    shown = "\\*Noir\\* @\u200beveryone"
    assert [shown in it for it in (lobby, room.board.text, room.record[0].text, room.record[-1].text)] == [
        True
    ] * 4
    await call_for_town(room)
    assert shown in room.last.text
    assert shown in (await room.moderator.slash("history")).text


async def test_the_story_opens_the_next_report_alone_as_text_and_the_report_pings_the_living(room):
    await written_night(room, pace="daily")
    await write_story(room, "A first draft")
    await write_story(room, f"Fog lay on the river.\n\n# <@{room.at(5).id}> ran")
    accepted(await room.move(0, "kill", 5))
    await room.simulation.restart(down_for=5)
    assert "Fog" not in room.said
    await room.run_out()
    report = room.record[-1]
    assert "Day 1\n> Fog lay on the river.\n> \\# \\<@\u200b" in report.text
    assert sorted(report.pings) == sorted(it.id for it in room.seats[:5])
    await defend_all(room)
    await room.until("open_vote", 2)
    assert room.said.count("Fog") == 1
    assert "draft" not in room.said


async def test_a_story_of_the_greatest_length_arrives_whole_and_an_emptied_one_is_taken_back(room):
    await written_night(room, pace="daily")
    await write_story(room, "_word " * 583)
    await room.run_out()
    assert room.said.count("word") == 583
    assert "Nobody died last night" in room.said
    await write_story(room, "Second thoughts")
    assert "no story" in (await write_story(room, "")).text
    await defend_all(room)
    await room.until("open_vote", 2)
    assert "Second thoughts" not in room.said


async def test_a_waiting_story_is_shown_again_only_to_its_author(room):
    await written_night(room, pace="daily")
    await write_story(room, "The doctor dies")
    assert "The doctor dies" in str((await room.moderator.slash("host story")).result.modal)
    await make_moderator(room, room.at(4))
    accepted(await room.moderator.slash("host handover", member=room.at(4)))
    assert "The doctor dies" not in str((await room.at(4).slash("host story")).result.modal)


async def test_forgetting_a_player_takes_the_name_and_the_story_out_of_storage(room):
    await deal_after(room, name="For Player5")
    await write_story(room, "Player5 walks home")
    await call_for_town(room)
    await room.at(4).press(await room.at(4).slash("forgetme"), "forget")
    await room.simulation.wait(30)
    assert "Player5" not in "".join(await room.simulation.bot.database.games.events(room.hosted.id))


async def test_d2_a_miss_shows_on_the_panel_and_once_forgiven_no_longer_leads_to_removal(room):
    await written_night(room, FORUM_SIX + " citizen", "daily")
    await room.run_out()
    assert "no missed vote to forgive" in (await room.moderator.slash("player forgive", player="#5")).text
    for day in (1, 2):
        await room.until("open_vote", day)
        await defend_all(room, but=[4, 5])
        assert (await room.moderator.slash("host panel")).text.count("has not voted") == 2
        await room.run_out()
        if day == 1:
            panel = await room.moderator.slash("host panel")
            assert panel.text.count("missed 1 vote") == 2
            about = await room.moderator.press(panel, "player", "Player5")
            assert (await room.moderator.press(about, "forgive")).text.count("missed 1 vote") == 1
    assert "forgives **5. Player5**'s missed vote" in room.said
    assert room.game.removed == (5,)


async def test_an_entered_vote_is_marked_in_public_until_its_owner_changes_it(room):
    await written_night(room, pace="daily")
    await room.run_out()
    await defend_all(room)
    for seat in (4, 5):
        receipt = await room.moderator.slash("player move", player=f"#{seat + 1}", move="red Player1")
        assert "Everyone sees" in receipt.text
    assert "entered your vote" in room.dm_text(4)
    accepted(await room.vote(5, "red", 1))
    await room.simulation.wait(3)
    assert "Player5 → 🔴 №1 ✍️" in room.board.text
    await room.run_out()
    assert "Player5 → 🔴 Player1 (was 🔵 Player1; ✍️ entered by the moderator)" in room.said
    assert "← 5. Player5 ✍️\n" in room.said
    assert "← 6. Player6\n" in room.said


async def test_a_vote_entered_in_a_spoken_game_is_marked_too(room):
    await room.deal()
    await room.until("vote")
    seat = room.step.seat
    ballot = await room.moderator.press(
        await room.moderator.slash("player move", player=f"#{seat + 1}"), "ballot"
    )
    accepted(await room.moderator.pick(ballot, ("vote", (seat + 1) % 6)))
    await room.all_vote(lambda _: ("abstain",))
    assert f"← {seat + 1}. Nick{seat + 1} ✍️" in room.said


async def test_an_entered_order_is_known_only_to_its_owner_until_the_story(room):
    await written_night(room, pace="daily")
    await room.run_out()
    await defend_all(room)
    about = await room.moderator.press(await room.moderator.slash("host panel"), "player", "Player1")
    menu = await room.moderator.press(about, "menu")
    assert "acting for **1. Player1**" in menu.text
    accepted(await room.moderator.pick(menu, ("kill", 5)))
    accepted(await room.moderator.slash("player move", player="#3", move="check Player2"))
    accepted(await room.move(2, "check", 0))
    await room.until("open_vote", 2)
    assert 5 not in room.game.living
    assert [seat for seat in range(6) if "entered your" in room.dm_text(seat)] == [0, 2]
    assert "entered" not in room.said
    await call_for_town(room)
    [line] = [it for it in (await whole_story(room)).splitlines() if "entered by the moderator" in it]
    assert "Player1" in line
    assert "Player6" in line


async def test_an_entered_order_keeps_its_mark_through_an_undo(room):
    await written_night(room, pace="daily")
    await remove(room, 4)
    accepted(await room.moderator.slash("player move", player="#1", move="kill Player6"))
    await undo(room)
    await room.run_out()
    await call_for_town(room)
    assert "entered by the moderator" in await whole_story(room)


async def test_an_entered_move_obeys_the_rules(room):
    await written_night(room, pace="daily")
    assert "no vote open" in (await room.moderator.slash("player move", player="#5", move="red Player1")).text
    assert "no vote or move" in (await room.moderator.slash("player move", player="#5")).text
    assert "cannot read" in (await room.moderator.slash("player move", player="#3", move="whatever")).text
    assert not room.game.orders
    assert "entered" not in room.dm_text(4)


async def test_nobody_who_may_not_see_the_secrets_enters_a_move(room):
    await written_night(room, pace="daily")
    menu = await room.moderator.press(await room.moderator.slash("player move", player="#1"), "menu")
    other = room.person("Other", room.moderator_role)
    assert (await other.slash("player move", player="#1", move="kill Player6")).refused
    about = await other.press(await other.slash("host panel"), "player", "Player1")
    assert not about.offers("menu")
    await make_moderator(room, room.at(4))
    accepted(await room.moderator.slash("host handover", member=room.at(4)))
    assert (await room.at(4).slash("player move", player="#1")).refused
    assert (await room.moderator.pick(menu, ("kill", 5))).refused
    assert not room.game.orders


async def test_the_moderator_reads_team_chats_only_if_the_players_were_told_at_the_start(room, rooms):
    lobby = await deal_after(room, team_chats="lines-read")
    for told in (lobby, room.said, (await room.at(0).slash("role")).text):
        assert "The moderator reads" in told
    await room.at(0).write("Shall we lie low")
    assert "**1. Player1**: Shall we lie low" in room.dm_text(room.moderator)
    await make_moderator(room, room.at(4))
    accepted(await room.moderator.slash("host handover", member=room.at(4)))
    await room.at(0).write("Nobody suspects us")
    assert "suspects" not in room.dm_text(4) + room.dm_text(room.moderator)
    late = await rooms()
    await written_night(late)
    assert "from the start" in (await late.moderator.slash("host game", team_chats="lines-read")).text


async def test_a_moderator_who_sits_down_after_all_reads_nothing(room):
    await room.open(5, "forum", "daily")
    accepted(await room.moderator.slash("host game", team_chats="lines-read"))
    accepted(await room.moderator.slash("join"))
    accepted(await room.moderator.slash("host start"))
    assert not room.evening.lines_are_read
    assert "The moderator reads" not in room.said


async def test_a_substitute_gets_all_that_the_seat_said_and_heard_and_no_other_lines_talk(room):
    await written_night(room, "rank1 rank2 commissar sergeant citizen citizen", "daily")
    for seat, words in [(0, "Who goes first"), (1, "Let me think"), (2, "A word for my sergeant")]:
        await room.at(seat).write(words)
    assert "Let me think" not in room.dm_text(1)
    accepted(
        await room.moderator.press(await room.moderator.slash("player substitute", player="#2"), "computer")
    )
    await room.at(0).slash("say", text="Anyone there")
    await room.simulation.restart(down_for=5)
    newcomer = room.person("Newcomer")
    accepted(await room.moderator.slash("player substitute", player="#2", member=newcomer))
    talk = [
        line.rpartition(": ")[2] for line in room.dm_text(newcomer).splitlines() if line.startswith("<t:")
    ]
    assert talk == ["Who goes first", "Let me think", "Anyone there"]
    assert "Let me think" not in "".join(await room.simulation.bot.database.games.events(room.hosted.id))


async def test_outsiders_and_the_replaced_cannot_write_and_the_channel_is_left_as_it_was(room):
    members = room.guild.create_role("Members")
    room.env.backend.set_overwrite(room.text.id, Overwrite(members.id, 0, SENDING | 1 << 15, 0))
    await room.simulation.settle()
    before = overwrites(room)
    outsider, regular, newcomer = room.person("Outsider"), room.person("Regular", members), room.person("New")
    stand_in = room.person("StandIn", room.moderator_role)
    await deal_after(room, writers="writers-players")
    replaced = room.at(1)
    accepted(await room.moderator.slash("player substitute", player="#2", member=newcomer))
    accepted(await room.move(0, "kill", 5))
    await room.simulation.restart(down_for=5)
    await room.run_out()
    assert "Day 1" in room.said
    allowed = [*room.seats[:5], room.moderator, stand_in]
    assert [it for it in room.people.values() if may_write(room, it) != (it in allowed)] == []
    accepted(await room.moderator.slash("host game", writers="writers-not_replaced"))
    await room.simulation.wait(10)
    assert [may_write(room, it) for it in (outsider, regular, replaced)] == [True, True, False]
    accepted(await room.moderator.slash("host game", writers="writers-players"))
    await room.simulation.wait(10)
    await remove(room, 4)
    await undo(room)
    assert (may_write(room, room.at(4)), may_write(room, regular)) == (True, False)
    await call_for_town(room)
    assert overwrites(room) == before
    assert not await room.simulation.bot.database.changes.all(None, None)


async def test_the_moderator_is_told_when_the_bot_can_no_longer_reopen_the_channel(room):
    await invite(room, FIRST_INVITE)
    await deal_after(room, writers="writers-players")
    await invite(room, FIRST_INVITE & ~discord.Permissions(manage_roles=True))
    await call_for_town(room)
    assert "It stays closed" in room.dm_text(room.moderator)
    assert overwrites(room)
    await invite(room, FIRST_INVITE)
    await room.simulation.wait(10)
    assert not overwrites(room)


@pytest.mark.parametrize(
    ("living", "prompt", "offered"),
    [
        ("rank1 rank2 citizen citizen", "looks decided for **Mafia**", ["Mafia"]),
        ("rank1 rank2 doctor citizen", None, None),
        ("rank1 rank2 rank3 sheriff", None, None),
        ("rank1 maniac", "one against one", ["Draw", "Mafia", "Maniac"]),
    ],
)
async def test_g8_the_moderator_is_prompted_once_when_the_game_is_decided(room, living, prompt, offered):
    roles = living.split()
    await written_night(room, roles + ["citizen"] * (7 - len(roles)), "daily")
    for seat in range(6, len(roles) - 1, -1):
        await remove(room, seat)
    await room.run_out()
    prompts = [it for it in room.moderator.dms if it.offers("result")]
    assert [prompt in it.text for it in prompts] == [True] * bool(prompt)
    assert "🏁" not in room.said
    if prompt:
        assert [it.label for it in prompts[0].controls] == offered
        asked = await room.moderator.press(prompts[0], "result", "Mafia")
        accepted(await room.moderator.press(asked, "called"))
        assert room.game.winner == "mafia"


@pytest.mark.parametrize("plays", [False, True])
async def test_g8_three_quiet_days_prompt_only_a_moderator_who_may_see_the_secrets(room, plays):
    await written_night(room, pace="daily", moderator_plays=plays)
    for day in (1, 2, 3):
        await room.until("open_vote", day)
        await defend_all(room)
    assert "three days" not in room.dm_text(room.moderator)
    await room.until("open_vote", 4)
    assert room.dm_text(room.moderator).count("three days") == (not plays)
