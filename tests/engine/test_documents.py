import json

import pytest

from engine.documents import MAX_BYTES, DocumentError, line_of, read_document

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    "text",
    ["[No, 007, null, 1.50, true]", '["No", "007", null, 1.50, true]', "- No\n- 007\n- null\n- 1.50\n- true"],
)
def test_every_scalar_stays_text(text):
    assert read_document(text.encode()) == ["No", "007", "null", "1.50", "true"]


def test_json_that_yaml_cannot_read_is_read():
    document = {"😀": ['a "b"\\', "\x85", ""], "k" * 2000: {}}
    assert read_document(json.dumps(document, indent="\t").encode()) == document


def test_text_copied_from_a_chat_is_read():
    pasted = "\n```yaml\na:\n\xa0\xa0-\xa0b:\xa0[c,\xa0d\xa0e]\n```\n"
    assert read_document(pasted.encode()) == {"a": [{"b": ["c", "d\xa0e"]}]}


@pytest.mark.parametrize(
    "text",
    [
        "a:\n\t- b:\n\t\t\t- x\ty\n\t\tc: z",
        "a:\n  - b:\n\t  - x\ty\n\tc: z",
        "a:\n      - b:\n\t  - x\ty\n\tc: z",
        "a:\n\t- b:\n\t\t- x\ty\n\t\n\t  c: z",
        "a:\n-\tb:\n\t-\tx\ty\n\tc: z",
    ],
    ids=["two wide", "four wide", "eight wide", "any width", "after the dash"],
)
def test_tabs_indent_where_their_width_cannot_change_the_meaning(text):
    assert read_document(text.encode()) == {"a": [{"b": ["x\ty"], "c": "z"}]}


def test_a_tab_that_yaml_allows_stays_in_the_text():
    assert read_document(b"a: |\n  x\n  \ty") == {"a": "x\n\ty"}


def test_json_may_have_comments_and_last_commas():
    text = '// mine\n{"a": ["//", "/*", ",]", // "b"\n], /* "c": 1, */}'
    assert read_document(text.encode()) == {"a": ["//", "/*", ",]"]}


def test_a_comment_in_json_moves_no_line():
    text = '[\n// ["a", "b"],\n/* ["a",\n"b"], */ ["a", "\\ud83d\\ude00"],\n1.50, null,\n]'
    document = read_document(text.encode())
    assert document == [["a", "😀"], "1.50", "null"]
    assert [line_of(document, [index]) for index in range(3)] == [4, 5, 5]


def test_an_alias_has_its_own_line_and_means_the_last_anchor_of_its_name():
    document = read_document(b"- &x [a]\n- &x [b]\n- *x")
    assert (document[2], line_of(document, [2])) == (["b"], 3)


def test_a_modest_alias_and_a_closing_marker_are_fine():
    assert read_document(b"---\na: &x [1]\nb: *x\nc:\n---\n") == {"a": ["1"], "b": ["1"], "c": ""}


@pytest.mark.parametrize("text", ["a: 1\nb:\n  - x\n  - {c: y}", '{"a": 1,\n"b":\n["x",\n{"c": "y"}]}'])
def test_lines_are_known_for_later_errors(text):
    document = read_document(text.encode())
    assert [line_of(document, path) for path in (["a"], ["b", 0], ["b", 1, "c"], ["b", 7])] == [1, 3, 4, 2]
    assert line_of(document, ["B"], key=str.upper) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("# only a comment", "empty"),
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is given twice, first on line 1"),
        ('{"a": 1,\n"a": 2}', "line 2: 'a' is given twice"),
        ("a: [1\nb: 2", "line 2: this is not YAML or JSON"),
        ("a:\n  b:\n\tc: 1", "line 3: .*how wide a tab is; indent with spaces"),
        ("a:\n   b: 1\n\tc: 2", "line 3: this is not YAML .*spaces, not tabs"),
        ("a:\n\t- b: 1\n\t\tc: 2\n\t\tc: 3", "line 4: 'c' is given twice"),
        ('{"a": 1, /* one\ntwo */\n"a": 2}', "line 3: 'a' is given twice"),
        pytest.param('["' + '\\"' * 100_000, "not YAML or JSON", id="an open string of quotes"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a: *b", "line 1: the alias"),
        ("a: &a [*a]", "line 1: the alias"),
        ("[a]: 1", "a key must be text"),
        ("a: !!python/name:os.system x", "the tag"),
        ("a: " + "1" * 100 + "\nb: \x07", "line 2: the control character U\\+0007"),
        ('["\\ud83d"]', "half of a character"),
        pytest.param("// a\n[" + "1, " * 50_000 + "]", "line 1: .*up to 128 KB", id="long, with comments"),
        pytest.param(BOMB, "aliases written out", id="alias bomb"),
        pytest.param(TOWER, "nesting", id="nesting through aliases"),
        pytest.param("[" * 500_000, "nesting", id="open brackets"),
        pytest.param("[" * 100 + "]" * 100, "nesting", id="deep JSON"),
        pytest.param("- " * 400_000, "nesting", id="deep block"),
        pytest.param("#" * (MAX_BYTES + 1), "over 1 MB", id="too large"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(DocumentError, match=message):
        read_document(text.encode())


def test_a_file_that_is_no_text_is_refused():
    with pytest.raises(DocumentError, match="not a text file"):
        read_document(b"PK\x03\x04\x00" + bytes(range(1, 256)))
