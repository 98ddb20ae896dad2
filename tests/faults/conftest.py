import asyncio

import pytest

from tests.faults.stage import run_together


@pytest.fixture(scope="session")
def outcomes(request):
    chosen = [item.function for item in request.session.items if "outcomes" in item.fixturenames]
    return asyncio.run(run_together([test.scenario for test in chosen]))
