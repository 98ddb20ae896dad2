"""Turns a file into a `Script`, or says where and why it is none."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import get_args

from engine.documents import DocumentError, line_of, read_document
from engine.house import read_section
from engine.moves import Move, Word
from engine.rules.grammar import SeatOf
from engine.rules.house import House
from engine.rules.ruleset import DRAW, MAFIA
from engine.rules.words import fold, quoted, unknown
from engine.rulesets import RULESET_IDS, ruleset
from engine.script import words
from engine.script.lexicon import Lexicon
from engine.script.limits import LimitedLexicon, check_limits
from engine.script.model import Close, Forgive, Remove, Result, Script, ScriptPhase, Step, phase_at
from engine.script.schema import NOTHING, Fault, Path, PhaseSection, ScriptFile, check_shape
from engine.state import Cast, Reason, Setup

MIN_PLAYERS = 3
_MOST_WORDS_BEFORE_NAMES = 3  # as in `copy doctor heal_from mafia`

_STEP_FORMS = "a move is [player, verb, arguments...], `close`, {remove: player} or {result: side}"


def read_script(data: bytes, house: House | None = None, lexicon: Lexicon | None = None) -> Script:
    """Raises `DocumentError` for a file that is no valid script. `house` serves for one without its own."""
    document = read_document(data)
    try:
        file = check_shape(document)
        return _Reader(file, _own_house(document, file) or house, lexicon).script()
    except Fault as fault:
        raise DocumentError(
            fault.cause, line_of(document, fault.path, words.KEYS), _where(fault.path)
        ) from None


def _own_house(document: object, file: ScriptFile) -> House | None:
    ruleset_id = words.RULESETS(file.ruleset)
    if file.house is None or ruleset_id not in RULESET_IDS or not isinstance(document, dict):
        return None
    key = next(key for key in document if words.KEYS(key) == "house")
    return read_section(document, key, ruleset_id).house


def _where(path: Path) -> str:
    match path:
        case ("phases", int(index), "night" | "day", int(position), *_):
            return "{} {}, move {}".format(*phase_at(index + 1), position + 1)
        case ("phases", int(index), *rest):
            return " > ".join([f"phase {index + 1}", *map(_short, rest)])
    return " > ".join(map(_short, path))


def _short(step: str | int) -> str:
    return f"item {step + 1}" if isinstance(step, int) else quoted(step)[1:-1]


def _reason(written: str) -> Reason:
    reasons: tuple[Reason, ...] = get_args(Reason)
    for reason in reasons:
        if words.REASONS(written) == reason:
            return reason
    raise ValueError(unknown("reason", written, reasons))


@contextmanager
def _at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Fault(path, str(error)) from None


class _Reader:
    def __init__(self, file: ScriptFile, house: House | None, lexicon: Lexicon | None) -> None:
        check_limits(file)
        self._lexicon = LimitedLexicon(lexicon) if lexicon else None
        self._file = file
        ruleset_id = words.RULESETS(file.ruleset)
        if ruleset_id not in RULESET_IDS:
            raise Fault(("ruleset",), unknown("ruleset", file.ruleset, RULESET_IDS))
        self._rules = ruleset(ruleset_id, house)
        self._grammar = self._rules.grammar
        self._seats: dict[str, int] = {}
        self._alike: dict[str, list[str]] = {}
        for written in file.players:
            name = written.strip()
            if not name or name in self._seats:
                raise Fault(("players", written), "every player needs a name of their own")
            self._seats[name] = len(self._seats)
            self._alike.setdefault(fold(name), []).append(name)

    def script(self) -> Script:
        setup, sections = self._setup(), self._file.phases
        phases = tuple(self._phase(index, section) for index, section in enumerate(sections))
        return Script(setup, tuple(self._seats), phases, bool(sections) and sections[-1].unfinished)

    def _word(self, kind: str, written: str, read: str, known: Collection[str]) -> str:
        """The id that the format has `read`, or else the lexicon's. It is for the caller to refuse."""
        own = self._rules.written.spelled(written) if kind in ("role", "side") else ""
        if own in known and written not in known:
            return own
        if written in known:  # a room's id may be another spelling of something else
            return written
        if read in known or not self._lexicon:
            return read
        return self._lexicon.word(self._rules, kind, written, known) or read

    def _seat(self, written: str, own: int | None = None) -> int:
        name = written.strip()
        if name in self._seats:
            return self._seats[name]
        alike = self._alike.get(fold(name))
        if not alike and self._lexicon:
            names = list(self._seats)
            alike = [names[seat] for seat in self._lexicon.players(name, names, own)]
        if not alike:
            raise ValueError(unknown("player", name, self._seats))
        if len(alike) > 1:
            raise ValueError(f"{quoted(name)} could be {alike[0]!r} or {alike[1]!r}; write it exactly")
        return self._seats[alike[0]]

    def _setup(self) -> Setup:
        file = self._file
        if file.mayor in NOTHING and file.mayor not in self._alike:
            file = file.model_copy(update={"mayor": None})
        for key in file.model_dump(include=set(words.OWNERS), exclude_defaults=True):
            if key not in self._grammar.keys:
                raise Fault(
                    (key,), f"only {words.OWNERS[key].id} has this key, not {self._rules.id}; delete it"
                )
        if len(self._seats) < MIN_PLAYERS:
            raise Fault(("players",), f"a script needs at least {MIN_PLAYERS} players")
        known = self._rules.roles
        roles = tuple(self._word("role", it, self._grammar.roles(it), known) for it in file.players.values())
        for (name, written), role in zip(file.players.items(), roles, strict=True):
            if role not in known:
                raise Fault(("players", name), unknown("role", written, known))
        with _at("mayor"):
            mayor = None if file.mayor is None else self._seat(file.mayor)
        with _at("clans"):
            clans = tuple(
                (self._grammar.clans(clan), tuple(map(self._seat, who))) for clan, who in file.clans.items()
            )
        detective = file.detective
        setup = Setup(
            self._rules.id,
            roles,
            mayor,
            file.settings.mafia_wins,
            file.linked,
            detective.side,
            detective.seeks or ("commissar" if detective.side == MAFIA else "boss"),
            clans,
            self._rules.house,
        )
        if cause := self._grammar.check_setup(self._rules.roles, setup):
            raise Fault(("players",), cause)
        return setup

    def _phase(self, index: int, section: PhaseSection) -> ScriptPhase:
        here = ("phases", index)
        due, _ = phase_at(index + 1)
        if (section.night is None) == (section.day is None):
            raise Fault(here, "a phase has either `night` or `day`; start each one with a dash of its own")
        moves = section.night if due == "night" else section.day
        if moves is None:
            wrong = "day" if due == "night" else "night"
            cause = f"two {wrong}s in a row" if index else "a game starts with a night"
            raise Fault(here, f"{cause}; put `- {due}: []` before this {wrong}")
        if section.unfinished and index + 1 < len(self._file.phases):
            raise Fault((*here, "unfinished"), "only the last phase can be unfinished")
        phase = ScriptPhase()
        for move in moves:
            try:
                phase.steps.append(self._step(move))
            except ValueError as error:
                raise Fault((*here, due, len(phase.steps)), str(error)) from None
        for written, names in section.luck.items():
            with _at(*here, "luck", written):
                kind = self._word("luck", written, self._grammar.kind_of_luck(written), self._grammar.luck)
                if kind not in self._grammar.luck:
                    raise ValueError(unknown("kind of luck", written, self._grammar.luck))
                phase.luck[kind] = (*phase.luck.get(kind, ()), *map(self._seat, names))
        return phase

    def _step(self, move: object) -> Step:
        if isinstance(move, str) and words.KEYS(move) in ("close", "deadline"):
            return Close(words.KEYS(move) == "deadline")
        if isinstance(move, list) and len(move) >= 2 and all(isinstance(word, str) for word in move):
            return self._move(move[0], move[1], move[2:])
        if isinstance(move, dict):
            match sorted(((words.KEYS(key), value) for key, value in move.items()), key=lambda it: it[0]):
                case [("remove", str(name))]:
                    return Remove(self._seat(name))
                case [("reason", str(reason)), ("remove", str(name))]:
                    return Remove(self._seat(name), _reason(reason))
                case [("forgive", str(name))]:
                    return Forgive(self._seat(name))
                case [("result", str(side))]:
                    return Result(self._side(side))
        raise ValueError(f"{_STEP_FORMS}; put commas between its words, and quotes around an odd name")

    def _side(self, written: str) -> str:
        rules = self._rules
        sides = {DRAW, *(side for role in rules.roles for side in rules.sides(Cast((role,))))}
        sides |= {f"{MAFIA}:{self._grammar.clans(clan)}" for clan in self._file.clans}
        side = self._word("side", written, self._grammar.side(written), sides)
        if side not in sides:
            raise ValueError(unknown("side", written, sorted(sides)))
        return side

    def _move(self, player: str, written: str, args: list[str]) -> Move:
        seat = self._seat(player)
        seat_of, verb = partial(self._seat, own=seat), self._grammar.verb(written)
        if not self._grammar.knows(self._rules.roles, verb):
            verb = self._word("verb", written, verb, self._grammar.verbs)
        if self._grammar.knows(self._rules.roles, verb):
            return Move(seat, verb, self._arguments(verb, args, seat_of))
        # A verb of another rulebook is no typo: it is read, and the rules then refuse it.
        for rules in map(ruleset, RULESET_IDS):
            verb = rules.grammar.verb(written)
            if rules.grammar.knows(rules.roles, verb):
                return Move(seat, verb, rules.grammar.arguments(rules.roles, verb, args, seat_of))
        raise ValueError(unknown("verb", written, self._grammar.verbs))

    def _arguments(self, verb: str, args: list[str], seat_of: SeatOf) -> tuple[Word, ...]:
        """Roles and verbs come before names, so the lexicon is tried on one more word at a time."""
        parse = partial(self._grammar.arguments, self._rules.roles, verb)
        try:
            return parse(args, seat_of)
        except ValueError:
            for place, written in enumerate(args[:_MOST_WORDS_BEFORE_NAMES] if self._lexicon else ()):
                args = [*args[:place], self._role_or_verb(written), *args[place + 1 :]]
                with suppress(ValueError):
                    return parse(args, seat_of)
            raise

    def _role_or_verb(self, written: str) -> str:
        role = self._word("role", written, written, (*self._rules.roles, MAFIA))
        return self._word("verb", written, role, self._grammar.verbs) if role == written else role
