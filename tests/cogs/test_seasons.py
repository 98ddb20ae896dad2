"""Seasons, the posted leaderboard, the vote for the best player, and what the records show."""

import io

from PIL import Image

from bot.records import picture
from bot.runtime.pool import WorkerFailed
from tests.bot.storage.samples import dump
from tests.cogs.room import accepted
from tests.cogs.test_after_the_game import abort, files, forget, remove, town_wins


def ending(room):
    return next(it for it in reversed(room.messages) if it.offers("rematch"))


async def vote(room, voter, label):
    menu = accepted(await voter.press(ending(room), "best_player"))
    return await voter.press(menu, "best_vote", label)


async def close_season(room):
    return await room.moderator.press(accepted(await room.moderator.slash("season close")), "close_season")


async def test_a_season_ends_with_its_champions_awards_and_hosts(room):
    accepted(await room.moderator.slash("season start", name="**Winter** @everyone"))
    assert (await room.moderator.slash("season start")).refused
    await room.deal()
    await room.until("night")
    accepted(await room.move(0, "kill", 4))
    accepted(await room.move(2, "heal", 4))
    await room.until("dawn")
    people = room.seats
    await room.all_vote(lambda seat: ("vote", {0: 5, 1: 0}.get(seat, 5 if seat != 5 else 4)))
    await remove(room, 0)
    for voter in people[:3]:
        accepted(await vote(room, voter, "Player4"))
    assert (await people[1].slash("season close")).refused
    accepted(await close_season(room))

    results = room.last
    assert r"Season 1 · \*\*Winter\*\* @" + "\u200beveryone" in results.text
    assert "Champions: **Player2, Player3, Player4, Player5, Player6**" in results.text
    awards = [line for line in results.text.splitlines() if line[0] in "⭐🔎🩺🎩🪑"]
    assert awards == [
        "⭐ The table's favourite: **Player4** · votes for best player: 3",
        "🔎 Sharpest eye: **Player2** · votes against the town's enemies: 1",
        "🩺 Guardian angel: **Player3** · lives saved: 1",
    ]
    assert f"<@{room.moderator.id}> · 1 game" in results.text
    assert (results.pings, results.stored.mention_everyone) == ([], False)
    assert Image.open(io.BytesIO(files(room, results)["leaderboard.png"])).width == picture.WIDTH
    assert "Guardian angel" in (await people[1].slash("leaderboard", season="1")).text
    assert (await room.moderator.slash("season close")).refused

    for person in (people[2], room.moderator):
        await room.simulation.wait(10)
        await forget(person)
        assert str(person.id) not in str(await dump(room.simulation.database))
    assert "Player3" not in (await people[1].slash("leaderboard", season="1")).text


async def test_a_season_starts_level_and_the_all_time_table_is_kept(rooms):
    room = await rooms("ru")
    await room.deal()
    await room.until("night")
    await remove(room, 0)
    don, doctor = room.at(0), room.at(2)
    accepted(await room.moderator.slash("season start"))
    assert "За всё время" in (await don.slash("leaderboard")).text
    assert (await don.slash("leaderboard", season="1")).refused
    assert (await don.slash("leaderboard", season="7")).refused

    accepted(await room.moderator.press(ending(room), "rematch"))
    accepted(await room.moderator.slash("host start"))
    await room.until("night")
    await remove(room, room.game.roles.index("don"))
    season = await doctor.slash("leaderboard")
    assert "Сезон 1" in season.text
    assert (season.text.count(" из 1 "), season.text.count(" из 2 ")) == (6, 0)
    assert (await doctor.press(season, "table")).text.count("побед: ") == 6
    assert "побед: 2 из 2" in (await doctor.slash("leaderboard", season="За всё время")).text
    assert await don.complete("leaderboard", "season") == {"За всё время": "0", "Сезон 1": "1"}
    accepted(await close_season(room))
    assert "Сезон 1: итоги" in room.last.text
    accepted(await room.moderator.slash("season start"))
    assert "объявлять нечего" in (await close_season(room)).text


async def test_a_moderator_posts_the_leaderboard_in_words_if_it_cannot_be_drawn(room, monkeypatch):
    people = await town_wins(room)
    assert (await people[1].press(await people[1].slash("leaderboard"), "post_table")).refused
    accepted(await room.moderator.press(await room.moderator.slash("leaderboard"), "post_table"))
    assert list(files(room, room.last)) == ["leaderboard.png"]

    def fail(*_):
        raise WorkerFailed

    monkeypatch.setattr(picture, "draw", fail)
    await room.simulation.wait(10)
    accepted(await room.moderator.press(await room.moderator.slash("leaderboard"), "post_table"))
    assert (files(room, room.last), "`6` **Player1**" in room.last.text) == ({}, True)


async def test_the_table_votes_for_its_best_player_on_the_ending(room):
    people = await town_wins(room)
    before = len(room.messages)
    assert (await room.moderator.press(ending(room), "best_player")).refused
    menu = await people[0].press(ending(room), "best_player")
    assert [it.label for it in menu.controls] == [f"{seat}. Player{seat}" for seat in range(2, 7)]
    accepted(await vote(room, people[0], "Player2"))
    accepted(await vote(room, people[4], "Player3"))
    assert ending(room).text.endswith("⭐ Best players: 2. Player2, 3. Player3")
    await room.simulation.restart()
    accepted(await vote(room, people[0], "Player3"))
    assert ending(room).text.endswith("⭐ Best player: 3. Player3")
    assert ending(room).text.count("⭐") == 1
    assert len(room.messages) == before

    history = (await people[0].slash("history")).text
    assert f"1 night · mafia: Player1 · ⭐ Player3 · moderator: <@{room.moderator.id}>" in history
    assert f"🎭 {room.evening.theme.label}" in history
    await room.simulation.wait(3600)
    assert "closed" in (await people[1].press(ending(room), "best_player")).text


async def test_a_game_that_does_not_count_has_no_vote(room):
    await room.deal()
    await abort(room)
    assert not ending(room).offers("best_player")
