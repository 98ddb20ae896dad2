"""Keeps one person from using up the bot's time and rate limits."""

from collections.abc import Hashable
from typing import Literal

from bot.runtime import now

BURST = 40
PER_SECOND = 2
_TIDY_AT = 500


class FloodGate:
    """A leaky bucket for each user, or other key. Whatever makes the bot send messages costs more."""

    def __init__(self) -> None:
        self._empty_at: dict[Hashable, float] = {}
        self._warned_at: dict[Hashable, float] = {}
        self._tidy_at = _TIDY_AT

    def admit(self, user: Hashable, cost: float = 1) -> Literal["yes", "warn", "ignore"]:
        moment = now()
        empty_at = max(self._empty_at.get(user, 0), moment) + cost / PER_SECOND
        if empty_at - moment > BURST / PER_SECOND:
            if moment - self._warned_at.get(user, 0) < BURST / PER_SECOND:
                return "ignore"
            self._warned_at[user] = moment
            return "warn"
        self._empty_at[user] = empty_at
        if len(self._empty_at) > self._tidy_at:
            self._empty_at = {known: at for known, at in self._empty_at.items() if at > moment}
            self._warned_at = {known: at for known, at in self._warned_at.items() if known in self._empty_at}
            self._tidy_at = max(_TIDY_AT, 2 * len(self._empty_at))
        return "yes"
