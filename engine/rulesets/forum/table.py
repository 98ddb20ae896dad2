"""Questions that the forum's rules ask about a game."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Literal

from engine.moves import PASS, Move, Word
from engine.rules.abilities import Args
from engine.rules.effects import Trait
from engine.rules.house import Options, option
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA
from engine.rules.table import COPY, Attempt, BaseTable, Given
from engine.scribe import Scribe

MANIAC = "maniac"
COMMISSAR = "commissar"
COP = "cop"
COURTESAN = "courtesan"
BOSS = "boss"
CLANS = ("red", "black")
FEW = 3  # with so many alive or fewer, several limits are lifted
CROWD = 10  # with more alive, some orders are wider


class Memo(StrEnum):
    """The names of the marks. Those from PUT_OFF on begin with the number of the night that made them."""

    LEFT = auto()
    MISSED = auto()
    VOTELESS = auto()
    HIRED = auto()
    FOUND = auto()
    SEEKS = auto()
    FINDING = auto()
    PUT_OFF = auto()
    CALLED = auto()
    FORGOTTEN = auto()
    TREATED = auto()
    INFECTED = auto()
    VISITED = auto()
    STOPPED = auto()
    ALIBI = auto()
    NOOSE = auto()
    CONFESSED = auto()
    WEIGHTLESS = auto()
    LAPSED = auto()
    FINED = auto()


def remember(scribe: Scribe, clause: str, memo: str, seat: int, *words: Word) -> None:
    """Makes a mark that `ForumTable.recall` finds under this night's or day's number."""
    scribe.mark(clause, memo, seat, (scribe.game.number, *words))


def clan_side(clan: str) -> str:
    return f"{MAFIA}:{clan}" if clan else MAFIA


class ForumOptions(Options):
    reveal_above: int = option(CROWD, "G2", ge=0, le=40)
    blue: Literal["defends", "opinion"] = option("defends", "D4")
    tie: Literal["nobody", "all", "revote"] = option("nobody", "D4")
    missed_vote_penalty: int = option(2, "D2", ge=0, le=5)
    missed_votes_to_remove: int = option(2, "D2", ge=0, le=5)  # with 0 nobody is removed


class ForumTable(BaseTable):
    """It keeps its answers, so a new one is needed after a death."""

    @property
    def options(self) -> ForumOptions:
        assert isinstance(self.rules.options, ForumOptions)
        return self.rules.options

    def holder(self, role: str) -> int | None:
        """The living player with this role."""
        return next(iter(self.holders(role)), None)

    def as_given(self, move: Move, night: int) -> Given:
        copied, words = (move.args[0], move.args[1:]) if move.verb == COPY else ("", move.words)
        verb, args = words[0], words[1:]
        if verb == "heal" and not args:
            return Given(copied, verb, args, (move.seat,), night)
        return Given(copied, verb, args, () if verb == "bribe" else move.targets, night)

    @cached_property
    def _last(self) -> dict[int, Given | None]:
        return {}

    @cached_property
    def cast(self) -> tuple[Role, ...]:
        """Each role of the cast once, in the catalogue's order."""
        dealt = set(self.game.setup.roles)
        return tuple([role for role in self.catalogue.values() if role.id in dealt])

    @cached_property
    def has_mafia(self) -> bool:
        return any(role.side == MAFIA for role in self.cast)

    @cached_property
    def at_nightfall(self) -> list[int]:
        """Who counts as alive in a night rule: the living, and whoever was removed since nightfall."""
        game = self.game
        return game.living + [s for s in game.removed if game.marks.get((Memo.LEFT, s)) == (game.turn,)]

    @property
    def alive(self) -> int:
        return len(self.at_nightfall)

    @cached_property
    def clans(self) -> dict[str, tuple[int, ...]]:
        """All members of each clan from the boss down (B1). A lone clan's name is empty."""
        if self.game.setup.clans:
            return dict(self.game.setup.clans)
        dealt = self.game.setup.roles
        mafia = [role.id for role in self.cast if role.side == MAFIA]
        if self.catalogue is not self.rules.built_in_roles:
            mafia.sort(key=self._seniority)
        return {"": tuple([seat for role in mafia for seat, held in enumerate(dealt) if held == role])}

    def _seniority(self, role: str) -> int:
        """A role that is like a member of the mafia stands right after him in B1's line."""
        like = self.catalogue.get(self.catalogue[role].like)
        return list(self.catalogue).index(like.id if like and like.side == MAFIA else role)

    def members(self, clan: str) -> tuple[int, ...]:
        return tuple([seat for seat in self.clans[clan] if seat in self.game.living])

    @cached_property
    def bosses(self) -> dict[str, int]:
        return {clan: members[0] for clan in self.clans if (members := self.members(clan))}

    def clans_of(self, seat: int) -> list[str]:
        return [clan for clan, members in self.clans.items() if seat in members]

    def slot(self, seat: int, clan: str) -> str:
        return clan if self.has(seat, Trait.TWO_CLANS) else ""

    def side(self, seat: int) -> str:
        role, setup = self.role(seat), self.game.setup
        if Trait.FOR_HIRE in role.traits:
            return (
                clan_side(next(iter(self.clans))) if setup.detective_side == MAFIA else setup.detective_side
            )
        if role.side == MAFIA and setup.clans:
            return clan_side(self.clans_of(seat)[0])
        return MANIAC if role.is_a(COURTESAN) and setup.linked else role.side

    def recall(self, memo: str, seat: int, ago: int = 0) -> Args | None:
        """What `remember` noted tonight (by day, in the night before it), or so many nights earlier."""
        mark = self.game.marks.get((memo, seat))
        return mark[1:] if mark and mark[0] == self.game.number - ago else None

    def last_order(self, seat: int) -> Given | None:
        """The order given last night, whether or not it worked (P4)."""
        if seat not in self._last:
            move = self.game.past_orders.get(self.game.number - 1, {}).get((seat, ""))
            if move is None or move.verb == PASS or self.recall(Memo.FORGOTTEN, seat, ago=1) is not None:
                self._last[seat] = None
            else:
                self._last[seat] = self.as_given(move, self.game.number - 1)
        return self._last[seat]

    def found_maniac(self, fan: int) -> int | None:
        """The maniac whom the fan has found, while he lives (P10)."""
        maniac = self.holder(MANIAC)
        return maniac if self.game.marks.get((Memo.FOUND, fan)) == (maniac,) else None


ForumAttempt = Attempt[ForumTable]
