"""What can be wrong with a file of house rules. A program that speaks other languages goes by `kind`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.documents import DocumentError

Path = tuple[str | int, ...]

CAUSES = {
    "too-large": "the file is over {limit} KB; shorten it",
    "not-rules": "these are no house rules: they have the keys `name`, `extends`, `options` and `roles`",
    "not-mapping": "this must be lines of `key: value`; check the indent and the space after each colon",
    "not-text": "this must be one word or text; if it has brackets or a colon, quote it",
    "unknown-key": "there is no key {text!r} here; use one of: {known}",
    "unknown-key-close": "there is no key {text!r} here; did you mean {known!r}?",
    "unknown-value": "{text!r} cannot stand here; use one of: {known}",
    "unknown-value-close": "{text!r} cannot stand here; did you mean {known!r}?",
    "other-ruleset": "the option {text!r} belongs to {known}; delete it, or write `extends: {known}`",
    "other-script": "these rules extend {text}, but the script's ruleset is {known}; make the two the same",
    "not-language": "{text!r} is no language; use `en` and `ru`, and quote a text that has a comma",
    "twice": "{text!r} is given twice; keep one",
    "not-number": "{text!r} cannot stand here; write a whole number from {least} to {most}",
    "too-long": "this has {count} characters; shorten it to {limit}",
    "missing": "the key {text!r} is missing; add it",
    "too-many-roles": "a file may add {limit} roles, and this adds {count}; leave some out",
    "too-many-moves": "a role may have {limit} moves, and this has {count}; leave some out",
    "bad-id": "a role's key is up to {limit} plain Latin or Cyrillic letters, digits and `_`, and starts "
    "with a letter; put anything else under `name`",
    "reserved-id": "the word {text!r} has another meaning in these rules; give the role another key",
    "no-side": "{text!r} is no built-in role; give it a `side` or a role that it is `like`",
    "no-side-close": "{text!r} is no built-in role; write {known!r}, or give it a `side`",
    "same-name": "another role is called {text!r} too; rename one",
    "only-find": "only `find` takes a `role`; delete it",
    "plain-move": "the move {text!r} takes no limits here; keep only its `effect`",
    "fixed-side": "the rules need {text!r} on its own side; add a new role that is `like` it",
    "impossible": "these rules cannot play the role ({text}); change it or leave it out",
}


@dataclass(frozen=True, slots=True)
class Mistake:
    kind: str  # a key of CAUSES, or `file-` and the kind of a `DocumentError`
    cause: str  # with the remedy, in English
    line: int | None = None
    path: Path = ()
    details: Mapping[str, str | int] = field(default_factory=dict)  # may hold the file's own text

    @property
    def where(self) -> str:
        return " > ".join(str(step + 1) if isinstance(step, int) else step[:40] for step in self.path)


class HouseError(DocumentError):
    """Every mistake of a file, in the order of its lines. As a `DocumentError` it tells of the first."""

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        self.mistakes = tuple(sorted(mistakes, key=lambda it: it.line or 0))
        first = self.mistakes[0]
        super().__init__(first.cause, first.line, first.where)
