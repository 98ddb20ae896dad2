"""How the interpreter runs a process that holds many games."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from typing import Any

# Nobody is answered during a collection. Play leaves next to no cycles, so with these there is one only
# when the heap has really grown, and at intervals for the few cycles that hold something large.
_COLLECTION_THRESHOLDS = (100_000, 2, 2)
_COLLECTION_SECONDS = 600
# While a thread draws a debrief, the loop may wait this long after every read and write.
_SWITCH_SECONDS = 0.0005


def run_tuned(main: Coroutine[Any, Any, None]) -> None:
    gc.freeze()  # the code itself, which is never garbage
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    sys.setswitchinterval(_SWITCH_SECONDS)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.get_loop().call_later(_COLLECTION_SECONDS, _collect)
        runner.run(main)


def _collect() -> None:
    gc.collect()
    asyncio.get_running_loop().call_later(_COLLECTION_SECONDS, _collect)


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it has no build for Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
