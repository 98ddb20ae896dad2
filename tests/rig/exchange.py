"""One interaction, from the press to the bot's replies."""

import asyncio
import contextlib
import time
from typing import NamedTuple

from simcord.backend.models import EPHEMERAL_FLAG

from tests.rig.payloads import text_of

DEADLINE_SECONDS = 3
PATIENCE_SECONDS = 10
CALLBACK_KINDS = {4: "message", 5: "defer", 6: "defer", 7: "update", 8: "choices", 9: "modal"}


class Reply(NamedTuple):
    after: float  # Seconds since the press.
    kind: str  # One of CALLBACK_KINDS, "followup" or "edit".
    payload: dict | list | None


class Exchange:
    """Sent as soon as it is made, so several made in a row arrive at the same moment.

    Awaiting it waits for a reply that is not a deferral, and returns it even if none came.
    """

    def __init__(self, rig, channel_id, source):
        self._rig = rig
        self.channel_id, self.source = channel_id, source
        self.sent_at = time.monotonic()
        self.replies = []
        self.missed = False
        self._acknowledged, self._replied = asyncio.Event(), asyncio.Event()
        self._deadline = asyncio.get_running_loop().call_later(DEADLINE_SECONDS, self._miss)

    def __await__(self):
        return self.replied().__await__()

    def __repr__(self):
        return f"Exchange(missed={self.missed}, replies={self.replies})"

    async def acknowledged(self):
        """Wait only for the first response, which may be a deferral."""
        await self._acknowledged.wait()
        return self

    async def replied(self, patience=PATIENCE_SECONDS):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._replied.wait()
        return self

    @property
    def response_time(self):
        """Seconds from the press to the first response, or None."""
        return self.replies[0].after if self.replies else None

    @property
    def reply_time(self):
        """Seconds from the press to the first reply that is not a deferral, or None."""
        return next((reply.after for reply in self.replies if reply.kind != "defer"), None)

    @property
    def messages(self):
        return [r.payload for r in self.replies if r.kind in ("message", "update", "followup", "edit")]

    @property
    def message(self):
        """The message sent or edited last."""
        if not self.messages:
            raise LookupError(f"No message in {self}")
        return self.messages[-1]

    @property
    def text(self):
        return text_of(self.message)

    @property
    def ephemeral(self):
        return bool(self.message["flags"] & EPHEMERAL_FLAG)

    @property
    def modal(self):
        return self._first("modal")

    @property
    def choices(self):
        return self._first("choices")

    def _first(self, kind):
        return next((reply.payload for reply in self.replies if reply.kind == kind), None)

    def record(self, request, result):
        if request.kind == "callback":
            kind, data = CALLBACK_KINDS[request.body["type"]], request.body.get("data")
            if kind == "choices":
                payload = data["choices"]
            elif kind == "modal":
                payload = data
            else:
                payload = result.get("resource", {}).get("message")
        elif request.kind in ("followup", "reply_edit"):
            kind, payload = "followup" if request.kind == "followup" else "edit", result
        else:
            return
        self.replies.append(Reply(time.monotonic() - self.sent_at, kind, payload))
        self._deadline.cancel()
        self._acknowledged.set()
        if kind != "defer":
            self._replied.set()

    def _miss(self):
        self.missed = True
        self._rig.missed += 1
        self._acknowledged.set()
        self._replied.set()
