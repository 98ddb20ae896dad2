"""H2's second condition: whether two sides besides the town have a living shooter.

`armed_sides` is the truth, which settles the night. `may_be_enough` is what the town can tell, which settles
a refusal: it looks for any way to hand out the announced cast that fits the roles shown and leaves two.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

from engine.events import Died, PhaseBegan, Revealed
from engine.rules.effects import Trait
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum.casting import employers
from engine.rulesets.forum.table import COURTESAN, MANIAC, ForumTable, clan_side
from engine.state import Cast

ENOUGH_SIDES = 2


def armed_sides(table: ForumTable) -> set[str]:
    return {table.side(seat) for seat in table.at_nightfall if table.has(seat, Trait.SHOOTER)} - {TOWN}


def may_be_enough(table: ForumTable) -> bool:
    """It reads no secret: of the deal it uses only how many there are of each role."""
    if _is_plainly_enough(table):
        return True
    careers = {role.id: _career(table, role) for role in table.cast}
    armed = {dealt: sides for dealt, career in careers.items() if (sides := _armed_for(table, career))}
    if len(set().union(*armed.values())) < ENOUGH_SIDES:
        return False
    fitting, buried = _fitting(table, careers)
    living, cast = table.at_nightfall, Counter(table.game.setup.roles)
    places = {
        dealt: {seat for seat in living if seat not in fitting or dealt in fitting[seat]}
        for dealt in armed
        if dealt not in buried
    }
    graves = [roles for seat, roles in fitting.items() if seat not in living]
    shown_alive = [roles for seat, roles in fitting.items() if seat in living]
    for one, other in combinations_with_replacement([dealt for dealt in places if places[dealt]], 2):
        if len(armed[one] | armed[other]) < ENOUGH_SIDES or len(places[one] | places[other]) < 2:
            continue
        spare = cast.copy()
        spare.subtract((one, other))
        # The two are kept for the living, and only a seat that was shown as one of them can claim it.
        kept = {f"{place} {dealt}": dealt for place, dealt in enumerate((one, other))}
        claims = [roles | {key for key in kept if kept[key] in roles} for roles in shown_alive]
        spare.update(kept.keys())
        if spare[one] >= 0 and _can_hand_out(spare, graves + claims):
            return True
    return False


def _is_plainly_enough(table: ForumTable) -> bool:
    """Two sides have a shooter whom nobody was shown as. It is the usual case, and saves reading the log."""
    revealed = table.game.revealed
    shown = set(revealed.values())
    sides = {
        next(iter(_sides(table, role)))
        for role in table.cast
        if Trait.SHOOTER in role.traits
        and role.id not in shown
        and not (role.heir_of or role.poses_as or role.buried_as or Trait.FOR_HIRE in role.traits)
    }
    return len(sides - {TOWN}) >= ENOUGH_SIDES and len(set(table.at_nightfall).difference(revealed)) >= 2


def _career(table: ForumTable, dealt: Role) -> list[Role]:
    """A role, and all that its holder may become."""
    career = [dealt]
    for role in career:  # it grows
        if role.heir_of:
            career += [it for it in table.cast if it.is_a(role.heir_of) and it not in career]
    return career


def _armed_for(table: ForumTable, career: list[Role]) -> set[str]:
    return {side for role in career if Trait.SHOOTER in role.traits for side in _sides(table, role)} - {TOWN}


def _sides(table: ForumTable, role: Role) -> Iterable[str]:
    """Every side that a holder of this role may be on."""
    setup = table.game.setup
    clans = [clan_side(clan) for clan, _ in setup.clans] or [MAFIA]
    if Trait.FOR_HIRE in role.traits:
        # Only a script can name an employer that the lot could not have drawn.
        hirers = {*employers(table.catalogue, Cast(setup.roles)), setup.detective_side}
        return [clans[0] if side == MAFIA else side for side in hirers]
    if role.side == MAFIA:
        return clans
    return [MANIAC if role.is_a(COURTESAN) and setup.linked else role.side]


def _showings(table: ForumTable) -> Iterator[tuple[int, str, bool]]:
    """Each seat and role that the town was told, and whether G2 may have been the rule that told it."""
    alive = at_the_start = len(table.game.roles)
    for event in table.game.log if table.game.revealed else ():
        if type(event) is Died:
            alive -= 1
            if event.role:
                yield event.seat, event.role, at_the_start > table.options.reveal_above
        elif type(event) is Revealed:
            yield event.seat, event.role, False
        elif type(event) is PhaseBegan and (event.phase, event.number) != ("night", 1):
            at_the_start = alive  # a removal before night 1 belongs to that night


def _fitting(table: ForumTable, careers: dict[str, list[Role]]) -> tuple[dict[int, set[str]], set[str]]:
    """What each shown seat may have been dealt, and the roles that must be dead since an heir was shown."""
    fitting: dict[int, set[str]] = {}
    faces: dict[int, set[str]] = {}
    for seat, face, by_g2 in _showings(table):
        faces.setdefault(seat, set()).add(face)
        fitting[seat] = {
            dealt
            for dealt in fitting.get(seat, careers)
            for role in careers[dealt]
            if face == role.face or (by_g2 and face == role.buried_as)
        }
    buried: set[str] = set()
    for seat, roles in fitting.items():
        if len(roles) == 1:
            first, *later = careers[next(iter(roles))]
            if later and not faces[seat] <= {first.face, first.buried_as}:
                buried.update(role.id for role in later if role.is_a(first.heir_of))
    return fitting, buried


def _can_hand_out(spare: Counter[str], seats: list[set[str]]) -> bool:
    """Whether each seat can have one of the roles that fit it: a matching, by augmenting paths."""
    taken: dict[str, list[set[str]]] = {}

    def give(seat: set[str], tried: set[str]) -> bool:
        for role in seat:
            if role in tried:
                continue
            tried.add(role)
            holders = taken.setdefault(role, [])
            if len(holders) < spare[role]:
                holders.append(seat)
                return True
            for place, holder in enumerate(holders):
                if give(holder, tried):
                    holders[place] = seat
                    return True
        return False

    return all(give(seat, set()) for seat in seats)
