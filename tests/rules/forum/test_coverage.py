"""Every clause, role and stated pair of roles has a test named after it."""

import re
from functools import cache
from pathlib import Path

import pytest

from locales.rulebook import clauses
from tests.rules import runner
from tests.rules.forum.hosted import RULES

HERE = Path(__file__).parent
BOOK = clauses("forum", "en")


@cache
def scripted_pairs():
    """A case whose title starts with "cop + girl:", and which seats both, tests that pair."""
    pairs = set()
    for case in runner.cases(HERE):
        if named := re.search(r": (\w+) \+ (\w+):", case.id):
            assert set(named.groups()) <= set(case.values[0]["players"].values()), case.id
            pairs.add(frozenset(named.groups()))
    return pairs


def roles_named_in(text):
    return {role for role in RULES.roles if re.search(rf"\b{role.replace('_', ' ')}\b", text.lower())}


@pytest.mark.parametrize("clause", [clause for clause in BOOK if clause != "G4"])  # its pace is the flow's
def test_every_clause_and_role_has_a_script_named_after_it(clause):
    assert (HERE / f"{clause}.yaml").exists()


def test_the_rulebook_and_the_catalogue_have_the_same_roles():
    assert {clause for clause in BOOK if clause.islower()} == set(RULES.roles)


@pytest.mark.parametrize("role", RULES.roles)
def test_every_role_that_a_roles_clause_names_is_tested_with_it(role):
    others = roles_named_in(BOOK[role]) - {role}
    assert {other for other in others if frozenset((role, other)) not in scripted_pairs()} == set()
