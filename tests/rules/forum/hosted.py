"""A forum game that a test drives step by step, as the bot does."""

from engine.audience import SECRET, reaches
from engine.events import Dealt, Notice
from engine.evolve import begin
from engine.moves import Move
from engine.rulesets import ruleset
from engine.scribe import Scribe
from engine.state import Setup

RULES = ruleset("forum")


class Luck:
    """No coin comes up, lots go by seat, and the odds that were asked for are kept."""

    def __init__(self):
        self.odds = {}

    def coin(self, kind, seat, percent):
        self.odds[kind, seat] = percent
        return False

    def ranking(self, kind, seats):
        return tuple(range(seats))


class Hosted:
    """Stands at night 1. The seats after the given roles are citizens'."""

    def __init__(self, roles, size=8, **setup):
        roles = roles.split()
        roles += ["citizen"] * (size - len(roles))
        self.game = begin(Dealt(SECRET, "G1", Setup("forum", tuple(roles), **setup)))
        self.luck = Luck()
        self.scribe = Scribe(self.game, self.luck)
        RULES.begin(self.scribe)
        self.end_phase()

    def check(self, seat, verb, *args):
        return RULES.check(self.game, Move(seat, verb, args))

    def play(self, seat, verb, *args):
        assert self.check(seat, verb, *args) is None
        RULES.play(self.scribe, Move(seat, verb, args))

    def offered(self, seat, *words):
        return RULES.choices(self.game, seat, words).values

    def close(self):
        RULES.close(self.scribe)

    def end_phase(self):
        RULES.end_phase(self.scribe)

    def remove(self, seat):
        RULES.remove(self.scribe, seat)

    def next_night(self):
        """Through the night and a day on which everyone votes blue."""
        self.end_phase()
        for seat in RULES.voters(self.game):
            self.play(seat, "blue", self.offered(seat, "blue")[0])
        self.end_phase()

    def seen(self, seat=None):
        return [event for event in self.game.log if reaches(event.audience, seat)]

    def told(self, seat):
        """The private notices to a seat, as kinds with their seats."""
        private = [event for event in self.seen(seat) if isinstance(event.audience, tuple)]
        return [(event.kind, event.seats) for event in private if isinstance(event, Notice)]

    def all_that_is_known_to(self, seat):
        menus = {verb: self.offered(seat, verb) for verb in self.offered(seat)}
        return self.seen(seat), RULES.card(self.game, seat), RULES.lines(self.game, seat), menus
