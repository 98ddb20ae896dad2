"""Who has which shard, as PostgreSQL's advisory locks. They go when their connection does."""

import asyncio
import logging

from bot.cluster.session import Session
from bot.settings import Settings

RETRY_SECONDS = 0.5
# A lock is named by one of these and a number.
_DOOR, _LAYOUT, _SHARD, _ANSWERING, _IDENTIFYING = range(0x4E6F6330, 0x4E6F6335)
_UNDIVIDED = 0  # the layout of a process that runs every shard, whatever their number

_OBSTACLE = """
WITH held AS (
    SELECT classid::bigint AS kind, objid::bigint AS number FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
)
SELECT CASE
    WHEN EXISTS (SELECT FROM held WHERE kind = $1 AND number <> $2) THEN 'divides the shards differently'
    WHEN EXISTS (SELECT FROM held WHERE kind = $3 AND number = ANY($4::int[])) THEN 'has the same shards'
END
"""
log = logging.getLogger(__name__)


async def take_shards(session: Session, settings: Settings) -> None:
    """Waits for all of them at once, so that two waiting processes never hold each other up."""
    layout = settings.shard_count if settings.shard_ids and settings.shard_count else _UNDIVIDED
    shards = settings.shard_ids or [0]
    told = None
    while obstacle := await _try_to_take(session, layout, shards):
        if obstacle != told:
            log.warning("Waiting for another Nocturne to stop: it uses this database and %s", obstacle)
            told = obstacle
        await asyncio.sleep(RETRY_SECONDS)


async def _try_to_take(session: Session, layout: int, shards: list[int]) -> str | None:
    await session.value("SELECT pg_advisory_lock($1, 0)", _DOOR)
    obstacle: str | None = await session.value(_OBSTACLE, _LAYOUT, layout, _SHARD, shards)
    if obstacle is None:
        await session.value("SELECT pg_advisory_lock_shared($1, $2)", _LAYOUT, layout)
        await session.value(
            "SELECT count(pg_advisory_lock($1, it)) FROM unnest($2::int[]) it", _SHARD, shards
        )
    await session.value("SELECT pg_advisory_unlock($1, 0)", _DOOR)
    return obstacle


async def begin_answering(session: Session, shard: int) -> None:
    """A shard is taken well before its games are loaded and its servers known."""
    await session.value("SELECT pg_advisory_lock($1, $2)", _ANSWERING, shard)


async def is_answering(session: Session, shard: int) -> bool:
    """Whether another process is taking events for this shard."""
    return not await session.value("SELECT pg_try_advisory_xact_lock_shared($1, $2)", _ANSWERING, shard)


async def take_identify_turn(session: Session, bucket: int) -> None:
    """It asks again and again, since a query that waited would hold up everything else on the session."""
    while not await session.value("SELECT pg_try_advisory_lock($1, $2)", _IDENTIFYING, bucket):  # noqa: ASYNC110
        await asyncio.sleep(RETRY_SECONDS)


async def end_identify_turn(session: Session, bucket: int) -> None:
    await session.value("SELECT pg_advisory_unlock($1, $2)", _IDENTIFYING, bucket)
