"""Joins the parts of these rules into one `Ruleset`."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import Move, Refusal
from engine.rules.ruleset import MAFIA, TOWN, Card, Ruleset
from engine.rulesets.nmnl import day, fate, legal, night
from engine.rulesets.nmnl.instant import INSTANT
from engine.rulesets.nmnl.roles import KILLER, MAFIOSI, ROLES
from engine.rulesets.nmnl.table import MAYOR, PARTING, mafiosi, marked
from engine.scribe import Scribe
from engine.state import Cast, Game, Reason, Setup


class NoMusicNoLife(Ruleset):
    choices = staticmethod(legal.choices)
    check = staticmethod(legal.check)

    def check_cast(self, cast: Cast) -> Refusal | None:
        size, counts = len(cast.roles), Counter(cast.roles)
        if size < self.sizes[0]:
            return Refusal("cast-small", "R1", number=self.sizes[0])
        if size > self.sizes[-1]:
            return Refusal("cast-large", "R1", number=self.sizes[-1])
        if cast.linked or not counts.keys() <= ROLES.keys():
            return Refusal("cast-foreign", "1.2")
        for role in ROLES.values():
            if role.required and not counts[role.id]:
                return Refusal("cast-lacks", role.clause, role=role.id)
            if counts[role.id] > 1 and not role.many:
                return Refusal("cast-twice", role.clause, role=role.id)
        if 2 * sum(counts[role] for role in MAFIOSI) >= size:
            return Refusal("cast-mafia", "R21", number=(size - 1) // 2)
        return None

    def deal(self, cast: Cast, random: Random) -> Setup:
        roles = random.sample(cast.roles, len(cast.roles))
        mayor = random.choice([seat for seat, role in enumerate(roles) if role == "citizen"])
        return Setup(self.id, tuple(roles), mayor)

    def begin(self, scribe: Scribe) -> None:
        mayor = scribe.game.setup.mayor
        if mayor is None:
            mayor = next(iter(fate.fit_for_mayor(scribe.game)), None)
        if mayor is not None:
            scribe.mark("R9", MAYOR, mayor)
            scribe.cause("R9", "first-mayor", mayor)

    def play(self, scribe: Scribe, move: Move) -> None:
        game = scribe.game
        if move.verb in INSTANT:
            scribe.emit(ev.Acted(PUBLIC, "R16", move))
            INSTANT[move.verb](scribe, move.seat, move.targets[0])
        elif game.ballot:
            scribe.emit(ev.Voted(PUBLIC, day.CLAUSES[game.ballot.kind], move))
        else:
            scribe.emit(ev.Ordered((move.seat,), "1.7", move))

    def close(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        if game.ballot:
            day.close_ballot(scribe, game.ballot)
        elif game.phase == "night" and not game.orders_closed:
            scribe.emit(ev.OrdersClosed(PUBLIC, "R6"))

    def sentence(self, scribe: Scribe) -> None:
        if not scribe.game.winner:
            day.sentence(scribe)

    def end_phase(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        if game.phase == "night":
            night.resolve(scribe)
        while game.ballot:
            day.close_ballot(scribe, game.ballot)
        day.sentence(scribe)
        if (kamikaze := self.parting(game)) is not None:
            scribe.mark("2.13", PARTING, kamikaze, None)
        if game.phase != "opening" and not game.winner:
            fate.settle(scribe, phase_over=True)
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
        fate.bury(scribe, clause, [seat], removed=True, reason=reason)
        fate.settle_sudden(scribe, [seat])

    def voters(self, game: Game) -> tuple[int, ...]:
        return day.voters(game)

    def parting(self, game: Game) -> int | None:
        return None if game.winner else marked(game, PARTING)

    def overruled(self, cause: ev.Cause) -> int:
        return cause.seats[0]

    def card(self, game: Game, seat: int) -> Card:
        role = ROLES[game.roles[seat]]
        family = mafiosi(game) if role.side == MAFIA else ()
        allies = tuple([(other, game.roles[other]) for other in family if other != seat])
        return Card(role.id, role.side, allies, (MAYOR,) if (MAYOR, seat) in game.marks else ())

    def side(self, game: Game, seat: int) -> str:
        return ROLES[game.roles[seat]].side

    def sides(self, cast: Cast) -> tuple[str, ...]:
        present = {ROLES[role].side for role in cast.roles}
        return tuple(side for side in (TOWN, MAFIA, KILLER) if side in present)

    def lines(self, game: Game, seat: int) -> Mapping[str, tuple[int, ...]]:
        if game.roles[seat] in MAFIOSI and seat in game.living:
            return {MAFIA: tuple(mafiosi(game))}
        return {}
