"""What the picture shows: a cell for each player in each phase."""

from dataclasses import dataclass
from typing import Literal

from bot.debrief.entries import Category, Deed, Entry
from bot.debrief.story import chapters
from engine.state import Game

Mark = Category | Literal["vote", "defend"]
Fate = Literal["killed", "hanged", "removed", "saved"]


@dataclass(slots=True)
class Cell:
    alive_before: bool
    alive_after: bool
    fate: Fate | None = None
    deed: Mark | None = None
    targets: tuple[int, ...] = ()
    failed: bool = False

    @property
    def in_play(self) -> bool:
        return self.alive_before or self.alive_after or self.fate is not None


def columns(game: Game) -> list[list[Cell]]:
    """From night 1 on, and by seat."""
    alive = [True] * len(game.roles)
    found = []
    for _, entries in chapters(game):
        cells = [Cell(living, living) for living in alive]
        for entry in entries:
            _show_moves(cells, entry)
            _show_fates(cells, entry)
        alive = [cell.alive_after for cell in cells]
        found.append(cells)
    return found[1:]


def _show_moves(cells: list[Cell], entry: Entry) -> None:
    """Of a player's several moves in one phase, one that worked is shown before one that failed."""
    for vote in entry.votes:
        if vote.targets:
            cell = cells[vote.seat]
            cell.deed, cell.targets = "defend" if vote.verb == "blue" else "vote", vote.targets
    if isinstance(entry, Deed) and not entry.does("pass", "seek", "send"):
        cell = cells[entry.move.seat]
        if cell.deed is None or not entry.failed:
            cell.deed, cell.targets, cell.failed = entry.category, entry.move.targets, entry.failed


def _show_fates(cells: list[Cell], entry: Entry) -> None:
    for seat in entry.saved:
        cells[seat].fate = cells[seat].fate or "saved"
    if isinstance(entry, Deed) and entry.does("revive") and not entry.failed:
        cells[entry.move.targets[0]].alive_after, cells[entry.move.targets[0]].fate = True, "saved"
    for seat in entry.killed:
        cells[seat].fate, cells[seat].alive_after = "hanged" if entry.kind == "verdict" else "killed", False
    if entry.kind.startswith("removed") and cells[entry.seats[0]].alive_after:
        cells[entry.seats[0]].fate, cells[entry.seats[0]].alive_after = "removed", False
