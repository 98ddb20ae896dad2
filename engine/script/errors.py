"""What is wrong with a script, and where."""

from collections.abc import Sequence
from contextlib import suppress

from engine.documents import DocumentError, line_of
from engine.rules.ruleset import Ruleset
from engine.rules.words import Complaint, quoted
from engine.script import words

Path = tuple[str | int, ...]

MOST_FAULTS = 50


class Fault(Exception):
    """One mistake, at a path into the document. Raised, it ends the reading."""

    def __init__(self, path: Path, cause: Complaint) -> None:
        super().__init__(cause)
        self.path = path
        self.cause = cause
        self.line: int | None = None

    @property
    def move(self) -> tuple[str, int, int] | None:
        """The phase, its number and the move's, if the mistake is in a move."""
        match self.path:
            case ("phases", int(index), "night" | "day" as phase, int(position), *_):
                return str(phase), index // 2 + 1, position + 1
        return None

    @property
    def where(self) -> str:
        if self.move:
            return "{} {}, move {}".format(*self.move)
        match self.path:
            case ("phases", int(index), *rest):
                return " > ".join([f"phase {index + 1}", *map(_short, rest)])
        return " > ".join(map(_short, self.path))


def _short(step: str | int) -> str:
    return f"item {step + 1}" if isinstance(step, int) else quoted(step)[1:-1]


class ScriptError(DocumentError):
    """Every mistake of a script, in the order of its lines. As a `DocumentError` it tells of the first."""

    def __init__(self, faults: Sequence[Fault], rules: Ruleset | None = None) -> None:
        self.faults = tuple(sorted(faults, key=lambda it: (it.line is None, it.line)))
        self.rules = rules  # unless the script names none that is known
        first = self.faults[0]
        super().__init__(first.cause, first.line, first.where)


class EnoughFaults(Exception):
    """So much is wrong that reading on would help nobody."""


class Faults:
    """The mistakes found so far in one document."""

    def __init__(self, document: object) -> None:
        self.found: list[Fault] = []
        self._document = document

    def add(self, path: Path, cause: Complaint) -> None:
        """Raises `EnoughFaults` at the last one that is kept."""
        if not any((it.path, it.cause) == (path, cause) for it in self.found):
            self.found.append(fault := Fault(path, cause))
            fault.line = line_of(self._document, path, words.KEYS)
        if len(self.found) >= MOST_FAULTS:
            raise EnoughFaults

    def add_last(self, fault: Fault) -> None:
        with suppress(EnoughFaults):
            self.add(fault.path, fault.cause)

    def under(self, *path: str | int) -> bool:
        return any(fault.path[: len(path)] == path for fault in self.found)
