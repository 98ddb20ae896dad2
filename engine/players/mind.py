"""One seat's opinion of the others: the public record, its card and its clues put together."""

from functools import cached_property
from random import Random

from engine.players.clues import Clues
from engine.players.memory import Notes
from engine.players.record import CHECKERS, Record, share_out
from engine.rulesets.base import MAFIA, TOWN
from engine.views import View

# How much the town loses with a player whose role is known, against 1 for an unknown one.
WORTH = {"commissar": 5.0, "sergeant": 3.0, "tramp": 3.0, "doctor": 3.0, "sheriff": 3.0}
WORTH_OF_OTHERS = 2.0
GRUDGE = 0.5  # for a lone vote against one of ours: it may be a checker's
DEADLY = frozenset({"avenger", "highlander"})  # attacking them does no good


class Mind:
    def __init__(self, view: View, record: Record, notes: Notes, random: Random) -> None:
        self.view = view
        self.seat = view.seat
        self.living = view.living
        self.record = record
        self.notes = notes
        self.random = random
        self.card = card = view.card
        self.town = card.side == TOWN
        self.mafia = card.side.startswith(MAFIA)
        self.clues = Clues(record, notes, view.rules.book)
        self.known = {**record.shown, **dict(card.allies)}
        # A double agent's clans are no friends of his.
        self.friends = {self.seat, *(seat for seat, _ in card.allies if card.role != "double_agent")}
        if card.role == "fan" and self.clues.found is not None:
            self.friends.add(self.clues.found)

    @cached_property
    def suspicion(self) -> dict[int, float]:
        """For each of the living, the chance that they are the town's enemy.

        The mafia leave out what they know of each other, and so see the table as the town does.
        """
        record, clues = self.record, self.clues
        reading = record.reading
        proved = {seat: mafia for seat, mafia in clues.mafia.items() if seat in reading.evidence}
        if not self.mafia:
            proved.update({seat: False for seat in self.friends if seat in reading.evidence})
        if self.town and self.card.role == "detective" and clues.found in reading.evidence:
            proved[clues.found] = True
        evidence = {seat: value for seat, value in reading.evidence.items() if seat not in proved}
        for seat, hint in clues.hints.items():
            if seat in evidence:
                evidence[seat] += hint
        for other, mafia in proved.items():
            if mafia:
                bonds, surprise = record.bonds[other], 1 - reading.chances[other]
                for seat in evidence:
                    evidence[seat] += bonds[seat] * surprise
        chances = share_out(evidence, reading.mafia - sum(proved.values()))
        # The game goes on, so someone is still against the town, be it only a werewolf.
        loners = reading.loners or (0 if reading.mafia else 1)
        loner = min(0.9, loners / max(1, len(reading.evidence) - reading.mafia - 1))
        suspicion = {}
        for seat in self.living:
            if role := record.shown.get(seat):
                suspicion[seat] = float(record.sides[role] != TOWN)
            else:
                chance = chances.get(seat, proved.get(seat, 0.0))
                suspicion[seat] = 1.0 if seat in clues.loners else chance + (1 - chance) * loner
        if self.town:
            suspicion.update({seat: 0.0 for seat in self.friends if seat in suspicion})
        return suspicion

    @property
    def usual_suspicion(self) -> float:
        """That of a player picked blindly."""
        others = [chance for seat, chance in self.suspicion.items() if seat != self.seat]
        return sum(others) / max(1, len(others))

    def threat(self, seat: int) -> float:
        """How much this seat wants a player out of the way tonight; 0 for one to leave alone."""
        if seat in self.friends:
            return 0.0
        if self.town:
            return self.suspicion[seat]
        role = self.known.get(seat)
        if role in DEADLY:
            return 0.01
        if seat == self.clues.found:
            return WORTH["commissar"]
        if not self.mafia and self._mafia_is_strong:
            return self.suspicion[seat] + 0.01
        if role:
            # A known enemy of the town will hang without our help, and use up a day.
            return WORTH.get(role, WORTH_OF_OTHERS) if self.record.sides[role] == TOWN else 0.1
        grudges = sum(
            accusation.target in self.friends and not accusation.joined
            for accusation in self.record.accusations[seat][-2:]
        )
        return 1.01 - self.suspicion[seat] + GRUDGE * grudges

    def ward(self, seat: int) -> float:
        """How much a player is worth protecting, and likely to need it."""
        if not self.town:
            return float(seat in self.friends)
        if role := self.known.get(seat):
            return WORTH.get(role, WORTH_OF_OTHERS) * (self.record.sides[role] == TOWN)
        return 1.2 if seat == self.seat else 1 - self.suspicion[seat]

    def riddle(self, seat: int) -> float:
        """How much there is to learn by asking about a player."""
        if seat in self.known or seat in self.clues.asked or seat in self.friends:
            return 0.001
        return 0.01 + (1 - self.suspicion[seat] if self.card.role == "fan" else self.suspicion[seat])

    def authority(self, seat: int) -> float:
        """How far a player's vote is worth following."""
        if self.known.get(seat) in CHECKERS:
            return 4.0
        return 1 - self.suspicion.get(seat, 1.0)

    @cached_property
    def _mafia_is_strong(self) -> bool:
        return self.record.reading.mafia * 4 > len(self.living)
