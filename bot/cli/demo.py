"""`nocturne demo`"""

import asyncio
import os
import secrets
from contextlib import suppress
from pathlib import Path

import click

from bot.cli._errors import explained_failures
from bot.cli._house import chosen_rules, house_option, with_fair_cast
from bot.cli._paths import TypedPath
from engine.rulesets import DEFAULT_RULESET, RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id
from engine.script import dump, export
from locales import LANGUAGES, Language, translator

USUAL_TABLE = 12
AUDIO_SUFFIXES = (".ogg", ".opus", ".mp3", ".wav")


@click.command("demo")
@click.option(
    "--ruleset",
    "ruleset_id",
    type=click.Choice(RULESET_IDS, case_sensitive=False),
    default=DEFAULT_RULESET,
    show_default=True,
    help="The rules to play.",
)
@house_option
@click.option("--players", type=int, help=f"How many sit at the table.  [default: {USUAL_TABLE}]")
@click.option("--seed", type=int, help="The same seed gives the same evening.  [default: 1; any with --play]")
@click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of the evening.",
)
@click.option(
    "--export",
    "target",
    type=TypedPath(dir_okay=False, writable=True),
    help="Write the game as a script for `nocturne replay`: JSON if the name ends in .json, else YAML.",
)
@click.option(
    "--audio",
    type=TypedPath(dir_okay=False, writable=True),
    help="Write the evening's sound, with narrator and music, to a file ending in .ogg, .opus, .mp3 or .wav.",
)
@click.option("--play", is_flag=True, help="Take a seat yourself, to learn the game.")
def command(
    ruleset_id: str,
    house_path: Path | None,
    players: int | None,
    seed: int | None,
    language: Language,
    target: Path | None,
    audio: Path | None,
    play: bool,
) -> None:
    """Play a whole evening in a simulated Discord, with no token or network."""
    file = chosen_rules(ruleset_id, house_path, language)
    players = _table_size(file.ruleset, players)
    if seed is None:
        seed = secrets.randbelow(100_000) if play else 1
    for option, path in (("--export", target), ("--audio", audio)):
        if path and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            problem = f"{path.parent} is not a folder that can be written to. Choose another place."
            raise click.BadParameter(problem, param_hint=option)
    if audio and audio.suffix.lower() not in AUDIO_SUFFIXES:
        problem = f"{audio.name} names no format. End it in one of {', '.join(AUDIO_SUFFIXES)}."
        raise click.BadParameter(problem, param_hint="--audio")

    # The whole bot, which `--help` should not wait for.
    from bot.demo.evening import DemoPlan, play_evening
    from bot.demo.learner import read_keyboard

    house = with_fair_cast(file, players) if house_path else None
    plan = DemoPlan(file.ruleset, players, seed, language, audio, house)
    say = translator(language)
    with explained_failures(), suppress(BrokenPipeError):  # as in `nocturne demo | head`
        evening = asyncio.run(play_evening(plan, read=read_keyboard if play else None))
        click.echo()
        if target and evening.game:
            script = export(evening.game, [player.name for player in evening.players])
            target.write_text(dump(script, as_json=target.name.lower().endswith(".json")), encoding="utf-8")
            click.secho(say("demo-exported", file=click.format_filename(target)), fg="cyan")
        if audio:
            click.secho(say("demo-recorded", file=click.format_filename(audio)), fg="cyan")
    click.secho(say("demo-closing-played" if play else "demo-closing", seed=str(seed)), fg="cyan")


def _table_size(ruleset_id: str, asked: int | None) -> int:
    sizes = ruleset_by_id(ruleset_id).sizes
    if asked is None:
        return USUAL_TABLE if USUAL_TABLE in sizes else sizes[0]
    if asked not in sizes:
        allowed = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else f"exactly {sizes[0]}"
        raise click.BadParameter(
            f"{ruleset_id} takes {allowed} players, not {asked}.", param_hint="--players"
        )
    return asked
