import asyncio
import contextvars
from dataclasses import replace

import pytest

from bot.storage import AlreadySeated, ChannelTaken, Conflict, Database, GameRow, StorageError
from tests.bot.storage.samples import GUILD, NOW, letter, move, new_game


async def test_a_move_is_there_for_the_next_process(db, settings):
    game = await new_game(db, 10, 11)
    assert game == GameRow(
        game.id,
        GUILD,
        10,
        11,
        "nmnl",
        True,
        "ru",
        0,
        "running",
        "{}",
        None,
        NOW,
        None,
        None,
        0,
        number=1,
        series="open",
    )
    await db.games.commit(move(game, 0, ['"a"', '"б ? $1"'], [letter(1), letter(2, 7, 1)], '{"t": 1}'))
    await db.games.commit(move(game, 1, ['"c"'], clock='{"t": 2}'))
    await db.letters.mark(game.id, 1, 555)
    await db.games.set_board(game.id, GUILD + 1)
    async with Database(settings) as later:
        expected = replace(game, version=2, clock='{"t": 2}', board_id=GUILD + 1, letter_count=2)
        assert await later.games.unclosed(1, [0]) == [
            (expected, ['"a"', '"б ? $1"', '"c"'], [letter(2, 7, 1)])
        ]
        assert (await later.games.get(game.id)).live is True
        assert await later.games.get(game.id + 1) is None


async def test_a_channel_has_one_running_game(db):
    game = await new_game(db, 10, 11)
    for text, voice in [(10, None), (12, 11), (11, None), (12, 10)]:
        with pytest.raises(ChannelTaken):
            await new_game(db, text, voice)
    await new_game(db, 12, 12)
    await db.games.commit(move(game, ended="town"))
    await new_game(db, 10, 11)


async def test_a_commit_at_another_version_writes_nothing(db):
    game = await new_game(db)
    await db.games.commit(move(game, 0, ["1"]))
    for version in (0, 2):
        with pytest.raises(Conflict):
            await db.games.commit(move(game, version, ["2"], [letter(1)], seated={5}))
    assert await db.games.unclosed(None, None) == [(replace(game, version=1), ["1"], [])]
    assert await db.games.seated(game.id) == set()


async def test_a_person_sits_in_one_live_game(db):
    first, second, slow = await new_game(db, 1), await new_game(db, 2), await new_game(db, 3, live=False)
    await db.games.commit(move(first, seated={5, 6}))
    await db.games.commit(move(slow, seated={5}))
    with pytest.raises(AlreadySeated) as refused:
        await db.games.commit(move(second, events=["1"], seated={4, 5}))
    assert refused.value.user_id == 5
    assert await db.games.events(second.id) == []
    assert [game.id for game in await db.games.running_for_user(5)] == [first.id, slow.id]

    await db.games.commit(move(first, 1, seated={6}))
    await db.games.commit(move(second, seated={5}))
    await db.games.commit(move(first, 2, ended="mafia"))
    await db.games.commit(move(second, 1, seated={5, 6}))
    ended = await db.games.get(first.id)
    assert (ended.status, ended.winner, ended.ended_at) == ("ended", "mafia", NOW + 1)
    assert await db.games.seated(first.id) == {6}
    assert [game.id for game in await db.games.running_for_user(6)] == [second.id]


async def test_of_two_processes_that_race_one_wins(db, settings):
    async def losers(*calls):
        outcomes = await asyncio.gather(*calls, return_exceptions=True)
        return [type(outcome) for outcome in outcomes if isinstance(outcome, Exception)]

    async with Database(settings) as other:
        for n in range(5):
            one, two = await new_game(db, 100 + n), await new_game(db, 200 + n)
            assert await losers(new_game(db, n), new_game(other, n)) == [ChannelTaken]
            assert await losers(db.games.commit(move(one)), other.games.commit(move(one))) == [Conflict]
            seatings = db.games.commit(move(one, 1, seated={n})), other.games.commit(move(two, seated={n}))
            assert await losers(*seatings) == [AlreadySeated]


async def test_closing_deletes_letters_and_frees_everything(db):
    game = await new_game(db)
    await db.games.commit(move(game, 0, ["1"], [letter(1, 5, 1)], seated={5}))
    await db.games.close(game.id)
    assert await db.games.unclosed(None, None) == []
    assert await db.letters.for_seat(game.id, 1) == []
    assert await db.games.events(game.id) == ["1"]
    with pytest.raises(Conflict):
        await db.games.commit(move(game, 1))
    await db.games.commit(move(await new_game(db), seated={5}))


async def test_unclosed_gives_only_the_shards_asked_for(db):
    games = [await new_game(db, shard, guild=shard << 22) for shard in range(4)]
    await db.games.commit(move(games[3], ended="town"))
    assert [row.id for row, _, _ in await db.games.unclosed(2, [1])] == [games[1].id, games[3].id]


async def test_letters_remember_where_they_went(db):
    game = await new_game(db)
    await db.games.commit(move(game, letters=[letter(1), letter(2, 5, 1), letter(3, 5, 1), letter(4, 6, 2)]))
    for number, message_id in [(1, 100), (2, 200), (3, 0)]:
        await db.letters.mark(game.id, number, message_id)
    assert [await db.letters.last_message_id(game.id, user) for user in (None, 5, 6)] == [100, 200, None]
    assert [(it.number, it.message_id) for it in await db.letters.for_seat(game.id, 1)] == [(2, 200), (3, 0)]


async def test_moves_at_once_share_a_transaction(db, monkeypatch):
    games = await asyncio.gather(*(new_game(db, channel) for channel in range(30)))
    begun, begin = [], db.connection.quick_transaction
    monkeypatch.setattr(
        db.connection, "quick_transaction", lambda patience: begun.append(1) or begin(patience)
    )
    await asyncio.gather(*(db.games.commit(move(game, events=[str(game.id)])) for game in games))
    assert len(begun) == 1
    assert [events for _, events, _ in await db.games.unclosed(1, None)] == [[str(g.id)] for g in games]


async def test_a_mark_that_may_linger_goes_with_the_next_move_or_else_by_itself(db):
    game = await new_game(db)
    await db.games.commit(move(game, letters=[letter(1), letter(2), letter(3)]))
    lingering = asyncio.create_task(db.letters.mark(game.id, 1, 100, linger=3600))
    assert await db.letters.last_message_id(game.id, None) is None
    assert not lingering.done()
    await db.games.commit(move(game, 1))
    await asyncio.wait_for(lingering, 30)
    assert await db.letters.last_message_id(game.id, None) == 100

    await asyncio.wait_for(db.letters.mark(game.id, 2, 200, linger=0.01), 30)
    assert await db.letters.last_message_id(game.id, None) == 200

    lingering = asyncio.create_task(db.letters.mark(game.id, 3, 300, linger=3600))
    await asyncio.sleep(0)
    await db.close()
    await asyncio.wait_for(lingering, 30)


async def test_a_bad_move_does_not_fail_its_batch(db):
    games = await asyncio.gather(*(new_game(db, channel) for channel in range(8)))
    moves = [move(game, events=["1"]) for game in games]
    moves[1] = move(games[1], 9, ["1"])
    moves[3] = move(games[3], 0, ["1"], [letter(1), letter(1)])
    moves[5] = move(games[5], 0, ["\ud800"])
    moves[6] = move(games[6], 0, ["1"], seated={2**70})
    moves.append(move(games[0], events=["twice"]))
    outcomes = await asyncio.gather(*map(db.games.commit, moves), return_exceptions=True)
    failed = {n: type(outcome) for n, outcome in enumerate(outcomes) if outcome}
    assert failed == {1: Conflict, 3: StorageError, 5: StorageError, 6: StorageError, 8: Conflict}
    assert [await db.games.events(game.id) for game in games] == [
        [] if n in failed else ["1"] for n in range(8)
    ]


async def test_any_task_may_call_and_a_cancelled_one_harms_no_other(db):
    games = [await asyncio.create_task(new_game(db, n), context=contextvars.Context()) for n in (1, 2)]
    first, second = (asyncio.create_task(db.games.commit(move(game, events=["1"]))) for game in games)
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert await asyncio.create_task(db.games.events(games[1].id), context=contextvars.Context()) == ["1"]
