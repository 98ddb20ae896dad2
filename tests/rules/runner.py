"""Runs the rule scripts under tests/rules/<book>/.

A file is named after its clause (`3.12.yaml`, `R8.yaml`) and maps the title of each case to a game script
with two more keys: `expect` in a phase, holding any keys of that phase in `nocturne replay --json`, and
`winner` at the top. Unless a case says otherwise, nobody dies, nothing is refused and nobody wins.
`ruleset` defaults to the folder's name, and a table can be shared between cases with a YAML anchor.
"""

import json

import pytest

from engine.documents import read_document
from engine.script import dump, export, play, read_script, report


def cases(folder):
    """The parameters for a test that calls `check`."""
    return [
        pytest.param({"ruleset": folder.name, **case}, id=f"{path.stem}: {title}")
        for path in sorted(folder.glob("*.yaml"))
        for title, case in read_document(path.read_bytes()).items()
    ]


def play_case(case):
    script = {key: value for key, value in case.items() if key != "winner"}
    script["phases"] = [{k: v for k, v in phase.items() if k != "expect"} for phase in case["phases"]]
    return play(read_script(json.dumps(script).encode()))


def check(case):
    played = play_case(case)
    result = _as_text(report(played))
    for turn, (phase, got) in enumerate(zip(case["phases"], result["phases"], strict=False), 1):
        expected = {"died": [], "refused": [], **phase.get("expect", {})}
        reasons = [move.refusal for move in played.refused if move.turn == turn]
        actual = {key: got[key] for key in expected}
        assert actual == expected, f"{got['phase']} {got['number']}: {actual}, not {expected}; {reasons}"
    assert result["winner"] == case.get("winner", "null"), f"the winner is {result['winner']}"
    assert len(result["phases"]) == len(case["phases"]), "the game ended before the script did"
    exported = dump(export(played.game, played.script.names), as_json=True)
    assert _without_refusals(report(play(read_script(exported.encode())))) == _without_refusals(
        report(played)
    )


def _as_text(result):
    """Numbers and nulls become text, as they are in a case."""
    return read_document(json.dumps(result).encode())


def _without_refusals(result):
    return {**result, "phases": [{**phase, "refused": []} for phase in result["phases"]]}
