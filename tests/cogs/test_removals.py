"""R22: a removal's reason, what it does to the player's result, and a substitute's clean start."""

import csv
import io

import discord
import pytest

from bot.records import spreadsheet
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec
from engine.documents import DocumentError
from engine.script import dump, export, play, read_script, report
from tests.cogs.hands import defend_all, undo, written_night
from tests.cogs.room import accepted

SEVEN = "don commissar doctor casanova citizen citizen citizen"
FORUM = "rank1 commissar doctor citizen citizen citizen citizen"
FORTY_NINE = "rank1 rank2 rank3 blackmailer maniac commissar doctor girl" + " citizen" * 5


async def remove(room, seat, reason=""):
    asked = accepted(await room.moderator.slash("player remove", player=f"#{seat + 1}"))
    accepted(await room.moderator.press(asked, "removed", reason))


def replayed(room):
    names = [player.name for player in room.evening.players]
    return play(read_script(dump(export(room.game, names), as_json=False).encode()))


async def outcomes(room):
    exported = await spreadsheet.export(room.simulation.bot.database.records, room.guild.id, "en")
    return list(csv.DictReader(io.StringIO(exported.data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("ruleset", "roles", "enemies"), [("nmnl", SEVEN, 1), ("forum", FORUM, 1), ("forum49", FORTY_NINE, 5)]
)
async def test_r22_conduct_has_lost_and_absence_counts_for_nobody(room, sim, ruleset, roles, enemies):
    await room.deal(roles, ruleset)
    await room.until("night")
    last = len(room.seats) - 1
    rude, away, loyal = room.at(last), room.at(last - 1), room.at(last - 2)
    await remove(room, last, "conduct")
    await remove(room, last - 1, "absence")
    assert "cannot play on" in room.said
    assert "counts as a loss for you" in room.dm_text(rude)
    assert "will not count as a win or a loss" in room.dm_text(away)
    for seat in range(enemies):
        await remove(room, seat, "conduct")
    await sim.wait(10)
    winners, others = room.said.split("Winners")[1].split("The others")[:2]
    assert "removed" not in winners
    assert "absent" not in winners
    assert "removed for absence, no result" in others
    rows = await outcomes(room)
    assert [row["outcome"] for row in rows[-3:]] == ["win", "absent", "loss"]
    assert int(rows[-3]["rating_change"]) > 0 > int(rows[-1]["rating_change"])
    assert (rows[-2]["user_id"], rows[-2]["rating_change"]) == ("", "0")
    assert "1 of 1" in (await loyal.slash("stats")).text
    assert "1 of 1" not in (await rude.slash("stats")).text
    assert "of 1" not in (await away.slash("stats")).text


async def test_the_likely_reason_comes_first_and_absence_cites_no_offence(room):
    await room.deal(SEVEN)
    await room.until("introduction")
    asked = await room.moderator.slash("player remove", player="5")
    assert [it.arguments[1] for it in asked.offers("removed")] == ["conduct", "absence"]
    await room.at(4).leave_voice()
    await remove(room, 4)
    assert room.game.removed_for == {4: "absence"}
    assert "4.3" not in room.said


async def test_a_blacklisted_player_is_told_and_loses_even_when_dead(room):
    await room.deal(SEVEN.replace("citizen", "healer", 1))
    await room.until("night")
    await room.move(0, "kill", 6)
    await room.until("speech")
    offer = await room.moderator.slash("blacklist add", member=room.at(6), reason="told a role")
    assert "told a role" in room.dm_text(6)
    accepted(await room.moderator.press(offer, "removed"))
    assert room.game.removed_for == {6: "conduct"}
    assert (await room.at(4).slash("act", action="revive", target="7")).refused
    assert replayed(room).game.removed_for == {6: "conduct"}
    await undo(room)
    assert room.game.removed_for == {}


async def test_a_substitute_starts_clean_and_the_second_miss_is_warned_of(room):
    await written_night(room, FORUM, "daily")
    await room.until("open_vote", 1)
    await defend_all(room, but=(4, 5, 6))
    await room.until("open_vote", 2)
    await room.moderator.slash("player foul", player="1")
    accepted(await room.moderator.slash("player substitute", player="6", member=room.person("Fresh")))
    await undo(room)
    await defend_all(room, but=(5, 6))
    await room.until("night", 3)
    assert "a second miss removes you" in room.dm_text(6)
    assert "You have not voted yet" in room.dm_text(5)
    assert "a second miss removes you" not in room.dm_text(5)
    assert room.game.removed == (6,)
    assert room.game.removed_for == {6: "absence"}
    again = replayed(room)
    assert (again.refused, again.game.living, again.game.marks) == ([], room.game.living, room.game.marks)


SCRIPT = """
ruleset: nmnl
players: {Don: don, Ann: citizen, Bob: citizen, Cid: citizen, Dee: doctor}
phases:
  - night: [{remove: Ann}, {удалить: Bob, причина: %s}, {remove: Don}]
"""


@pytest.mark.parametrize(("written", "reason"), [("нарушение", "conduct"), ("absence", "absence")])
def test_a_script_states_a_reason_and_a_removal_without_one_wins_with_its_side(written, reason):
    told = report(play(read_script((SCRIPT % written).encode())))
    assert (told["removed"], told["winners"]) == ({"Bob": reason}, ["Ann", "Cid", "Dee"])


def test_an_unknown_reason_is_named():
    with pytest.raises(DocumentError, match="unknown reason 'boredom'; use one of: conduct, absence"):
        read_script((SCRIPT % "boredom").encode())


async def test_a_button_from_before_reasons_removes_a_player_who_wins_with_their_side(room):
    await room.deal(SEVEN)
    await room.until("night")
    old = MessageSpec("Remove?", rows=((Button("Yes", action("removed", room.hosted.id, 6)),),))
    await (await room.simulation.bot.create_dm(discord.Object(room.moderator.id))).send(**old.arguments())
    accepted(await room.moderator.press(room.moderator.dms[-1], "removed"))
    await remove(room, 0)
    await room.simulation.wait(10)
    assert (await outcomes(room))[6]["outcome"] == "win"
