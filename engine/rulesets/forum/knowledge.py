"""What a player knows of the others: the role card and the private lines (G3)."""

from collections.abc import Sequence

from engine.events import Notice
from engine.rules.effects import Trait
from engine.rules.ruleset import MAFIA, Card
from engine.rulesets.forum.detective import quarry
from engine.rulesets.forum.table import MANIAC, ForumTable, clan_side
from engine.scribe import Scribe


def partners(table: ForumTable, seat: int, roles: Sequence[str]) -> list[int]:
    """The other players of a linked pair, living or dead."""
    line = table.catalogue[roles[seat]].line
    if not line or (line == MANIAC and not table.game.setup.linked):
        return []
    return [other for other, role in enumerate(roles) if other != seat and table.catalogue[role].line == line]


def card(table: ForumTable, seat: int) -> Card:
    game, role = table.game, table.role(seat)
    alive = seat in game.living
    roles = game.roles if alive else game.setup.roles  # the dead learn nothing new
    allies = [(other, roles[other]) for other in partners(table, seat, roles)]
    facts = []
    for clan in table.clans_of(seat):
        # With two clans nobody sees a clanmate's rank, or the agent would stand out.
        allies += [(other, MAFIA if clan else roles[other]) for other in table.clans[clan] if other != seat]
        if clan:
            facts.append(f"clan-{clan}")
        if table.bosses.get(clan) == seat:
            facts.append(f"boss-{clan}" if clan else "boss")
    if game.setup.clans and facts:
        facts.append("two-clans")
    if Trait.FOR_HIRE in role.traits:
        facts.append(f"seeks-{quarry(table)}")
    return Card(role.face, table.side(seat), tuple(allies), tuple(facts))


def lines(table: ForumTable, seat: int) -> dict[str, tuple[int, ...]]:
    game = table.game
    if seat not in game.living:
        return {}
    pair = tuple(sorted({seat, *partners(table, seat, game.roles)} & set(game.living)))
    groups = {clan_side(clan): table.members(clan) for clan in table.clans_of(seat)}
    return {line: members for line, members in {**groups, table.role(seat).line: pair}.items() if members[1:]}


def introduce_clans(scribe: Scribe) -> None:
    for clan, members in scribe.game.setup.clans:
        scribe.emit(Notice(members, "double_agent", f"clan-{clan}", members))
