"""What follows deaths: roles pass on, and the game may end (G8)."""

from collections.abc import Sequence

from engine.audience import PUBLIC
from engine.events import Ended, Notice, RoleChanged
from engine.rules.effects import Trait
from engine.rules.roles import Role
from engine.rules.ruleset import DRAW
from engine.rulesets.forum.knowledge import partners
from engine.rulesets.forum.table import ForumTable
from engine.scribe import Scribe

QUIET_PHASES = 10


def winner(living: Sequence[tuple[Role, str]]) -> str | None:
    """Who has won, given the role and the side of each living player."""
    if not living:
        return DRAW
    if not any(Trait.SHOOTER in role.traits for role, _ in living):
        for role, side in living:
            if Trait.OUTLASTS_SHOOTERS in role.traits:
                return side
    if len(living) == 2:
        for (role, _), (_, other_side) in (living, living[::-1]):
            if Trait.AVENGES in role.traits:
                return other_side
    sides = {side for _, side in living}
    return sides.pop() if len(sides) == 1 else None


def settle(scribe: Scribe, before: ForumTable, bosses: dict[str, int]) -> None:
    """Passes roles on and checks for the end. `bosses` are those from before the deaths."""
    game = scribe.game
    table = ForumTable(game, before.rules)
    for clan, boss in table.bosses.items():
        if boss != bosses[clan]:
            scribe.emit(
                Notice(table.members(clan), "B1", f"new-boss-{clan}" if clan else "new-boss", (boss,))
            )
    for seat in game.living:
        role = table.role(seat)
        if not role.heir_of or table.holder(role.heir_of) is not None:
            continue
        if vacant := next((it for it in game.roles if table.catalogue[it].is_a(role.heir_of)), None):
            scribe.emit(RoleChanged((seat,), role.clause, seat, vacant))
            if linked := tuple(s for s in partners(table, seat, game.roles) if s in game.living):
                scribe.emit(Notice(linked, "G3", "new-partner", (seat,), vacant))
    if side := winner([(table.role(seat), table.side(seat)) for seat in game.living]):
        scribe.emit(Ended(PUBLIC, "G8", side))


def end_stalemate(scribe: Scribe) -> None:
    game = scribe.game
    if not game.winner and game.turn - game.last_death_turn >= QUIET_PHASES:
        scribe.emit(Notice(PUBLIC, "G8", "stalemate", number=QUIET_PHASES))
        scribe.emit(Ended(PUBLIC, "G8", DRAW))
