"""The chat of the dead and the spectators. Who may be in it follows from public facts alone."""

from typing import Literal

from engine.audience import SECRET
from engine.events import Revived
from engine.flow.draft import Draft
from engine.flow.events import GraveyardVisited
from engine.flow.names import visible
from engine.flow.state import Evening, Onlooker
from engine.moves import Refused
from engine.rules.effects import Effect
from engine.rules.ruleset import Ruleset
from engine.state import Game

LINE = "graveyard"
MOST_SPECTATORS_INSIDE = 25
MOST_SPECTATORS = 200  # who enter or guess in one game
MOST_CHANGES = 100  # of one person's mind, since each is stored

Standing = Literal["living", "parting", "revivable", "out"]
"""`parting` is dead with a move still to make. `out` is out for good, or a spectator."""


def standing(evening: Evening, user: int) -> Standing:
    game, seat = evening.game, evening.seat_of(user)
    if seat is None:
        return "out"
    if game is None or seat in game.living:
        return "living"
    if evening.rules.parting(game) == seat:
        return "parting"
    return "revivable" if _may_be_revived(evening.rules, game, seat) else "out"


def _may_be_revived(rules: Ruleset, game: Game, seat: int) -> bool:
    """For all that the table knows. A save comes before the death is announced, and so does not count."""
    shown = game.revealed.get(seat)
    if seat in game.removed or (shown and not rules.roles[shown].revivable):
        return False
    healers = {role for role in game.setup.roles if rules.roles[role].can(Effect.REVIVE)}
    if not healers:
        return False
    seen_dead = sum(role in healers and other not in game.living for other, role in game.revealed.items())
    spent = sum(isinstance(event, Revived) for event in game.log)  # each cost a healer's life, shown or not
    return max(seen_dead, spent) < sum(role in healers for role in game.setup.roles)


def is_inside(evening: Evening, user: int) -> bool:
    """An undo shuts the chat to whoever it gives a way back, until that way is gone again."""
    onlooker = evening.onlookers.get(user)
    return onlooker is not None and onlooker.inside and standing(evening, user) == "out"


def listeners(evening: Evening, speaker: int) -> list[int]:
    """The other users in the chat."""
    return [user for user in evening.onlookers if user != speaker and is_inside(evening, user)]


def expect_out(draft: Draft, user: int) -> None:
    if (now := standing(draft.evening, user)) != "out":
        raise Refused(f"graveyard_{now}")


def expect_room(draft: Draft, user: int) -> None:
    """Keeps what onlookers can add to a game's events within bounds."""
    evening = draft.evening
    if evening.onlookers.get(user, Onlooker()).changes >= MOST_CHANGES:
        raise Refused("too_many_changes", number=MOST_CHANGES)
    is_new_spectator = user not in evening.onlookers and evening.seat_of(user) is None
    if is_new_spectator and len(evening.onlookers) >= MOST_SPECTATORS:
        raise Refused("too_many_spectators", number=MOST_SPECTATORS)


def enter(draft: Draft, user: int, name: str) -> None:
    evening = draft.evening
    if evening.game is None:
        raise Refused("not_dealt", draft.rules.clauses.deal)
    expect_out(draft, user)
    if is_inside(evening, user):
        return
    expect_room(draft, user)
    spectators = sum(evening.seat_of(other) is None for other in listeners(evening, user))
    if evening.seat_of(user) is None and spectators >= MOST_SPECTATORS_INSIDE:
        raise Refused("too_many_spectators", number=MOST_SPECTATORS_INSIDE)
    draft.emit(GraveyardVisited(SECRET, draft.rules.clauses.graveyard, user, visible(name), inside=True))


def leave(draft: Draft, user: int) -> None:
    if (onlooker := draft.evening.onlookers.get(user)) and onlooker.inside:
        draft.emit(GraveyardVisited(SECRET, draft.rules.clauses.graveyard, user, onlooker.name, inside=False))


def given_a_way_back(before: Evening, after: Evening) -> list[int]:
    """The seats of those who have been in the chat, and whom an undo revives or lets be revived."""
    users = [user for user, onlooker in before.onlookers.items() if onlooker.has_entered]
    changed = [user for user in users if standing(before, user) != standing(after, user) != "out"]
    seats = [after.seat_of(user) for user in changed if standing(before, user) != "living"]
    return sorted(seat for seat in seats if seat is not None)
