"""`nocturne backup`"""

import asyncio
import time
from pathlib import Path

import click

from bot.cli._errors import explained_failures
from bot.cli._paths import TypedPath
from bot.settings import load_settings
from bot.storage.backup import back_up


@click.command("backup")
@click.argument("path", type=TypedPath(readable=False), default=".")
def command(path: Path) -> None:
    """Save the database and the servers' themes in one zip file, while games go on.

    PATH is a new file, or a folder in which to make one named by date and time.
    """
    archive = path / time.strftime("nocturne-%Y%m%d-%H%M%S.zip") if path.is_dir() else path
    if archive.exists():
        raise click.ClickException(f"{archive} exists already. Choose another name.")
    if not archive.parent.is_dir():
        raise click.ClickException(f"There is no folder {archive.parent}. Create it first.")
    with explained_failures():
        settings = load_settings()
        if archive.parent.resolve().is_relative_to(settings.themes_dir.resolve()):
            raise click.ClickException(f"A backup holds all of {settings.themes_dir}. Save it elsewhere.")
        asyncio.run(back_up(settings, archive))
    click.echo(f"Saved {archive}. It holds the secrets of running games: keep it from the players.")
