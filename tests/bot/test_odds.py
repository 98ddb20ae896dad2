import asyncio

import pytest

from bot.games import odds
from bot.runtime.pool import Pool
from bot.runtime.tasks import Tasks
from engine.casts import suggested_cast
from engine.simulation import Plan, play_games
from engine.state import Cast

SMALL = Cast(("casanova", "citizen", "citizen", "commissar", "doctor", "don"))


@pytest.fixture
async def pool():
    pool = Pool()
    yield pool
    await pool.close()


@pytest.fixture
async def tasks(pool):
    tasks = Tasks(asyncio.sleep)
    yield tasks
    await tasks.close()


@pytest.fixture
def estimator(pool, tasks):
    return odds.OddsEstimator(pool, tasks, seconds=60)


async def test_the_odds_are_those_of_smart_play_and_are_remembered(estimator):
    first, second = await asyncio.gather(*[estimator.odds("nmnl", SMALL, "parity") for _ in range(2)])
    tally = play_games(Plan("nmnl", SMALL, mafia_wins="parity"), range(odds.GAMES))
    assert first == second
    assert (first["town"], first["mafia"]) == (tally.share("town"), tally.share("mafia"))
    again = asyncio.create_task(estimator.odds("nmnl", Cast(SMALL.roles[::-1]), "parity"))
    await asyncio.sleep(0)
    assert again.result() == first


async def test_a_refused_cast_has_no_odds(estimator):
    assert await estimator.odds("nmnl", Cast(("citizen",) * 8)) == {}


async def test_too_few_games_in_the_time_give_no_odds(pool, tasks):
    estimator = odds.OddsEstimator(pool, tasks, seconds=0.001)
    assert await estimator.odds("forum", suggested_cast("forum", 40)) == {}


async def test_a_full_queue_turns_a_question_away_and_closing_ends_the_rest(estimator, tasks):
    casts = [suggested_cast("nmnl", 6 + more) for more in range(odds.MOST_WAITING + 1)]
    waiting = [asyncio.create_task(estimator.odds("nmnl", cast)) for cast in casts[:-1]]
    await asyncio.sleep(0)
    assert await estimator.odds("nmnl", casts[-1]) == {}
    assert not any(task.done() for task in waiting)
    await tasks.close()
    assert await asyncio.gather(*waiting) == [{}] * odds.MOST_WAITING


async def test_a_worker_that_takes_too_long_costs_one_answer(estimator, caplog, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(odds, "GRACE_SECONDS", -60)
        assert await estimator.odds("nmnl", SMALL) == {}
    assert "Could not work out the odds" in caplog.text
    assert sum((await estimator.odds("nmnl", SMALL)).values()) == pytest.approx(1)
