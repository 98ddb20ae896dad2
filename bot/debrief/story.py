"""What happened in a game, secrets and all: a line for each move and each day. `telling` words it."""

from collections.abc import Sequence

from bot.debrief import night, orders
from bot.debrief.entries import Chapter, Deed, Entry, Note
from bot.debrief.luck import Luck
from engine import events as ev
from engine.flow.draft import ENTERED
from engine.moves import Move
from engine.rules.ruleset import Ruleset
from engine.rulesets import rules_of
from engine.script.reporter import events_by_turn
from engine.state import Game

_INSTANT = ("blown-up", "revived", "revival-failed")
_TOLD_OTHERWISE = ("convicted", "new-don", "removed")
# What the town is told by day, where no cause says more.
_DAY_NOTICES = (
    "missed-vote",
    "nobody-condemned",
    "revote",
    "runoff-cut-short",
    "trial-cut-short",
    "vote-not-cast",
)


def chapters(game: Game) -> list[Chapter]:
    rules, roles, luck = rules_of(game.setup), tuple(game.setup.roles), Luck.by_turn(game)
    story: list[Chapter] = []
    delayed: list[Deed] = []
    for turn, events in enumerate(events_by_turn(game)):
        phase = _Phase(rules, game, turn, roles, luck[turn])
        for event in events:
            phase.take(event)
        if turn % 2:
            phase.add_the_night(delayed)
            delayed = [it for it in phase.entries if isinstance(it, Deed) and _is_put_off(it)]
        story.append(Chapter(turn, phase.entries))
        roles = phase.roles
    if not game.winner and len(story) > 1 and not story[-1].entries:
        story.pop()  # it has only just begun
    substitutions = 0
    for entry in reversed([it for chapter in story for it in chapter.entries]):
        entry.later_substitutions = substitutions
        substitutions += entry.kind == "substituted"
    return story


def _is_put_off(deed: Deed) -> bool:
    return any(note.kind == "put-off" for note in deed.notes)


class _Phase:
    """Reads the events of the opening, a night or a day, in their order."""

    def __init__(self, rules: Ruleset, game: Game, turn: int, roles: tuple[str, ...], luck: Luck) -> None:
        self.entries: list[Entry] = []
        self.roles = roles
        self._rules, self._game, self._turn, self._luck = rules, game, turn, luck
        self._ballot = ""
        self._votes: dict[int, Move] = {}
        self._verdict: Entry | None = None
        self._instant: Deed | None = None  # the last move at any hour
        self._ended_suddenly = False
        self._night: list[ev.Event] = []  # what resolving the night wrote
        self._dead: list[int] = []
        self._dawn: tuple[int, Sequence[str]] | None = None  # the place and the roles at its first death
        self._enters_next = False
        self._entered: set[Move] = set()  # by the moderator

    def take(self, event: ev.Event) -> None:
        match event:
            case ev.BallotOpened():
                self._ballot, self._votes = event.kind, {}
            case ev.Voted():
                self._votes[event.move.seat] = event.move
            case ev.VoteDropped():
                self._votes.pop(event.seat, None)
            case ev.BallotClosed() if self._votes:
                self._add(self._ballot, (), event.clause).votes = tuple(sorted(self._votes.values()))
            case ev.Acted():
                self._instant = orders.deed_of(self._rules, self.roles, event.move)
                self._instant.asides += [Note(ENTERED)] * self._enters_next
                self.entries.append(self._instant)
            case ev.Ordered():
                self._entered = (
                    self._entered | {event.move} if self._enters_next else self._entered - {event.move}
                )
            case ev.Cause(kind=kind) if kind == ENTERED:
                pass
            case ev.Cause():
                self._cause(event)
            case ev.Died():
                self._death(event)
            case ev.Convicted():
                self._day(event.clause).seats += (event.seat,)
            case ev.RoleChanged():
                entry = self._add("new-role", (event.seat,), event.clause)
                self.roles = (*self.roles[: event.seat], event.role, *self.roles[event.seat + 1 :])
                entry.notes.append(Note("becomes", role=event.role))
            case ev.StruckOff():
                self._add(f"removed-{event.reason}", (event.seat,), event.clause)
            case ev.Forgiven():
                self._add("forgiven", (event.seat,), event.clause)
            case ev.Ended(called=True):
                self._ended_suddenly = True
                self._mark_dawn()
                self._add("called", (), event.clause)
            case ev.Notice():
                self._notice(event)
            case ev.Answered():
                self._night.append(event)
        self._enters_next = isinstance(event, ev.Cause) and event.kind == ENTERED

    def _add(self, kind: str, seats: tuple[int, ...], clause: str) -> Entry:
        self.entries.append(Entry(kind, seats, self.roles, clauses=[clause]))
        return self.entries[-1]

    def _day(self, clause: str) -> Entry:
        """The day's one outcome, which stands after the last thing that bore on it."""
        if self._verdict:
            self.entries.remove(self._verdict)
        self._verdict = self._verdict or Entry("verdict", (), self.roles)
        self._verdict.clauses.append(clause)
        self.entries.append(self._verdict)
        return self._verdict

    def _mark_dawn(self) -> None:
        self._dawn = self._dawn or (len(self.entries), self.roles)

    def _cause(self, cause: ev.Cause) -> None:
        if cause.kind in _INSTANT and self._instant:
            self._instant.notes.append(Note.of(cause))
            self._instant.clauses.append(cause.clause)
            self._instant.failed = cause.kind == "revival-failed"
        elif cause.kind in ("first-mayor", "new-mayor"):
            by_lot = cause.kind == "new-mayor" and "mayor" in self._luck.lots
            self._add("mayor-by-lot" if by_lot else cause.kind, cause.seats[:1], cause.clause)
        elif cause.kind == "substituted":
            self._add(cause.kind, cause.seats, cause.clause)
        elif cause.kind in _TOLD_OTHERWISE:
            return
        elif self._turn % 2:
            self._night.append(cause)
        else:
            self._day(cause.clause).notes.append(Note.of(cause))

    def _notice(self, notice: ev.Notice) -> None:
        if notice.kind.startswith("new-boss"):
            self._add(notice.kind, notice.seats, notice.clause)
        elif notice.kind == "stalemate":
            self._ended_suddenly = False
            self._mark_dawn()
            self._add(notice.kind, (), notice.clause)
        elif notice.kind in _DAY_NOTICES:
            self._day(notice.clause).notes.append(Note.of(notice))
        else:
            self._night.append(notice)

    def _death(self, death: ev.Died) -> None:
        seat, instant = death.seat, self._instant
        self._ended_suddenly = True
        if death.removed:
            missed = death.clause == self._rules.format.voting.missed_clause
            reason = "missed-votes" if missed else death.reason
            self._add(f"removed-{reason}" if reason else "removed", (seat,), death.clause)
        elif instant and self.entries[-1] is instant and seat in _dying_of(instant) - set(instant.killed):
            instant.killed.append(seat)
        elif self._turn % 2:
            self._ended_suddenly = False
            self._mark_dawn()
            self._dead.append(seat)
            self._night.append(death)
        else:
            verdict = self._verdict or self._day(death.clause)
            verdict.seats = tuple(dict.fromkeys((*verdict.seats, seat)))
            verdict.killed.append(seat)

    def add_the_night(self, delayed: Sequence[Deed]) -> None:
        game = self._game
        place, roles = self._dawn or (len(self.entries), self.roles)
        deeds = [orders.deed_of(self._rules, roles, move) for move in orders.orders_of(game, self._turn)]
        if self._turn < game.turn or (game.winner and not self._ended_suddenly):
            causes = [event for event in self._night if isinstance(event, ev.Cause)]
            orders.settle(self._rules, game, deeds, causes, delayed)
            told = night.entries_of(deeds, roles, self._night, self._luck, self._dead)
            shown = tuple(it.seat for it in self._night if isinstance(it, ev.Died) and it.role)
            if "reveal" in self._luck.lots and 0 < len(shown) < len(self._dead):
                told.append(Entry("shown-by-lot", shown, roles))
        else:
            for deed in (it for it in deeds if not it.does("pass")):
                deed.fail(Note("unresolved"), stopped=True)
            told = list(deeds)
        for deed in (it for it in deeds if it.move in self._entered):
            deed.asides.append(Note(ENTERED))
        self.entries[place:place] = told


def _dying_of(instant: Deed) -> set[int]:
    if instant.does("boom"):
        return set(instant.seats)
    return {instant.by} if instant.does("revive") and not instant.failed else set()
