"""How large a script may be. Playing takes time in proportion to players times phases or moves."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from engine.rules.ruleset import Ruleset
from engine.rules.words import Complaint
from engine.script.errors import Fault
from engine.script.lexicon import Lexicon
from engine.script.schema import ScriptFile

T = TypeVar("T")

MAX_PLAYERS = 500
MAX_PHASES = 1000
MAX_MOVES = 10_000
MAX_WORDS = 50_000  # in all moves together, since one move can name any number of players
MAX_NAME = 100
MAX_LOOSE_WORDS = 300  # different ones, each of which costs a search of the lexicon


def check_limits(file: ScriptFile) -> None:
    moves = [move for phase in file.phases for move in (*(phase.night or ()), *(phase.day or ()))]
    words = sum(len(move) for move in moves if isinstance(move, list))
    words += sum(len(names) for phase in file.phases for names in phase.luck.values())
    words += sum(1 + len(names) for names in file.clans.values())
    for key, what, count, most in (
        ("players", "players", len(file.players), MAX_PLAYERS),
        ("phases", "phases", len(file.phases), MAX_PHASES),
        ("phases", "moves", len(moves), MAX_MOVES),
        ("phases", "words in its moves, luck and clans", words, MAX_WORDS),
    ):
        if count > most:
            cause = f"a script may have {most:,} {what}, and this has {count:,}; leave some out"
            raise Fault((key,), Complaint("too-many", cause, what=what.split()[0], most=most, count=count))
    for name in file.players:
        if len(name.strip()) > MAX_NAME:
            cause = f"a name may have {MAX_NAME} characters; shorten it"
            raise Fault(("players", name), Complaint("long-name", cause, most=MAX_NAME))


class LimitedLexicon:
    """Looks each word up once, and raises `Fault` when there are too many."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._found: dict[Hashable, Any] = {}

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        known = tuple(among)
        return self._once((kind, written, known), lambda: self._lexicon.word(rules, kind, written, known))

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        oneself = self._lexicon.players(written, (), own)
        return oneself or self._once(written, lambda: self._lexicon.players(written, names, None))

    def _once(self, key: Hashable, look_up: Callable[[], T]) -> T:
        if key not in self._found:
            if len(self._found) == MAX_LOOSE_WORDS:
                cause = f"over {MAX_LOOSE_WORDS} different names and words are spelled loosely"
                cause += "; write names as `players` has them"
                raise Fault(("phases",), Complaint("too-loose", cause, most=MAX_LOOSE_WORDS))
            self._found[key] = look_up()
        found: T = self._found[key]
        return found
