"""Who is who at the table, and the marks that these rules keep."""

from engine.rulesets.nmnl.roles import MAFIOSI
from engine.state import Game

MAYOR = "mayor"
POISONED = "poisoned"  # holds the poisoner's seat
PARTING = "parting"  # a convicted kamikaze who may still move


def marked(game: Game, name: str) -> int | None:
    """The seat that has a mark. No mark of these rules is on two seats at once."""
    for mark, seat in game.marks:
        if mark == name:
            return seat
    return None


def holders(game: Game, role: str) -> list[int]:
    roles = game.roles
    return [seat for seat in game.living if roles[seat] == role]


def mafiosi(game: Game) -> list[int]:
    roles = game.roles
    return [seat for seat in game.living if roles[seat] in MAFIOSI]
