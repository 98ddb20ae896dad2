"""The moderator takes the suggested cast, builds one, types one or loads one."""

from collections import Counter

import pytest

from engine.flow.casting import planned_cast
from tests.cogs.room import accepted


def cast(room):
    return Counter(planned_cast(room.evening).roles)


@pytest.mark.parametrize(("ruleset", "size"), [("forum", 6), ("forum", 23), ("forum", 40), ("forum49", 13)])
async def test_the_suggested_cast_is_shown_and_dealt(room, ruleset, size):
    await room.open(1, ruleset, voice=False)
    accepted(await room.moderator.slash("player computers", number=size - 1))
    await room.simulation.wait(3)
    assert f"Suggested cast for {size}" in room.board.text
    shown = cast(room)
    accepted(await room.moderator.press(room.board, "start"))
    assert Counter(room.game.setup.roles) == shown
    assert shown.total() == size


async def test_a_cast_is_built_in_the_editor_through_a_draft_that_does_not_work_yet(room):
    await room.open(7, "forum", voice=False)
    press = room.moderator.press
    editor = await room.moderator.slash("cast edit", roles="rank1, commissar")
    assert len(editor.offers("cast_add")) == 36  # all but the citizen, who fills the rest
    editor = await press(editor, "cast_add", "Fan")
    assert "Not in use yet" in editor.text
    assert "Add: Maniac" in editor.text
    assert "fan" not in cast(room)
    for action, label in [("cast_add", "Maniac"), ("cast_add", "Courtesan"), ("cast_link", "")]:
        editor = await press(editor, action, label)
    editor = await press(editor, "cast_remove", "Commissar")
    assert "This cast is in use" in editor.text
    accepted(await room.moderator.slash("host start"))
    assert Counter(room.game.roles) == {"rank1": 1, "fan": 1, "maniac": 1, "courtesan": 1, "citizen": 3}
    assert room.game.setup.linked
    assert "already dealt" in (await press(editor, "cast_add", "Doctor")).text


async def test_taking_the_maniac_out_of_a_linked_cast_can_be_mended_and_reset(room):
    await room.open(6, "forum", voice=False)
    press, suggested = room.moderator.press, cast(room)
    editor = await press(
        await room.moderator.slash("cast edit", roles="rank1, maniac, courtesan"), "cast_link"
    )
    editor = await press(editor, "cast_remove", "Maniac")
    assert "A link needs both" in editor.text
    editor = await press(editor, "cast_link")
    assert cast(room) == {"rank1": 1, "courtesan": 1, "citizen": 4}
    await press(editor, "cast_reset")
    assert cast(room) == suggested


async def test_a_cast_is_read_as_people_type_it(room):
    await room.open(0, "forum", voice=False)
    for typed in [
        "rank1, rank2, commissar, citizen x3",
        " RANK1 ,Rank 2;  Commissar, 3 citizen,",
        "1-й ранг, 2-й ранг, комиссар, Мирный житель ×3",
    ]:
        accepted(await room.moderator.slash("cast edit", roles="rank1"))
        accepted(await room.moderator.slash("cast edit", roles=typed))
        assert cast(room) == {"rank1": 1, "rank2": 1, "commissar": 1, "citizen": 3}, typed


async def test_a_cast_that_cannot_work_is_refused_with_the_reason_and_the_earlier_one_stands(room):
    await room.open(0, "forum", voice=False)
    accepted(await room.moderator.slash("cast edit", roles="rank1, doctor"))
    for typed, reason in {
        "rank1, fan": "Add: Maniac",
        "rank1, sergeant": "Add: Commissar",
        "commissar, doctor": "won before it began",
        "cardsharp, doctor": "won before it began",
        "rank1, doctor x2": "Too many of one role: Doctor",
        "double_agent, rank1, rank2": "at least 4 ranks",
        "double_agent, rank1 x2, rank2 x2, lawyer": "Take out: Lawyer",
        "rank1, detective": "needs an employer",
        "rank1, citizen x40": "at most 40",
        "rank1, priest": "no role “priest”",
        "rank1, don": "no role “don”",
    }.items():
        refusal = await room.moderator.slash("cast edit", roles=typed)
        assert refusal.refused, typed
        assert reason in refusal.text
        assert cast(room) == {"rank1": 1, "doctor": 1, "citizen": 4}


async def test_a_cast_larger_than_the_table_is_not_dealt(room):
    await room.open(6, "forum", voice=False)
    accepted(await room.moderator.slash("cast edit", roles="rank1, rank2, girl, cop, doctor, tramp, maniac"))
    assert "The cast is for 7 players" in (await room.moderator.slash("host start")).text


async def test_f4_forum49_has_one_cast_and_needs_all_thirteen(room):
    await room.open(6, "forum49", voice=False)
    assert "one fixed cast for 13" in (await room.moderator.slash("cast edit", roles="rank1, doctor")).text
    assert "at least 13" in (await room.moderator.slash("host start")).text


async def test_a_saved_cast_outlives_a_restart_and_keeps_to_its_server_and_rules(room, rooms, sim):
    await room.open(0, "forum", voice=False)
    editor = await room.moderator.slash("cast edit", roles="rank1, maniac, courtesan")
    await room.moderator.press(editor, "cast_link")
    accepted(await room.moderator.slash("cast save", name="  Friday *night* "))
    await sim.restart()
    again, spoken, elsewhere = await rooms(beside=room), await rooms(beside=room), await rooms()
    for table, ruleset in [(again, "forum"), (spoken, "nmnl"), (elsewhere, "forum")]:
        await table.open(0, ruleset)
    (name,) = (await again.moderator.complete("cast load", "name", "fri")).values()
    accepted(await again.moderator.slash("cast load", name=name))
    assert cast(again) == {"rank1": 1, "maniac": 1, "courtesan": 1, "citizen": 3}
    assert again.evening.cast.linked
    accepted(await again.moderator.slash("cast load", name=" friday  *NIGHT*"))
    assert "saved for other rules" in (await spoken.moderator.slash("cast load", name=name)).text
    assert "No cast is saved" in (await elsewhere.moderator.slash("cast load", name=name)).text
    accepted(await again.moderator.slash("cast delete", name=name))
    assert await again.moderator.complete("cast load", "name") == {}


async def test_a_player_cannot_change_the_cast(room):
    await room.open(1, "forum", voice=False)
    assert (await room.at(0).slash("cast edit", roles="rank1")).refused
    assert (await room.at(0).press(room.board, "cast")).refused
    assert room.evening.cast is None
