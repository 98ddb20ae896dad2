"""Steps 4 to 7: the first shot, attacks, deaths and the reanimator."""

from engine.rulesets.forum.model import Aim, Effect, Trait
from engine.rulesets.forum.night.healing import beyond_help, healer, tend
from engine.rulesets.forum.night.ledger import Act, Night, Peril
from engine.rulesets.forum.table import Memo


def _ordered_attacks(night: Night) -> list[tuple[Act, int]]:
    return [
        (act, victim)
        for act in night.carried_out()
        if not act.does(Effect.HIRE) or night.table.has(act.target, Trait.SHOOTER)
        for victim in act.aimed(Aim.ATTACK)
    ]


def first_shot(night: Night) -> None:
    attacks = {(act.seat, victim) for act, victim in _ordered_attacks(night)}
    for sniper, victim in attacks:
        if night.table.has(sniper, Trait.FIRST_SHOT) and {a for a, v in attacks if v == sniper} == {victim}:
            night.tell("N4", "first-shot", sniper, victim)
            for act in night.orders_of(victim):
                act.stopped = True


def attack(night: Night) -> None:
    tend(night)
    for act, victim in _ordered_attacks(night):
        _attack(night, act, victim)


def _attack(night: Night, act: Act, victim: int) -> None:
    if victim not in night.table.game.living:
        night.tell("alcoholic", "already-dead", act.seat, victim)
        return
    night.attacks.append((act, victim))
    bloody = act.does(Effect.BLOODY)
    night.tell("N5", "butchered" if bloody else "attacked", act.seat, victim, role=act.source)
    if bloody or night.reaches(act, victim):
        _imperil(night, Peril("attack", victim, act.seat, act.source, act))
    for worker in night.doing(Effect.HANDS_ON) if bloody else ():
        if worker.target == victim:
            night.tell("N5", "blow", act.seat, worker.seat, victim)
            if night.reaches(act, worker.seat):
                _imperil(night, Peril("blow", worker.seat, act.seat))


def _imperil(night: Night, peril: Peril) -> None:
    night.perils.append(peril)
    doctor = healer(night, peril.victim, peril.source)
    if night.table.has(peril.victim, Trait.IMMORTAL) and not peril.bloody and peril.kind != "revenge":
        night.tell("highlander", "immortal", peril.by, peril.victim)
    elif doctor is not None:
        night.tell("N6", "healed", doctor, peril.victim)
    else:
        night.fatal.append(peril)


def deaths(night: Night) -> None:
    _infections_due(night)
    _touch_the_fragile(night)
    while _bomb(night) or _revenge(night):
        pass
    night.dying = {peril.victim for peril in night.fatal}
    _guard(night)


def _infections_due(night: Night) -> None:
    for seat in night.table.game.living:
        for carrier in night.table.recall(Memo.INFECTED, seat, ago=1) or ():
            assert isinstance(carrier, int)
            night.tell("courtesan", "infection-due", carrier, seat)
            if seat in night.shielded:
                night.tell("courtesan", "shielded", carrier, seat)
            else:
                _imperil(night, Peril("infection", seat, carrier, night.table.role(carrier).id))


def _touch_the_fragile(night: Night) -> None:
    table = night.table
    for act in night.carried_out():
        for seat in act.visits:
            if table.has(seat, Trait.FRAGILE) and seat in table.game.living and not act.does(Effect.SAVE):
                night.tell("dandelion", "touched", act.seat, seat)
                night.fatal.append(Peril("touch", seat, act.seat))


def _bomb(night: Night) -> bool:
    """Sets off one mark, if there is one to set off."""
    for act in night.doing(Effect.BOMB):
        reached = any(peril.victim == act.seat and peril.kind == "attack" for peril in night.perils)
        infected = any(peril.victim == act.seat and peril.kind == "infection" for peril in night.fatal)
        if reached or (infected and night.coin("courtesan", "bomb", act.seat)):
            act.idle = True  # spent
            night.tell("bomber", "exploded", act.seat, act.target)
            _attack(night, act, act.target)
            return True
    return False


def _revenge(night: Night) -> bool:
    """Takes the revenge that is still owed, if any is."""
    known = len(night.perils)
    killed = {peril.victim for peril in night.fatal if peril.kind == "attack"}
    for avenger in sorted(seat for seat in killed if night.table.has(seat, Trait.AVENGES)):
        if avenger in night.blocked and not any(p.bloody and p.victim == avenger for p in night.perils):
            continue
        for attacker in night.attackers(avenger):
            if (peril := Peril("revenge", attacker, avenger)) not in night.perils:
                night.tell("avenger", "revenge", avenger, attacker)
                _imperil(night, peril)
    return len(night.perils) > known


def _guard(night: Night) -> None:
    for act in night.doing(Effect.GUARD):
        maniac = night.table.found_maniac(act.seat)
        if maniac is not None and maniac in night.dying:
            night.dying.remove(maniac)
            night.tell("fan", "guarded", act.seat, maniac)
            if (doctor := healer(night, act.seat, "")) is None:
                night.dying.add(act.seat)
            else:
                night.tell("N6", "healed", doctor, act.seat)


def call(night: Night) -> None:
    table = night.table
    copies = {act.seat for act in night.having(Effect.SAVE)}
    able = [seat for seat in table.game.living if seat in copies or table.role(seat).can(Effect.SAVE)]
    night.called = [seat for seat in able if seat not in night.blocked]


def reanimate(night: Night) -> None:
    dying = set(night.dying)
    for act in night.doing(Effect.SAVE):
        if not act.args or act.target not in dying:
            act.stopped = True  # it counts as no order (P4)
        elif beyond_help(night, act.target):
            night.tell("P11", "beyond-help", act.seat, act.target)
        elif night.reaches(act, act.target):
            night.dying.discard(act.target)
            night.tell("N7", "reanimated", act.seat, act.target)
