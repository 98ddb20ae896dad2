"""Joins the parts of these rules into one `Ruleset`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import PASS, Move, Refusal
from engine.rules.effects import Trait
from engine.rules.format import Format
from engine.rules.house import Options
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN, Card, Picks, Ruleset
from engine.rulesets.nmnl import day, fate, instant, legal, night
from engine.rulesets.nmnl.instant import INSTANT
from engine.rulesets.nmnl.roles import DON
from engine.rulesets.nmnl.table import MAYOR, PARTING, NmnlOptions, NmnlTable, marked
from engine.scribe import Scribe
from engine.state import Cast, Game, Reason, Setup


class NoMusicNoLife(Ruleset):
    choices = legal.choices
    check = legal.check

    def format_under(self, options: Options) -> Format:
        assert isinstance(options, NmnlOptions)
        usual = self.format
        return usual._replace(
            speaking=usual.speaking._replace(
                queue_by_day=options.discussion != "free", free_by_day=options.discussion != "queue"
            ),
            voting=usual.voting._replace(in_turn=options.voting == "queue"),
            hides_roles=options.reveal_roles == "never",
            kills_on_night_one=options.first_night_kill,
            kill_is_unanimous=options.mafia_kill == "unanimous",
        )

    def mafia_wins(self, setup: Setup) -> str:
        assert isinstance(self.options, NmnlOptions)
        return self.options.mafia_wins or setup.mafia_wins

    def adopt(self, role: Role) -> Role:
        """2.12: the healer brings back nobody who is against the town."""
        if role.side == TOWN or not role.revivable:
            return role
        return replace(role, traits=(*role.traits, Trait.UNREVIVABLE))

    def faults(self, role: Role) -> Iterable[str]:
        yield from super().faults(role)
        if Trait.LEADER in role.traits and role.side != MAFIA:
            yield "only a mafioso can lead the mafia"
        if role.id == DON and Trait.LEADER not in role.traits:
            yield "the don must lead the mafia"
        for name in ("heir_of", "poses_as", "buried_as", "verdict", "line", "needs"):
            if getattr(role, name):
                yield f"no stage reads `{name}`; leave it out"
        if len({ability.verb for ability in role.abilities}) < len(role.abilities):
            yield "two of its moves have the same verb"
        for ability in role.abilities:
            plain = not ability.optional and {param.kind for param in ability.params} == {"seat"}
            if not plain or ability.instant != (ability.verb in INSTANT):
                yield f"its move `{ability.verb}` must be a night order that names a fixed number of players"

    def check_cast(self, cast: Cast) -> Refusal | None:
        size, counts = len(cast.roles), Counter(cast.roles)
        if size < self.sizes[0]:
            return Refusal("cast-small", "R1", number=self.sizes[0])
        if size > self.sizes[-1]:
            return Refusal("cast-large", "R1", number=self.sizes[-1])
        if cast.linked or not counts.keys() <= self.roles.keys():
            return Refusal("cast-foreign", "1.2")
        held = [self.roles[role] for role in cast.roles]
        for role in self.roles.values():
            if role.required and not role.like and not any(it.stands_for(role) for it in held):
                return Refusal("cast-lacks", role.clause, role=role.id)
            if counts[role.id] > 1 and not role.many:
                return Refusal("cast-twice", role.clause, role=role.id)
        if sum(Trait.LEADER in role.traits for role in held) > 1:
            return Refusal("cast-twice", "R8", role=DON)
        if 2 * sum(role.side == MAFIA for role in held) >= size:
            return Refusal("cast-mafia", "R21", number=(size - 1) // 2)
        return None

    def deal(self, cast: Cast, random: Random) -> Setup:
        roles = random.sample(cast.roles, len(cast.roles))
        citizen = self.roles[CITIZEN]
        mayor = random.choice([seat for seat, it in enumerate(roles) if self.roles[it].stands_for(citizen)])
        return Setup(self.id, tuple(roles), mayor, house=self.house)

    def begin(self, scribe: Scribe) -> None:
        mayor = scribe.game.setup.mayor
        if mayor is None:
            mayor = next(iter(fate.fit_for_mayor(NmnlTable(scribe.game, self))), None)
        if mayor is not None:
            scribe.mark("R9", MAYOR, mayor)
            scribe.cause("R9", "first-mayor", mayor)

    def play(self, scribe: Scribe, move: Move) -> None:
        game = scribe.game
        if move.verb in INSTANT:
            instant.act(scribe, NmnlTable(game, self), move)
        elif game.ballot:
            scribe.emit(ev.Voted(PUBLIC, day.CLAUSES[game.ballot.kind], move))
        else:
            several = len(self.roles[game.roles[move.seat]].abilities) > 1
            for slot in self._slots(game, move) if several else ("",):
                scribe.emit(ev.Ordered((move.seat,), "1.7", move, slot))

    def is_secret(self, game: Game, move: Move) -> bool:
        return instant.fails_in_secret(NmnlTable(game, self), move)

    def _slots(self, game: Game, order: Move) -> Iterable[str]:
        """The orders that this one replaces. A pass withdraws all of a player's."""
        slots = NmnlTable(game, self).slots(order.seat)
        return {"": None} | dict.fromkeys(slots.values()) if order.verb == PASS else (slots[order.verb],)

    def close(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        if game.ballot:
            day.close_ballot(scribe, NmnlTable(game, self), game.ballot)
        elif game.phase == "night" and not game.orders_closed:
            scribe.emit(ev.OrdersClosed(PUBLIC, "R6"))

    def sentence(self, scribe: Scribe) -> None:
        if not scribe.game.winner:
            day.sentence(scribe, NmnlTable(scribe.game, self))

    def end_phase(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        table = NmnlTable(game, self)
        if game.phase == "night":
            night.resolve(scribe, table)
        while game.ballot:
            day.close_ballot(scribe, table, game.ballot)
        day.sentence(scribe, table)
        if (kamikaze := self.parting(game)) is not None:
            scribe.mark("2.13", PARTING, kamikaze, None)
        if game.phase != "opening" and not game.winner:
            fate.settle(scribe, table, phase_over=True)
        if game.winner:
            return
        if game.phase == "night":
            scribe.emit(ev.PhaseBegan(PUBLIC, "1.9", "day", game.number))
            scribe.emit(ev.BallotOpened(PUBLIC, "1.8", "ballot"))
        else:
            scribe.emit(ev.PhaseBegan(PUBLIC, "1.9", "night", game.number + 1))

    def remove(self, scribe: Scribe, seat: int, reason: Reason | None = None) -> None:
        clause = self.clauses.reasons if reason == "absence" else self.clauses.removal
        scribe.cause(clause, "removed", seat)
        table = NmnlTable(scribe.game, self)
        fate.bury(scribe, table, clause, [seat], removed=True, reason=reason)
        fate.settle_sudden(scribe, table, [seat])

    def hang(self, scribe: Scribe, seat: int | None) -> Refusal | None:
        return day.hang(scribe, NmnlTable(scribe.game, self), seat)

    def voters(self, game: Game) -> tuple[int, ...]:
        return day.voters(game)

    def parting(self, game: Game) -> int | None:
        return None if game.winner else marked(game, PARTING)

    def overruled(self, cause: ev.Cause) -> int:
        return cause.seats[0]

    def card(self, game: Game, seat: int) -> Card:
        role = self.roles[game.roles[seat]]
        family = NmnlTable(game, self).mafiosi() if role.side == MAFIA else ()
        allies = tuple([(other, game.roles[other]) for other in family if other != seat])
        return Card(role.id, role.side, allies, (MAYOR,) if (MAYOR, seat) in game.marks else ())

    def side(self, game: Game, seat: int) -> str:
        return self.roles[game.roles[seat]].side

    def sides(self, cast: Cast) -> tuple[str, ...]:
        present = {self.roles[role].side for role in cast.roles}
        return tuple(side for side in dict.fromkeys(it.side for it in self.roles.values()) if side in present)

    def picks(self, scribe: Scribe) -> Mapping[str, Picks]:
        tonight = night.NmnlNight(scribe, NmnlTable(scribe.game, self))
        night.orders(tonight)
        family = tuple(tonight.table.mafiosi())
        moves = dict.fromkeys(move for _, move in sorted(scribe.game.orders.items()) if move.seat in family)
        standing = next((act.move for act in tonight.acts if act.source == MAFIA), None)
        return {MAFIA: Picks(family, tuple(moves), standing)}

    def lines(self, game: Game, seat: int) -> Mapping[str, tuple[int, ...]]:
        family = NmnlTable(game, self).mafiosi()
        return {MAFIA: tuple(family)} if seat in family else {}
