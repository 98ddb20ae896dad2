"""Each failure is a StorageError that writes nothing, and the next call works."""

import asyncio
import contextlib
import traceback

import pytest

from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.storage.connection import Connection
from bot.storage.sql import query
from tests.bot.storage.postgres import free_port
from tests.bot.storage.samples import move, new_game


async def test_a_locked_database_refuses_the_whole_queue_at_once(db, settings, monkeypatch):
    games = [await new_game(db, channel) for channel in range(3)]
    begun, under_way, begin = [], asyncio.Event(), db.connection.quick_transaction

    def counted(patience):
        begun.append(1)
        under_way.set()
        return begin(patience)

    monkeypatch.setattr(db.connection, "quick_transaction", counted)

    async def play(game, late):
        if late:
            await under_way.wait()
        await db.games.commit(move(game, events=["lost"]))

    async with Connection(settings) as other, other.transaction(patience=None) as client:
        await query(client, "UPDATE game SET board_id = 1")
        outcomes = await asyncio.gather(*map(play, games, (False, False, True)), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [StorageError] * 3
    assert len(begun) == 1
    await db.games.commit(move(games[0], events=["kept"]))
    assert [await db.games.events(game.id) for game in games] == [["kept"], [], []]


async def test_a_move_waits_out_a_short_lock_and_holds_nothing_else_up(db, settings):
    game = await new_game(db)
    async with Connection(settings) as other, other.transaction(patience=None) as client:
        await query(client, "UPDATE game SET board_id = 1")
        waiting = asyncio.create_task(db.games.commit(move(game, events=["kept"])))
        await asyncio.sleep(0.1)  # were the loop blocked, the lock would outlast the move's patience
        assert not waiting.done()
    await waiting
    assert await db.games.events(game.id) == ["kept"]


async def test_a_full_disk(tmp_path):
    async with Database(Settings(data_dir=tmp_path)) as db:

        async def allow_pages(count):
            async with db.connection.quick_transaction() as client:
                await query(client, f"PRAGMA max_page_count = {count}")

        game = await new_game(db)
        await allow_pages(1)
        with pytest.raises(StorageError, match="full"):
            await db.games.commit(move(game, events=["x" * 100_000]))
        await allow_pages(100_000)
        await db.games.commit(move(game, events=["kept"]))
        assert await db.games.events(game.id) == ["kept"]


class Cable:
    """A TCP relay to the test's PostgreSQL that can go silent, or be cut."""

    def __init__(self, port):
        self.port, self.silent, self.ends = port, False, []
        self.unanswered = asyncio.Queue()
        self.cut_at = self.silent_from = None  # bytes of a statement

    async def relay(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.ends += [writer, far_writer]
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if self.cut_at and self.cut_at in data:
                    self.cut()
                    return
                self.silent |= bool(self.silent_from and self.silent_from in data)
                if self.silent:
                    self.unanswered.put_nowait(writer)
                else:
                    writer.write(data)

    def cut(self):
        for end in self.ends:
            end.transport.abort()


@pytest.fixture
async def wired(postgres):
    cable = Cable(postgres.port)
    async with await asyncio.start_server(cable.relay, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        url = postgres.empty_database().replace(f":{postgres.port}/", f":{port}/")
        async with Database(Settings(database_url=url)) as db:
            yield db, cable
        cable.cut()


@pytest.mark.parametrize("cut", [False, True], ids=["silent", "cut"])
async def test_a_lost_connection(wired, cut):
    db, cable = wired
    game = await new_game(db)
    cable.silent = True
    calls = asyncio.gather(db.games.commit(move(game, events=["lost"])), db.ping(), return_exceptions=True)
    if cut:
        callers = set()
        while len(callers) < 2:
            callers.add(await asyncio.wait_for(cable.unanswered.get(), 20))
        cable.cut()
    assert [type(outcome) for outcome in await asyncio.wait_for(calls, 8)] == [StorageError] * 2
    cable.silent = False
    await db.games.commit(move(game, events=["kept"]))
    assert await db.games.events(game.id) == ["kept"]


@pytest.mark.parametrize("fault", ["silent_from", "cut_at"])
@pytest.mark.parametrize("statement", [b"BEGIN", b"INSERT INTO event", b"COMMIT"])
async def test_a_batch_that_meets_an_outage_is_refused_after_one_try(wired, monkeypatch, fault, statement):
    db, cable = wired
    games = [await new_game(db, channel) for channel in range(8)]
    begun, begin = [], db.connection.quick_transaction
    monkeypatch.setattr(db.connection, "quick_transaction", lambda it: begun.append(it) or begin(0.5))
    setattr(cable, fault, statement)
    moves = (db.games.commit(move(game, events=["lost"])) for game in games)
    outcomes = await asyncio.wait_for(asyncio.gather(*moves, return_exceptions=True), 20)
    assert [type(outcome) for outcome in outcomes] == [StorageError] * 8
    assert len(begun) == 1
    assert begun[0] <= 2
    if fault == "silent_from":
        assert "did not answer in time" in str(outcomes[0])
    monkeypatch.undo()
    cable.silent, cable.silent_from, cable.cut_at = False, None, None
    await db.games.commit(move(games[0], events=["kept"]))
    assert await db.games.events(games[0].id) == ["kept"]


async def test_failed_begins_neither_use_up_the_pool_nor_spoil_later_reads(wired):
    db, cable = wired
    game, cable.cut_at = await new_game(db), b"BEGIN"
    for _ in range(7):
        with pytest.raises(StorageError, match="connection was closed"):
            async with db.connection.transaction():
                pass
    assert (await db.games.get(game.id)).id == game.id


async def test_a_begin_on_a_dead_connection_gives_its_place_back(wired):
    db, cable = wired
    for _ in range(7):
        await db.ping()
        cable.silent = True
        with pytest.raises(StorageError, match="did not answer in time"):
            async with db.connection.transaction(0.1):
                pass
        cable.silent = False
    await db.ping()


async def test_a_slow_read_times_out_plainly_and_spares_a_transaction_under_way(postgres, caplog):
    async def slow_read():
        async with db.connection.reading(0.2) as client:
            await query(client, "SELECT pg_sleep(1)")

    async with Database(Settings(database_url=postgres.empty_database())) as db:
        game, begun, timed_out = await new_game(db), asyncio.Event(), asyncio.Event()

        async def write():
            async with db.connection.transaction(None) as client:
                await query(client, "UPDATE game SET board_id = 7")
                begun.set()
                await timed_out.wait()

        writing = asyncio.create_task(write())
        await begun.wait()
        with pytest.raises(StorageError, match="did not answer in time") as failure:
            await slow_read()
        timed_out.set()
        await writing
        assert (await db.games.get(game.id)).board_id == 7
    assert "AttributeError" not in "".join(traceback.format_exception(failure.value)) + caplog.text


async def test_a_database_that_cannot_be_opened(tmp_path):
    (tmp_path / "nocturne.sqlite3").write_text("not a database, though long enough to have a header" * 9)
    absent = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/nocturne"
    for settings in (
        Settings(data_dir=tmp_path),
        Settings(data_dir=tmp_path / "nocturne.sqlite3"),
        Settings(database_url=absent),
    ):
        with pytest.raises(StorageError) as failure:
            await Database(settings).open()
        assert "hunter2" not in str(failure.value)
