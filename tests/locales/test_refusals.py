"""Every refusal that the source can make is worded, in both languages, from what its site passes."""

import ast
from pathlib import Path

import pytest

from bot.ui.wording import Wording
from engine.moves import Refusal, Refused
from engine.rulesets import RULESET_IDS, ruleset
from locales import LANGUAGES
from tests.locales.test_messages import messages

ROOT = Path(__file__).parents[2]
NAMES = ("Ann", "Bob")


def calls(node, *names):
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] in names:
            yield call


def reasons(node, function, trees):
    """The texts that an expression can be. A refusal that is only passed on has none."""
    match node:
        case ast.Constant(value=str(reason)):
            yield reason
        case ast.IfExp():
            yield from reasons(node.body, function, trees)
            yield from reasons(node.orelse, function, trees)
        case ast.JoinedStr(values=[ast.Constant(value=start), *_]):
            known = [key.partition("refusal-")[2] for key in messages("en")]
            yield from [it for it in known if it.startswith(start)] or [start]
        case ast.Name(id=name) if function:
            for it in ast.walk(function):
                if isinstance(it, ast.Assign) and ast.unparse(it.targets[0]) == name:
                    yield from reasons(it.value, None, trees)
            yield from passed_as(name, function, trees)


def passed_as(name, function, trees):
    parameters = [it.arg for it in function.args.args if it.arg != "self"]
    if name in parameters:
        defaults = dict(zip(parameters[::-1], function.args.defaults[::-1], strict=False))
        for call in (call for tree in trees for call in calls(tree, function.name)):
            given = dict(zip(parameters, call.args, strict=False)) | {
                it.arg: it.value for it in call.keywords
            }
            yield from reasons((defaults | given).get(name), None, trees)


def sites_in(sources):
    """Where each refusal is made, its reason, and the names of its keywords."""
    trees = {path: ast.parse(text) for path, text in sources.items()}
    for path, tree in trees.items():
        functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.AsyncFunctionDef)]
        for call in calls(tree, "Refused", "Refusal"):
            around = next((it for it in functions if it.lineno <= call.lineno <= it.end_lineno), None)
            for reason in reasons(call.args[0], around, trees.values()):
                yield path, reason, ast.unparse(call.func), [it.arg for it in call.keywords if it.arg]


def unworded(sites, language):
    for path, reason, maker, keywords in sites:
        values = {name: 2 if name in ("number", "count", "total") else "text" for name in keywords}
        if maker == "Refusal":
            refused = Refused(Refusal(reason, "", (0, 1), "doctor", 2))
        else:
            refused = Refused(reason, "", 0, 1, **values)
        # The engine's answer is the refusal alone.
        variables = {} if path.parts[0] == "engine" else refused.variables
        folder = path.parts[2] if path.parts[:2] == ("engine", "rulesets") else None
        own = [it for it in RULESET_IDS if folder in (it, ruleset(it).book)]
        for ruleset_id in own or RULESET_IDS:
            try:
                Wording(language, ruleset_id, NAMES).refusal(refused.refusal, **variables)
            except (LookupError, TypeError) as error:
                yield f"{path}: {reason} under {ruleset_id}: {error!r}"


@pytest.fixture(scope="module")
def sites():
    paths = [path for package in ("bot", "cogs", "engine") for path in (ROOT / package).rglob("*.py")]
    texts = {path.relative_to(ROOT): path.read_text("utf-8") for path in paths}
    return list(sites_in({path: text for path, text in texts.items() if "Refus" in text or "reason" in text}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_is_worded(sites, language):
    assert {"too_many_casts", "question-length", "they_lack_the_role", "no_game"} <= {it[1] for it in sites}
    assert list(unworded(sites, language)) == []


@pytest.mark.parametrize(
    ("place", "source"),
    [
        ("cogs/a.py", 'Refused("no_such_text")'),
        ("cogs/a.py", 'Refused("no_game" if a else "unknown_player")'),
        ("cogs/a.py", 'def f(reason): raise Refused(reason)\nf("no_such_text")'),
        ("engine/a.py", 'Refused("unknown_player", typed=a)'),
    ],
)
def test_the_check_itself(place, source):
    assert list(unworded(sites_in({Path(place): source}), "en"))


def test_a_refusals_own_variable_may_share_a_name_with_a_common_one():
    refused = Refused("unknown_player", typed="Nova", role="any", seats="any", key="any")
    assert "Nova" in Wording("en").refusal(refused.refusal, **refused.variables)
