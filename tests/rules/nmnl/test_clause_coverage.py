import re
from pathlib import Path

import pytest

from locales.rulebook import clauses

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def test_names():
    sources = (path.read_text(encoding="utf-8") for path in HERE.parents[1].rglob("test_*.py"))
    return [name for source in sources for name in re.findall(r"def test_(\w+)", source)]


@pytest.mark.parametrize("clause", clauses("nmnl", "en"))
def test_every_clause_has_a_script_or_a_test_named_after_it(clause, test_names):
    # `test_1_8_1_...` is a test of 1.8.1, not of 1.8.
    named = re.compile(clause.lower().replace(".", "_") + r"_(?!\d+_)")
    tested = (HERE / f"{clause}.yaml").exists() or any(map(named.match, test_names))
    assert tested, f"clause {clause} has neither a script nor a test"
