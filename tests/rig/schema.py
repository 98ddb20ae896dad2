"""Checks requests against Discord's OpenAPI description, where a copy lies next to the repository."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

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
def _validators():
    spec = json.loads(SPEC.read_text(encoding="utf-8"), object_hook=_allow_permission_strings)
    # Discord also takes ids as numbers, and discord.py sends them so.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    validators = {}
    for path, operations in spec["paths"].items():
        for method in operations.keys() - {"parameters"}:
            content = operations[method].get("requestBody", {}).get("content", {})
            schema = content.get("application/json", {}).get("schema", {})
            validator = Draft202012Validator(schema | {"components": spec["components"]})
            validators[_shape(f"{method.upper()} {path}")] = validator
    return validators


def violation(route_name, body):
    """What is wrong with a request, or None."""
    validator = _validators().get(_shape(route_name))
    if validator is None:
        return f"Discord has no route {route_name}"
    if body is None or validator.is_valid(body):
        return None
    error = best_match(validator.iter_errors(body))
    return f"{error.json_path}: {error.message[-300:]}"
