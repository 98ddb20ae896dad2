"""Seeded chance faults, and faults aimed at chosen requests."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

EFFECTS = ("error", "error_after", "drop", "drop_after", "hold", "hold_after")


@dataclass(eq=False)
class Fault:
    """`error` answers with `status`, `drop` cuts the connection, `hold` waits for `release()`.

    With `_after`, the request takes effect first.
    """

    effect: str
    kind: str | None = None
    route: str = "*"  # A pattern for "METHOD /path", such as "PATCH /guilds/*/members/42".
    when: Callable | None = None
    times: float = 1
    status: int = 500
    code: int = 0
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def fits(self, request):
        return (
            self.kind in (None, request.kind)
            and fnmatchcase(f"{request.method} {request.path}", self.route)
            and (self.when is None or self.when(request))
        )

    def release(self):
        """Let held requests go on, and affect no more."""
        self.times = 0
        self.released.set()


class Faults:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self._aimed = []
        self.calm()

    def calm(self):
        """End every fault."""
        self.latency = (0, 0)  # Least and most seconds per request, half of them before it takes effect.
        self.error_rate = 0  # The share of requests that get a 5xx.
        self.drop_rate = 0  # The share of requests whose connection is cut.
        self.gateway_drop_rate = 0  # The share of events that cut the gateway connection instead.
        for fault in self._aimed:
            fault.release()
        self._aimed.clear()

    def inject(self, effect, **aim):
        if effect not in EFFECTS:
            raise ValueError(f"No effect {effect!r}; choose from {EFFECTS}")
        self._aimed.append(Fault(effect, **aim))
        return self._aimed[-1]

    def pick(self, request):
        for fault in self._aimed:
            if fault.hits < fault.times and fault.fits(request):
                fault.hits += 1
                return fault
        if self._happens(self.error_rate):
            effect = self._random.choice(("error", "error_after"))
            return Fault(effect, status=self._random.choice((500, 502, 503, 504)))
        if self._happens(self.drop_rate):
            return Fault(self._random.choice(("drop", "drop_after")))
        return None

    def delay(self):
        return self.latency[1] and self._random.uniform(*self.latency)

    def drops_gateway(self):
        return self._happens(self.gateway_drop_rate)

    def _happens(self, rate):
        return rate > 0 and self._random.random() < rate
