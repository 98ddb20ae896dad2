"""Whatever the forum's rules can emit has its text, in both languages."""

import ast
from functools import cache
from pathlib import Path

import pytest

from engine import events as ev
from engine.rulesets import forum
from engine.rulesets.forum.abilities import BOSS_ORDERS, SEND_SIGNED_OR_NOT, VOTES
from engine.rulesets.forum.night.bribe import QUESTIONS
from engine.rulesets.forum.params import SIGNATURES, SOUGHT
from engine.rulesets.forum.table import CLANS
from locales import LANGUAGES, translator
from tests.rules import runner
from tests.rules.forum.hosted import RULES
from tests.rules.random_games import finished

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

# For each call that names a text: the text's family, and which argument it is.
CALLS = {"Refusal": ("refusal", 0), "Notice": ("notice", 2)}
ABILITIES = [*VOTES, *BOSS_ORDERS, *(ability for role in RULES.roles.values() for ability in role.abilities)]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def keys_in_the_source():
    for path in Path(forum.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = (
                getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
            )
            if name in CALLS:
                family, place = CALLS[name]
                yield from (f"{family}-{kind}" for kind in literals(node.args[place]))


def keys_made_of_parts():
    for ability in ABILITIES:
        yield f"verb-{ability.verb}"
        yield from [f"word-{ability.topic}"] if ability.topic else []
        yield from (f"prompt-{param.prompt}" for param in ability.params)
    yield from ("verb-pass", "verb-copy", "role-mafia", "side-draw.wins", "fact-boss", "fact-two-clans")
    yield from (f"prompt-{prompt}" for prompt in ("move", "copy", "copy-move", "bribe"))
    for role in RULES.roles.values():
        yield from (f"role-{role.id}{part}" for part in ("", ".does", ".how"))
        yield from [f"side-{role.side}", f"line-{role.line or 'mafia'}"]
        yield from [f"side-{role.side}.wins"] if role.id != "detective" else []
    for word in SOUGHT:
        yield from (f"{start}-{word}" for start in ("word", "fact-seeks", "notice-seek", "notice-finding"))
        yield f"notice-finding-{word}-signed"
    yield from (f"prompt-{SEND_SIGNED_OR_NOT.params[0].prompt}", *(f"word-{word}" for word in SIGNATURES))
    for clan in CLANS:
        starts = ("word", "fact-clan", "fact-boss", "line-mafia", "notice-clan", "notice-new-boss")
        yield from [f"side-mafia-{clan}.wins", *(f"{start}-{clan}" for start in starts)]
    yield from (f"notice-bribe-{topic}-{answer}" for topic in QUESTIONS for answer in ("yes", "no"))


def test_every_kind_has_its_text(language):
    keys = {*keys_in_the_source(), *keys_made_of_parts()}
    assert {"refusal-repeat", "notice-call-nobody"} <= keys
    assert [key for key in sorted(keys) if not translator(language).has(f"forum-{key}")] == []


@cache
def events_and_refusals():
    scripts = [runner.play_case(case.values[0]) for case in runner.cases(Path(__file__).parent)]
    games = [*finished("forum"), *(played.game for played in scripts)]
    refusals = [move.refusal for played in scripts for move in played.refused if not played.game.winner]
    return [event for game in games for event in game.log], refusals


def variables(seats, role="", number=0):
    """Only those that have a value, so that a text which asks for more fails."""
    found = dict(zip("abc", map(str, seats), strict=False)) | (
        {"role": role, "role_id": role} if role else {}
    )
    return found | {"number": number} | ({"names": "names", "count": len(seats)} if seats else {})


def test_every_text_can_be_made_from_what_is_emitted_with_it(language):
    text, (events, refusals) = translator(language), events_and_refusals()
    wanted = {}
    for event in events:
        if isinstance(event, ev.Notice):
            key = f"{type(event).__name__.lower()}-{event.kind}"
            wanted[key, len(event.seats), event.role] = variables(event.seats, event.role, event.number)
    for refusal in refusals:
        wanted[f"refusal-{refusal.reason}", 0, ""] = variables(refusal.seats, refusal.role, refusal.number)
    assert len({key for key, *_ in wanted}) > 40
    for (key, *_), values in wanted.items():
        assert text(f"forum-{key}", **values)


def test_different_answers_read_differently(language):
    answers = {}
    for event in events_and_refusals()[0]:
        if isinstance(event, ev.Answered):
            listed = isinstance(event.answer, tuple)
            word = ("some" if event.answer else "empty") if listed else event.answer or "none"
            answers.setdefault(event.verb, set()).add(word)
    assert set(answers) == {"check", "compare", "watch", "peek", "hire", "search", "post"}
    for verb, words in answers.items():
        said = {translator(language)(f"forum-answer-{verb}", a="A", b="B", said="C", answer=w) for w in words}
        assert len(said) == len(words) > 1, verb
