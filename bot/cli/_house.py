"""A file of house rules, named on the command line."""

from pathlib import Path
from typing import Literal

import click
from click.core import ParameterSource

from bot.cli._paths import TypedPath
from bot.debrief.telling import plain
from bot.ui.house.report import mistake_line
from bot.ui.wording import Wording
from engine.assessment import casts_for
from engine.house import MAX_BYTES, HouseError, HouseFile, read_house
from engine.rules.written import Text
from locales import Language

FILE = TypedPath(exists=True, dir_okay=False)
house_option = click.option(
    "--house", "house_path", type=FILE, help="A file of house rules, which also chooses the ruleset."
)


def read_file(path: Path, language: Language = "en") -> HouseFile:
    """Prints every mistake, and exits with 2. A file that has no name in it goes by its own."""
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    try:
        file = read_house(data)
    except HouseError as error:
        for mistake in error.mistakes:
            line = plain(mistake_line(Wording(language), mistake))
            click.echo(f"{click.format_filename(path)}: {line}", err=True)
        raise click.exceptions.Exit(2) from None
    stem = click.format_filename(path.stem)
    return file if file.name else file.renamed(Text(stem, stem))


def chosen_rules(ruleset_id: str, path: Path | None, language: Language = "en") -> HouseFile:
    """What `--ruleset` and `--house` mean together."""
    if path is None:
        return HouseFile(Text(), ruleset_id)
    file = read_file(path, language)
    is_named = click.get_current_context().get_parameter_source("ruleset_id") is not ParameterSource.DEFAULT
    if is_named and file.ruleset != ruleset_id:
        problem = f"the file extends {file.ruleset}, not {ruleset_id}. Leave --ruleset out."
        raise click.BadParameter(problem, param_hint="--house")
    return file


def with_fair_cast(
    file: HouseFile, players: int, mafia_wins: Literal["majority", "parity"] = "majority"
) -> HouseFile:
    """Only new roles call for it. Without them the usual cast stays, and shows what the changes do."""
    rules = file.rules
    if file.house is None or rules.roles.keys() <= rules.built_in_roles.keys():
        return file
    return file.with_casts(casts_for(file.ruleset, file.house, players, mafia_wins))
