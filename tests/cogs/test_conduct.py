"""The moderator's hand on the clock and on players."""

import pytest

from tests.cogs.room import accepted

SEVEN = "don commissar doctor casanova citizen citizen citizen"


@pytest.fixture
async def table(room):
    await room.deal(SEVEN)
    await room.until("introduction")
    return room


async def test_pause_time_and_skip(table, sim):
    host = table.moderator
    await sim.wait(5)
    accepted(await host.slash("host pause"))
    assert "already paused" in (await host.slash("host pause")).text
    await sim.wait(600)
    assert (table.step.seat, "Paused" in table.board.text) == (0, True)
    accepted(await host.slash("host resume"))
    accepted(await host.slash("host time", seconds=40))
    assert table.time_left == pytest.approx(55, abs=0.1)
    accepted(await host.slash("host skip"))
    assert table.step.seat == 1


async def test_the_panel_does_the_same_and_a_stale_skip_does_nothing(table):
    host = table.moderator
    panel = await host.press(table.board, "panel")
    assert panel.ephemeral
    panel = await host.press(panel, "time")
    assert table.time_left == pytest.approx(50, abs=0.1)
    await table.simulation.restart()  # after which a panel no longer follows the game
    await table.at(0).slash("done")
    panel = await host.press(panel, "skip")
    assert (panel.refused, table.step.seat) == (True, 1)
    await host.press(panel, "skip")
    assert table.step.seat == 2


async def test_an_abort_is_confirmed_first_and_frees_every_voice(table):
    host = table.moderator
    await host.press(await host.slash("host abort"), "cancel")
    assert not table.evening.over
    prompt = table.copy_of(table.board)
    await host.press(await host.slash("host abort"), "aborted")
    assert "The moderator has ended the game" in table.said
    assert not table.muted
    assert "That game is over" in (await table.at(0).press(prompt, "done")).text


async def test_the_moderator_gives_anyone_the_floor_and_the_queue_goes_on(table):
    onlooker = table.person("Onlooker")
    await onlooker.join_voice(table.voice)
    accepted(await table.moderator.slash("host floor", member=onlooker, seconds=15))
    assert (onlooker.muted, len(table.muted), table.last.pings) == (False, 7, [onlooker.id])
    await onlooker.press(table.last, "done")
    assert (onlooker.muted, table.step.kind, table.step.seat) == (True, "introduction", 0)


async def test_a_free_discussion_unmutes_the_living_for_its_time(table):
    await table.until("night")
    assert "Nobody speaks at night" in (await table.moderator.slash("host discussion")).text
    await table.move(0, "kill", 6)
    await table.until("speech")
    accepted(await table.moderator.slash("host discussion", seconds=90))
    assert table.muted == {6}
    assert table.time_left == pytest.approx(90, abs=0.1)
    await table.run_out()
    assert table.muted == set(range(7)) - {1}


async def test_r18_the_third_foul_costs_a_speech_and_the_fourth_proposes_removal(table):
    host = table.moderator
    for _ in range(3):
        accepted(await host.slash("player foul", player="Nick2"))
    await table.run_out()
    assert "**2. Nick2** misses this speech" in table.last.text
    assert table.step.seat == 2
    assert not host.dms
    await host.slash("player foul", player="Nick2")
    assert 1 in table.game.living
    await host.press(await host.press(host.dms[-1], "remove"), "removed")
    assert 1 not in table.game.living


async def test_4_1_a_lie_about_a_role_gets_no_reaction(table):
    before = (table.said, [table.dm_text(it) for it in (table.moderator, *table.seats)])
    await table.at(0).actor.send(table.text, "Trust me, I am the doctor")
    assert (table.said, [table.dm_text(it) for it in (table.moderator, *table.seats)]) == before


async def test_4_3_giving_away_a_role_can_be_met_with_the_blacklist_and_removal(table):
    host, blabber = table.moderator, table.at(2)
    offer = await host.slash("blacklist add", member=blabber, reason="named a role")
    assert "Remove **3. Nick3** from the game?" in offer.text
    assert 2 in table.game.living
    await host.press(offer, "removed")
    assert "**3. Nick3** is removed for breaking the rules" in table.last.text
    assert "Role: **Doctor**" in table.last.text


async def test_4_4_naming_a_check_can_be_met_with_a_foul_or_a_confirmed_removal(table):
    host = table.moderator
    assert (await table.at(0).slash("player foul", player="2")).refused
    assert "That may be" in (await host.slash("player foul", player="nick")).text
    embed = await host.press(await host.slash("host panel"), "player", "Nick2")
    await host.press(embed, "foul")
    assert "Foul 1 for **2. Nick2**" in table.last.text
    await table.until("night")
    assert "2. Nick2 ⚠️1" in table.board.text
    await host.press(await host.slash("player remove", player="2"), "cancel")
    assert 1 in table.game.living
    await host.press(await host.slash("player remove", player="2"), "removed")
    assert "already out" in (await host.slash("player remove", player="2")).text


async def test_4_8_a_note_reaches_the_moderator_alone(table):
    assert (await table.at(3).slash("tell", text="You skipped me")).ephemeral
    accepted(await table.at(4).slash_in_dm("tell", text="And me"))
    assert "**4. Nick4**: You skipped me" in table.dm_text(table.moderator)
    assert "**5. Nick5**: And me" in table.dm_text(table.moderator)
    assert not any("skipped me" in text for text in (table.said, *map(table.dm_text, table.seats)))
    assert "1 to 1,500" in (await table.at(3).slash("tell", text="x" * 1501)).text
