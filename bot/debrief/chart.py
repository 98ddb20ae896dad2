"""What the picture shows: a cell for each player in each phase."""

from dataclasses import dataclass
from typing import Literal

from bot.debrief.story import Count, Death, chapters, orders_of
from engine.events import Cause, Revived
from engine.moves import Move
from engine.rulesets import rules_of
from engine.state import Game

Deed = Literal["attack", "protect", "learn", "hinder", "other", "vote", "defend"]

_VERBS: dict[Deed, str] = {
    "attack": "kill kill_scare butcher hunt poison infect boom",
    "protect": "heal heal_from guard save revive alibi confess",
    "learn": "check compare watch peek search interview serum post bribe",
    "hinder": "block seduce drink cheat scare drug torture prosecute",
    "vote": "vote red",
    "defend": "blue",
}
_DEEDS = {verb: deed for deed, verbs in _VERBS.items() for verb in verbs.split()}
_STOPPING = ("blocked", "drank", "first-shot", "boss-passed")  # the second seat's order
_INSTANT = {"blown-up": "boom", "revived": "revive"}


@dataclass(slots=True)
class Cell:
    alive_before: bool
    alive_after: bool
    died: bool = False
    deed: Deed | None = None
    targets: tuple[int, ...] = ()
    stopped: bool = False

    @property
    def in_play(self) -> bool:
        return self.alive_before or self.alive_after or self.died

    def show(self, move: Move) -> None:
        """The verb that counts may come third, as in the joker's `copy maniac kill`."""
        words = (word.partition(":")[0] for word in move.words[:3] if isinstance(word, str))
        self.deed = next((_DEEDS[word] for word in words if word in _DEEDS), "other")
        self.targets = move.targets


def columns(game: Game) -> list[list[Cell]]:
    """From night 1 on, and by seat."""
    alive = [True] * len(game.roles)
    found = []
    for turn, facts in chapters(game):
        cells = [Cell(living, living) for living in alive]
        for move in orders_of(game, turn):
            cells[move.seat].show(move)
        for fact in facts:
            match fact.what:
                case Count(kind="ballot" | "colours", votes=votes):
                    for vote in votes:
                        if vote.targets:
                            cells[vote.seat].show(vote)
                case Cause(kind="overruled") as cause:
                    cells[rules_of(game.setup).overruled(cause)].stopped = True
                case Cause(kind=kind, seats=(_, target)) if kind in _STOPPING:
                    cells[target].stopped = True
                case Cause(kind=kind, seats=(seat, target)) if kind in _INSTANT:
                    cells[seat].show(Move(seat, _INSTANT[kind], (target,)))
                case Death(event=event):
                    cells[event.seat].died, cells[event.seat].alive_after = True, False
                case Revived(seat=seat):
                    cells[seat].alive_after = True
        for fact in facts:
            if isinstance(fact.what, Cause) and fact.what.kind == "deputy":  # the boss carries it out
                cells[fact.seats[0]].stopped = cells[fact.seats[-1]].stopped
        alive = [cell.alive_after for cell in cells]
        found.append(cells)
    return found[1:]
