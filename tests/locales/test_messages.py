"""The Fluent files of both languages say the same things, and Fluent can read all of them."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import locales
from locales import LANGUAGES

PLURAL_FORMS = {"zero", "one", "two", "few", "many"}

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    paths = sorted((Path(locales.__file__).parent / language).glob("*.ftl"))
    assert paths
    return [entry for path in paths for entry in parse(path.read_text("utf-8"), with_spans=False).body]


def key_of(entry):
    return ("-" if isinstance(entry, ast.Term) else "") + entry.id.name


def named(language):
    return [entry for entry in entries(language) if isinstance(entry, ast.Message | ast.Term)]


@cache
def patterns(language):
    """By `message` and `message.attribute`, and the same for terms."""
    found = {}
    for entry in named(language):
        if entry.value:
            found[key_of(entry)] = entry.value
        found |= {f"{key_of(entry)}.{attribute.id.name}": attribute.value for attribute in entry.attributes}
    return found


def messages(language):
    # Terms are each language's own business.
    return {key for key in patterns(language) if not key.startswith("-")}


def inside(node, kind):
    if isinstance(node, kind):
        yield node
    children = (
        node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else ()
    )
    for child in children:
        yield from inside(child, kind)


def referenced(pattern, kind):
    prefix = "-" if kind is ast.TermReference else ""
    return {
        prefix + node.id.name + (f".{node.attribute.name}" if node.attribute else "")
        for node in inside(pattern, kind)
    }


def variables(key, language):
    pattern = patterns(language)[key]
    own = {node.id.name for node in inside(pattern, ast.VariableReference)}
    return own.union(*(variables(other, language) for other in referenced(pattern, ast.MessageReference)))


def lacks_a_russian_plural(pattern):
    for selector in inside(pattern, ast.SelectExpression):
        forms = {variant.key.name for variant in selector.variants if isinstance(variant.key, ast.Identifier)}
        # A default of `other` catches `many` as well.
        if any(
            variant.default and getattr(variant.key, "name", "") == "other" for variant in selector.variants
        ):
            forms |= {"many"} if forms & PLURAL_FORMS else set()
        if forms & PLURAL_FORMS and not forms >= {"one", "few", "many"}:
            return True
    return False


@each_language
def test_nothing_is_junk(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


@each_language
def test_no_key_is_defined_twice(language):
    keys = Counter(key_of(entry) for entry in named(language))
    keys.update(f"{key_of(entry)}.{each.id.name}" for entry in named(language) for each in entry.attributes)
    assert [key for key, count in keys.items() if count > 1] == []


@each_language
def test_every_reference_leads_somewhere(language):
    everything = list(patterns(language).values())
    wanted = referenced(everything, ast.MessageReference) | referenced(everything, ast.TermReference)
    assert wanted - patterns(language).keys() == set()


def test_both_languages_have_the_same_keys_and_attributes():
    assert messages("en") ^ messages("ru") == set()


def test_both_languages_take_the_same_variables():
    differences = {
        key: variables(key, "en") ^ variables(key, "ru") for key in messages("en") & messages("ru")
    }
    assert {key: names for key, names in differences.items() if names} == {}


def test_russian_plurals_have_all_three_forms():
    assert [key for key, pattern in patterns("ru").items() if lacks_a_russian_plural(pattern)] == []


@pytest.mark.parametrize(
    ("variants", "lacks"),
    [
        ("[one] а\n*[other] б", True),
        ("[one] а\n*[few] б", True),
        ("[one] а\n[few] б\n*[many] в", False),
        ("[one] а\n[few] б\n*[other] в", False),
        ("[0] а\n*[other] б", False),
    ],
)
def test_the_plural_check_itself(variants, lacks):
    [message] = parse(f"key = {{ $n ->\n{variants}\n}}\n").body
    assert lacks_a_russian_plural(message.value) == lacks
