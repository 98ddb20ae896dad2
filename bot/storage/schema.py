"""Which models there are, and bringing a database up to them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from tortoise.migrations.executor import MigrationExecutor
from tortoise.models import Model
from tortoise.transactions import in_transaction

from bot.storage.errors import NewerDatabase
from bot.storage.patches import record_inside_transaction
from bot.storage.sql import Client, is_postgres, query

APP = "nocturne"
MODEL_MODULES = ["bot.storage.models", "bot.storage.record_models", "bot.storage.gathering_models"]

_MIGRATION_LOCK = 0x4E6F6374


def apps_config(connection_name: str) -> dict[str, dict[str, Any]]:
    return {
        APP: {
            "models": MODEL_MODULES,
            "migrations": "bot.storage.migrations",
            "default_connection": connection_name,
        }
    }


@dataclass(frozen=True)
class SqlTable:
    name: str
    key: str
    key_is_generated: bool
    columns: dict[str, type]
    parents: list[type[Model]]
    """The other models that it has foreign keys to."""


@cache
def table_of(model: type[Model]) -> SqlTable:
    described = model.describe(serializable=False)
    key, links = described["pk_field"], [*described["fk_fields"], *described["o2o_fields"]]
    return SqlTable(
        described["table"],
        key["db_column"],
        key["generated"],
        {field["db_column"]: field["python_type"] for field in (key, *described["data_fields"])},
        [link["python_type"] for link in links if link["python_type"] is not model],
    )


async def is_current(client: Client) -> bool:
    """Whether every migration is applied. Writes nothing, and refuses a newer release's database."""
    executor = MigrationExecutor(client, apps_config(client.connection_name))
    await executor.loader.build_graph()
    known, applied = set(executor.loader.graph.nodes), set(await executor.recorder.applied_migrations())
    if applied - known:
        raise NewerDatabase
    return applied == known


async def migrate(client: Client) -> None:
    """All in one transaction, so that a kill or a second process never meets half a schema."""
    if await is_current(client):
        return
    async with in_transaction(client.connection_name) as transaction:
        if is_postgres(transaction):
            await query(transaction, "SET LOCAL lock_timeout = 0")
            await query(transaction, "SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)
        executor = MigrationExecutor(transaction, apps_config(client.connection_name))
        # First, since looking into a missing table would abort PostgreSQL's transaction.
        await record_inside_transaction(executor)
        await executor.migrate(direction="forward")
