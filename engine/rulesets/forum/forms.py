"""The ways in which a player can word a move, whether or not a limit forbids it now."""

from collections.abc import Iterator

from engine.moves import Move
from engine.rulesets.base import MAFIA
from engine.rulesets.forum.abilities import BOSS_ORDERS, CLAN_ORDERS, STAND_BY, VOTES
from engine.rulesets.forum.model import COPY, Ability, Args, Effect, Form, Trait
from engine.rulesets.forum.table import Table


def _form(ability: Ability, role: str, clan: str = "", before: tuple[str, ...] = ()) -> Form:
    verb = f"{ability.verb}:{clan}" if clan else ability.verb
    return Form((*before, verb, ability.topic) if ability.topic else (*before, verb), ability, role, clan)


VOTE_FORMS = tuple(_form(vote, "") for vote in VOTES)


def role_forms(table: Table, seat: int) -> Iterator[Form]:
    role = table.role(seat)
    for ability in role.abilities:
        yield _form(ability, role.id)
    if Trait.COPYCAT in role.traits:
        yield from _copies(table)
    elif role.side == MAFIA or Trait.TWO_CLANS in role.traits:
        for clan in table.clans_of(seat):
            for ability in CLAN_ORDERS if clan else BOSS_ORDERS:
                yield _form(ability, MAFIA, clan)


def _copies(table: Table) -> Iterator[Form]:
    if table.has_mafia:
        for ability in CLAN_ORDERS if table.game.setup.clans else BOSS_ORDERS:
            yield _form(ability, MAFIA, before=(COPY, MAFIA))
    for role in table.cast:
        for ability in role.abilities:
            if not ability.instant and Trait.INIMITABLE not in role.traits:
                yield _form(ability, role.id, before=(COPY, role.id))
        if role.can(Effect.SAVE):
            yield Form((COPY, role.id), STAND_BY, role.id)


def read(table: Table, move: Move) -> tuple[Form, Args] | None:
    """The form that a move is in, and its arguments."""
    words = move.words
    for form in VOTE_FORMS if move.verb in ("red", "blue") else role_forms(table, move.seat):
        if words[: len(form.head)] == form.head:
            return form, words[len(form.head) :]
    return None
