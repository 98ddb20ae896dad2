"""Reads a YAML or JSON file that a person wrote, within limits, keeping every scalar as text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

import yaml

from engine.text import decode_text

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 32
TAB_WIDTHS = (2, 4, 8)

_USE_SPACES = "indent with spaces, not tabs"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_JSON_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_JSON_COMMENT = re.compile(rf"{_JSON_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_JSON_LAST_COMMA = re.compile(rf"{_JSON_STRING}|,(?=\s*[\]}}])", re.DOTALL)
_INDENT = re.compile(r"^[ \t]*+(?:-[ \t]++)*+", re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_LAYOUT = re.compile(r"(?:^[ \xa0]*-?|[:,])[ \xa0]*", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}


class DocumentError(ValueError):
    """Why a file cannot be used, and where in it. Whoever knows the file's name puts that in front."""

    def __init__(self, cause: str, line: int | None = None, where: str = "") -> None:
        self.cause = cause
        self.line = line
        self.place = ", ".join(filter(None, [f"line {line}" if line else "", where]))
        super().__init__(f"{self.place}: {cause}" if self.place else cause)


class _NotYaml(DocumentError):
    pass


class _Mapping(dict[str, object]):
    __slots__ = ("lines",)
    lines: dict[str, int]


class _List(list[object]):
    __slots__ = ("lines",)
    lines: list[int]


_Kind = Literal["text", "list", "mapping", "end", "alias"]
_Token = tuple[_Kind, str, str | None, int]  # its kind, its text, its anchor and its line


class _Node(NamedTuple):
    value: object
    size: int
    height: int


def read_document(data: bytes) -> object:
    """Dicts, lists and text: `No`, `007` and `null` stay as written, and a missing value is ""."""
    if len(data) > MAX_BYTES:
        raise DocumentError("the file is over 1 MB; shorten it")
    try:
        text = decode_text(data)
    except ValueError as error:
        raise DocumentError(str(error)) from None
    text = _unpasted(text)
    if (strict := _as_json(text)) is not None:
        return _document(_json_tokens(strict))
    try:
        return _document(_yaml_tokens(text))
    except _NotYaml:
        if "\t" not in text or _without_tabs(text, 1) == text:
            raise
    return _tab_indented(text)


def _tab_indented(text: str) -> object:
    """YAML forbids tabs since their width is unknown, so every usual width that parses must agree."""
    readings, errors = [], []
    for width in TAB_WIDTHS:
        try:
            readings.append(_document(_yaml_tokens(_without_tabs(text, width))))
        except DocumentError as error:
            errors.append(error)
    if not readings:
        # The width that got furthest is the likeliest, and its error the real one.
        likeliest = max(errors, key=lambda error: error.line or 0)
        if isinstance(likeliest, _NotYaml):
            raise DocumentError(f"{likeliest.cause}; if it looks right, {_USE_SPACES}", likeliest.line)
        raise likeliest
    if any(reading != readings[0] for reading in readings):
        line = next(n for n, row in enumerate(text.split("\n"), 1) if _without_tabs(row, 1) != row)
        raise DocumentError(f"the meaning depends on how wide a tab is; {_USE_SPACES}", line)
    return readings[0]


def _without_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def _document(tokens: Iterator[_Token]) -> object:
    first = next(tokens, None)
    if first is None:
        raise DocumentError("the file is empty")
    document = _Builder(tokens).build(first, 0)
    for kind, word, _, line in tokens:
        if kind != "text" or word:  # a closing `---` opens an empty document, which is harmless
            raise DocumentError("a second document starts here; keep one to a file", line)
    return document


def line_of(document: object, path: Iterable[str | int], key: Callable[[str], str] = str) -> int | None:
    """The line of the item at a path, or of the nearest one around it. `key` respells the file's keys."""
    line = None
    for step in path:
        if isinstance(document, _List) and isinstance(step, int) and step < len(document):
            line, document = document.lines[step], document[step]
        elif isinstance(document, _Mapping):
            found = str(step) if step in document else next((k for k in document if key(k) == step), None)
            if found is None:
                break
            line, document = document.lines[found], document[found]
        else:
            break
    return line


class _Builder:
    """Measures the document as if every alias were written out, without writing any out."""

    def __init__(self, tokens: Iterator[_Token]) -> None:
        self._tokens = tokens
        self._anchors: dict[str, _Node] = {}
        self._size = 0
        self._deepest = 0

    def build(self, token: _Token, depth: int) -> object:
        kind, text, anchor, line = token
        if anchor is None:
            return self._value(kind, text, line, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        value = self._value(kind, text, line, depth)
        self._anchors[anchor] = _Node(value, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _value(self, kind: _Kind, text: str, line: int, depth: int) -> object:
        if kind == "text":
            self._size += len(text) + 1
            return text
        if kind == "alias":
            return self._alias(text, line, depth)
        self._size += 1
        self._descend(depth + 1, line)
        return self._list(depth + 1) if kind == "list" else self._mapping(depth + 1)

    def _descend(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            raise DocumentError(f"the nesting is over {MAX_DEPTH} levels deep; check the brackets", line)
        self._deepest = max(self._deepest, depth)

    def _alias(self, name: str, line: int, depth: int) -> object:
        if name not in self._anchors:
            raise DocumentError(
                f"the alias *{name} stands for nothing above it; if it is text, quote it", line
            )
        node = self._anchors[name]
        self._size += node.size
        if self._size > MAX_BYTES:
            raise DocumentError("with its aliases written out the file is over 1 MB; use fewer", line)
        self._descend(depth + node.height, line)
        return node.value

    def _list(self, depth: int) -> _List:
        items = _List()
        items.lines = []
        while (token := next(self._tokens))[0] != "end":
            items.lines.append(token[3])
            items.append(self.build(token, depth))
        return items

    def _mapping(self, depth: int) -> _Mapping:
        items = _Mapping()
        items.lines = {}
        while (token := next(self._tokens))[0] != "end":
            key, line = self.build(token, depth), token[3]
            if not isinstance(key, str):
                raise DocumentError("a key must be text; if it has brackets, quote it", line)
            if key in items:
                raise DocumentError(
                    f"{key!r} is given twice, first on line {items.lines[key]}; keep one", line
                )
            items.lines[key] = line
            items[key] = self.build(next(self._tokens), depth)
        return items


def _unpasted(text: str) -> str:
    """Undoes what copying from a chat or a web page adds: a code fence, and no-break spaces as layout."""
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    return _LAYOUT.sub(lambda match: match[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _as_json(text: str) -> str | None:
    """JSON is read as such, since YAML parsers refuse some of it, such as an escaped emoji.

    Comments and last commas, which editors allow in it, are dropped. Lines keep their numbers.
    """
    if _is_json(text):
        return text
    if not text.lstrip().startswith(("{", "[", "/")):
        return None
    for extra in (_JSON_COMMENT, _JSON_LAST_COMMA):
        text = extra.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)
    return text if _is_json(text) else None


def _is_json(text: str) -> bool:
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True


def _json_tokens(text: str) -> Iterator[_Token]:
    brackets: dict[str, _Kind] = {"[": "list", "{": "mapping", "]": "end", "}": "end"}
    line = 1
    for match in _JSON_TOKEN.finditer(text):
        word = match[0]
        if word == "\n":
            line += 1
        elif word in brackets:
            yield brackets[word], "", None, line
        elif "\\" not in word:
            yield "text", word.strip('"'), None, line
        elif _SURROGATE.search(word := json.loads(word)):
            raise DocumentError("a \\u escape here is half of a character; write the character itself", line)
        else:
            yield "text", word, None, line


def _yaml_tokens(text: str) -> Iterator[_Token]:
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise DocumentError(f"the control character U+{ord(control[0]):04X} is not text; delete it", line)
    try:
        for event in yaml.parse(text, _LOADER):
            line = event.start_mark.line + 1 if event.start_mark else 0
            if isinstance(event, yaml.CollectionEndEvent):
                yield "end", "", None, line
            elif isinstance(event, yaml.AliasEvent):
                yield "alias", str(event.anchor), None, line
            elif not isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
                continue
            elif event.tag and event.tag not in _PLAIN_TAGS:
                raise DocumentError(f"the tag {event.tag} has no meaning here; if it is text, quote it", line)
            elif isinstance(event, yaml.ScalarEvent):
                yield "text", event.value, event.anchor, line
            else:
                yield (
                    "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping",
                    "",
                    event.anchor,
                    line,
                )
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error) from None


def _syntax_error(error: yaml.MarkedYAMLError) -> DocumentError:
    mark = error.problem_mark
    cause = f"this is not YAML or JSON: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    return _NotYaml(cause, mark.line + 1 if mark else None)
