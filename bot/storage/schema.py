"""Which models there are, and bringing a database up to them."""

from typing import Any

from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.transactions import in_transaction

from bot.storage.errors import NewerDatabase
from bot.storage.sql import Client, is_postgres, query

APP = "nocturne"
MODEL_MODULES = ["bot.storage.models", "bot.storage.record_models"]

_MIGRATION_LOCK = 0x4E6F6374


def apps_config(connection_name: str) -> dict[str, dict[str, Any]]:
    return {
        APP: {
            "models": MODEL_MODULES,
            "migrations": "bot.storage.migrations",
            "default_connection": connection_name,
        }
    }


class _Recorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: Any) -> None:
        # The stock recorder runs a script, and on SQLite a script commits the open transaction.
        table = schema_editor._get_model_sql_data(self.model).table_sql
        await query(self.connection, table.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS", 1))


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
        executor.recorder = executor.loader.recorder = _Recorder(transaction)
        # First, since looking into a missing table would abort PostgreSQL's transaction.
        await executor.recorder.ensure_schema(executor._schema_editor(atomic=False))
        await executor.migrate(direction="forward")
