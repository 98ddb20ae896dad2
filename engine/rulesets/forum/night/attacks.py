"""Steps 4 to 7: the first shot, attacks, deaths and the reanimator."""

from engine.rules.effects import Aim, Effect, Trait
from engine.rules.night import Act
from engine.rulesets.forum.night.healing import beyond_help, healer, tend
from engine.rulesets.forum.night.state import ForumNight, Peril
from engine.rulesets.forum.table import Memo


def _ordered_attacks(night: ForumNight) -> list[tuple[Act, int]]:
    return [
        (act, victim)
        for act in night.carried_out()
        if not act.does(Effect.HIRE) or night.table.has(act.target, Trait.SHOOTER)
        for victim in act.aimed(Aim.ATTACK)
    ]


def first_shot(night: ForumNight) -> None:
    attacks = {(act.seat, victim) for act, victim in _ordered_attacks(night)}
    for sniper, victim in attacks:
        if night.table.has(sniper, Trait.FIRST_SHOT) and {a for a, v in attacks if v == sniper} == {victim}:
            night.cause("N4", "first-shot", sniper, victim)
            for act in night.orders_of(victim):
                act.stopped = True


def attack(night: ForumNight) -> None:
    tend(night)
    for act, victim in _ordered_attacks(night):
        _attack(night, act, victim)


def _attack(night: ForumNight, act: Act, victim: int) -> None:
    if victim not in night.table.game.living:
        night.cause("alcoholic", "already-dead", act.seat, victim)
        return
    night.attacks.append((act, victim))
    bloody = act.does(Effect.BLOODY)
    night.cause("N5", "butchered" if bloody else "attacked", act.seat, victim, role=act.source)
    if bloody or night.reaches(act, victim):
        _imperil(night, Peril("attack", victim, act.seat, act.source, act))
    for worker in night.doing(Effect.HANDS_ON) if bloody else ():
        if worker.target == victim:
            night.cause("N5", "blow", act.seat, worker.seat, victim)
            if night.reaches(act, worker.seat):
                _imperil(night, Peril("blow", worker.seat, act.seat))


def _imperil(night: ForumNight, peril: Peril) -> None:
    night.perils.append(peril)
    doctor = healer(night, peril.victim, peril.source)
    if night.table.has(peril.victim, Trait.IMMORTAL) and not peril.bloody and peril.kind != "revenge":
        night.cause("highlander", "immortal", peril.by, peril.victim)
    elif doctor is not None:
        night.cause("N6", "healed", doctor, peril.victim)
    elif peril.kind == "attack" and _has_a_life_to_spare(night, peril.victim):
        night.wounded.append(peril.victim)
        night.cause(night.table.role(peril.victim).clause, "survived", peril.by, peril.victim)
    else:
        night.fatal.append(peril)


def _has_a_life_to_spare(night: ForumNight, seat: int) -> bool:
    return night.table.role(seat).night_lives > night.table.wounds(seat) + night.wounded.count(seat)


def deaths(night: ForumNight) -> None:
    _infections_due(night)
    _touch_the_fragile(night)
    while _bomb(night) or _revenge(night):
        pass
    night.dying = {peril.victim for peril in night.fatal}
    _guard(night)


def _infections_due(night: ForumNight) -> None:
    for seat in night.table.game.living:
        for carrier in night.table.recall(Memo.INFECTED, seat, ago=1) or ():
            assert isinstance(carrier, int)
            night.cause("courtesan", "infection-due", carrier, seat)
            if seat in night.shielded:
                night.cause("courtesan", "shielded", carrier, seat)
            else:
                _imperil(night, Peril("infection", seat, carrier, night.table.role(carrier).id))


def _touch_the_fragile(night: ForumNight) -> None:
    table = night.table
    for act in night.carried_out():
        for seat in act.visits:
            if table.has(seat, Trait.FRAGILE) and seat in table.game.living and not act.does(Effect.SAVE):
                night.cause("dandelion", "touched", act.seat, seat)
                night.fatal.append(Peril("touch", seat, act.seat))


def _bomb(night: ForumNight) -> bool:
    """Sets off one mark, if there is one to set off."""
    for act in night.doing(Effect.BOMB):
        reached = any(peril.victim == act.seat and peril.kind == "attack" for peril in night.perils)
        infected = any(peril.victim == act.seat and peril.kind == "infection" for peril in night.fatal)
        if reached or (infected and night.coin("courtesan", "bomb", act.seat)):
            act.idle = True  # spent
            night.cause("bomber", "exploded", act.seat, act.target)
            _attack(night, act, act.target)
            return True
    return False


def _revenge(night: ForumNight) -> bool:
    """Takes the revenge that is still owed, if any is."""
    known = len(night.perils)
    killed = {peril.victim for peril in night.fatal if peril.kind == "attack"}
    for avenger in sorted(seat for seat in killed if night.table.has(seat, Trait.AVENGES)):
        if avenger in night.blocked and not any(p.bloody and p.victim == avenger for p in night.perils):
            continue
        for attacker in night.attackers(avenger):
            if (peril := Peril("revenge", attacker, avenger)) not in night.perils:
                night.cause("avenger", "revenge", avenger, attacker)
                _imperil(night, peril)
    return len(night.perils) > known


def _can_be_guarded(night: ForumNight, act: Act, seat: int) -> bool:
    """Nothing saves the dandelion, and a cop's shield stops a guard who has to visit (P3)."""
    return not act.args or (not night.table.has(seat, Trait.FRAGILE) and night.reaches(act, seat))


def _guard(night: ForumNight) -> None:
    for act in night.doing(Effect.GUARD):
        ward = act.target if act.args else night.table.found_maniac(act.seat)
        if ward is not None and ward in night.dying and _can_be_guarded(night, act, ward):
            night.dying.remove(ward)
            night.cause(act.clause, "guarded", act.seat, ward)
            if (doctor := healer(night, act.seat, "")) is None:
                night.dying.add(act.seat)
            else:
                night.cause("N6", "healed", doctor, act.seat)


def call(night: ForumNight) -> None:
    table = night.table
    copies = {act.seat for act in night.having(Effect.SAVE)}
    able = [seat for seat in table.game.living if seat in copies or table.role(seat).can(Effect.SAVE)]
    night.called = [seat for seat in able if seat not in night.blocked]


def reanimate(night: ForumNight) -> None:
    dying = set(night.dying)
    for act in night.doing(Effect.SAVE):
        if not act.args or act.target not in dying:
            act.stopped = True  # it counts as no order (P4)
        elif beyond_help(night, act.target):
            night.cause("P11", "beyond-help", act.seat, act.target)
        elif night.reaches(act, act.target):
            night.dying.discard(act.target)
            night.cause("N7", "reanimated", act.seat, act.target)
