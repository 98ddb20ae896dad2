"""The night: `STAGES`, at the foot of this file, lists the rulebook's steps in their order.

An order that is void is `stopped`. One that fails, is cancelled or is reflected is `idle`, and still a visit.
"""

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import PASS, Move
from engine.rules.effects import Effect, Trait
from engine.rules.night import Act, BaseNight
from engine.rules.ruleset import MAFIA
from engine.rules.table import WOUNDS, Attempt, Form
from engine.rulesets.nmnl.fate import bury
from engine.rulesets.nmnl.roles import DOCTOR, DON, KILLER
from engine.rulesets.nmnl.table import HUSHED, POISONED, NmnlTable, form_of
from engine.scribe import Scribe

# Python 3.11 is slow to look a member up on its enum, and simulations play millions of nights.
BLOCK, CHECK, COMPARE, FIND = Effect.BLOCK, Effect.CHECK, Effect.COMPARE, Effect.FIND
GUARD, HEAL, HUNT, KILL = Effect.GUARD, Effect.HEAL, Effect.HUNT, Effect.KILL
POISON, SEDUCE, SILENCE = Effect.POISON, Effect.SEDUCE, Effect.SILENCE


class NmnlNight(BaseNight):
    def __init__(self, scribe: Scribe, table: NmnlTable) -> None:
        super().__init__(scribe)
        self.table = table
        self.cause = scribe.cause
        self.poisoned = [seat for mark, seat in table.game.marks if mark == POISONED]  # due tonight
        self.dead: set[int] = set()

    def standing(self, effect: Effect) -> list[Act]:
        """The orders with this effect that are not void."""
        acts = self.having(effect)
        return [act for act in acts if not act.stopped] if acts else []

    def visits_to(self, seat: int) -> int:
        """Every standing order is a visit to each player it names, and so is a poison that is due (R11)."""
        return len([act for act in self.carried_out() if seat in act.args]) + (seat in self.poisoned)

    def kill(self, clause: str, kind: str, by: int, victim: int, *others: int) -> None:
        self.cause(clause, kind, by, victim, *others)
        self.dead.add(victim)


def resolve(scribe: Scribe, table: NmnlTable) -> None:
    night = NmnlNight(scribe, table)
    for stage in STAGES:
        stage(night)


def orders(night: NmnlNight) -> None:
    """R8: the mafia's kill is the don's order, even a pass, or else that of the first who named a target."""
    table, given = night.table, night.table.game.orders
    mafias: list[Act] = []
    others: list[Act] = []
    unanimous = table.rules.format.kill_is_unanimous
    is_split = unanimous and _is_split(night)
    for key in sorted(given):
        move = given[key]
        seat, verb, targets = move.seat, move.verb, move.targets
        if verb == PASS:
            continue
        role = table.role(seat)
        form = form_of(role, verb)
        acts, source = others, role.id
        if role.side == MAFIA and KILL in form.ability.effects:
            acts, source, don = mafias, MAFIA, table.don()
            assert don is not None, "the mafia always has a don"
            if is_split or (unanimous and mafias):
                continue
            if unanimous:
                role = table.role(don)
                move, form = Move(don, verb, targets), Form(form.head, form.ability, role.id)
            elif don != seat:
                role = table.role(don)
                if mafias or ((don, "") in given and role.can(KILL)):
                    night.cause("R8", "overruled", seat, *targets)
                    continue
                night.cause("R8", "deputy", seat, *targets, don)
                move, form = Move(don, verb, targets), Form(form.head, form.ability, role.id)
        acts.append(act := Act(move, form, targets, source, role.clause))
        night.cause(act.clause, f"order-{verb}", act.seat, *targets, role=role.id)
    night.take(mafias + others)


def _is_split(night: NmnlNight) -> bool:
    """Whether a victim is named, but not by every mafioso who could name one tonight."""
    table, given = night.table, night.table.game.orders
    named: dict[int, int | None] = {}
    for seat in table.mafiosi():
        ability, order = table.ability(seat, "kill"), given.get((seat, ""))
        if ability and not Attempt(table, seat, form_of(table.role(seat), "kill")).refusal(()):
            named[seat] = order.targets[0] if order and order.verb == "kill" else None
    if len(set(named.values())) < 2:
        return False
    for seat, victim in named.items():
        if victim is not None:
            night.cause("R8", "mafia-split", seat, victim)
    return True


def blocks(night: NmnlNight) -> None:
    """2.11. A block works unless one that works stops it first. In a ring of blocks, all of them work."""
    pending = night.doing(BLOCK)
    while pending:
        threatened = {block.target for block in pending}
        settled = [block for block in pending if block.seat not in threatened] or pending
        for block in settled:
            _block(night, block)
        pending = [block for block in pending if block not in settled and not block.stopped]


def _block(night: NmnlNight, block: Act) -> None:
    given = night.orders_of(block.target)
    void = [act for act in given if not act.does(POISON)]
    for act in void:
        act.stopped = True
    if void:
        night.cause(block.clause, "blocked", block.seat, block.target, role=void[0].form.role)
    elif given:
        night.cause("3.10", "block-poisoner", block.seat, block.target)
    else:
        night.cause(block.clause, "block-idle", block.seat, block.target)


def doctor_meets_casanova(night: NmnlNight) -> None:
    for seduce in night.standing(SEDUCE):
        for heal in night.standing(HEAL):
            if heal.target == seduce.target and night.table.role(heal.seat).is_a(DOCTOR):
                alone = night.visits_to(heal.target) == 2
                night.cause("3.2", "both-fail" if alone else "both-work", heal.seat, seduce.seat, heal.target)
                heal.idle = seduce.idle = alone
        if not seduce.idle:
            night.cause(seduce.clause, "seduced", seduce.seat, seduce.target)


def clashes(night: NmnlNight) -> None:
    """Each is judged on the standing orders, so a cancelled attack still cancels another."""
    table, attacks = night.table, night.standing(KILL)
    mafia = attacks[0] if attacks and attacks[0].source == MAFIA else None
    for killer in attacks[1:]:
        if mafia and table.role(killer.seat).is_a(KILLER):
            _mafia_meets_killer(night, mafia, killer)
    for attack in attacks:
        if seduce := night.working_on(attack.target, SEDUCE):
            night.cause("3.11", "client-safe", seduce.seat, attack.target, attack.seat)
            attack.idle = True
    for check in night.having(CHECK):
        if not mafia or mafia.target != check.target or check.stopped:
            continue
        if table.has(check.seat, Trait.MEETS_MAFIA):
            night.cause("3.12", "commissar-met", check.seat, mafia.seat, mafia.target)
            mafia.idle = check.idle = True


def _mafia_meets_killer(night: NmnlNight, mafia: Act, killer: Act) -> None:
    if mafia.target == killer.target:
        night.cause("3.1", "same-victim", mafia.seat, killer.seat, mafia.target)
        mafia.idle = killer.idle = True
    if mafia.target == killer.seat and night.table.role(killer.target).side == MAFIA:
        night.cause("3.7", "crossfire", mafia.seat, killer.seat, killer.target)
        mafia.idle = killer.idle = True


def guards(night: NmnlNight) -> None:
    for attack in night.doing(KILL):
        guard = night.working_on(attack.target, GUARD)
        if not guard:
            continue
        attack.idle = True
        clause, victim = guard.clause, attack.seat
        if attack.source == MAFIA:
            ordinary = [seat for seat in night.table.mafiosi() if seat != attack.seat]
            if others := [seat for seat in ordinary if seat != attack.target]:
                clause, victim = "3.5", night.scribe.lot("3.5", "reflected", others)[0]
            else:
                clause = "R12" if ordinary else "3.4"
        night.kill(clause, "reflected", guard.seat, victim, attack.target)


def attacks(night: NmnlNight) -> None:
    table = night.table
    for attack in night.doing(KILL):
        victim, role = attack.target, table.role(attack.target)
        if heal := night.working_on(victim, HEAL):
            night.cause(heal.clause, "healed", heal.seat, victim, attack.seat)
        elif role.night_lives and (wounds := table.wounds(victim)) < role.night_lives:
            night.cause(role.clause, "survived", attack.seat, victim)
            night.scribe.mark(role.clause, WOUNDS, victim, (wounds + 1,))
        else:
            kind = "killed-by-mafia" if attack.source == MAFIA else "killed-by-killer"
            night.kill(attack.clause, kind, attack.seat, victim)


def jealous(night: NmnlNight) -> None:
    for hunt in night.doing(HUNT):
        victims = {}
        if night.table.role(hunt.target).can(SEDUCE):
            victims[hunt.target] = "jealous-casanova"
        for seduce in night.doing(SEDUCE):
            if hunt.target in (seduce.seat, seduce.target):
                victims |= {seduce.seat: "jealous-casanova", seduce.target: "jealous-client"}
        if not victims:
            night.cause(hunt.clause, "jealous-missed", hunt.seat, hunt.target)
        for victim, kind in victims.items():
            _take_revenge(night, hunt, victim, kind)


def _take_revenge(night: NmnlNight, hunt: Act, victim: int, kind: str) -> None:
    if victim == hunt.seat:
        night.cause("3.8", "jealous-spared", hunt.seat)
        return
    night.kill(hunt.clause, kind, hunt.seat, victim)
    for clause, effect in (("3.3", HEAL), ("R13", GUARD)):
        if helper := night.working_on(victim, effect):
            night.cause(clause, "no-help", helper.seat, victim, role=helper.source)


def poison_that_is_due(night: NmnlNight) -> None:
    for victim in night.poisoned:
        (poisoner,) = night.table.game.marks[POISONED, victim]
        night.scribe.mark("2.9", POISONED, victim, None)
        if saver := night.working_on(victim, HEAL, SEDUCE, GUARD):
            night.cause("R14", "poison-cured", saver.seat, victim, role=saver.source)
        else:
            night.kill("2.9", "poison-killed", int(poisoner), victim)


def tonights_poison(night: NmnlNight) -> None:
    for poison in night.doing(POISON):
        victim = poison.target
        if saver := night.working_on(victim, HEAL, SEDUCE):
            night.cause("3.10", "poison-cancelled", saver.seat, victim, role=saver.source)
        elif guard := night.working_on(victim, GUARD):
            night.kill("3.6", "poison-taken", poison.seat, guard.seat, victim)
        elif victim not in night.dead:
            night.cause("2.9", "poisoned", poison.seat, victim)
            night.scribe.mark("2.9", POISONED, victim, (poison.seat,))


def _check(table: NmnlTable, act: Act) -> str:
    role = table.role(act.target)
    return role.checked_as or ("mafia" if role.side == MAFIA else "not_mafia")


def _compare(table: NmnlTable, act: Act) -> str:
    """R10: the don and an ordinary mafioso hold the same role."""
    roles = map(table.role, act.move.targets)
    seen = {MAFIA if role.is_a(DON) or role.is_a(MAFIA) else role.id for role in roles}
    return "same" if len(seen) == 1 else "different"


def _find(table: NmnlTable, act: Act) -> str:
    return "yes" if table.role(act.target).is_a(act.form.ability.seeks) else "no"


_QUESTIONS = ((CHECK, _check), (COMPARE, _compare), (FIND, _find))


def answers(night: NmnlNight) -> None:
    """A missing answer carries the role's own clause, since any other would say why it is missing."""
    for effect, ask in _QUESTIONS:
        for act in night.having(effect):
            answer = None
            if act.stopped:
                night.cause("2.11", "no-answer-void", act.seat)
            elif act.idle:
                night.cause("3.12", "no-answer-met", act.seat)
            else:
                answer = ask(night.table, act)
            seat, move = act.seat, act.move
            night.scribe.emit(ev.Answered((seat,), act.clause, seat, move.verb, move.targets, answer))


def report(night: NmnlNight) -> None:
    scribe = night.scribe
    seduced = [act.target for act in night.doing(SEDUCE)]
    voteless = set(seduced)
    for act in night.doing(SILENCE):
        voteless.add(act.target)
        if act.target not in seduced:
            scribe.mark(act.clause, HUSHED, act.target, (scribe.game.number,))
    bury(scribe, night.table, "R4", night.dead)
    if voteless := voteless - night.dead:
        scribe.emit(ev.Silenced(PUBLIC, "2.5", tuple(sorted(voteless))))


STAGES = (
    orders,
    blocks,
    doctor_meets_casanova,
    clashes,
    guards,
    attacks,
    jealous,
    poison_that_is_due,
    tonights_poison,
    answers,
    report,
)
