"""The debrief, `/why`, the records and `/forgetme`, as people meet them."""

import csv
import io

import pytest
from PIL import Image

from bot.debrief import closing, paging, picture, reading
from bot.delivery import service
from bot.ui.message_spec import read_spec
from engine.script import play, read_script
from tests.bot.storage.samples import dump
from tests.cogs.room import accepted

FORUM = "rank1 commissar doctor girl citizen citizen citizen"


def files(room, message):
    stored = room.env.backend.cdn
    return {it["filename"]: stored.get(it["url"]) for it in message.stored.attachments}


def attached(room):
    return {name: data for message in room.messages for name, data in files(room, message).items()}


async def remove(room, seat):
    asked = accepted(await room.moderator.slash("player remove", player=f"#{seat + 1}"))
    accepted(await room.moderator.press(asked, "removed"))
    await room.simulation.wait(10)


async def town_wins(room):
    """The don kills seat 4 while the doctor is with seat 5, and is then removed. Returns the people."""
    await room.deal()
    await room.until("night")
    accepted(await room.move(0, "kill", 4))
    accepted(await room.move(2, "heal", 5))
    accepted(await room.move(1, "check", 0))
    await room.until("dawn")
    await remove(room, 0)
    assert room.game.winner == "town"
    return room.seats


async def abort(room):
    await room.moderator.press(accepted(await room.moderator.slash("host abort")), "aborted")
    await room.simulation.wait(10)


async def forget(person):
    return accepted(await person.press(await person.slash("forgetme"), "forget"))


async def status(room):
    return (await room.simulation.database.games.get(room.hosted.id)).status


KILL = "**1. Nick1** (Don) attacks **5. Nick5** (Citizen) — the victim dies."


def debrief(room):
    (message,) = [it for it in room.messages if it.offers("story")]
    return message


async def test_the_channel_gets_one_message_with_the_picture_and_the_turning_points(room):
    await town_wins(room)
    assert [bool(it.offers("story")) for it in room.messages if KILL in it.text] == [True]
    assert "heals" not in room.said
    ((name, data),) = attached(room).items()
    assert (name, Image.open(io.BytesIO(data)).width) == ("game-1.png", picture.WIDTH)


async def test_a_stored_debrief_of_the_first_release_still_goes_out_with_its_three_files(room, monkeypatch):
    stored = read_spec('{"text": "The picture, the whole story and the script", "with_debrief_files": true}')
    monkeypatch.setattr(service, "debrief_specs", lambda render: [stored])
    await town_wins(room)
    assert set(attached(room)) == {"game-1.png", "game-1.txt", "game-1.yaml"}


async def test_a_long_story_turns_its_pages_in_private(room, monkeypatch):
    monkeypatch.setattr(paging, "_PAGE", 200)
    people = await town_wins(room)
    page = accepted(await people[1].press(debrief(room), "story"))
    assert "1/" in page.text
    assert "2/" in accepted(await people[1].press(page, "story", "Later")).text


async def test_anyone_gets_the_story_the_clauses_and_a_script_that_replays_even_after_a_restart(room):
    await town_wins(room)
    await room.simulation.restart()
    assert await status(room) == "closed"
    reader = room.person("Reader")
    story = accepted(await reader.press(debrief(room), "story"))
    assert story.ephemeral
    assert KILL in story.text
    assert "heals" in story.text
    assert "clause" not in story.text
    assert f"{KILL} (clause 2.2" in (await reader.press(debrief(room), "clauses")).text
    script = accepted(await reader.press(debrief(room), "script"))
    assert script.ephemeral
    found = files(room, script.messages[0])
    assert KILL.replace("*", "") in found["game-1.txt"].decode("utf-8-sig")
    replayed = play(read_script(found["game-1.yaml"])).game
    assert (replayed.winner, replayed.living) == ("town", [1, 2, 3, 5])


@pytest.mark.parametrize(("broken", "left"), [((closing, "chapters"), False), ((picture, "draw"), True)])
async def test_a_broken_debrief_keeps_no_game_from_closing_or_counting(room, monkeypatch, broken, left):
    monkeypatch.setattr(*broken, lambda *_: 1 / 0)
    people = await town_wins(room)
    assert len(room.simulation.take_errors()) == 1
    assert await status(room) == "closed"
    assert (attached(room), KILL in room.said) == ({}, left)
    accepted(await people[1].slash("stats"))


async def test_why_explains_ones_own_part_in_the_server_and_in_a_dm(room, rooms):
    people = await town_wins(room)
    death = await people[4].slash("why")
    assert death.ephemeral
    assert f"{KILL} (clause 2.2)" in death.text
    assert "heals" not in death.text
    assert "checks **1. Nick1**" in (await people[1].slash_in_dm("why")).text
    ((label, value),) = (await people[4].complete("why", "game")).items()
    for typed in (label, value):
        assert (await people[4].slash("why", game=typed)).text == death.text
    assert (await room.moderator.slash("why")).refused
    for typed in (value, "2", "9" * 40, "²", "-1"):
        await room.simulation.wait(10)
        assert "not one of your finished games" in (await room.moderator.slash("why", game=typed)).text


async def test_a_running_game_is_not_explained_and_an_aborted_one_does_not_count(room):
    await room.deal()
    await room.until("night")
    don = room.at(0)
    accepted(await room.move(0, "kill", 4))
    assert (await don.slash("why")).refused
    assert (await don.slash("why", game=str(room.hosted.id))).refused
    assert await don.complete("why", "game") == {}
    assert reading.finished(await room.simulation.database.games.events(room.hosted.id)) is None
    assert await closing.debrief_files(room.simulation.runtime.pool, None, room.hosted) == []
    await abort(room)
    assert "**5. Nick5** (Citizen) — the night was never played out" in (await don.slash("why")).text
    for command in ("stats", "leaderboard", "history", "export"):
        assert (await room.moderator.slash(command)).refused


async def test_a_lobby_that_was_closed_is_not_ones_last_game(room):
    people = await town_wins(room)
    accepted(await room.moderator.slash("startgame"))
    accepted(await people[4].slash("join"))
    await abort(room)
    assert "Game 1," in (await people[4].slash("why")).text


async def test_records_go_by_server_and_ruleset(room, rooms):
    people = await town_wins(room)
    mine = (await people[1].slash("stats")).text
    assert "Town: 1 of 1 (100%)" in mine
    assert "Commissar: 1 of 1 (100%)" in mine
    assert "Don: 0 of 1 (0%)" in (await people[1].slash("stats", member=people[0])).text
    assert "`6` **Player1**" in (await people[1].slash("leaderboard")).text
    assert "🏁 **Town**" in (await people[1].slash("history")).text
    assert "❌ Loss · Don · -" in (await people[1].slash("history", member=people[0])).text
    assert (await people[2].slash("stats", ruleset="forum")).refused
    assert (await (await rooms()).moderator.slash("leaderboard")).refused

    assert (await people[2].slash("export")).refused
    (data,) = files(room, accepted(await room.moderator.slash("export")).messages[0]).values()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["user_id"] for row in rows] == [f"'{person.id}" for person in people]
    assert [row["outcome"] for row in rows] == ["loss"] + ["win"] * 5


async def test_a_forum_game_in_russian(rooms):
    room = await rooms("ru")
    await room.deal(FORUM, "forum")
    await room.until("night")
    accepted(await room.move(0, "kill", 4))
    accepted(await room.move(3, "block", 0))
    await room.until("open_vote")
    await remove(room, 0)
    assert "Игра 1: переломные моменты" in room.said
    story = (await room.at(4).press(debrief(room), "story")).text
    assert "**4. Player4** (Девочка) → **1. Player1** (1-й ранг): блок — удачно; 🎲 " in story
    why = (await room.at(4).slash("why")).text
    assert "**5. Player5**" in why
    assert "(п. " not in why  # all the forum's clause ids are our own
    assert "Комиссар: 1 из 1" in (await room.at(1).slash("stats")).text
    for command in ("leaderboard", "history", "export"):
        accepted(await room.moderator.slash(command))
    assert "Готово" in (await forget(room.at(1))).text


async def test_forgetme_asks_first_and_leaves_the_game_to_the_others(room):
    people = await town_wins(room)
    don, database = people[0], room.simulation.database
    await don.press(await don.slash("forgetme"), "cancel")
    accepted(await don.slash("stats"))
    assert "no longer name you: 1" in (await forget(don)).text
    stored = str(await dump(database))
    assert [it for it in (str(don.id), "Nick1", "Player1") if it in stored] == []
    await room.simulation.wait(10)
    assert (await don.slash("stats")).refused
    assert (await don.slash("why")).refused
    assert "**1. …** (Don) attacks **5. Nick5**" in (await people[4].slash("why")).text
    assert "**1. …** (Don) attacks" in (await people[4].press(debrief(room), "story")).text
    script = await people[3].press(debrief(room), "script")
    assert not any(b"Nick1" in data for data in files(room, script.messages[0]).values())


async def test_a_running_game_forgets_when_it_ends_even_after_a_restart(room):
    await room.deal()
    await room.until("night")
    leaver = room.at(1)
    assert "still open: 1" in (await forget(leaver)).text
    await room.simulation.restart()
    accepted(await room.move(1, "check", 0))
    await remove(room, 0)
    assert await status(room) == "closed"
    assert not leaver.muted
    stored = str(await dump(room.simulation.database))
    assert [it for it in (str(leaver.id), "Nick2", "Player2") if it in stored] == []
    assert "Player3" in stored
