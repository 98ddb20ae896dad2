"""Puts each coin and lot into the line of the move that it decided, whichever way it fell."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.debrief.entries import Deed, Note
from engine.events import Event, Notice
from engine.state import Game

# For the note that a coin may bring about: the coin, and what the note is then called.
_DECIDED = {
    "silenced": ("silence", "hushed"),
    "exposed": ("exposed", "exposed"),
    "unmasked": ("unmask", "unmasked"),
    "exploded": ("bomb", "exploded"),
    "worked": ("cheat", "worked"),
    "cheat-failed": ("cheat", "cheat-failed"),
}


class Luck(NamedTuple):
    """What fell in one phase. Luck outlasts an undo, so some of it may have decided nothing in the end."""

    coins: Mapping[tuple[str, int], bool]
    lots: frozenset[str]

    @classmethod
    def by_turn(cls, game: Game) -> list["Luck"]:
        coins: list[dict[tuple[str, int], bool]] = [{} for _ in range(game.turn + 1)]
        lots: list[set[str]] = [set() for _ in coins]
        for (turn, kind, seat), came_up in game.coins.items():
            if turn <= game.turn:
                coins[turn][kind, seat] = came_up
        for turn, kind in game.lots:
            if turn <= game.turn:
                lots[turn].add(kind)
        return [cls(*pair) for pair in zip(coins, map(frozenset, lots), strict=True)]


def add(deeds: Sequence[Deed], luck: Luck) -> None:
    for deed in deeds:
        for place, note in enumerate(deed.notes):
            coin, kind = _DECIDED.get(note.kind, ("", ""))
            if (coin, deed.by) in luck.coins and _throws(deed, coin):
                deed.notes[place] = note._replace(kind=kind, by_luck=True)
            elif note.kind == "reflects" and "reflected" in luck.lots:
                attacker = any(it.by in note.seats and it.does("kill") and not it.for_clan for it in deeds)
                deed.notes[place] = note._replace(by_luck=not attacker)


def add_clues(deeds: Sequence[Deed], events: Sequence[Event], luck: Luck) -> None:
    """Ends each line with what the town learnt, and with the coins that did not come up."""
    traced = {it.seats[0] for it in events if isinstance(it, Notice) and it.kind == "trace"}
    for deed in (it for it in deeds if not it.stopped):
        left_clues = traced.intersection(deed.move.targets)
        if left_clues and deed.does("bloody") and deed.move.targets[0] in deed.killed:
            deed.notes.append(Note("butchered"))
        elif left_clues and luck.coins.get(("trace", deed.by)) and _throws(deed, "trace"):
            deed.notes.append(Note("trace", by_luck=True))
        for coin in ("silence", "trace", "unmask", "exposed", "bomb"):
            if luck.coins.get((coin, deed.by)) is False and _throws(deed, coin):
                if coin == "bomb":
                    deed.notes = [note for note in deed.notes if note.kind != "no-blast"]
                deed.notes.append(Note(f"no-{coin}", by_luck=True))


def _throws(deed: Deed, coin: str) -> bool:
    match coin:
        case "silence":
            return deed.does("hush", "infect")
        case "trace":
            return deed.does("traceable", "torture")
        case "unmask":
            return deed.does("traceable")
        case "exposed":
            return deed.does("serum") or (deed.does("kill", "kill_scare") and len(deed.move.targets) > 1)
    return deed.does(coin)
