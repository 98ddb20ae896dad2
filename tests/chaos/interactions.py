"""Finds the interactions that the bot left unanswered although nothing stood in its way."""

import asyncio
import time

from tests.rig.exchange import DEADLINE_SECONDS

_LONGEST_DEFERRAL = 60


class Interactions:
    def __init__(self, rig):
        self._rig = rig
        self._sent, self._failed = [], set()
        self._outages = []  # The first and last moment of each.
        rig.requests.watchers.append(self._note_request)

    def note(self, exchange):
        self._sent.append(exchange)

    async def watch(self, session):
        """Notes when the bot is down or without its gateway, until it is cancelled.

        A new session counts too, since the bot can identify again between two looks.
        """
        while True:
            seen_up, last = time.monotonic(), session()
            await asyncio.sleep(0.05)
            if not last or session() != last:
                self._outages.append([seen_up, float("inf")])
                await self._rig.until(session, float("inf"))
                self._outages[-1][1] = time.monotonic()

    def _note_request(self, request):
        if request.fault:
            self._failed.update(filter(None, map(self._rig.exchanges.get, request.path.split("/"))))

    def _had_its_chance(self, exchange):
        until = exchange.sent_at + (_LONGEST_DEFERRAL if exchange.replies else DEADLINE_SECONDS)
        is_cut_off = any(first <= until and exchange.sent_at <= last for first, last in self._outages)
        return not is_cut_off and exchange not in self._failed

    def count(self):
        """How many had their chance, and those of them that missed their 3 s or stayed at "thinking"."""
        silent = [it for it in self._sent if it.missed or not (it.messages or it.source)]
        unanswered = list(filter(self._had_its_chance, silent))
        return len(self._sent) - len(silent) + len(unanswered), list(map(self._describe, unanswered))

    def _describe(self, exchange):
        since = min(
            (exchange.sent_at - last for _, last in self._outages if last < exchange.sent_at), default=0
        )
        until = min(
            (first - exchange.sent_at for first, _ in self._outages if first > exchange.sent_at), default=0
        )
        return f"{exchange}, {since:.1f} s after an outage and {until:.1f} s before the next"
