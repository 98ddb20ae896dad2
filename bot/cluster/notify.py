"""Gateway events passed between processes by NOTIFY. They hold secrets: none is stored or logged."""

import json
from collections.abc import Callable
from typing import Any

from bot.cluster import locks
from bot.cluster.session import Session

Payload = dict[str, Any]
_CHUNK = 7900  # a notification takes under 8,000 bytes


def _channel(shard: int) -> str:
    return f"nocturne_shard_{shard}"


async def send(session: Session, shard: int, event: str, payload: Payload) -> bool:
    """False, with nothing sent, if no process answers for the shard."""
    if not await locks.is_answering(session, shard):
        return False
    text = json.dumps([event, payload], separators=(",", ":"))  # in ASCII, so it can be cut anywhere
    pieces = [text[start : start + _CHUNK] for start in range(0, len(text), _CHUNK)]
    # Numbered down to 1. Besides marking the end, this keeps PostgreSQL from folding equal pieces into one.
    chunks = [f"{len(pieces) - index} {piece}" for index, piece in enumerate(pieces)]
    # One transaction's notifications arrive together and in order, or not at all.
    await session.value("SELECT count(pg_notify($1, it)) FROM unnest($2::text[]) it", _channel(shard), chunks)
    return True


async def receive(session: Session, shard: int, take: Callable[[str, Payload], None]) -> None:
    """Passes every event that is sent to the shard from now on to `take`."""
    pieces: list[str] = []

    def hear(chunk: str) -> None:
        number, _, piece = chunk.partition(" ")
        pieces.append(piece)
        if number == "1":
            text = "".join(pieces)
            pieces.clear()
            take(*json.loads(text))

    await session.listen(_channel(shard), hear)
    await locks.begin_answering(session, shard)
