"""What the stages of one night know. Nothing here changes the game, so a night can be worked out twice."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.audience import SECRET
from engine.events import Cause
from engine.moves import Move
from engine.rules.effects import Effect
from engine.rules.night import Act, BaseNight
from engine.rules.ruleset import MAFIA
from engine.rulesets.forum.forms import read
from engine.rulesets.forum.table import ForumTable
from engine.scribe import Scribe

EVEN_ODDS = 50


def act_of(table: ForumTable, move: Move) -> Act:
    reading = read(table, move)
    assert reading, "only legal orders are kept"
    form, args = reading
    source = table.role(move.seat).id if form.copied else form.role
    return Act(move, form, args, source, "B2" if form.role == MAFIA else form.role)


class Peril(NamedTuple):
    """One reason for a player to die tonight."""

    kind: Literal["attack", "blow", "infection", "revenge", "touch"]
    victim: int
    by: int
    source: str = ""  # for `heal_from`, which stops nothing without one
    act: Act | None = None

    @property
    def bloody(self) -> bool:
        return self.kind == "attack" and self.act is not None and self.act.does(Effect.BLOODY)


class ForumNight(BaseNight):
    def __init__(self, scribe: Scribe, table: ForumTable) -> None:
        super().__init__(scribe)
        self.table = table
        self.drunk: set[int] = set()
        self.blocked: set[int] = set()  # the drunk too
        self.stoppers: list[Act] = []  # the blocks that stopped an order
        self.shielded: set[int] = set()
        self.attacks: list[tuple[Act, int]] = []  # carried out, reaching or not (P1)
        self.perils: list[Peril] = []  # saved from or not
        self.fatal: list[Peril] = []  # not saved from
        self.treated: dict[int, set[int]] = {}  # by doctor, for H1
        self.dying: set[int] = set()
        self.called: list[int] = []
        self.shown: set[int] = set()  # roles that a rule other than G2 shows
        self.traces: set[tuple[int, str]] = set()
        self.story: list[Cause] = []
        self.wounded: list[int] = []  # a seat for each attack that cost it one of its `night_lives`

    def attackers(self, victim: int) -> list[int]:
        return sorted({act.seat for act, target in self.attacks if target == victim})

    def kills(self, effect: Effect) -> Iterable[Act]:
        """The attacks with this effect of which "T dies" is true (P2)."""
        for peril in self.fatal:
            if peril.kind == "attack" and peril.act and peril.act.does(effect) and peril.victim in self.dying:
                yield peril.act

    def reaches(self, act: Act, seat: int) -> bool:
        """Whether an effect that a cop's shield stops gets to this player (P3)."""
        if seat in self.shielded:
            self.cause("P3", "shielded", act.seat, seat)
        return seat not in self.shielded

    def coin(self, clause: str, kind: str, seat: int, percent: int = EVEN_ODDS) -> bool:
        return self.scribe.coin(clause, kind, seat, percent)

    def cause(self, clause: str, kind: str, *seats: int, role: str = "", number: int = 0) -> None:
        """Keeps a link of the story until the report writes them all."""
        self.story.append(Cause(SECRET, clause, kind, seats, role, number))
