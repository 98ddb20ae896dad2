"""The guard against a crash loop: Discord resets the token of a bot that connects too often in a day.

It goes by Discord's own count, which also covers other processes and a data folder that does not persist.
"""

from dataclasses import dataclass

_RESERVE = 0.05
"""The share never spent on starting, left for the reconnections of a bot that has come up."""


@dataclass(frozen=True)
class IdentifyBudget:
    total: int
    remaining: int
    resets_in: float

    def delay(self, shards: int) -> float:
        """Seconds to wait before connecting. Once half is spent, the rest is spread until the reset."""
        if (self.remaining - shards) * 2 >= self.total:
            return 0
        starts_left = (self.remaining - self.total * _RESERVE) // shards
        return self.resets_in / (max(starts_left, 0) + 1)
