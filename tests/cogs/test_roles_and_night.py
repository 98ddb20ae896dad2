from dataclasses import astuple

import pytest

from tests.cogs.room import accepted

NINE = "don mafia commissar doctor casanova journalist kamikaze citizen citizen"
DON, MAFIOSO, COMMISSAR, DOCTOR, CASANOVA, JOURNALIST, KAMIKAZE, MAYOR, CITIZEN = range(9)


@pytest.fixture
async def night(room):
    await room.deal(NINE, mayor=MAYOR)
    await room.until("night")
    return room


async def test_1_5_roles_go_out_by_dm_and_only_the_mafia_know_each_other(room):
    await room.deal(NINE, mayor=MAYOR)
    for seat, role in enumerate(NINE.split()):
        card = room.dm_text(seat)
        assert f"Your role: {role.capitalize()}" in card
        assert "How to play it" in card
        assert ("With you" in card) == (seat in (DON, MAFIOSO))
    assert "**2. Nick2** — Mafia" in room.dm_text(DON)
    assert "**1. Nick1** — Don" in room.dm_text(MAFIOSO)
    assert "secretly the mayor" in room.dm_text(MAYOR)
    assert "secretly the mayor" not in room.dm_text(CITIZEN)
    assert "Cast: Citizen ×2, Don, Mafia, Commissar" in room.said


async def test_an_order_has_a_receipt_and_the_last_one_stands(night):
    assert [seat for seat, person in enumerate(night.seats) if not person.menu] == [MAYOR, CITIZEN]
    targets = [option.label for option in night.at(COMMISSAR).menu.controls if option.value]
    assert targets == [f"{number}. Nick{number}" for number in range(1, 10) if number != 3]
    assert "Kill → **9. Nick9**" in (await night.move(DON, "kill", CITIZEN)).text
    assert "Kill → **4. Nick4**" in (await night.move(DON, "kill", DOCTOR)).text
    await night.move(COMMISSAR, "check", MAFIOSO)
    await night.move(JOURNALIST, "compare", DON, MAFIOSO)
    await night.move(CASANOVA, "seduce", MAYOR)
    await night.run_out()

    assert "**4. Nick4**" in night.record[-1].text.partition("Role: **Doctor**")[0]
    assert "**8. Nick8** cannot vote today" in night.record[-1].text
    assert CITIZEN in night.game.living
    assert '"+"' in night.at(COMMISSAR).dms[-1].text
    assert "same role" in night.at(JOURNALIST).dms[-1].text
    shown = await night.at(COMMISSAR).slash("role")
    assert shown.ephemeral
    for part in ("Your role: Commissar", "Your move: Check → **2. Nick2**", '"+"'):
        assert part in shown.text


async def test_a_night_lasts_its_whole_length_and_a_late_order_does_not_count(night, sim):
    for seat in range(KAMIKAZE):
        accepted(await night.move(seat, "pass"))
    assert "cannot be skipped" in (await night.moderator.slash("host skip")).text
    await sim.wait(59)
    assert night.step.kind == "night"
    await sim.wait(2)
    assert night.step.kind == "dawn"
    assert "Too late" in (await night.at(DON).pick(night.at(DON).menu, ("kill", CITIZEN))).text


async def test_a_quiet_dawn_is_told_once(night):
    await night.run_out()
    heading, wording, count = night.record[-1].text.splitlines()
    assert heading.endswith("Day 1")
    assert wording.startswith("*")
    assert count == "-# Alive: 9 of 9"
    assert "opens the discussion" in night.board.text


async def test_act_completes_only_legal_words_and_answers_in_private(night):
    journalist = night.at(JOURNALIST)
    assert list((await journalist.complete("act", "action")).values()) == ["compare", "pass"]
    assert await journalist.complete("act", "target", "nick1") == {"1. Nick1": "#1"}
    second = await journalist.complete("act", "second", target="#1")
    assert sorted(second.values()) == ["#2", "#3", "#4", "#5", "#7", "#8", "#9"]
    assert await night.at(CITIZEN).complete("act", "target") == {}
    assert await night.moderator.complete("act", "action") == {}

    receipt = accepted(await journalist.slash("act", target="#1", second="nick2"))
    assert receipt.ephemeral
    assert "**1. Nick1** and **2. Nick2**" in receipt.text
    accepted(await night.at(DOCTOR).slash_in_dm("act", action="лечить", target="4"))
    assert [order.words for order in night.game.orders.values()] == [("compare", 0, 1), ("heal", DOCTOR)]


async def test_an_illegal_order_is_refused_with_its_reason_and_the_earlier_one_stands(night):
    commissar = night.at(COMMISSAR)
    await night.move(COMMISSAR, "check", DON)
    assert (await commissar.slash("act", target="Nick3")).text.endswith("You cannot choose yourself.")
    assert "Nobody at the table is called “Zorro”" in (await commissar.slash("act", target="Zorro")).text
    assert (await commissar.slash("act", action="kill", target="1")).refused
    assert (await night.at(CITIZEN).slash("act", action="kill", target="1")).refused
    assert [order.words for order in night.game.orders.values()] == [("check", DON)]


@pytest.mark.parametrize("typed", ["-кабум Nick2", "-boom nick2", "— Кабум  2"])
async def test_2_13_the_kamikaze_types_an_exact_name(night, typed):
    await night.move(COMMISSAR, "check", MAFIOSO)
    assert "Done" in (await night.at(KAMIKAZE).write(typed)).text
    assert not {KAMIKAZE, MAFIOSO} & set(night.game.living)
    assert "Role: **Mafia**" in night.last.text
    assert "Your move no longer stands" in night.dm_text(COMMISSAR)
    assert "2. Nick2" not in [option.label for option in night.at(COMMISSAR).menu.controls]


async def test_2_13_an_inexact_or_ambiguous_name_is_confirmed_first(night):
    kamikaze = night.at(KAMIKAZE)
    inexact = await kamikaze.write("-boom Nikc2")
    assert inexact.offers("meant")[0].label == "2. Nick2"
    assert "Nothing has changed" in (await kamikaze.press(inexact, "cancel")).text
    assert (await kamikaze.write("-boom Zorro")).refused
    assert (await night.at(CITIZEN).write("-boom Nick2")).refused
    ambiguous = await kamikaze.write("-кабум nick")
    assert [it.label for it in ambiguous.offers("meant")] == [f"{n}. Nick{n}" for n in range(1, 10) if n != 7]
    assert len(night.game.living) == 9
    accepted(await kamikaze.press(ambiguous, "meant", "Nick9"))
    assert not {KAMIKAZE, CITIZEN} & set(night.game.living)


async def test_4_2_the_mafia_have_a_private_line_and_nobody_else_has(night):
    accepted(await night.at(DON).write("The **doctor**?"))
    assert night.at(MAFIOSO).dms[-1].text.endswith(r"**1. Nick1**: The \*\*doctor\*\*?")
    assert (await night.at(MAFIOSO).slash("say", text="Agreed")).ephemeral
    assert night.at(DON).dms[-1].text.endswith("Agreed")
    assert (await night.at(DOCTOR).write("Anyone there?")).text.endswith("(clause 4.2)")
    others = [night.said, *(night.dm_text(it) for it in (night.moderator, *night.seats[COMMISSAR:]))]
    assert not any(words in text for text in others for words in ("Agreed", "doctor\\*", "Anyone there"))

    await night.at(KAMIKAZE).write("-boom Nick2")
    assert (await night.at(MAFIOSO).write("Avenge me")).refused
    assert "Nobody else is left" in (await night.at(DON).write("Hello?")).text


async def test_a_player_whose_dms_close_plays_on_from_the_channel(room):
    await room.deal()
    commissar = room.at(1)
    commissar.close_dms()
    await room.until("night")
    accepted(await commissar.pick(await commissar.press(room.board, "menu"), ("check", 0)))
    await room.run_out()
    assert "Your check" not in room.dm_text(commissar)
    inbox = await commissar.press(room.board, "inbox")
    assert inbox.ephemeral
    assert 'Your check on **1. Nick1**: "+"' in inbox.text


async def test_a_restart_in_mid_night_keeps_orders_menus_and_time(night, sim):
    await night.move(DON, "kill", CITIZEN)
    await sim.wait(20)
    board, posts = night.board.id, len(night.messages)
    await sim.restart(down_for=600)
    assert night.time_left == pytest.approx(40, abs=1)
    assert night.muted == set(range(9))
    accepted(await night.at(COMMISSAR).pick(night.at(COMMISSAR).menu, ("check", DON)))
    assert (night.board.id, len(night.messages)) == (board, posts)
    await night.run_out()
    assert CITIZEN not in night.game.living
    assert night.said.count("Role: **Citizen**") == 1
    assert night.dm_text(COMMISSAR).count("Your check on") == 1


async def test_a_restarted_bot_does_not_open_its_players_dms_again(night, sim, monkeypatch):
    accepted(await night.move(COMMISSAR, "check", DON))
    await sim.restart()
    monkeypatch.setattr(sim.bot.http, "start_private_message", None)
    await night.run_out()
    assert "Your check on" in night.dm_text(COMMISSAR)


async def test_1_10_music_is_asked_for_at_night_only_and_can_be_muted(room, sim, monkeypatch):
    wishes = []
    monkeypatch.setattr(sim.bot.jukebox, "want", lambda guild, game, wish: wishes.append(astuple(wish)))
    await room.deal()
    assert "To turn it off for yourself" in room.said
    assert wishes[-1][:4] == (room.voice.id, "noir", "noir", False)
    await room.until("night")
    assert wishes[-1][:4] == (room.voice.id, "noir", "noir", True)
    await room.run_out()
    assert wishes[-1][3] is False


async def test_r5_all_that_music_marks_is_also_written(night, sim):
    assert sim.runtime.voice is False
    assert "Night 1" in night.last.text
    assert f"<t:{round(sim.now + 60)}:R>" in night.last.text
    assert "Night 1" in night.board.text
    await night.run_out()
    assert "Day 1" in night.last.text
    await night.until("speech")
    assert f"<t:{round(sim.now + 45)}:R>" in night.last.text
