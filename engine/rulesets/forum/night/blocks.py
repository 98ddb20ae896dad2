"""Steps 2 and 3: the alcoholic, and the blocks."""

from engine.rules.effects import Effect, Trait
from engine.rules.night import Act
from engine.rulesets.forum.abilities import BLOCK
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.table import COP

RING_ORDER = ("blackmailer", "thug", "cop", "girl", "cardsharp", "joker")


def drink(night: ForumNight) -> None:
    for act in sorted(night.doing(Effect.DRINK), key=lambda act: act.form.copied):
        if not act.stopped and not _too_weak(night, act):
            night.cause("N2", "drank", act.seat, act.target)
            night.drunk.add(act.target)
            _stop(night, act, night.orders_of(act.target))


def block(night: ForumNight) -> None:
    pending = [act for act in night.doing(Effect.BLOCK) if not _too_weak(night, act)]
    while pending:
        threatened = {act.target for act in pending}
        settled = [act for act in pending if act.stopped or act.seat not in threatened]
        for act in settled:
            if not act.stopped and not _unlucky(night, act):
                _land(night, act)
        settled = settled or [act for act in pending if _unlucky(night, act)] or [_break_ring(night, pending)]
        pending = [act for act in pending if act not in settled]


def _land(night: ForumNight, act: Act) -> None:
    night.cause("N3", "blocked", act.seat, act.target, role=act.source)
    if act.does(Effect.SHIELD):
        night.shielded.add(act.target)
    orders = [] if act.target in night.drunk else night.orders_of(act.target)
    _stop(night, act, [order for order in orders if not order.does(Effect.DRINK)])


def _stop(night: ForumNight, act: Act, orders: list[Act]) -> None:
    night.blocked.add(act.target)
    for order in orders:
        order.stopped = True
    if any(not order.does(Effect.SAVE) for order in orders):
        night.stoppers.append(act)


def _break_ring(night: ForumNight, rings: list[Act]) -> Act:
    """Only rings are left. A role that the order does not list comes last in it."""

    def place(act: Act) -> int:
        role = night.table.role(act.target)
        return next((place for place, named in enumerate(RING_ORDER) if role.is_a(named)), len(RING_ORDER))

    act = min(rings, key=place)
    act.idle = True
    night.cause("N3", "ring", act.seat, act.target)
    return act


def _too_weak(night: ForumNight, act: Act) -> bool:
    if night.orders_of(act.target):
        role = night.table.role(act.target)
        if act.form.copied and role.id == act.form.role:
            act.idle = True
            night.cause("joker", "weaker-copy", act.seat, act.target)
        elif act.form.copied and act.form.ability.verb == BLOCK.verb and role.is_a(COP):
            act.idle = True
            night.cause("joker", "cop-on-duty", act.seat, act.target)
        elif act.does(Effect.CHEAT) and Trait.UNCHEATABLE in role.traits:
            act.idle = True
            night.cause("cardsharp", "uncheatable", act.seat, act.target, role=role.id)
    return act.idle


def _unlucky(night: ForumNight, act: Act) -> bool:
    if act.does(Effect.CHEAT) and not night.coin("cardsharp", "cheat", act.seat):
        act.idle = True
        night.cause("cardsharp", "cheat-failed", act.seat, act.target)
    return act.idle
