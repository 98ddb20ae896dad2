import re
from collections import Counter
from pathlib import Path

import pytest

from engine.rulesets import ruleset
from locales import LANGUAGES
from locales.publish import pages
from locales.rulebook import BOOKS, clauses, find_clause, source


def numbered(prefix, last):
    return [f"{prefix}{number}" for number in range(1, last + 1)]


SERIES = {
    "nmnl": {"1.": 10, "1.8.": 1, "2.": 14, "3.": 12, "4.": 9, "R": 24},
    "forum": {"G": 8, "D": 5, "B": 4, "H": 3, "P": 11, "F": 4, "N": 9},
}
IDS = {book: [key for series in SERIES[book].items() for key in numbered(*series)] for book in BOOKS}
IDS["forum"] += list(ruleset("forum").roles)

each_book = pytest.mark.parametrize("book", BOOKS)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_book
@each_language
def test_every_clause_is_there_once_and_fits_an_embed(book, language):
    assert sorted(clauses(book, language)) == sorted(IDS[book])
    assert source(book, language).count("\n- **") == len(IDS[book])
    for text in clauses(book, language).values():
        assert 10 < len(text) < 3500
        assert not re.search(r"\||^#", text, re.MULTILINE)


@each_book
def test_the_translation_keeps_every_figure_and_reference(book):
    def figures(text):
        # Russian writes the ranks, and English "day 1", with a digit where the other has a word.
        text = re.sub(r"rank\d|\d-(?:й|го)|(?:day|night|ночи) 1\b", "", text)
        return Counter(re.findall(r"[A-Z]?\d+(?:[.:]\d+)*%?", text))

    for key, english in clauses(book, "en").items():
        russian = clauses(book, "ru")[key]
        assert figures(russian) == figures(english), key
        assert re.search("[а-я]", russian), key


@each_book
@each_language
def test_references_lead_to_clauses(book, language):
    cited = re.findall(r"\b(?:[RGDBHPFN]\d+|\d\.\d+(?:\.\d)?)\b", source(book, language))
    assert set(cited) <= set(IDS[book])


def test_a_clause_takes_its_indented_lines_and_no_more():
    assert "\n- `bribe`: One yes-or-no question" in clauses("forum", "en")["B2"]
    assert clauses("nmnl", "en")["R21"].endswith("The dead win with their side.")
    assert clauses("forum", "ru")["sheriff"] == "**Шериф** За город. `kill T`."


@each_book
def test_every_id_finds_itself(book):
    assert [find_clause(book, key) for key in IDS[book]] == IDS[book]


@pytest.mark.parametrize(
    ("book", "typed", "meant"),
    [
        ("nmnl", " r 8 ", "R8"),
        ("nmnl", "Р1", "R1"),
        ("nmnl", "3,10", "3.10"),
        ("nmnl", "1. 8. 1.", "1.8.1"),
        ("nmnl", "п. 3.4", "3.4"),
        ("nmnl", "Пункт 3 4", "3.4"),
        ("nmnl", "§ ３.４", "3.4"),
        ("nmnl", "путана", "2.5"),
        ("nmnl", "DON", "2.2"),
        ("forum", "Р1", "P1"),
        ("forum", "В3", "B3"),
        ("forum", "Н2", "H2"),
        ("forum", "н5", "N5"),
        ("forum", "г-7", "G7"),
        ("forum", "Double agent", "double_agent"),
        ("forum", "наемник", "mercenary"),
        ("nmnl", "3.13", None),
        ("nmnl", "31", None),
        ("nmnl", "G1", None),
        ("forum", "R1", None),
        ("forum", "", None),
    ],
)
def test_ids_as_people_type_them(book, typed, meant):
    assert find_clause(book, typed) == meant


def test_the_docs_are_in_step():
    root = Path(__file__).parents[2]
    for path, page in pages().items():
        assert (root / path).read_text(encoding="utf-8") == page, "run `python -m locales.publish`"
