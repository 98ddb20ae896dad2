"""`nocturne move-to-postgres`"""

import asyncio

import click

from bot.cli._errors import NeedsOperator, explained_failures
from bot.settings import load_settings
from bot.storage.connection import sqlite_path
from bot.storage.transfer import move_to_postgres


@click.command("move-to-postgres")
def command() -> None:
    """Copy the SQLite database into the empty PostgreSQL database at NOCTURNE_DATABASE_URL."""
    with explained_failures():
        settings = load_settings()
        if settings.database_url is None:
            raise NeedsOperator("Set NOCTURNE_DATABASE_URL to the PostgreSQL database to move into.")
        rows = asyncio.run(move_to_postgres(settings))
    click.echo(f"Copied {rows} rows. {sqlite_path(settings)} is no longer used: delete it once all is well.")
