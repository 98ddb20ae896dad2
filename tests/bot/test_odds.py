import asyncio
import multiprocessing

import pytest

from bot.games import odds
from engine.casts import suggested_cast
from engine.simulation import Plan, play_games
from engine.state import Cast

SMALL = Cast(("casanova", "citizen", "citizen", "commissar", "doctor", "don"))


def running():
    return [child for child in multiprocessing.active_children() if child.name == "odds"]


async def workers():
    """Those that the questions asked so far have started."""
    for _ in range(3):
        await asyncio.sleep(0)
    return running()


@pytest.fixture
def estimator():
    for earlier in running():
        earlier.join(10)
    estimator = odds.OddsEstimator(seconds=60)
    yield estimator
    estimator.close()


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


async def test_too_few_games_in_the_time_give_no_odds():
    estimator = odds.OddsEstimator(seconds=0.001)
    assert await estimator.odds("forum", suggested_cast("forum", 40)) == {}
    estimator.close()


async def test_a_full_queue_turns_a_question_away_and_closing_ends_the_rest(estimator):
    casts = [suggested_cast("nmnl", 6 + more) for more in range(odds.MOST_WAITING + 1)]
    waiting = [asyncio.create_task(estimator.odds("nmnl", cast)) for cast in casts[:-1]]
    await asyncio.sleep(0)
    assert await estimator.odds("nmnl", casts[-1]) == {}
    assert not any(task.done() for task in waiting)
    (worker,) = await workers()
    estimator.close()
    assert await asyncio.gather(*waiting) == [{}] * odds.MOST_WAITING
    worker.join(10)
    assert worker.exitcode not in (0, None)


async def test_a_worker_that_dies_costs_one_answer(estimator, caplog):
    asked = asyncio.create_task(estimator.odds("nmnl", SMALL))
    (worker,) = await workers()
    worker.kill()
    assert await asked == {}
    assert "Could not work out the odds" in caplog.text
    assert sum((await estimator.odds("nmnl", SMALL)).values()) == pytest.approx(1)
