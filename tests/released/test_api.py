"""Every Python name that was released is still there, and takes what it took."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.surface import describe

RELEASED = json.loads(Path(__file__).with_name("api.json").read_text(encoding="utf-8"))


def breaks(old, new):
    """How a call that fitted the old arguments can fail with the new ones, or mean something else."""

    def named(arguments):
        return {name: default for name, _, default in (it.partition("=") for it in arguments)}

    def by_position(arguments):
        return [name for name in named(arguments[: [*arguments, "*"].index("*")]) if "**" not in name]

    before, now = named(old), named(new)
    if by_position(new)[: len(by_position(old))] != by_position(old):
        yield f"took {by_position(old)} by position, and takes {by_position(new)}"
    for name, default in before.items():
        if name != "*" and name not in now:
            yield f"lost {name}"
        elif default and now[name] != default:
            yield f"changed the default of {name}"
    yield from (f"needs {name}" for name in now.keys() - before if not now[name] and "*" not in name)


def differences(old, new):
    if "value" in old and old["value"] != new.get("value"):
        yield f"was {old['value']}"
    if "arguments" in old:
        yield from breaks(old["arguments"], new.get("arguments", []))
    for name, arguments in old.get("members", {}).items():
        if name not in new.get("members", {}):
            yield f"lost .{name}"
        elif (arguments is None) != (new["members"][name] is None):
            yield f".{name} was {'an attribute' if arguments is None else 'a method'}"
        elif arguments is not None:
            yield from (f".{name} {it}" for it in breaks(arguments, new["members"][name]))


@pytest.mark.parametrize("place", RELEASED)
def test_a_released_name_works_as_it_did(place):
    module, name = place.split(":")
    assert list(differences(RELEASED[place], describe(getattr(import_module(module), name)))) == []


@pytest.mark.parametrize(
    ("new", "works"),
    [
        ("a b=1 * c=2", True),
        ("a b=1 d=0 * c=2 e=0", True),
        ("a=0 b=1 c=2", True),
        ("b=1 a=0 * c=2", False),
        ("a * b=1 c=2", False),
        ("a b=5 * c=2", False),
        ("a b=1", False),
        ("a b=1 * c=2 d", False),
        ("async a b=1 * c=2", False),
    ],
)
def test_a_change_of_arguments_is_judged_by_the_calls_that_it_breaks(new, works):
    assert (list(breaks(["a", "b=1", "*", "c=2"], new.split())) == []) == works
