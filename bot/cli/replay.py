"""`nocturne replay`: plays game scripts."""

import json
from pathlib import Path

import click

from engine.documents import MAX_BYTES, DocumentError
from engine.script import Played, Script, play, read_script, report

INVALID = 2


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Play game scripts and tell what happened."""
    failed = False
    for path in files:
        try:
            played = play(_read(path))
        except DocumentError as error:
            click.echo(f"{path}: {error}", err=True)
            failed = True
            continue
        click.echo(json.dumps(report(played), ensure_ascii=False) if as_json else _summary(path, played))
    if failed:
        raise SystemExit(INVALID)


def _read(path: Path) -> Script:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(f"the file cannot be read: {error.strerror}") from None
    return read_script(data)


def _summary(path: Path, played: Played) -> str:
    alive = ", ".join(played.script.names[seat] for seat in played.game.living)
    return (
        f"{path}: winner: {played.game.winner or 'none yet'}; alive: {alive}; refused: {len(played.refused)}"
    )
