"""One seat's opinion of the others: the public record, its card and its clues put together."""

from random import Random

from engine.players.clues import Clues
from engine.players.lore import WORTH_OF_THE_CHIEF
from engine.players.memory import Notes
from engine.players.record import PublicRecord, share_out
from engine.rules.effects import Trait
from engine.rules.ruleset import MAFIA, TOWN
from engine.views import View

PICKY = 0.1  # how much an attacker prefers a player whom the town trusts


class Mind:
    def __init__(self, view: View, record: PublicRecord, notes: Notes, random: Random) -> None:
        self.view = view
        self.seat = view.seat
        self.living = view.living
        self.record = record
        self.notes = notes
        self.random = random
        self.card = card = view.card
        self.town = card.side == TOWN
        self.mafia = card.side.startswith(MAFIA)
        self.role = view.rules.roles[card.role]
        self.lore = record.lore
        self.clues = Clues(record, notes, view.rules, self.role)
        self.known = self.clues.roles | record.shown if self.clues.roles else record.shown
        self.friends = {self.seat}
        if card.allies:
            self.known = self.known | dict(card.allies)
            if Trait.TWO_CLANS not in self.role.traits:
                self.friends.update([seat for seat, _ in card.allies])
        if self.clues.employer is not None:
            self.friends.add(self.clues.employer)
        if self.clues.detective is not None and Trait.TWO_CLANS not in self.role.traits:
            self.friends.add(self.clues.detective)
        if (found := self.clues.found) is not None:
            if card.role in self.lore.seekers:
                self.friends.add(found)
            elif self.town:
                self.clues.mafia[found] = True
        self.suspicion = self._suspect()

    def _suspect(self) -> dict[int, float]:
        """For each of the living, the chance that they are the town's enemy.

        The mafia leave out what they know of each other, and so see the table as the town does.
        """
        reading, clues = self.record.reading, self.clues
        chances, scale = reading.chances, 1.0
        if clues.mafia or clues.hints or (len(self.friends) > 1 and not self.mafia):
            chances = self._rethink()
        elif not self.mafia and chances.get(self.seat, 0.0) < reading.mafia:
            # Most seats know only that they are innocent themselves, which needs no new reckoning.
            scale = reading.mafia / (reading.mafia - chances.get(self.seat, 0.0))
        # The game goes on, so someone is still against the town, be it only a werewolf.
        loners = reading.loners or (0 if reading.mafia else 1)
        loner = min(0.9, loners / max(1, len(chances) - reading.mafia - 1))
        scale *= 1 - loner
        suspicion = {
            seat: loner + chances[seat] * scale if seat in chances else float(self.record.is_enemy(seat))
            for seat in self.living
        }
        if scale > 1 - loner and max(suspicion.values(), default=0) > 1:
            suspicion = {seat: min(1.0, chance) for seat, chance in suspicion.items()}
        for seat in clues.loners & suspicion.keys():
            suspicion[seat] = 1.0
        for seat in self.friends & suspicion.keys() if self.town else ():
            suspicion[seat] = 0.0
        if self.town and self.record.buried_unseen and (total := sum(suspicion.values())) < 1:
            # Whatever the graves hold, one of the living is an enemy.
            others = suspicion.keys() - self.friends
            for seat in others:
                suspicion[seat] = suspicion[seat] / total if total else 1 / len(others)
        return suspicion

    def _rethink(self) -> dict[int, float]:
        reading, clues = self.record.reading, self.clues
        proved = clues.mafia if self.mafia else clues.mafia | dict.fromkeys(self.friends, False)
        proved = {seat: mafia for seat, mafia in proved.items() if seat in reading.evidence}
        evidence = {seat: value for seat, value in reading.evidence.items() if seat not in proved}
        for seat in clues.hints.keys() & evidence.keys():
            evidence[seat] += clues.hints[seat]
        for other, mafia in proved.items():
            if mafia:
                bonds, surprise = self.record.bonds[other], 1 - reading.chances[other]
                for seat in evidence:
                    evidence[seat] += bonds[seat] * surprise
        return share_out(evidence, reading.mafia - sum(proved.values())) | proved

    @property
    def usual_suspicion(self) -> float:
        """The suspicion that falls on a player who is picked blindly."""
        return sum(self.suspicion.values()) / max(1, len(self.living) - 1)

    def threat(self, seat: int) -> float:
        """How much this seat wants a player out of the way tonight; 0 for one to leave alone."""
        if seat in self.friends:
            return 0.0
        if self.town:
            return self.suspicion[seat]
        role = self.known.get(seat)
        if role in self.lore.deadly:
            return 0.01
        if seat == self.clues.found:
            return WORTH_OF_THE_CHIEF
        if not self.mafia and self.mafia_is_strong:
            return self.suspicion[seat] + 0.01
        if role:
            # A known enemy of the town will hang without our help, and use up a day.
            return self.lore.worth[role] if self.record.sides.get(role) == TOWN else 0.1
        # Nearly blind on purpose: protectors wait at the most trusted, and a grudge points at its bearer.
        return (1 - PICKY * self.suspicion[seat]) * self.clues.prey.get(seat, 1.0)

    def ward(self, seat: int) -> float:
        """How much a player is worth protecting, and likely to need it."""
        if not self.town:
            return float(seat in self.friends)
        if role := self.known.get(seat):
            return self.lore.worth[role] * (self.record.sides[role] == TOWN)
        if seat not in self.suspicion:  # dead, and buried with no role shown
            return 0.0 if seat in self.record.removed else 1 - self.record.reading.chances.get(seat, 0.0)
        return 1.2 if seat == self.seat else 1 - self.suspicion[seat]

    def riddle(self, seat: int) -> float:
        """How much there is to learn by asking about a player."""
        if seat in self.known or seat in self.clues.asked or seat in self.friends:
            return 0.001
        return 0.01 + (
            1 - self.suspicion[seat] if self.card.role in self.lore.seekers else self.suspicion[seat]
        )

    def authority(self, seat: int) -> float:
        """How far a player's vote is worth following."""
        if self.known.get(seat) in self.lore.checkers:
            return 4.0
        return 1 - self.suspicion.get(seat, 1.0)

    @property
    def mafia_is_strong(self) -> bool:
        return self.mafia_left * 4 > len(self.living)

    @property
    def mafia_left(self) -> float:
        """How many mafiosi the town reckons with. Where no role is ever shown, some are in the graves."""
        reading = self.record.reading
        if not self.view.rules.format.hides_roles:
            return reading.mafia
        return max(1.0, sum(reading.chances.get(seat, 0.0) for seat in self.living))
