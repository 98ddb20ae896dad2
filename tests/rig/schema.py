"""Checks requests against Discord's OpenAPI description, where a copy lies next to the repository."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

SPEC = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi" / "openapi.json"


def _shape(route_name):
    return re.sub(r"\{\w+\}", "{}", route_name)


def _allow_permission_strings(node):
    """The description has permission sets as numbers; Discord's documentation asks for strings."""
    for key in node.keys() & {"permissions", "allow", "deny", "default_member_permissions"}:
        if isinstance(node[key], dict) and node[key].get("type") == ["integer", "null"]:
            node[key]["type"].append("string")
    return node


@cache
def _spec():
    spec = json.loads(SPEC.read_text(encoding="utf-8"), object_hook=_allow_permission_strings)
    # Discord also takes ids as numbers, and discord.py sends them so.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _validator(route_name):
    method, path = _shape(route_name).split()
    operations = next((it for known, it in _spec()["paths"].items() if _shape(known) == path), {})
    if method.lower() not in operations:
        return None
    content = operations[method.lower()].get("requestBody", {}).get("content", {})
    schema = content.get("application/json", {}).get("schema", {})
    return Draft202012Validator(schema | {"components": _spec()["components"]})


def violation(route_name, body):
    """What is wrong with a request, or None."""
    validator = _validator(route_name)
    if validator is None:
        return f"Discord has no route {route_name}"
    if body is None or validator.is_valid(body):
        return None
    error = next(validator.iter_errors(body))
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.instance_path)
    return f"${path}: {error.message[-300:]}"
