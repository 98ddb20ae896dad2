"""The ways in which a player can word a move, whether or not a limit forbids it now."""

from functools import lru_cache

from engine.moves import Move
from engine.rules.abilities import Ability, Args
from engine.rules.effects import Effect, Trait
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA
from engine.rules.table import COPY, Form
from engine.rulesets.forum.abilities import (
    BOSS_ORDERS,
    CLAN_ORDERS,
    SEND,
    SEND_SIGNED_OR_NOT,
    STAND_BY,
    VOTES,
)
from engine.rulesets.forum.table import ForumTable


def _form(ability: Ability, role: str, clan: str = "", before: tuple[str, ...] = ()) -> Form:
    verb = f"{ability.verb}:{clan}" if clan else ability.verb
    return Form((*before, verb, ability.topic) if ability.topic else (*before, verb), ability, role, clan)


VOTE_FORMS = tuple(_form(vote, "") for vote in VOTES)


def role_forms(table: ForumTable, seat: int) -> tuple[Form, ...]:
    role = table.role(seat)
    if Trait.COPYCAT in role.traits:
        return _copies(table.cast, two_clans=bool(table.game.setup.clans))
    if table.game.setup.clans:
        return _own(role, *table.clans_of(seat))
    return _own(role, "") if role.side == MAFIA else _own(role)


@lru_cache(maxsize=1024)
def _own(role: Role, *clans: str) -> tuple[Form, ...]:
    return (
        *(_form(SEND_SIGNED_OR_NOT if it == SEND else it, role.id) for it in role.abilities),
        *(_form(order, MAFIA, clan) for clan in clans for order in (CLAN_ORDERS if clan else BOSS_ORDERS)),
    )


@lru_cache(maxsize=256)
def _copies(cast: tuple[Role, ...], *, two_clans: bool) -> tuple[Form, ...]:
    forms = []
    if any(role.side == MAFIA for role in cast):
        forms = [
            _form(order, MAFIA, before=(COPY, MAFIA)) for order in (CLAN_ORDERS if two_clans else BOSS_ORDERS)
        ]
    for role in cast:
        if Trait.INIMITABLE not in role.traits:
            forms += [_form(a, role.id, before=(COPY, role.id)) for a in role.abilities if not a.instant]
        if role.can(Effect.SAVE):
            forms.append(Form((COPY, role.id), STAND_BY, role.id))
    return tuple(forms)


def read(table: ForumTable, move: Move) -> tuple[Form, Args] | None:
    """The form that a move is in, and its arguments."""
    words = move.words
    for form in VOTE_FORMS if move.verb in ("red", "blue") else role_forms(table, move.seat):
        if words[: len(form.head)] == form.head:
            return form, words[len(form.head) :]
    return None
