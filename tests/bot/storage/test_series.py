"""Games' numbers on their server, and the mark on a series' latest game."""

from bot.storage import Commit


async def ended_game(db, guild_id, channel_id, user=7):
    game = await db.games.create(guild_id, channel_id, None, "nmnl", True, "en", 0)
    await db.games.commit(Commit(game.id, 0, [f'{{"user":{user}}}'], [], "{}", {user}, "town", 1))
    return game


async def test_a_number_is_found_on_its_server_or_among_a_players_games(db):
    first, other, second = [await ended_game(db, guild_id, guild_id) for guild_id in (1, 2, 1)]
    assert [it.shown_number for it in (first, other, second)] == [1, 1, 2]
    assert [it.id for it in await db.games.numbered(2, 1)] == [second.id]
    assert [it.id for it in await db.games.numbered(1, None, 7)] == [first.id, other.id]
    assert not await db.games.numbered(1, None, 8)
    assert not await db.games.numbered(10**17, 1)


async def test_only_a_channels_latest_game_holds_its_series(db):
    _, elsewhere, latest = [await ended_game(db, 1, channel_id) for channel_id in (10, 11, 10)]
    await db.games.set_series(elsewhere.id, "closing")
    found = {it.id: it.series for it in await db.games.last_of_series(None, None)}
    assert found == {elsewhere.id: "closing", latest.id: "open"}
    assert await db.games.remembered(latest.id) == {7}
    await db.forgetting.forget(7, 2)
    assert not await db.games.remembered(latest.id)
