"""`make migration`: write the migration that takes the last one to today's models."""

import asyncio

from tortoise.context import TortoiseContext
from tortoise.migrations.autodetector import MigrationAutodetector
from tortoise.migrations.writer import MigrationWriter

from bot.storage.schema import apps_config


async def missing_migrations() -> list[MigrationWriter]:
    apps = apps_config("sqlite")
    async with TortoiseContext() as context:
        await context.init({"connections": {"sqlite": "sqlite://:memory:"}, "apps": apps})
        assert context.apps is not None
        return await MigrationAutodetector(context.apps, apps).changes()


if __name__ == "__main__":
    written = [str(migration.write()) for migration in asyncio.run(missing_migrations())]
    print("\n".join(written) or "The migrations match the models.")
