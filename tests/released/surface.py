"""Describes a Python name as its callers see it: arguments, methods and attributes.

`api.json` holds this description of every name that version 0.1 offered, and is never edited.
"""

import ast
import inspect
import textwrap
from enum import Enum

OURS = ("bot.", "engine.", "locales.")
_PLAIN = (str, int, float, bool, tuple, type(None))


def describe(value):
    if inspect.isclass(value) and value.__module__.startswith(OURS):
        found = {"members": members(value)}
        if not issubclass(value, Enum) and not getattr(value, "_is_protocol", False):
            found["arguments"] = arguments(value)
        return found
    if inspect.isroutine(inspect.unwrap(value)) and value.__module__.startswith(OURS):
        return {"arguments": arguments(value)}
    if type(value).__module__.startswith(OURS):
        return {"members": members(type(value), value)} | (
            {"arguments": arguments(value)} if callable(value) else {}
        )
    return {"value": repr(value)} if isinstance(value, _PLAIN) else {}


def arguments(function):
    """As in `name`, `name=default`, `*name` and `**name`; `*` comes before those passed by keyword only."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # an exception with no constructor of its own
        return []
    found = ["async"] if inspect.iscoroutinefunction(function) else []
    for it in parameters:
        if it.kind is it.KEYWORD_ONLY and "*" not in found:
            found.append("*")
        stars = {it.VAR_POSITIONAL: "*", it.VAR_KEYWORD: "**"}.get(it.kind, "")
        default = (
            "" if it.default is it.empty else f"={it.default!r}" if type(it.default) in _PLAIN else "=..."
        )
        found += [] if it.name in ("self", "cls") else [stars + it.name + default]
    return found


def members(cls, instance=None):
    """The public names that our own classes give it: a method with its arguments, anything else with None."""
    found = {}
    for base in reversed([it for it in cls.__mro__ if it.__module__.startswith(OURS)]):
        for name in (*inspect.get_annotations(base), *_assigned_to_self(base), *vars(base)):
            if not name.startswith(("_", "model_")) or name == "__call__":
                value = getattr(cls, name, None)
                found[name] = arguments(getattr(instance or cls, name)) if inspect.isroutine(value) else None
    return found


def _assigned_to_self(cls):
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls)))):
        match node:
            case ast.Attribute(value=ast.Name("self"), attr=name, ctx=ast.Store()):
                yield name
