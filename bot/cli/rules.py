"""`nocturne rules`: try a file of house rules without a server."""

from pathlib import Path
from time import monotonic

import click

from bot.cli._house import FILE, read_file
from bot.debrief.telling import plain
from bot.ui.house import changes, report
from bot.ui.wording import Wording
from engine.assessment import assess
from locales import LANGUAGES, Language


@click.group(name="rules")
def command() -> None:
    """Check a file of house rules."""


@command.command()
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--lang", "language", type=click.Choice(LANGUAGES, False), default="en", show_default=True)
@click.option(
    "--seconds",
    type=click.IntRange(0, 3600),
    default=8,
    show_default=True,
    help="How long computers may play. More gives surer odds on a slow machine.",
)
def check(path: Path, language: Language, seconds: int) -> None:
    """Print how FILE changes the rulebook, each side's odds, and any warnings.

    Exits with 2 if the file has mistakes, and names the line, the cause and the remedy of each.
    """
    file = read_file(path, language)
    say = Wording(language, file.rules)
    click.echo(plain(say.quote(file.name.of(language))))
    differences = [*changes.option_lines(say), *changes.role_lines(say)] or [changes.no_difference(say)]
    _section(changes.heading(say), [*differences, *report.timers_lines(say, file)])
    found = assess(file.ruleset, file.house, monotonic, seconds)
    click.echo(f"\n{say('house-odds')}")
    for odds, cast in report.odds_lines(say, found):
        click.echo(f"  {plain(odds)}\n    {plain(cast)}")
    _section(say("house-warnings"), report.concern_lines(say, found))


def _section(title: str, lines: list[str]) -> None:
    if lines:
        click.echo("\n".join(["", plain(title), *(f"  {plain(it)}" for it in lines)]))
