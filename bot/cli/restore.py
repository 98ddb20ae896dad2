"""`nocturne restore`"""

import asyncio
from pathlib import Path

import click

from bot.cli._errors import explained_failures
from bot.cli._paths import TypedPath
from bot.settings import load_settings
from bot.storage.backup import restore


@click.command("restore")
@click.argument("archive", type=TypedPath(exists=True, dir_okay=False))
@click.option("--replace", is_flag=True, help="Restore over existing data, which is kept in the data folder.")
def command(archive: Path, replace: bool) -> None:
    """Put a backup in place. Refused while the bot runs."""
    with explained_failures():
        kept = asyncio.run(restore(load_settings(), archive, replace=replace))
    click.echo(f"Restored {archive}.")
    if kept:
        click.echo(f"What was there before is in {kept}. Delete that folder once all is well.")
