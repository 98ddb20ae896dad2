"""An evening with a chosen deal, as a list of steps that can be taken again."""

from contextlib import contextmanager
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from engine.flow import casting, conduct, graveyard, guesses, lobby, play, seating, talk, timing, undo
from engine.flow.draft import decide
from engine.flow.state import Terms
from engine.moves import Refusal
from engine.rulesets import ruleset
from engine.state import Cast, Setup

MODERATOR, SPECTATOR, GOSSIP, FIRST_PLAYER = 1, 2, 3, 100


class NoCoinComesUp(Random):
    def random(self):
        return 0.99


class Script(NamedTuple):
    terms: Terms
    setup: Setup
    steps: list[tuple]


@contextmanager
def dealing(setup):
    with patch.object(type(ruleset(setup.ruleset)), "deal", lambda *_: setup):
        yield


def cast_for(setup):
    return Cast(tuple(sorted(setup.roles)), setup.linked)


class Stage:
    def __init__(self, terms, setup):
        self.script, self.random = Script(terms, setup, []), NoCoinComesUp(0)
        self.evening, self.history = lobby.open_evening(terms, MODERATOR)
        self.rules = self.evening.rules
        for seat in range(len(setup.roles)):
            self.run(lobby.join, FIRST_PLAYER + seat, f"Player {seat + 1}")
        self.run(casting.choose_cast, cast_for(setup))
        with dealing(setup):
            self.run(casting.deal)

    @property
    def game(self):
        return self.evening.game

    def rehearse(self, command, *arguments):
        return decide(self.evening, lambda draft: command(draft, *arguments), self.random)

    def run(self, command, *arguments):
        decision = self.rehearse(command, *arguments)
        if isinstance(decision, Refusal):
            return decision
        before, self.evening = self.evening, decision.evening
        self.history += decision.events
        self.changed(before, decision.events)
        return None

    def changed(self, before, events):
        assert not self.evening.over

    def take(self, kind, *arguments, required=True):
        if kind == "graveyard":
            self._visit_graveyard(arguments[-1])
        refusal = None if kind in ("look", "graveyard") else self.run(*self._command(kind, *arguments))
        assert not (required and refusal), (kind, arguments, refusal)
        if not refusal:
            self.script.steps.append((kind, *arguments))

    def _visit_graveyard(self, text):
        """Everyone tries to enter, to talk and to guess, the living too."""
        seats = range(len(self.evening.players))
        for user in (SPECTATOR, GOSSIP, *(FIRST_PLAYER + seat for seat in seats)):
            self.run(graveyard.enter, user, "Onlooker")
            self.run(talk.whisper, user, graveyard.LINE, text)
            self.run(guesses.guess, user, "Onlooker", self.game.living[0], True)

    def _command(self, kind, seat=0, what=None):
        evening, user = self.evening, FIRST_PLAYER + seat
        return {
            "time": (timing.time_out,),
            "remind": (timing.remind,),
            "skip": (timing.skip, evening.step_serial),
            "move": (play.make_move, user, evening.stage_serial, what),
            "whisper": (talk.whisper, user, what, "Between us"),
            "remove": (conduct.remove, seat),
            "undo": (undo.undo, evening.moment and evening.moment.serial, self.history),
            "hand_over": (seating.hand_over, user),
        }[kind]
