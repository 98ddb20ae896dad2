"""What the stages of one night know. Nothing here changes the game, so a night can be worked out twice."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.audience import SECRET
from engine.events import Cause
from engine.moves import Move
from engine.rulesets.forum.forms import read
from engine.rulesets.forum.model import Aim, Args, Effect, Form
from engine.rulesets.forum.table import Table
from engine.scribe import Scribe

EVEN_ODDS = 50


@dataclass(slots=True, eq=False)
class Act:
    """An order, with the player who is to carry it out."""

    move: Move
    form: Form
    args: Args
    source: str  # the role that it is to traces and to `heal_from` (P6)
    stopped: bool = False  # put off, blocked or void: not carried out
    idle: bool = False  # carried out, to no effect

    @property
    def seat(self) -> int:
        return self.move.seat

    @property
    def target(self) -> int:
        """The first player named; for an order that names nobody, its owner."""
        return next((arg for arg in self.args if isinstance(arg, int)), self.move.seat)

    @property
    def clause(self) -> str:
        return "B2" if self.form.role == "mafia" else self.form.role

    def does(self, effect: Effect) -> bool:
        return effect in self.form.ability.effects

    def aimed(self, *aims: Aim) -> list[int]:
        pairs = zip(self.form.ability.params, self.args, strict=False)
        return [arg for param, arg in pairs if param.aim in aims and isinstance(arg, int)]

    @property
    def visits(self) -> list[int]:
        return self.aimed(Aim.VISIT, Aim.ATTACK, Aim.SILENCE)


def act_of(table: Table, move: Move) -> Act:
    reading = read(table, move)
    assert reading, "only legal orders are kept"
    form, args = reading
    return Act(move, form, args, table.role(move.seat).id if form.copied else form.role)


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


@dataclass(slots=True)
class Night:
    scribe: Scribe
    table: Table
    acts: list[Act] = field(default_factory=list)
    drunk: set[int] = field(default_factory=set)
    blocked: set[int] = field(default_factory=set)  # the drunk too
    stoppers: list[Act] = field(default_factory=list)  # the blocks that stopped an order
    shielded: set[int] = field(default_factory=set)
    attacks: list[tuple[Act, int]] = field(default_factory=list)  # carried out, reaching or not (P1)
    perils: list[Peril] = field(default_factory=list)  # saved from or not
    fatal: list[Peril] = field(default_factory=list)  # not saved from
    treated: dict[int, set[int]] = field(default_factory=dict)  # by doctor, for H1
    dying: set[int] = field(default_factory=set)
    called: list[int] = field(default_factory=list)
    shown: set[int] = field(default_factory=set)  # roles that a rule other than G2 shows
    traces: set[tuple[int, str]] = field(default_factory=set)
    story: list[Cause] = field(default_factory=list)

    def doing(self, effect: Effect) -> list[Act]:
        """The orders with this effect that are at work."""
        return [act for act in self.having(effect) if not act.stopped and not act.idle]

    def having(self, effect: Effect) -> list[Act]:
        return [act for act in self.acts if effect in act.form.ability.effects]

    def carried_out(self) -> list[Act]:
        return [act for act in self.acts if not act.stopped]

    def orders_of(self, seat: int) -> list[Act]:
        return [act for act in self.acts if act.move.seat == seat]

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
            self.tell("P3", "shielded", act.seat, seat)
        return seat not in self.shielded

    def coin(self, clause: str, kind: str, seat: int, percent: int = EVEN_ODDS) -> bool:
        return self.scribe.coin(clause, kind, seat, percent)

    def tell(self, clause: str, kind: str, *seats: int, role: str = "", number: int = 0) -> None:
        self.story.append(Cause(SECRET, clause, kind, seats, role, number))
