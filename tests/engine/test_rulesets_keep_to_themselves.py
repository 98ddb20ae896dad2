"""Only a ruleset's own folder knows its clauses and its name. Everything else asks the ruleset."""

import ast
from pathlib import Path

import pytest

from engine.rulesets import RULESET_IDS, ruleset
from locales.rulebook import BOOKS, clauses

ROOT = Path(__file__).parents[2]
REGISTRY = ROOT / "engine" / "rulesets"
CLAUSES = {clause for book in BOOKS for clause in clauses(book, "en") if not clause.islower()}


def faults(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if text in CLAUSES:
                yield node.lineno, f"spells the clause {text}: use rules.clauses or rules.format"
            case ast.Constant(str(text)) if text in RULESET_IDS:
                yield node.lineno, f"names the ruleset {text}: ask the rules, or use DEFAULT_RULESET"
            case ast.Attribute(attr="spoken"):
                yield node.lineno, "reads `spoken`: ask rules.format"
            case (
                ast.Compare(left=ast.Attribute(attr="book")) | ast.Subscript(slice=ast.Attribute(attr="book"))
            ):
                yield node.lineno, "branches on `book`: ask the rules"
            case ast.ImportFrom(module=str(module)) if module.startswith("engine.rulesets."):
                yield node.lineno, f"imports {module}: use engine.rules or engine.rulesets"


def test_nothing_outside_the_rulesets_spells_a_clause_or_tells_them_apart():
    folders = ("bot", "cogs", "engine", "locales")
    paths = [path for it in folders for path in (ROOT / it).rglob("*.py") if REGISTRY not in path.parents]
    assert len(paths) > 100
    found = [
        f"{path.relative_to(ROOT)}:{line} {fault}"
        for path in paths
        for line, fault in faults(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "line",
    [
        "Refusal('late', '4.5')",
        "emit('R18')",
        "rules.id == 'forum'",
        "if rules.spoken: pass",
        "rules.book == name",
        "WORDS[rules.book]",
        "from engine.rulesets.nmnl import day",
    ],
)
def test_each_kind_of_fault_is_noticed(line):
    assert len(list(faults(line))) == 1


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_clause_that_a_ruleset_states_is_in_its_book(ruleset_id):
    rules = ruleset(ruleset_id)
    parts = [part for part in (rules.clauses, *rules.format) if isinstance(part, tuple)]
    stated = {it for part in parts for it in part if it and isinstance(it, str)}
    stated |= {option.clause for option in rules.options.listed().values()}
    assert len(stated) > 5
    assert stated <= clauses(rules.book, "en").keys()
