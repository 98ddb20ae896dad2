import pytest

from bot.ops.identify import IdentifyBudget

DAY = 86400


def test_ordinary_restarts_do_not_wait():
    assert IdentifyBudget(1000, 600, DAY).delay(shards=16) == 0


@pytest.mark.parametrize("shards", [1, 4, 16, 100])
def test_a_day_of_crashing_does_not_use_up_the_limit(shards):
    now, remaining = 0, 1000
    while (now := now + IdentifyBudget(1000, remaining, DAY - now).delay(shards) + 1) < DAY:
        remaining -= shards
    assert 50 <= remaining < 200
