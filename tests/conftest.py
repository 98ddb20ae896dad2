"""Keeps the tests that wait on real time from being starved by those that only compute."""

import gc
import os

import pytest

_ON_REAL_TIME = ("tests/bot/", "tests/rig/")
_LOW_PRIORITY = 15


def pytest_collection_finish():
    """At its usual rate, the collector spends much of a long run on modules and tests that never go away."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_modifyitems(items):
    """xdist starts with `tests/faults`, beside which only computing tests should run."""
    items.sort(key=lambda item: item.nodeid.startswith(_ON_REAL_TIME))


@pytest.fixture(autouse=True)
def _give_way_to_the_faults(request):
    if "PYTEST_XDIST_WORKER" in os.environ and hasattr(os, "nice") and "outcomes" not in request.fixturenames:
        os.nice(max(_LOW_PRIORITY - os.nice(0), 0))


@pytest.fixture(autouse=True, scope="module")
def _collect_garbage():
    """A task that a test left behind logs its failure when collected, which a later test would count."""
    yield
    gc.collect()
