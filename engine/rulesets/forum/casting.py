"""Which casts can be hosted, and how one is dealt."""

from random import Random

from engine.moves import Refusal
from engine.rules.effects import Trait
from engine.rules.grammar import Catalogue
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, TOWN, Ruleset
from engine.rulesets.forum.aftermath import winner
from engine.rulesets.forum.grammar import repeated_role
from engine.rulesets.forum.table import BOSS, CLANS, COMMISSAR, COURTESAN, MANIAC, clan_side
from engine.state import Cast, Setup

RANKS_OF_TWO_CLANS = 4  # in a clan of two, the one true member would know the agent


def _has(catalogue: Catalogue, cast: Cast, trait: Trait) -> bool:
    return any(trait in catalogue[role].traits for role in cast.roles)


def _holds(catalogue: Catalogue, cast: Cast, role: str) -> bool:
    """Whether the cast has this role, or one that is like it."""
    return any(catalogue[held].is_a(role) for held in cast.roles)


def _has_maniac(catalogue: Catalogue, cast: Cast) -> bool:
    """Only one who wins as `maniac` can hire or be linked: a role like him may have a side of its own."""
    return any(catalogue[held].is_a(MANIAC) and catalogue[held].side == MANIAC for held in cast.roles)


def _mafia(catalogue: Catalogue, cast: Cast) -> list[Role]:
    return [catalogue[role] for role in cast.roles if catalogue[role].side == MAFIA]


def employers(catalogue: Catalogue, cast: Cast) -> list[str]:
    """The sides with someone to hire a detective, and someone for him to seek."""
    mafia, commissar = bool(_mafia(catalogue, cast)), _holds(catalogue, cast, COMMISSAR)
    sides = [TOWN, MAFIA] if mafia and commissar else []
    return [*sides, MANIAC] if _has_maniac(catalogue, cast) and (mafia or commissar) else sides


def _side(role: Role, cast: Cast, employer: str) -> str:
    if Trait.FOR_HIRE in role.traits:
        return employer
    return MANIAC if role.is_a(COURTESAN) and cast.linked else role.side


def sides(catalogue: Catalogue, cast: Cast) -> tuple[str, ...]:
    roles = [role for role in catalogue.values() if role.id in cast.roles]
    found = {_side(role, cast, TOWN): None for role in sorted(roles, key=lambda role: role.side != TOWN)}
    clans = CLANS if _has(catalogue, cast, Trait.TWO_CLANS) else ("",)
    return tuple(s for side in found for s in (map(clan_side, clans) if side == MAFIA else (side,)))


def check_cast(catalogue: Catalogue, sizes: range, cast: Cast) -> Refusal | None:
    if len(cast.roles) < sizes.start:
        return Refusal("cast-too-small", "G1", number=sizes.start)
    if len(cast.roles) >= sizes.stop:
        return Refusal("cast-too-large", "G1", number=sizes.stop - 1)
    if any(role not in catalogue for role in cast.roles):
        return Refusal("cast-unknown-role", "G1")
    two_clans = _has(catalogue, cast, Trait.TWO_CLANS)
    if repeated := repeated_role(catalogue, cast.roles, two_clans=two_clans):
        return Refusal("cast-repeats", "G1", role=repeated)
    for role in cast.roles:
        for needed in catalogue[role].needs:
            if not _holds(catalogue, cast, needed):
                return Refusal("cast-needs", role, role=needed)
    if cast.linked and not (_holds(catalogue, cast, COURTESAN) and _has_maniac(catalogue, cast)):
        return Refusal("cast-link", COURTESAN)
    if two_clans and (refusal := _check_clans(_mafia(catalogue, cast))):
        return refusal
    hirers = employers(catalogue, cast) if _has(catalogue, cast, Trait.FOR_HIRE) else [TOWN]
    if not hirers:
        return Refusal("cast-no-employer", "detective")
    for employer in hirers:
        if winner([(catalogue[role], _side(catalogue[role], cast, employer)) for role in cast.roles]):
            return Refusal("cast-already-won", "G8")
    return None


def _check_clans(mafia: list[Role]) -> Refusal | None:
    for role in mafia:
        if Trait.RANK not in role.traits:
            return Refusal("cast-only-ranks", "double_agent", role=role.id)
    if len(mafia) < RANKS_OF_TWO_CLANS:
        return Refusal("cast-few-ranks", "double_agent", number=RANKS_OF_TWO_CLANS)
    return None


def deal(rules: Ruleset, cast: Cast, random: Random) -> Setup:
    catalogue = rules.roles
    roles = tuple(random.sample(cast.roles, len(cast.roles)))
    hired = _has(catalogue, cast, Trait.FOR_HIRE)
    return Setup(
        rules.id,
        roles,
        linked=cast.linked,
        detective_side=random.choice(employers(catalogue, cast)) if hired else TOWN,
        detective_seeks=COMMISSAR if hired and not _mafia(catalogue, cast) else BOSS,
        clans=_split(catalogue, roles, random),
        house=rules.house,
    )


def _split(
    catalogue: Catalogue, roles: tuple[str, ...], random: Random
) -> tuple[tuple[str, tuple[int, ...]], ...]:
    """Seniority goes by lot: were it by rank, a member could tell from his own place where the agent is."""
    agents = [seat for seat, role in enumerate(roles) if Trait.TWO_CLANS in catalogue[role].traits]
    if not agents:
        return ()
    ranks = [seat for seat, role in enumerate(roles) if catalogue[role].side == MAFIA]
    ranks.sort(key=lambda seat: (roles[seat], random.random()))
    halves = random.sample([ranks[0::2] + agents, ranks[1::2] + agents], len(CLANS))
    return tuple(
        (clan, tuple(random.sample(half, len(half)))) for clan, half in zip(CLANS, halves, strict=True)
    )
