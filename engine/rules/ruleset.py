"""What a ruleset gives to scripts, simulations and hosted evenings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

from pydantic import ValidationError

from engine.audience import PUBLIC
from engine.events import Cause, Ended, StruckOff
from engine.moves import Choices, Move, Refusal, Word
from engine.rules.abilities import STANDARD_EFFECTS, Ability, Args, Limit, PoolFunction, WordPool
from engine.rules.effects import Effect, Trait
from engine.rules.format import Clauses, Format
from engine.rules.grammar import Grammar
from engine.rules.house import House, Options, OptionValue
from engine.rules.roles import Role
from engine.rules.written import UNWRITTEN, Written
from engine.scribe import Scribe
from engine.state import Cast, Game, Reason, Setup

TOWN = "town"
MAFIA = "mafia"
DRAW = "draw"


class Card(NamedTuple):
    """What a player knows of their own role. It may be untrue, as the werewolf's is."""

    role: str
    side: str
    allies: tuple[tuple[int, str], ...] = ()  # seats, with their roles as this player knows them
    facts: tuple[str, ...] = ()  # texts `fact-<id>`, such as holding the mayor's office


class Picks(NamedTuple):
    """What the living members of one mafia may see of their orders, while the night is open."""

    members: tuple[int, ...]
    moves: tuple[Move, ...]
    standing: Move | None  # the mafia's own order, if the night closed now
    is_level: bool = False  # ranks that they do not know will decide


class Outlook(NamedTuple):
    """Why the moderator may want to call a game. Its text is `proposal-<why>`."""

    why: str
    winners: tuple[str, ...]  # the results to choose from, the likeliest first


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(ABC):
    """A rulebook. Only methods that take a scribe change the game, and they end it where a rule says so.

    A game goes `begin`, then `end_phase` (night 1 falls), and so on. A night is `play`..., optionally
    `close` and more `play`, then `end_phase`, which opens the day and its first ballot. A day is `play`...,
    `close` for each ballot, `sentence` whenever `game.convicted` is set, then `end_phase`.
    """

    id: str
    book: str  # the name of its rulebook, which is also the prefix of its texts
    roles: Mapping[str, Role]
    sizes: range
    clauses: Clauses
    spoken: bool  # a summary for other programs; our own code asks `format`
    vote_verbs: frozenset[str]
    instant_verbs: frozenset[str] = frozenset()  # moves at any hour
    format: Format = field(default_factory=Format)
    grammar: Grammar = field(default_factory=Grammar)
    casts: Path | None = None  # JSON: by size, the roles other than citizens, and `linked` for a linked pair
    spellings: str = ""  # what else a script may call it, with commas between
    compares_roles: bool = False  # `compare` tells roles apart, and not camps
    one_order_a_night: bool = True  # otherwise each of a role's moves is an order of its own
    clan_verbs: frozenset[str] = frozenset()  # the orders that are given for the whole mafia
    options: Options = field(default_factory=Options)
    built_in_roles: Mapping[str, Role] = field(default_factory=dict)  # what `house` compares `roles` with
    written: Written = UNWRITTEN  # the names and the wording of a room's file
    # What its stages know, and so what a role may be made of:
    effects: frozenset[Effect] = STANDARD_EFFECTS
    traits: frozenset[Trait] = frozenset()
    limits: Mapping[str, Callable[[Limit, Any, Args], Refusal | None]] = field(default_factory=dict)
    pools: Mapping[str, PoolFunction] = field(default_factory=dict)

    @property
    def house(self) -> House | None:
        """How these rules differ from the built-in ones with their id, if they do."""
        usual = self.built_in_roles
        if self.roles is usual and not self.options.model_fields_set and not self.written.roles:
            return None
        options = tuple(self.options.model_dump(exclude_defaults=True).items())
        roles = tuple(role for role in self.roles.values() if role != usual.get(role.id))
        return House(options, roles, written=self.written) if options or roles or self.written.roles else None

    def amended(self, *roles: Role, **options: OptionValue) -> Self:
        """These rules with roles added or replaced, and options changed.

        Raises ValueError for an option that they lack, or a role that they could not carry out.
        """
        known = type(self.options)
        try:
            chosen = known.model_validate(self.options.model_dump() | options)
        except ValidationError as error:
            first = error.errors()[0]
            name = first["loc"][0]
            cause = (
                first["msg"] if name in known.model_fields else f"Use one of {', '.join(known.model_fields)}"
            )
            raise ValueError(f"{self.id} cannot take the option {name}={first['input']!r}. {cause}") from None
        rules = replace(self, options=chosen, roles={**self.roles, **{it.id: self.adopt(it) for it in roles}})
        if roles and self.written.roles:  # what a file said of them is no longer all
            kept = tuple(it for it in self.written.roles if all(it.id != role.id for role in roles))
            rules = replace(rules, written=replace(self.written, roles=kept))
        rules = replace(rules, format=self.format_under(chosen))
        for role in roles:
            for fault in rules.faults(rules.roles[role.id]):
                raise ValueError(f"{self.id} cannot take the role {role.id!r}: {fault}")
        return rules

    def format_under(self, options: Options) -> Format:
        """How the evening goes with these options."""
        return self.format

    def mafia_wins(self, setup: Setup) -> str:
        """What the mafia needs in order to win. House rules that name it prevail over the setup."""
        return setup.mafia_wins

    def adopt(self, role: Role) -> Role:
        """A new role with the traits that these rules give to any role of its kind. Twice is as once."""
        return role

    def faults(self, role: Role) -> Iterable[str]:
        """Why a part of this role would be accepted and then do nothing."""
        if role.like and role.like not in self.built_in_roles:
            yield f"it is like {role.like!r}, which is no built-in role"
        yield from (f"no stage reads the trait `{it}`" for it in role.traits if it not in self.traits)
        for ability in role.abilities:
            yield from (f"its move `{ability.verb}` {fault}" for fault in self._faults_of_a_move(ability))

    def _faults_of_a_move(self, ability: Ability) -> Iterable[str]:
        if not ability.effects and not any(ability in it.abilities for it in self.built_in_roles.values()):
            yield "has no effect; give it one, or use a standard verb such as `heal`"
        for effect in ability.effects:
            if effect not in self.effects:
                yield f"has the effect `{effect}`, which no stage carries out"
        for limit in ability.limits:
            if isinstance(limit, Limit) and limit.name not in self.limits:
                yield f"has the unknown limit `{limit.name}`; use one of {', '.join(self.limits)}"
        for param in ability.params:
            if isinstance(param.pool, WordPool) and param.pool.name not in self.pools:
                yield f"has the unknown pool `{param.pool.name}`; use one of {', '.join(self.pools)}"
        if Effect.FIND in ability.effects and ability.seeks not in self.roles:
            yield f"seeks {ability.seeks!r}, which is no role; name one in `seeks`"

    @abstractmethod
    def check_cast(self, cast: Cast) -> Refusal | None:
        """Why a hosted game with this cast cannot work."""

    @abstractmethod
    def deal(self, cast: Cast, random: Random) -> Setup:
        """Hands out a checked cast, and draws whatever else is settled by lot. The setup keeps `house`."""

    @abstractmethod
    def begin(self, scribe: Scribe) -> None:
        """What follows the deal. Role cards come from `card`, and need no event."""

    @abstractmethod
    def choices(self, game: Game, seat: int, words: tuple[Word, ...] = ()) -> Choices:
        """The legal ways to go on: verbs for no words, then each argument. They never betray a secret.

        `pass` is offered, last, only beside another night order. Words that lead nowhere give NOTHING.
        """

    @abstractmethod
    def check(self, game: Game, move: Move) -> Refusal | None:
        """Why a move is illegal now. It takes any words at all, and never betrays a secret."""

    @abstractmethod
    def play(self, scribe: Scribe, move: Move) -> None:
        """Records a move that `check` let through."""

    @abstractmethod
    def close(self, scribe: Scribe) -> None:
        """Closes the open ballot, or the night's orders, and does nothing if neither is open."""

    @abstractmethod
    def end_phase(self, scribe: Scribe) -> None:
        """Closes and resolves all that is still open, and begins the next phase unless the game is over."""

    @abstractmethod
    def remove(self, scribe: Scribe, seat: int, reason: Reason | None = None) -> None:
        """The moderator removes a living player."""

    @abstractmethod
    def voters(self, game: Game) -> tuple[int, ...]:
        """Who has a vote in the open ballot, cast or not. This is public knowledge."""

    @abstractmethod
    def card(self, game: Game, seat: int) -> Card:
        """What the holder of a seat knows of their own role and allies."""

    @abstractmethod
    def side(self, game: Game, seat: int) -> str:
        """The winner with which this seat wins, as things truly stand."""

    @abstractmethod
    def sides(self, cast: Cast) -> tuple[str, ...]:
        """Every side that can win with this cast, judged by public knowledge alone."""

    @abstractmethod
    def lines(self, game: Game, seat: int) -> Mapping[str, tuple[int, ...]]:
        """A living player's private lines (texts `line-<id>`), each with its living members."""

    def picks(self, scribe: Scribe) -> Mapping[str, Picks]:
        """By private line. It may write to the game, so give it a copy."""
        return {}

    def is_secret(self, game: Game, move: Move) -> bool:
        """Whether a legal move at any hour will be seen by its maker alone."""
        return False

    def sentence(self, scribe: Scribe) -> None:
        """Carries out the conviction that waited for a last word, where a ruleset has last words."""
        return

    def parting(self, game: Game) -> int | None:
        """Who, though convicted today and dead, may still move before night falls."""
        return None

    def has_call(self, game: Game) -> bool:
        """Whether every night pauses between `close` and `end_phase`. It follows from the cast alone."""
        return False

    def call_words(self, game: Game, seat: int, orders: Sequence[Move]) -> tuple[Word, ...]:
        """The words before the name in a seat's answer to the call, if with these orders it expects one."""
        return ()

    def outlook(self, game: Game) -> Outlook | None:
        """Whether the game is plainly decided or stuck. It is judged from the secrets."""
        return None

    def overruled(self, cause: Cause) -> int:
        """Whose order gave way to a senior's, by the story's link of the kind `overruled`."""
        return cause.seats[1]

    def remove_for(self, scribe: Scribe, seat: int, reason: Reason) -> None:
        """Removes a player, living or dead. After their death or the game's end, only the result changes."""
        if seat in scribe.game.living and not scribe.game.winner:
            self.remove(scribe, seat, reason)
        else:
            scribe.emit(StruckOff(PUBLIC, self.clauses.reasons, seat, reason))

    def is_last_chance(self, game: Game, seat: int) -> bool:
        """Whether missing the open ballot would remove this player. This is public knowledge."""
        return False

    def missed_votes(self, game: Game, seat: int) -> int:
        """How many count against a seat. This is public knowledge."""
        return 0

    def penalty_votes(self, game: Game) -> Mapping[int, int]:
        """By seat, the votes that the rules would add if the ballot closed now. This is public knowledge."""
        return {}

    def forgive(self, scribe: Scribe, seat: int) -> None:
        """Forgets the votes that a seat has missed, where the rules count them."""
        return

    def hang(self, scribe: Scribe, seat: int | None) -> Refusal | None:
        """Ends the open ballot, whose votes nobody recorded, with a living player condemned or with nobody.

        It costs nobody a missed vote. All that follows a verdict still follows it.
        """
        return Refusal("no-ballot", self.clauses.day)

    def call_result(self, scribe: Scribe, winner: str) -> None:
        scribe.emit(Ended(PUBLIC, self.clauses.end, winner, called=True))
