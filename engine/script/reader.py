"""Turns a file into a `Script`, or says everywhere that it is none, and why."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import get_args

from engine.documents import read_document
from engine.house import read_section
from engine.moves import Move, Word
from engine.rules.grammar import SeatOf
from engine.rules.house import House
from engine.rules.ruleset import DRAW, MAFIA
from engine.rules.words import Complaint, fold, quoted, unknown
from engine.rulesets import RULESET_IDS, ruleset
from engine.script import words
from engine.script.errors import EnoughFaults, Fault, Faults, Path, ScriptError
from engine.script.lexicon import Inflections, Lexicon
from engine.script.limits import LimitedLexicon, check_limits
from engine.script.model import Close, Forgive, Hang, Remove, Result, Script, ScriptPhase, Step
from engine.script.schema import NOTHING, PLACEHOLDER, PhaseSection, ScriptFile, check_shape
from engine.state import Cast, Reason, Setup

MIN_PLAYERS = 3
_MOST_WORDS_BEFORE_NAMES = 3  # as in `copy doctor heal_from mafia`

_NO_STEP = Complaint(
    "no-step",
    "a move is [player, verb, arguments...], `close`, {hang: player}, {remove: player} or {result: side}; "
    "put commas between its words, and quotes around an odd name",
)


def read_script(data: bytes, house: House | None = None, lexicon: Lexicon | None = None) -> Script:
    """`house` serves for a script without its own, and `lexicon` replaces the format's own inflections.

    Raises `DocumentError` for a file that is no valid script: a `ScriptError` with every mistake, once it
    can be read as YAML or JSON.
    """
    document = read_document(data)
    faults, reader = Faults(document), None
    try:
        if file := check_shape(document, faults):
            reader = _Reader(file, _own_house(document, file) or house, lexicon or Inflections(), faults)
            script = reader.script()
            if not faults.found:
                return script
    except Fault as fault:
        faults.add_last(fault)
    except EnoughFaults:
        pass
    raise ScriptError(faults.found, reader.rules if reader else None)


def _own_house(document: object, file: ScriptFile) -> House | None:
    ruleset_id = words.RULESETS(file.ruleset)
    if file.house is None or ruleset_id not in RULESET_IDS or not isinstance(document, dict):
        return None
    key = next(key for key in document if words.KEYS(key) == "house")
    return read_section(document, key, ruleset_id).house


def _reason(written: str) -> Reason:
    reasons: tuple[Reason, ...] = get_args(Reason)
    for reason in reasons:
        if words.REASONS(written) == reason:
            return reason
    raise ValueError(unknown("reason", written, reasons))


class _Reader:
    """Notes each mistake and reads on, with a stand-in for what it could not read."""

    def __init__(self, file: ScriptFile, house: House | None, lexicon: Lexicon, faults: Faults) -> None:
        check_limits(file)
        self._lexicon, self._unlimited = LimitedLexicon(lexicon), lexicon
        self._file, self._faults = file, faults
        ruleset_id = words.RULESETS(file.ruleset)
        if ruleset_id not in RULESET_IDS:
            raise Fault(("ruleset",), unknown("ruleset", file.ruleset, RULESET_IDS))
        self.rules = ruleset(ruleset_id, house)
        self._grammar = self.rules.grammar
        self._path: Path = ()
        self._declines = False  # whether the script has a name in another case than the nominative
        self._exact_targets: dict[str, list[Path]] = {}
        self._seats: dict[str, int] = {}
        self._alike: dict[str, list[str]] = {}
        for written in file.players:
            name = written.strip()
            if not name or name in self._seats:
                raise Fault(
                    ("players", written), Complaint("namesake", "every player needs a name of their own")
                )
            self._seats[name] = len(self._seats)
            self._alike.setdefault(fold(name), []).append(name)

    def script(self) -> Script:
        setup, sections = self._setup(), self._file.phases
        phases = tuple(self._phase(index, section) for index, section in enumerate(sections))
        if self._declines:
            self._check_exact_targets()
        return Script(setup, tuple(self._seats), phases, bool(sections) and sections[-1].unfinished)

    @contextmanager
    def _at(self, *path: str | int) -> Iterator[None]:
        self._path = path
        try:
            yield
        except ValueError as error:
            self._faults.add(path, error.args[0])

    def _word(self, kind: str, written: str, read: str, known: Collection[str]) -> str:
        """The id that the format has `read`, or else the lexicon's. It is for the caller to refuse."""
        own = self.rules.written.spelled(written) if kind in ("role", "side") else ""
        if own in known and written not in known:
            return own
        if written in known:  # a room's id may be another spelling of something else
            return written
        if read in known:
            return read
        return self._lexicon.word(self.rules, kind, written, known) or read

    def _seat(self, written: str, own: int | None = None) -> int:
        """`own` is given for the target of a move, which a Russian verb declines."""
        name, names = written.strip(), list(self._seats)
        alike = [name] if name in self._seats else self._alike.get(fold(name))
        if alike and own is not None:
            self._exact_targets.setdefault(alike[0], []).append(self._path)
        if not alike:
            alike = [names[seat] for seat in self._lexicon.players(name, names, own)]
            self._declines |= bool(alike) and not self._unlimited.players(name, (), own)
        if not alike:
            self._faults.add(self._path, unknown("player", name, self._seats))
        elif alike[1:]:
            cause = f"{quoted(name)} could be {alike[0]!r} or {alike[1]!r}; write it exactly"
            self._faults.add(self._path, Complaint("unclear", cause, text=name, one=alike[0], other=alike[1]))
        return self._seats[alike[0]] if alike else 0

    def _check_exact_targets(self) -> None:
        """Where names are declined, «Александра» is she or he."""
        names = list(self._seats)
        for name, paths in self._exact_targets.items():
            others = [names[seat] for seat in self._unlimited.players(name, names, None)]
            if other := next((it for it in others if fold(it) != fold(name)), None):
                cause = f"{quoted(name)} could also be a form of {other!r}; decline no name in this script"
                for path in paths:
                    self._faults.add(path, Complaint("also-declined", cause, text=name, other=other))

    def _setup(self) -> Setup:
        file, faults = self._file, self._faults
        if file.mayor in NOTHING and file.mayor not in self._alike:
            file = file.model_copy(update={"mayor": None})
        for key in file.model_dump(include=set(words.OWNERS), exclude_defaults=True):
            if key not in self._grammar.keys:
                cause = f"only {words.OWNERS[key].id} has this key, not {self.rules.id}; delete it"
                faults.add((key,), Complaint("foreign-key", cause))
        if len(self._seats) < MIN_PLAYERS:
            cause = f"a script needs at least {MIN_PLAYERS} players"
            raise Fault(("players",), Complaint("too-few", cause, least=MIN_PLAYERS))
        known = self.rules.roles
        roles = tuple(self._word("role", it, self._grammar.roles(it), known) for it in file.players.values())
        for (name, written), role in zip(file.players.items(), roles, strict=True):
            if role not in known and written != PLACEHOLDER:
                faults.add(("players", name), unknown("role", written, known))
        with self._at("mayor"):
            mayor = None if file.mayor is None else self._seat(file.mayor)
        with self._at("clans"):
            clans = tuple(
                (self._grammar.clans(clan), tuple(map(self._seat, who))) for clan, who in file.clans.items()
            )
        detective = file.detective
        setup = Setup(
            self.rules.id,
            roles,
            mayor,
            file.settings.mafia_wins,
            file.linked,
            detective.side,
            detective.seeks or ("commissar" if detective.side == MAFIA else "boss"),
            clans,
            self.rules.house,
        )
        is_read = not any(faults.under(key) for key in ("players", *words.OWNERS))
        if is_read and (complaint := self._grammar.check_setup(self.rules.roles, setup)):
            faults.add(("players",), complaint)
        return setup

    def _phase(self, index: int, section: PhaseSection) -> ScriptPhase:
        here, phase = ("phases", index), ScriptPhase()
        if not self._faults.under(*here):
            with self._at(*here):
                self._check_order(index, section)
        if section.unfinished and index + 1 < len(self._file.phases):
            cause = "only the last phase can be unfinished"
            self._faults.add((*here, "unfinished"), Complaint("unfinished", cause))
        for kind, moves in (("night", section.night), ("day", section.day)):
            for position, move in enumerate(moves or ()):
                with self._at(*here, kind, position):
                    phase.steps.append(self._step(move))
        for written, names in section.luck.items():
            with self._at(*here, "luck", written):
                kind = self._word("luck", written, self._grammar.kind_of_luck(written), self._grammar.luck)
                phase.luck[kind] = (*phase.luck.get(kind, ()), *map(self._seat, names))
                if kind not in self._grammar.luck:
                    raise ValueError(unknown("kind of luck", written, self._grammar.luck))
        return phase

    def _check_order(self, index: int, section: PhaseSection) -> None:
        """A phase is held against the one before it, so that one that is missing is one mistake."""
        if (section.night is None) == (section.day is None):
            cause = "a phase has either `night` or `day`; start each one with a dash of its own"
            raise ValueError(Complaint("night-or-day", cause))
        kind, due = ("day", "night") if section.night is None else ("night", "day")
        if not index and kind == "day":
            cause = "a game starts with a night; put `- night: []` before this day"
            raise ValueError(Complaint("first-night", cause))
        before = self._file.phases[index - 1]
        if index and getattr(before, kind) is not None and getattr(before, due) is None:
            cause = f"two {kind}s in a row; put `- {due}: []` before this {kind}"
            raise ValueError(Complaint(f"two-{kind}s", cause))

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
                case [("hang", str(name))]:
                    is_nobody = fold(name) in (*NOTHING, *words.NOBODY) and fold(name) not in self._alike
                    return Hang(None if is_nobody else self._seat(name))
                case [("result", str(side))]:
                    return Result(self._side(side))
        raise ValueError(_NO_STEP)

    def _side(self, written: str) -> str:
        rules = self.rules
        sides = {DRAW, *(side for role in rules.roles for side in rules.sides(Cast((role,))))}
        sides |= {f"{MAFIA}:{self._grammar.clans(clan)}" for clan in self._file.clans}
        side = self._word("side", written, self._grammar.side(written), sides)
        if side not in sides:
            raise ValueError(unknown("side", written, sorted(sides)))
        return side

    def _move(self, player: str, written: str, args: list[str]) -> Move:
        seat = self._seat(player)
        seat_of, verb = partial(self._seat, own=seat), self._grammar.verb(written)
        is_foreign = any(verb in ruleset(other).grammar.verbs for other in RULESET_IDS)  # by its very id
        if not is_foreign and not self._grammar.knows(self.rules.roles, verb):
            verb = self._word("verb", written, verb, self._grammar.verbs)
        if self._grammar.knows(self.rules.roles, verb):
            return Move(seat, verb, self._arguments(verb, args, seat_of))
        # A verb of another rulebook is no typo: it is read, and the rules then refuse it.
        for rules in map(ruleset, RULESET_IDS):
            verb = rules.grammar.verb(written)
            if rules.grammar.knows(rules.roles, verb):
                return Move(seat, verb, rules.grammar.arguments(rules.roles, verb, args, seat_of))
        raise ValueError(unknown("verb", written, self._grammar.verbs))

    def _arguments(self, verb: str, args: list[str], seat_of: SeatOf) -> tuple[Word, ...]:
        """Roles and verbs come before names, so the lexicon is tried on one more word at a time."""
        parse = partial(self._grammar.arguments, self.rules.roles, verb)
        try:
            return parse(args, seat_of)
        except ValueError:
            for place, written in enumerate(args[:_MOST_WORDS_BEFORE_NAMES]):
                args = [*args[:place], self._any_word(written), *args[place + 1 :]]
                with suppress(ValueError):
                    return parse(args, seat_of)
            raise

    def _any_word(self, written: str) -> str:
        role = self._word("role", written, written, (*self.rules.roles, MAFIA))
        verb = self._word("verb", written, role, self._grammar.verbs) if role == written else role
        return self._word("word", written, verb, self._grammar.other_words) if verb == written else verb
