"""How a game script words the forum's moves and tables."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from engine.events import Event, Notice
from engine.moves import PASS, Word
from engine.rules.abilities import Ability, Args, Param
from engine.rules.effects import Effect, Trait
from engine.rules.grammar import Catalogue, Grammar, SeatOf
from engine.rules.ruleset import MAFIA, TOWN
from engine.rules.table import COPY
from engine.rules.words import Complaint, quoted, unknown
from engine.rulesets.forum import words
from engine.rulesets.forum.abilities import AS_WRITTEN, BOSS_ORDERS, SEND_SIGNED_OR_NOT, VOTES
from engine.rulesets.forum.params import SIGNATURE, SIGNATURES, SOUGHT
from engine.rulesets.forum.table import CLANS, MANIAC
from engine.state import Setup

_OF_NO_ROLE = (Ability(PASS), *VOTES, *BOSS_ORDERS, SEND_SIGNED_OR_NOT)
_CLAN_VERBS = {f"{order.verb}:{clan}": order.verb for order in BOSS_ORDERS for clan in CLANS}


class ForumGrammar(Grammar):
    def arguments(self, roles: Catalogue, verb: str, args: Sequence[str], seat_of: SeatOf) -> Args:
        return _parse(roles, verb, self._respelled(verb, args), seat_of)

    def _respelled(self, verb: str, args: Sequence[str]) -> list[str]:
        """A verb's arguments with their roles and verbs turned into ids, and their names left as they are."""
        if verb not in (COPY, "heal_from", "seek") or not args:
            return list(args)
        role, *rest = args
        if verb == COPY and rest and (copied := self.verb(rest[0])) != COPY:
            rest = [copied, *self._respelled(copied, rest[1:])]
        return [self.roles(role), *rest]

    def check_setup(self, roles: Catalogue, setup: Setup) -> Complaint | None:
        return _check_setup(roles, setup)

    def clues(self, events: Sequence[Event], names: Sequence[str]) -> dict[str, object]:
        notices = [event for event in events if isinstance(event, Notice)]
        traces = defaultdict(set)
        for notice in notices:
            if notice.kind == "trace":
                traces[notice.seats[0]].add(notice.role)
        return {
            "traces": {names[seat]: sorted(traces[seat]) for seat in sorted(traces)},
            "interviews": sorted(notice.role for notice in notices if notice.kind == "interview"),
        }


GRAMMAR = ForumGrammar(
    roles=words.ROLES,
    clans=words.CLANS,
    verbs=words.VERBS,
    luck=words.LUCK,
    other_words=SIGNATURES,
    keys=("linked", "detective", "clans"),
)


def _parse(catalogue: Catalogue, verb: str, args: Sequence[str], seat_of: SeatOf) -> Args:
    order, start = [verb, *args], 0
    while order[start] == COPY:
        role = _role(catalogue, order[start + 1]) if len(order) > start + 1 else MAFIA
        if len(order) == start + 2 and role != MAFIA and catalogue[role].can(Effect.SAVE):
            return tuple(args)
        if len(order) < start + 3:
            raise ValueError(Complaint("copy", f"{COPY} takes a role and then that role's order"))
        start += 2
    return (*order[1 : start + 1], *_arguments(catalogue, order[start], order[start + 1 :], seat_of))


def _arguments(catalogue: Catalogue, verb: str, args: list[str], seat_of: SeatOf) -> Args:
    plain = _CLAN_VERBS.get(verb, verb)
    if plain == AS_WRITTEN.verb:
        return tuple(args) if args[:1] == [AS_WRITTEN.topic] else (AS_WRITTEN.topic, *args)
    own = [role.abilities for role in catalogue.values()]
    abilities = [it for it in chain(_OF_NO_ROLE, *own) if it.verb == plain]
    if not abilities:
        raise ValueError(unknown("verb", verb, words.VERBS))
    for ability in abilities:
        if ability.required <= len(args) <= len(ability.params):
            return tuple(
                _word(catalogue, param, arg, seat_of)
                for param, arg in zip(ability.params, args, strict=False)
            )
    counts = sorted({n for ability in abilities for n in range(ability.required, len(ability.params) + 1)})
    noun = "argument" if counts == [1] else "arguments"
    cause = f"{verb} takes {' or '.join(map(str, counts))} {noun}, not {len(args)}"
    raise ValueError(
        Complaint("arguments", cause, verb=plain, least=counts[0], most=counts[-1], count=len(args))
    )


def _word(catalogue: Catalogue, param: Param, text: str, seat_of: SeatOf) -> Word:
    if param.kind == "seat":
        return seat_of(text)
    if param.kind == "role":
        return _role(catalogue, text)
    if param is SIGNATURE:
        if (word := words.SIGNATURES(text)) not in SIGNATURES:
            cause = f"a finding is sent {' or '.join(SIGNATURES)}, not {quoted(text)}"
            raise ValueError(Complaint("no-signature", cause))
        return word
    if text not in SOUGHT:
        raise ValueError(_not_sought(text))
    return text


def _not_sought(text: str) -> Complaint:
    return Complaint("not-sought", f"a detective seeks {' or '.join(SOUGHT)}, not {text!r}")


def _role(catalogue: Catalogue, text: str) -> str:
    if text != MAFIA and text not in catalogue:
        raise ValueError(unknown("role", text, (MAFIA, *catalogue)))
    return text


def repeated_role(catalogue: Catalogue, roles: Sequence[str], *, two_clans: bool) -> str | None:
    """A role that occurs more often than it may."""
    for role, count in Counter(roles).items():
        traits = catalogue[role].traits
        if Trait.MANY not in traits and count > (2 if two_clans and Trait.RANK in traits else 1):
            return role
    return None


def _check_setup(catalogue: Catalogue, setup: Setup) -> Complaint | None:
    if foreign := [role for role in setup.roles if role not in catalogue]:
        return unknown("role", foreign[0], catalogue)
    if role := repeated_role(catalogue, setup.roles, two_clans=bool(setup.clans)):
        cause = f"{role} occurs too often: only citizen may repeat, and a rank once in each of two clans"
        return Complaint("too-often", cause, role=role)
    if setup.detective_side not in (TOWN, MAFIA, MANIAC):
        return unknown("side", setup.detective_side, (TOWN, MAFIA, MANIAC))
    if setup.detective_seeks not in SOUGHT:
        return _not_sought(setup.detective_seeks)
    return _check_clans(catalogue, setup)


def _check_clans(catalogue: Catalogue, setup: Setup) -> Complaint | None:
    roles = [catalogue[role] for role in setup.roles]
    agents = [seat for seat, role in enumerate(roles) if Trait.TWO_CLANS in role.traits]
    if not setup.clans:
        return Complaint("no-clans", "a double_agent needs `clans`") if agents else None
    if sorted(name for name, _ in setup.clans) != sorted(CLANS):
        return Complaint("clan-names", f"there are two clans, named {' and '.join(CLANS)}")
    if not agents:
        return Complaint("no-agent", "two clans need a double_agent")
    if extra := [role.id for role in roles if role.side == MAFIA and Trait.RANK not in role.traits]:
        cause = f"two clans consist of ranks and the double_agent, so there can be no {extra[0]}"
        return Complaint("only-ranks", cause, role=extra[0])
    ranks = [seat for seat, role in enumerate(roles) if Trait.RANK in role.traits]
    if sorted(seat for _, members in setup.clans for seat in members) != sorted(ranks + agents * 2):
        cause = "the clans must hold each rank once, the double_agent in both, and nobody else"
        return Complaint("clan-members", cause)
    for name, members in setup.clans:
        if len({setup.roles[seat] for seat in members}) < len(members):
            return Complaint("clan-members", f"clan {name} holds the same role twice")
    return None
