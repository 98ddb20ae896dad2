"""`nocturne restore`"""

import asyncio
import os
import sys
from pathlib import Path

import click

from bot.cli._errors import explained_failures
from bot.cli._paths import TypedPath
from bot.settings import load_settings
from bot.storage.backup import restore


@click.command("restore")
@click.argument("archive", type=TypedPath(exists=True, dir_okay=False, readable=False, allow_dash=True))
@click.option("--replace", is_flag=True, help="Restore over existing data, which is kept in the data folder.")
def command(archive: Path, replace: bool) -> None:
    """Put a backup in place. Refused while the bot runs.

    With - for ARCHIVE, it is read from standard input.
    """
    piped = str(archive) == "-"
    if piped and sys.stdin.isatty():
        raise click.UsageError("Give the backup on standard input: `nocturne restore - < FILE`.")
    if not piped and not os.access(archive, os.R_OK):
        raise click.UsageError(
            f"This user cannot read {archive}. From a shell that can, pass it in: `restore - < {archive}`."
        )
    with explained_failures():
        kept = asyncio.run(restore(load_settings(), sys.stdin.buffer if piped else archive, replace=replace))
    click.echo("Restored the backup." if piped else f"Restored {archive}.")
    if kept:
        click.echo(f"What was there before is in {kept}. Delete that folder once all is well.")
