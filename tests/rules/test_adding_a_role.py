"""The example of docs/adding-a-role.md works as it is printed, in either ruleset."""

import re
from pathlib import Path

import pytest

from engine.documents import read_document
from engine.rules import abilities, limits, roles, ruleset
from engine.rulesets.forum.catalogue import CATALOGUE
from engine.rulesets.nmnl.roles import ROLES
from tests.rules import runner

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-role.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.mark.parametrize(
    ("book", "catalogue", "boss"), [("forum", CATALOGUE, "rank1"), ("nmnl", ROLES, "don")]
)
def test_the_nurse_plays_with_nothing_but_her_definition(monkeypatch, book, catalogue, boss):
    nurse = eval(block("python"), vars(abilities) | vars(limits) | vars(roles) | vars(ruleset))
    monkeypatch.setitem(catalogue, nurse.id, nurse)
    [case] = read_document(block("yaml").replace("rank1", boss).encode()).values()
    runner.check({"ruleset": book, **case})
