"""The orders of one night, as its stages see them. Each ruleset has its own stages and their order."""

from collections.abc import Iterable, Sequence

from engine.moves import Move
from engine.rules.abilities import Args
from engine.rules.effects import Aim, Effect
from engine.rules.table import Form
from engine.scribe import Scribe


class Act:
    """An order, with the player who is to carry it out."""

    __slots__ = ("args", "clause", "form", "idle", "move", "seat", "source", "stopped", "target")

    def __init__(self, move: Move, form: Form, args: Args, source: str, clause: str) -> None:
        self.move = move
        self.form = form
        self.args = args
        self.source = source  # the role that it is known by; `mafia` for a whole clan's order
        self.clause = clause
        self.stopped = False  # put off, blocked or void: not carried out
        self.idle = False  # carried out, to no effect
        self.seat = self.target = move.seat  # an order that names nobody is aimed at its owner
        for arg in args:
            if isinstance(arg, int):
                self.target = arg
                break

    def does(self, effect: Effect) -> bool:
        return effect in self.form.ability.effects

    def aimed(self, *aims: Aim) -> list[int]:
        pairs = zip(self.form.ability.params, self.args, strict=False)
        return [arg for param, arg in pairs if param.aim in aims and isinstance(arg, int)]

    @property
    def visits(self) -> list[int]:
        return self.aimed(Aim.VISIT, Aim.ATTACK, Aim.SILENCE)


class BaseNight:
    def __init__(self, scribe: Scribe) -> None:
        self.scribe = scribe
        self.acts: Sequence[Act] = ()
        self._by_effect: dict[Effect, list[Act]] = {}

    def take(self, acts: Iterable[Act]) -> None:
        """Settles tonight's orders. Every question below answers in the order in which they come here."""
        self.acts = tuple(acts)
        for act in self.acts:
            for effect in act.form.ability.effects:
                self._by_effect.setdefault(effect, []).append(act)

    def having(self, effect: Effect) -> Sequence[Act]:
        """The orders with this effect, whatever has become of them."""
        return self._by_effect.get(effect, ())

    def doing(self, effect: Effect) -> list[Act]:
        """The orders with this effect that are at work."""
        acts = self._by_effect.get(effect)
        return [act for act in acts if not act.stopped and not act.idle] if acts else []

    def working_on(self, seat: int, *effects: Effect) -> Act | None:
        """The first order that is at work on a player, by the order of the effects given."""
        for effect in effects:
            for act in self._by_effect.get(effect, ()):
                if act.target == seat and not act.stopped and not act.idle:
                    return act
        return None

    def carried_out(self) -> list[Act]:
        return [act for act in self.acts if not act.stopped]

    def orders_of(self, seat: int) -> list[Act]:
        return [act for act in self.acts if act.seat == seat]
