"""Counting games and forgetting people, on both databases."""

import asyncio
import csv
import io
import re
from random import Random

import pytest

from bot.debrief.why import explain
from bot.records import spreadsheet
from bot.records.results import record_result
from bot.settings import Settings
from bot.storage import Database
from bot.storage.anonymity import anonymised, users_in
from bot.storage.sql import query
from engine import codec
from engine.flow import casting, conduct, lobby, play, seating, theme, timing
from engine.flow.evolve import rebuild
from engine.flow.state import Terms
from engine.rulesets import RULESET_IDS
from engine.script import dump as write_script
from engine.script import export, read_script
from engine.script import play as replay
from engine.state import Cast
from tests.bot.storage.samples import GUILD, NOW, dump, move
from tests.engine.flow.random_evenings import THEMES, Table, evening

FIRST = 987_654_321_000_000_000
NAMES = ["=Ann()", "Борис", "Cat", "Dan", "Eve", "Fay", "Gus"]
ROLES = ("rank1", "commissar", "doctor", "citizen", "citizen", "citizen", "citizen")


def must(table, *command):
    assert table.do(*command) is None


def at_night(computers=0):
    table = Table(Terms("forum"), Random(1))
    for seat, name in enumerate(NAMES[computers:]):
        must(table, lobby.join, FIRST + seat, name)
    must(table, lobby.add_computers, computers, ["Ada"])
    must(table, theme.open_vote, THEMES)
    must(table, theme.suggest, FIRST + 1, "Дача Бориса")
    must(table, timing.time_out)
    must(table, casting.choose_cast, Cast(ROLES))
    must(table, lobby.start, THEMES)
    while table.evening.step.kind != "night":
        must(table, timing.time_out)
    return table


def boss(table):
    return table.evening.game.roles.index("rank1")


def won_by_town(table=None):
    table = table or at_night()
    must(table, conduct.remove, boss(table))
    return table


async def store(db, table, guild=GUILD, *, close=True):
    game = await db.games.create(guild, 10, None, "forum", True, "ru", NOW)
    state, events = table.evening, map(codec.encode, table.history)
    await db.games.commit(move(game, 0, events, seated={it.user for it in state.people}, ended=state.outcome))
    await record_result(db, game.id, state)
    if close:
        await db.games.close(game.id)
    return game.id


async def standings(db):
    return {it.user_id - FIRST: it for it in await db.records.leaders(GUILD, "forum", 99)}


async def test_a_game_counts_once_however_often_it_is_counted(db):
    table = won_by_town()
    game_id = await store(db, table)
    once = await dump(db)
    await asyncio.gather(record_result(db, game_id, table.evening), record_result(db, game_id, table.evening))
    assert await dump(db) == once
    await store(db, table)
    found = await standings(db)
    loser = found.pop(boss(table))
    assert (loser.games, loser.wins) == (2, 0)
    assert {(it.games, it.wins) for it in found.values()} == {(2, 2)}
    assert loser.skill.points < 1000 < min(it.skill.points for it in found.values())
    history = await db.records.latest_of(GUILD, "forum", loser.user_id, 9)
    assert 1000 + sum(result.rating_change for _, result in history) == loser.skill.points
    assert await db.records.counts(GUILD, "forum", loser.user_id) == [("rank1", "mafia", "town", 2)]


async def test_what_does_not_record_result(db):
    aborted, replaced = at_night(), at_night()
    must(aborted, lobby.abort, "moderator")
    must(replaced, seating.substitute_computer, boss(replaced) - 1 if boss(replaced) else 1, ["Ada"])
    for table in (aborted, won_by_town(at_night(computers=1)), won_by_town(replaced)):
        await store(db, table)
    assert await db.records.last_ruleset(GUILD) is None
    assert await standings(db) == {}


@pytest.mark.parametrize(("winner", "wins"), [("town", 6), ("draw", 0)])
async def test_a_called_result_counts_and_moves_no_rating(db, winner, wins):
    table = at_night()
    must(table, conduct.call_result, winner)
    await store(db, table)
    found = (await standings(db)).values()
    assert {(it.games, it.skill.points) for it in found} == {(1, 1000)}
    assert sum(it.wins for it in found) == wins
    assert await db.records.experience(GUILD, "forum") == {}


async def test_a_seat_that_changed_hands_counts_for_neither_holder(db):
    table = at_night()
    must(table, seating.substitute, 2, FIRST + 50, "Sub")
    await store(db, won_by_town(table))
    assert set(await standings(db)) == {0, 1, 3, 4, 5, 6}


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
async def test_an_export_that_is_too_large_goes_on_where_it_stopped(db, monkeypatch, language, separator):
    table = won_by_town()
    ids = [await store(db, table) for _ in range(3)]
    await store(db, table, GUILD + 1)
    whole = await spreadsheet.export(db.records, GUILD, language)
    monkeypatch.setattr(spreadsheet, "MOST_BYTES", len(whole.data) - 1)
    first = await spreadsheet.export(db.records, GUILD, language)
    rest = await spreadsheet.export(db.records, GUILD, language, first.more_before)
    assert (first.games, rest.games, rest.more_before) == (2, 1, None)
    assert rest.data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(rest.data.decode("utf-8-sig")), delimiter=separator))
    assert {row["game"] for row in rows} == {str(ids[0])}
    assert [row["nickname"] for row in rows] == ["'=Ann()", *NAMES[1:]]


async def test_no_trace_of_a_forgotten_person_is_left(db, settings):
    table, user = at_night(), FIRST + 1
    asker = table.evening.players[boss(table)].user
    must(table, play.make_move, asker, table.evening.stage_serial, ("bribe", "ask", "Борис — доктор?"))
    must(table, timing.time_out)
    must(table, seating.substitute, 1, FIRST + 50, "Sub")
    must(table, seating.hand_over, user)
    won_by_town(table)
    first, second = await store(db, table), await store(db, won_by_town(), GUILD + 1)
    unclosed = await store(db, won_by_town(), close=False)
    await db.blacklist.add(GUILD, 5, "spam", user, None, NOW)
    await db.blacklist.add(GUILD, user, "Борис, expired", 5, NOW - 1, NOW - 2)

    assert await db.forgetting.forget(user, NOW) == (2, 1, 0)
    await db.games.close(unclosed)
    stored = str(await dump(db))
    assert str(user) not in stored
    assert "Борис" not in stored
    assert "Cat" in stored
    for game_id in (first, second, unclosed):
        assert explain("ru", game_id, await db.games.events(game_id), FIRST + 2)
    assert await db.forgetting.forget(user, NOW) == (0, 0, 0)


async def test_sqlites_files_keep_no_forgotten_name(tmp_path):
    async with Database(Settings(data_dir=tmp_path)) as db:
        for _ in range(5):
            await store(db, won_by_town())
        await db.forgetting.forget(FIRST + 1, NOW)
        on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Cat" in on_disk
    assert "Борис".encode() not in on_disk


async def test_forgetting_lifts_no_ban(db):
    await db.blacklist.add(GUILD, FIRST, "spam", 5, None, NOW)
    assert (await db.forgetting.forget(FIRST, NOW)).bans == 1
    assert await db.blacklist.find(GUILD, FIRST, NOW)


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_random_evenings_rebuild_and_replay_with_everybody_forgotten(ruleset):
    for seed in range(3):
        table = evening(ruleset, seed)
        bodies = [codec.encode(event) for event in table.history]
        users = users_in(bodies)
        changed = anonymised(bodies, users)
        bodies = [changed.get(position, body) for position, body in enumerate(bodies)]
        assert users >= {table.evening.moderator, *(it.user for it in table.evening.people)}
        assert not users & users_in(bodies)
        kept = "\n".join(body for body in bodies if '"Relayed"' not in body)  # which is never stored
        assert not re.findall(r'Player \d|Guest \d|"Sub"|"Sea"|raining', kept)
        rebuilt, game = rebuild(map(codec.decode, bodies)), table.evening.game
        script = write_script(export(rebuilt.game, [it.name for it in rebuilt.players]), as_json=False)
        replayed = replay(read_script(script.encode())).game
        assert (replayed.winner, replayed.living) == (game.winner, game.living)


async def test_no_query_reads_a_whole_table(tmp_path):
    async with Database(Settings(data_dir=tmp_path)) as db:
        statements = []
        async with db.connection.reading() as client:
            await client._connection.set_trace_callback(statements.append)
        await store(db, won_by_town())
        records, where = db.records, (GUILD, "forum")
        await asyncio.gather(  # at once, as the calls of different people come
            records.last_ruleset(GUILD),
            records.standing(*where, FIRST),
            records.leaders(*where, 9),
            records.counts(*where, FIRST),
            records.latest(*where, 9),
            records.latest_of(*where, FIRST, 9),
            records.before(GUILD, 99, 9),
            db.games.finished_for_user(FIRST, GUILD, 9),
            db.forgetting.forget(FIRST, NOW),
        )
        asked = {sql for sql in statements if re.match("UPDATE|DELETE|SELECT .* FROM", sql)}
        async with db.connection.reading() as client:
            plans = [
                (row[3], sql) for sql in asked for row in await query(client, f"EXPLAIN QUERY PLAN {sql}")
            ]
    assert len(plans) > 20
    assert [plan for plan in plans if plan[0].startswith("SCAN")] == []
    of_one_user = [plan for plan, sql in plans if "result.user_id =" in sql and plan.startswith("SEARCH")]
    assert (
        sorted(plan.rpartition(" ")[2] for plan in of_one_user) == ["(game_id=?)"] * 2 + ["(user_id=?)"] * 2
    )
