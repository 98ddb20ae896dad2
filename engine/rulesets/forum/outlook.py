"""G8: whether a game is plainly decided or stuck, so that the moderator may call it."""

from engine.rules.effects import Effect, Trait
from engine.rules.roles import Role
from engine.rules.ruleset import DRAW, TOWN, Outlook
from engine.rulesets.forum.knowledge import lines
from engine.rulesets.forum.table import ForumTable, Memo

STUCK_PHASES = 6
_DEADLY = (Effect.KILL, Effect.BOMB, Effect.NOOSE, Effect.HIRE, Effect.INFECT)
_SURPRISING = frozenset({Trait.SHOOTER, Trait.AVENGES, Trait.CHARMING, Trait.OUTLASTS_SHOOTERS})


def outlook(table: ForumTable) -> Outlook | None:
    game = table.game
    sides = tuple(dict.fromkeys(map(table.side, game.living)))
    for side in sides:
        if side != TOWN and _cannot_be_stopped(table, side):
            return Outlook("decided", (side,))
    if len(game.living) == 2:
        return Outlook("duel", (DRAW, *sides))
    return Outlook("stuck", (DRAW,)) if game.turn - game.last_death_turn > STUCK_PHASES else None


def _cannot_be_stopped(table: ForumTable, side: str) -> bool:
    """It has a shooter whom the others can neither kill nor outvote."""
    game = table.game
    rivals = [table.role(seat) for seat in game.living if table.side(seat) != side]
    shooter = next(
        (it for it in game.living if table.side(it) == side and table.has(it, Trait.SHOOTER)), None
    )
    if shooter is None or not all(map(_is_harmless, rivals)):
        return False
    allies = {shooter}.union(*lines(table, shooter).values())  # only those who know each other vote as one
    if any(table.recall(Memo.INFECTED, it, ago) is not None for it in allies for ago in (0, 1)):
        return False
    votes = [it for it in allies if it not in game.silenced and table.recall(Memo.WEIGHTLESS, it) is None]
    return len(votes) >= sum(role.red + bool(role.abilities) for role in rivals)  # a move may take a vote


def _is_harmless(role: Role) -> bool:
    return not (role.heir_of or _SURPRISING.intersection(role.traits) or any(map(role.can, _DEADLY)))
