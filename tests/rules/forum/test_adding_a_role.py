"""The example of docs/adding-a-role.md works as it is printed."""

import re
from pathlib import Path

from engine.documents import read_document
from engine.rulesets.forum import catalogue
from tests.rules import runner

PAGE = (Path(__file__).parents[3] / "docs" / "adding-a-role.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_nurse_plays_with_nothing_but_her_definition(monkeypatch):
    nurse = eval(block("python"), dict(vars(catalogue)))
    monkeypatch.setitem(catalogue.CATALOGUE, nurse.id, nurse)
    [case] = read_document(block("yaml").encode()).values()
    runner.check({"ruleset": "forum", **case})
