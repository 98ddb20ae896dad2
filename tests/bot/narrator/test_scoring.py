"""The listening test's score falls for each way in which a transcript can be wrong."""

import pytest

from benchmarks.narrator.scoring import Fact, heard, score
from engine.rulesets import ruleset

FACTS = [Fact("speech", 21), Fact("convicted", 2), Fact("died", 2), Fact("role", 2, "healer")]
SAID = (
    "Number twenty-one, you may speak. Number 3 is next. Number two is found guilty. "
    "Number 2 is out of the game. The player's role was Healer. The second night."
)


@pytest.mark.parametrize(
    ("right", "wrong", "share"),
    [
        ("Healer", "heeler", 1),
        ("twenty-one", "twenty", 3 / 4),
        ("guilty", "innocent", 3 / 4),
        ("Healer", "killer", 3 / 4),
        ("Healer", "here", 3 / 4),
        ("Number 2 is out", "Number 12 is out", 2 / 4),
        ("Number two is found guilty.", "", 3 / 4),
        ("is next", "is found guilty", 4 / 5),
    ],
)
def test_the_score(right, wrong, share):
    assert score(FACTS, list(heard(SAID.replace(right, wrong), "en", ruleset("nmnl")))).share == share


@pytest.mark.parametrize(("said", "role"), [("the Casanova", "casanova"), ("the cast and over", "?")])
def test_an_article_does_not_make_a_misheard_role_more_alike(said, role):
    assert list(heard(SAID.replace("Healer", said), "en", ruleset("nmnl")))[-1] == Fact("role", 2, role)
