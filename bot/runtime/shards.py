"""Which shard serves a server."""

from collections.abc import Collection


def shard_of(guild_id: int, shard_count: int | None) -> int:
    return (guild_id >> 22) % (shard_count or 1)


def is_served(guild_id: int, shard_count: int | None, shard_ids: Collection[int] | None) -> bool:
    """`shard_ids` is None for a process that runs every shard."""
    return shard_ids is None or shard_of(guild_id, shard_count) in shard_ids
