"""The night: `STAGES`, at the foot of this file, lists the rulebook's steps in their order."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine import events as ev
from engine.audience import PUBLIC
from engine.rulesets.nmnl.fate import bury
from engine.rulesets.nmnl.roles import MAFIOSI, ROLES
from engine.rulesets.nmnl.table import POISONED, holders, marked
from engine.scribe import Scribe


class Order(NamedTuple):
    seat: int  # who carries it out
    target: int
    targets: tuple[int, ...]  # the journalist has two


@dataclass(slots=True)
class Night:
    """Orders go by the role that carries them out, so the mafia's is the don's."""

    scribe: Scribe
    given: dict[str, Order] = field(default_factory=dict)
    standing: dict[str, Order] = field(default_factory=dict)  # not void
    working: dict[str, Order] = field(default_factory=dict)  # nor failed, cancelled or reflected so far
    visited: list[int] = field(default_factory=list)  # a seat for each visit
    dead: set[int] = field(default_factory=set)

    def at_work(self, target: int, *roles: str) -> int | None:
        """The holder of the first of these roles that works on a player."""
        for role in roles:
            order = self.working.get(role)
            if order and order.target == target:
                return order.seat
        return None

    def attacks(self, orders: dict[str, Order]) -> list[tuple[str, Order]]:
        return [(role, orders[role]) for role in ("don", "killer") if role in orders]

    def stop(self, *roles: str) -> None:
        for role in roles:
            self.working.pop(role, None)

    def kill(self, clause: str, kind: str, by: int, victim: int, *others: int) -> None:
        self.scribe.cause(clause, kind, by, victim, *others)
        self.dead.add(victim)


def resolve(scribe: Scribe) -> None:
    night = Night(scribe)
    for stage in STAGES:
        stage(night)


def orders(night: Night) -> None:
    """R8: the don's order, even a pass, or else that of the first mafioso who named a target."""
    scribe = night.scribe
    roles, given = scribe.game.roles, scribe.game.orders
    for _, move in sorted(given.items()):
        if not move.args:
            continue
        seat, role, targets = move.seat, roles[move.seat], move.targets
        if role == "mafia":
            (don,) = holders(scribe.game, "don")
            if (don, "") in given or "don" in night.given:
                scribe.cause("R8", "overruled", seat, *targets)
                continue
            scribe.cause("R8", "deputy", seat, *targets, don)
            seat, role = don, "don"
        night.given[role] = Order(seat, targets[0], targets)
        scribe.cause(ROLES[role].clause, f"order-{move.verb}", seat, *targets, role=role)
    night.standing = dict(night.given)


def thief(night: Night) -> None:
    block = night.standing.get("thief")
    if not block:
        return
    role = night.scribe.game.roles[block.target]
    if role not in night.standing:
        night.scribe.cause("2.11", "block-idle", block.seat, block.target)
    elif role == "poisoner":
        night.scribe.cause("3.10", "block-poisoner", block.seat, block.target)
    else:
        del night.standing[role]
        night.scribe.cause("2.11", "blocked", block.seat, block.target, role=role)


def visits(night: Night) -> None:
    night.working = dict(night.standing)
    night.visited = [target for order in night.standing.values() for target in order.targets]
    if (poisoned := marked(night.scribe.game, POISONED)) is not None:
        night.visited.append(poisoned)  # R11


def doctor_meets_casanova(night: Night) -> None:
    heal, seduce = night.standing.get("doctor"), night.standing.get("casanova")
    if not seduce:
        return
    if heal and heal.target == seduce.target:
        alone = night.visited.count(heal.target) == 2
        night.scribe.cause("3.2", "both-fail" if alone else "both-work", heal.seat, seduce.seat, heal.target)
        if alone:
            night.stop("doctor", "casanova")
            return
    night.scribe.cause("2.5", "seduced", seduce.seat, seduce.target)


def clashes(night: Night) -> None:
    """Each is judged on the standing orders, so a cancelled attack still cancels another."""
    cause, roles = night.scribe.cause, night.scribe.game.roles
    mafia, killer, check = map(night.standing.get, ("don", "killer", "commissar"))
    if mafia and killer and mafia.target == killer.target:
        cause("3.1", "same-victim", mafia.seat, killer.seat, mafia.target)
        night.stop("don", "killer")
    if mafia and killer and mafia.target == killer.seat and roles[killer.target] in MAFIOSI:
        cause("3.7", "crossfire", mafia.seat, killer.seat, killer.target)
        night.stop("don", "killer")
    for role, attack in night.attacks(night.standing):
        if (casanova := night.at_work(attack.target, "casanova")) is not None:
            cause("3.11", "client-safe", casanova, attack.target, attack.seat)
            night.stop(role)
    if mafia and check and mafia.target == check.target:
        cause("3.12", "commissar-met", check.seat, mafia.seat, mafia.target)
        night.stop("don", "commissar")


def bodyguard(night: Night) -> None:
    for role, attack in night.attacks(night.working):
        guard = night.at_work(attack.target, "bodyguard")
        if guard is None:
            continue
        night.stop(role)
        clause, victim = "2.10", attack.seat
        if role == "don":
            ordinary = holders(night.scribe.game, "mafia")
            if others := [seat for seat in ordinary if seat != attack.target]:
                clause, victim = "3.5", night.scribe.lot("3.5", "reflected", others)[0]
            else:
                clause = "R12" if ordinary else "3.4"
        night.kill(clause, "reflected", guard, victim, attack.target)


def doctor(night: Night) -> None:
    for role, attack in night.attacks(night.working):
        if (saver := night.at_work(attack.target, "doctor")) is not None:
            night.scribe.cause("2.4", "healed", saver, attack.target, attack.seat)
        else:
            night.kill(ROLES[role].clause, f"killed-by-{ROLES[role].side}", attack.seat, attack.target)


def jealous(night: Night) -> None:
    hunt, seduce = night.working.get("jealous"), night.working.get("casanova")
    if not hunt:
        return
    if seduce and hunt.target in (seduce.seat, seduce.target):
        victims = [(seduce.seat, "jealous-casanova"), (seduce.target, "jealous-client")]
    elif night.scribe.game.roles[hunt.target] == "casanova":
        victims = [(hunt.target, "jealous-casanova")]
    else:
        night.scribe.cause("2.7", "jealous-missed", hunt.seat, hunt.target)
        return
    for victim, kind in victims:
        if victim == hunt.seat:
            night.scribe.cause("3.8", "jealous-spared", hunt.seat)
            continue
        night.kill("2.7", kind, hunt.seat, victim)
        for clause, role in (("3.3", "doctor"), ("R13", "bodyguard")):
            if (helper := night.at_work(victim, role)) is not None:
                night.scribe.cause(clause, "no-help", helper, victim, role=role)


def poison_that_is_due(night: Night) -> None:
    scribe = night.scribe
    victim = marked(scribe.game, POISONED)
    if victim is None:
        return
    (poisoner,) = scribe.game.marks[POISONED, victim]
    scribe.mark("2.9", POISONED, victim, None)
    if (saver := night.at_work(victim, "doctor", "casanova", "bodyguard")) is not None:
        scribe.cause("R14", "poison-cured", saver, victim, role=scribe.game.roles[saver])
    else:
        night.kill("2.9", "poison-killed", int(poisoner), victim)


def tonights_poison(night: Night) -> None:
    scribe, poison = night.scribe, night.working.get("poisoner")
    if not poison:
        return
    if (saver := night.at_work(poison.target, "doctor", "casanova")) is not None:
        scribe.cause("3.10", "poison-cancelled", saver, poison.target, role=scribe.game.roles[saver])
    elif (guard := night.at_work(poison.target, "bodyguard")) is not None:
        night.kill("3.6", "poison-taken", poison.seat, guard, poison.target)
    elif poison.target not in night.dead:
        scribe.cause("2.9", "poisoned", poison.seat, poison.target)
        scribe.mark("2.9", POISONED, poison.target, (poison.seat,))


def answers(night: Night) -> None:
    """A missing answer carries the role's own clause, since any other would say why it is missing."""
    scribe = night.scribe
    for role, verb in (("commissar", "check"), ("journalist", "compare")):
        order = night.given.get(role)
        if not order:
            continue
        seen = ["mafia" if (held := scribe.game.roles[seat]) in MAFIOSI else held for seat in order.targets]
        if role not in night.working:
            answer = None
            clause, kind = ("3.12", "no-answer-met") if role in night.standing else ("2.11", "no-answer-void")
            scribe.cause(clause, kind, order.seat)
        elif verb == "check":
            answer = "mafia" if seen == ["mafia"] else "not_mafia"
        else:
            answer = "same" if seen[0] == seen[1] else "different"  # R10
        scribe.emit(ev.Answered((order.seat,), ROLES[role].clause, order.seat, verb, order.targets, answer))


def report(night: Night) -> None:
    bury(night.scribe, "R4", night.dead)
    seduce = night.working.get("casanova")
    if seduce and seduce.target not in night.dead:
        night.scribe.emit(ev.Silenced(PUBLIC, "2.5", (seduce.target,)))


STAGES = (
    orders,
    thief,
    visits,
    doctor_meets_casanova,
    clashes,
    bodyguard,
    doctor,
    jealous,
    poison_that_is_due,
    tonights_poison,
    answers,
    report,
)
