"""The events that players have seen, sorted by who saw them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import Move
from engine.players.record import PublicRecord
from engine.rules.ruleset import Ruleset
from engine.state import Cast


@dataclass(slots=True)
class Notes:
    """What one seat alone was told, and what it ordered."""

    answers: list[ev.Answered] = field(default_factory=list)
    notices: list[ev.Notice] = field(default_factory=list)
    orders: dict[int, Move] = field(default_factory=dict)  # by night


class Memory:
    """A hosted game reads one seat's events into a new one for each move.

    A simulation keeps one for the whole table, and hands each seat only the record and its own notes.
    """

    def __init__(self, rules: Ruleset, cast: Cast) -> None:
        self.record = PublicRecord(rules, cast)
        self.notes = [Notes() for _ in cast.roles]
        self._number = 0

    def read(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if event.audience == PUBLIC:
                self.record.read(event)
                if isinstance(event, ev.PhaseBegan):
                    self._number = event.number
            elif not isinstance(event.audience, tuple):
                continue
            elif isinstance(event, ev.Answered):
                for seat in event.audience:
                    self.notes[seat].answers.append(event)
            elif isinstance(event, ev.Notice):
                for seat in event.audience:
                    self.notes[seat].notices.append(event)
            elif isinstance(event, ev.Ordered) and event.move.seat in event.audience:
                self.notes[event.move.seat].orders[self._number] = event.move
