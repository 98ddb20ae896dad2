"""What every event has: an audience that may know of it, and the clause behind it."""

from dataclasses import dataclass
from typing import Final, Literal

Audience = Literal["public", "moderator", "secret"] | tuple[int, ...]
"""Everyone; the moderator, even one who plays; nobody until the game is over; or the seats listed."""

PUBLIC: Final = "public"
MODERATOR: Final = "moderator"
SECRET: Final = "secret"


@dataclass(slots=True)
class Event:
    audience: Audience
    clause: str


def reaches(audience: Audience, seat: int | None) -> bool:
    """Whether the holder of a seat, or a spectator for None, is among the audience."""
    return audience == PUBLIC or (isinstance(audience, tuple) and seat in audience)
