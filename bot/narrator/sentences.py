"""The narrator's sentences in one language, as the phrases that are recorded."""

from collections.abc import Sequence

from bot.ui.wording import Wording

PHRASE_BREAK = "|"


def sentence(say: Wording, key: str, seat: int = 0, *, count: int = 0, role: str = "") -> list[str]:
    """The text `spoken-<key>`, for a seat counted from 0 and a role's id."""
    text = say(
        f"spoken-{key}",
        seat=say("number-in-words", count=seat + 1),
        number=say("number-in-words", count=count),
        count=count,
        role=role_aloud(say, role).replace(PHRASE_BREAK, " ") if role else "",
    )
    return [phrase.strip() for phrase in text.split(PHRASE_BREAK)]


def role_aloud(say: Wording, role: str) -> str:
    """A role whose name is easily misheard has a longer one, `aloud-<role>`."""
    return say(f"aloud-{role}") if say.has(f"aloud-{role}") else say.role(role)


def listed(say: Wording, seats: Sequence[int]) -> list[str]:
    keys = ["seat-and-more"] * (len(seats) - 1) + ["seat"]
    return [phrase for key, seat in zip(keys, seats, strict=True) for phrase in sentence(say, key, seat)]
