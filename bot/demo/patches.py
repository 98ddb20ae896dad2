"""Every private name of simcord that a simulation touches. `tests/bot/demo/test_patches.py` holds each."""

from typing import Any

import simcord

POLL_SECONDS = 0.001
_AN_INSTANT = 1e-5


class SteadyEnv(simcord.Env):
    def _schedule_timer(self, record: Any, *arguments: Any) -> None:
        """No timer runs out in real time, so a slow machine plays the same evening as a fast one.

        `external_wait` does this for a sleeping task, and nothing public does it for `call_later`.
        """
        if record.when - self._virtual_time < _AN_INSTANT:
            super()._schedule_timer(record, *arguments)

    async def _settle_internal(self, **options: Any) -> None:
        """Only `settle` takes `idle`. A press or `advance_time` would poll every 50 ms, mostly asleep.

        The start has five seconds whatever `settle_timeout` says, which a busy machine can miss.
        """
        options |= {"idle": POLL_SECONDS, "timeout": self.settle_timeout}
        await super()._settle_internal(**options)
