from pathlib import Path

import pytest

from tests.rules import runner


@pytest.mark.parametrize("case", runner.cases(Path(__file__).parent))
def test_forum_script(case):
    runner.check(case)
