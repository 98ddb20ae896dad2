"""Reads a YAML or JSON file that a person wrote, within limits, keeping every scalar as text."""

import copy
import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import json5
import yaml
from yaml.composer import Composer

from engine.text import decode_text

MAX_BYTES = 1024 * 1024
MAX_COMMENTED_JSON = 128 * 1024  # in characters; json5 is some hundred times slower than json
MAX_DEPTH = 32
TAB_WIDTHS = (2, 4, 8)

_USE_SPACES = "indent with spaces, not tabs"
_TOO_DEEP = f"the nesting is over {MAX_DEPTH} levels deep; check the brackets"
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# JSON readers do not say where a value stood. This finds values and line ends in text that one has accepted.
_JSON_PLACES = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\n|("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[\[{]|[^\s,:/\]}]+)""", re.DOTALL
)
_INDENT = re.compile(r"^[ \t]*+(?:-[ \t]++)*+", re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_LAYOUT = re.compile(r"(?:^[ \xa0]*-?|[:,])[ \xa0]*", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}


class DocumentError(ValueError):
    """Why a file cannot be used, and where in it. Whoever knows the file's name puts that in front."""

    def __init__(self, cause: str, line: int | None = None, where: str = "", *, kind: str = "syntax") -> None:
        self.kind = kind  # for whoever says the cause in another language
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


class _Built(NamedTuple):
    value: object
    size: int  # as if every alias were written out
    height: int


def read_document(data: bytes) -> object:
    """Dicts, lists and text: `No`, `007` and `null` stay as written, and a missing value is ""."""
    if len(data) > MAX_BYTES:
        raise DocumentError("the file is over 1 MB; shorten it", kind="size")
    try:
        text = decode_text(data)
    except ValueError as error:
        raise DocumentError(str(error), kind="not-text") from None
    text = _unpasted(text)
    if (node := _compose_json(text)) is not None:
        return _build(node, 0, {}).value
    try:
        return _read_yaml(text)
    except _NotYaml:
        if "\t" not in text or _without_tabs(text, 1) == text:
            raise
    return _tab_indented(text)


def _tab_indented(text: str) -> object:
    """YAML forbids tabs since their width is unknown, so every usual width that parses must agree."""
    readings, errors = [], []
    for width in TAB_WIDTHS:
        try:
            readings.append(_read_yaml(_without_tabs(text, width)))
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
        raise DocumentError(f"the meaning depends on how wide a tab is; {_USE_SPACES}", line, kind="tabs")
    return readings[0]


def _without_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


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


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _build(node: yaml.Node, depth: int, done: dict[int, _Built]) -> _Built:
    """An alias shares its anchor's items, so those are built and measured only once, and kept in `done`."""
    if isinstance(node, yaml.ScalarNode):
        return _Built(node.value, len(node.value) + 1, 0)
    if id(node.value) not in done:
        done[id(node.value)] = _build_collection(node, depth + 1, done)
    if depth + done[id(node.value)].height > MAX_DEPTH:
        raise DocumentError(_TOO_DEEP, _line(node), kind="deep")
    return done[id(node.value)]


def _build_collection(node: yaml.Node, depth: int, done: dict[int, _Built]) -> _Built:
    is_mapping = isinstance(node, yaml.MappingNode)
    values, size, height = _List(), 1, 0
    values.lines = []
    for item in itertools.chain.from_iterable(node.value) if is_mapping else node.value:
        built = _build(item, depth, done)
        size, height = size + built.size, max(height, built.height)
        if size > MAX_BYTES:
            raise DocumentError(
                "with its aliases written out the file is over 1 MB; use fewer", _line(item), kind="size"
            )
        values.append(built.value)
        values.lines.append(_line(item))
    return _Built(_paired(values) if is_mapping else values, size, height + 1)


def _paired(values: _List) -> _Mapping:
    items = _Mapping()
    items.lines = {}
    for key, value, line in zip(values[::2], values[1::2], values.lines[::2], strict=True):
        if not isinstance(key, str):
            raise DocumentError("a key must be text; if it has brackets, quote it", line, kind="quote")
        if key in items:
            raise DocumentError(
                f"{key!r} is given twice, first on line {items.lines[key]}; keep one", line, kind="twice"
            )
        items[key], items.lines[key] = value, line
    return items


def _unpasted(text: str) -> str:
    """Undoes what copying from a chat or a web page adds: a code fence, and no-break spaces as layout."""
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    return _LAYOUT.sub(lambda match: match[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _compose_json(text: str) -> yaml.Node | None:
    """JSON is read as such, since YAML parsers refuse some of it, such as an escaped emoji or a comment."""
    as_written: dict[str, Any] = {
        "object_pairs_hook": tuple,
        **dict.fromkeys(("parse_int", "parse_float", "parse_constant"), lambda word, **_: word),
    }
    try:
        document = json.loads(text, **as_written)
    except RecursionError:
        return None
    except json.JSONDecodeError as error:
        stopped_at = text[error.pos : error.pos + 1]
        if stopped_at == "/" and len(text) > MAX_COMMENTED_JSON:
            raise DocumentError("JSON with comments can be up to 128 KB; delete them", error.lineno) from None
        if stopped_at not in ("/", ",", "]", "}") or len(text) > MAX_COMMENTED_JSON:
            return None
        try:
            document = json5.loads(text, **as_written)
        except (ValueError, RecursionError):
            return None
    return _json_node(document, _json_marks(text), 0)


def _json_marks(text: str) -> Iterator[yaml.Mark]:
    line = 0
    for match in _JSON_PLACES.finditer(text):
        if match[1]:
            yield yaml.Mark("", match.start(), line, 0, None, 0)
        line += match[0].count("\n")


def _json_node(value: object, marks: Iterator[yaml.Mark], depth: int) -> yaml.Node:
    mark = next(marks)
    if isinstance(value, list | tuple) and depth == MAX_DEPTH:
        raise DocumentError(_TOO_DEEP, mark.line + 1, kind="deep")
    if isinstance(value, list):
        return yaml.SequenceNode("", [_json_node(item, marks, depth + 1) for item in value], mark)
    if isinstance(value, tuple):
        pairs = [[_json_node(item, marks, depth + 1) for item in pair] for pair in value]
        return yaml.MappingNode("", pairs, mark)
    word = value if isinstance(value, str) else json.dumps(value)
    try:
        return yaml.ScalarNode("", word.encode("utf-16", "surrogatepass").decode("utf-16"), mark)
    except UnicodeDecodeError:
        cause = "a \\u escape here is half of a character; write the character itself"
        raise DocumentError(cause, mark.line + 1, kind="character") from None


class _Loader(_PARSER, Composer):  # type: ignore[misc,valid-type]
    """Composes in Python, where it can be stopped: the C composer overflows its stack on deep nesting."""

    check_node, get_node = Composer.check_node, Composer.get_node

    def __init__(self, text: str) -> None:
        _PARSER.__init__(self, text)
        Composer.__init__(self)
        self._depth = 0

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        event = self.peek_event()
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._compose_alias(self.get_event())
        if event.tag and event.tag not in _PLAIN_TAGS:
            raise DocumentError(
                f"the tag {event.tag} has no meaning here; if it is text, quote it", line, kind="quote"
            )
        if isinstance(event, yaml.CollectionStartEvent) and self._depth == MAX_DEPTH:
            raise DocumentError(_TOO_DEEP, line, kind="deep")
        self.anchors.pop(event.anchor, None)  # YAML lets a name be used again, and PyYAML does not
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        assert node is not None
        return node

    def _compose_alias(self, event: yaml.AliasEvent) -> yaml.Node:
        node: yaml.Node | None = self.anchors.get(event.anchor)
        if node is None or node.end_mark is None:
            cause = f"the alias *{event.anchor} stands for nothing above it; if it is text, quote it"
            raise DocumentError(cause, event.start_mark.line + 1 if event.start_mark else None, kind="quote")
        alias = copy.copy(node)
        alias.start_mark = event.start_mark
        return alias


def _read_yaml(text: str) -> object:
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise DocumentError(
            f"the control character U+{ord(control[0]):04X} is not text; delete it", line, kind="character"
        )
    try:
        nodes = yaml.compose_all(text, _Loader)
        first = next(nodes, None)
        if first is None:
            raise DocumentError("the file is empty", kind="empty")
        document = _build(first, 0, {}).value
        for node in nodes:
            if node.value != "":  # a closing `---` opens an empty document, which is harmless
                raise DocumentError(
                    "a second document starts here; keep one to a file", _line(node), kind="second"
                )
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error) from None
    return document


def _syntax_error(error: yaml.MarkedYAMLError) -> DocumentError:
    mark = error.problem_mark
    cause = f"this is not YAML or JSON: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    return _NotYaml(cause, mark.line + 1 if mark else None)
