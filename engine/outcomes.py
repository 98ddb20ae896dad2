"""What a finished game means for each seat."""

from typing import Literal

from engine.rules.ruleset import DRAW, Ruleset
from engine.state import Game

Outcome = Literal["win", "loss", "draw", "absent"]


def outcome(side: str, winner: str, removed_for: str | None = None) -> Outcome:
    """Whoever was removed for their conduct has lost, and whoever for absence is counted for nobody."""
    if removed_for:
        return "loss" if removed_for == "conduct" else "absent"
    return "win" if side == winner else "draw" if winner == DRAW else "loss"


def outcomes(rules: Ruleset, game: Game) -> dict[int, Outcome]:
    """By seat. A game without a result has none."""
    if game.winner is None:
        return {}
    seats = range(len(game.roles))
    return {seat: outcome(rules.side(game, seat), game.winner, game.removed_for.get(seat)) for seat in seats}


def winners(rules: Ruleset, game: Game) -> list[int]:
    return [seat for seat, result in outcomes(rules, game).items() if result == "win"]
