"""The forum's rules behind the engine's interface."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.audience import PUBLIC
from engine.events import Acted, BallotOpened, Ordered, OrdersClosed, PhaseBegan, Voted
from engine.moves import Choices, Move, Refusal, Word
from engine.rules.effects import Effect, Trait
from engine.rules.format import Format
from engine.rules.house import Options
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, Card, Outlook, Picks, Ruleset
from engine.rules.table import COPY
from engine.rulesets.forum import aftermath, casting, day, detective, knowledge, legal, night, removal
from engine.rulesets.forum.abilities import KILL, SAVE
from engine.rulesets.forum.forms import read
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.outlook import outlook
from engine.rulesets.forum.picks import picks
from engine.rulesets.forum.table import ForumOptions, ForumTable
from engine.scribe import Scribe
from engine.state import Cast, Game, Reason, Setup


@dataclass(frozen=True, kw_only=True, eq=False)
class Forum(Ruleset):
    only_cast: Cast | None = None

    def format_under(self, options: Options) -> Format:
        assert isinstance(options, ForumOptions)
        voting = self.format.voting._replace(
            blue_defends=options.blue == "defends",
            revotes=options.tie == "revote",
            ties_condemn=options.tie == "all",
        )
        return self.format._replace(voting=voting)

    def adopt(self, role: Role) -> Role:
        """Mafiosi and killers are shooters. A mafioso's `kill` is his right to give the boss's orders."""
        if role == self.built_in_roles.get(role.id):
            return role
        traits, abilities = [*role.traits], role.abilities
        if role.side == MAFIA or role.can(Effect.KILL):
            traits.append(Trait.SHOOTER)
        if role.side == MAFIA and role.can(Effect.KILL):
            traits.append(Trait.RANK)
            abilities = tuple(it for it in abilities if it != KILL)
        return replace(role, abilities=abilities, traits=tuple(dict.fromkeys(traits)))

    def faults(self, role: Role) -> Iterable[str]:
        yield from super().faults(role)
        if role.side == MAFIA and role.can(Effect.KILL):
            yield "a mafioso's kill is the boss's order, which takes no limits or effects of its own"

    def check_cast(self, cast: Cast) -> Refusal | None:
        if self.only_cast and sorted(cast.roles) != sorted(self.only_cast.roles):
            return Refusal("cast-fixed", "F4", number=len(self.only_cast.roles))
        return casting.check_cast(self.roles, self.sizes, cast)

    def deal(self, cast: Cast, random: Random) -> Setup:
        return casting.deal(self, cast, random)

    def begin(self, scribe: Scribe) -> None:
        knowledge.introduce_clans(scribe)

    def choices(self, game: Game, seat: int, words: tuple[Word, ...] = ()) -> Choices:
        return legal.choices(ForumTable(game, self), seat, words)

    def check(self, game: Game, move: Move) -> Refusal | None:
        return legal.check(ForumTable(game, self), move)

    def play(self, scribe: Scribe, move: Move) -> None:
        table, seat = ForumTable(scribe.game, self), move.seat
        if move.verb in self.vote_verbs:
            scribe.emit(Voted(PUBLIC, "D1", move))
        elif move.verb in self.instant_verbs:
            scribe.emit(Acted((seat,), "detective", move))
            detective.play_at_once(scribe, table, move)
        else:
            reading = read(table, move)
            clans = [reading[0].clan] if reading else table.clans_of(seat)  # a pass is for every clan
            for clan in clans or [""]:
                scribe.emit(Ordered((seat,), "G5", move, table.slot(seat, clan)))

    def close(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        if game.ballot:
            day.close_ballot(scribe, ForumTable(game, self))
        elif game.phase == "night" and not game.orders_closed:
            scribe.emit(OrdersClosed(PUBLIC, "G5"))
            if self.has_call(game):
                night.call_the_reanimator(scribe, ForumTable(game, self))

    def end_phase(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.phase == "night" and not game.winner:
            table = ForumTable(game, self)
            bosses = table.bosses
            night.resolve(scribe, table)
            aftermath.settle(scribe, table, bosses)
        while game.ballot and not game.winner:
            self.close(scribe)
        aftermath.end_stalemate(scribe)
        if game.winner:
            return
        if game.phase == "night":
            scribe.emit(PhaseBegan(PUBLIC, "G1", "day", game.number))
            scribe.emit(BallotOpened(PUBLIC, "D1", "colours"))
        else:
            scribe.emit(PhaseBegan(PUBLIC, "G1", "night", game.number + 1))

    def remove(self, scribe: Scribe, seat: int, reason: Reason | None = None) -> None:
        removal.remove(scribe, ForumTable(scribe.game, self), seat, reason)

    def is_last_chance(self, game: Game, seat: int) -> bool:
        return day.is_last_chance(ForumTable(game, self), seat)

    def hang(self, scribe: Scribe, seat: int | None) -> Refusal | None:
        day.hang(scribe, ForumTable(scribe.game, self), seat)
        return None

    def missed_votes(self, game: Game, seat: int) -> int:
        return day.misses(game, seat)

    def penalty_votes(self, game: Game) -> Mapping[int, int]:
        count = self.options.missed_vote_penalty if isinstance(self.options, ForumOptions) else 0
        return dict.fromkeys(day.to_be_fined(ForumTable(game, self)), count) if count else {}

    def forgive(self, scribe: Scribe, seat: int) -> None:
        day.forgive(scribe, seat)

    def voters(self, game: Game) -> tuple[int, ...]:
        return day.voters(game)

    def card(self, game: Game, seat: int) -> Card:
        return knowledge.card(ForumTable(game, self), seat)

    def side(self, game: Game, seat: int) -> str:
        return ForumTable(game, self).side(seat)

    def sides(self, cast: Cast) -> tuple[str, ...]:
        return casting.sides(self.roles, cast)

    def picks(self, scribe: Scribe) -> Mapping[str, Picks]:
        return picks(ForumNight(scribe, ForumTable(scribe.game, self)))

    def lines(self, game: Game, seat: int) -> Mapping[str, tuple[int, ...]]:
        return knowledge.lines(ForumTable(game, self), seat)

    def has_call(self, game: Game) -> bool:
        return any(self.roles[role].can(Effect.SAVE) for role in set(game.setup.roles))

    def call_words(self, game: Game, seat: int, orders: Sequence[Move]) -> tuple[Word, ...]:
        if self.roles[game.roles[seat]].can(Effect.SAVE):
            return (SAVE.verb,)
        copied = (str(it.args[0]) for it in orders if it.verb == COPY and len(it.args) == 1)
        return next(((COPY, role, SAVE.verb) for role in copied), ())

    def outlook(self, game: Game) -> Outlook | None:
        return outlook(ForumTable(game, self))
