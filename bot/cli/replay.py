"""`nocturne replay`: plays game scripts."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli._paths import TypedPath
from engine.documents import MAX_BYTES, DocumentError
from engine.rules.ruleset import Ruleset
from engine.rulesets import rules_of
from engine.script import Lexicon, Played, Script, play, read_script, report

if TYPE_CHECKING:
    from bot.ui.wording import Wording
    from locales import Language

INVALID = 2
# JSON leaves these in a name as they are, but some readers end a line at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=TypedPath(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--lang",
    type=click.Choice(["en", "ru"], case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of the story, the picture and the errors.",
)
@click.option(
    "--picture",
    metavar="FILE.png",
    type=TypedPath(dir_okay=False),
    help="Also draw the game, players against phases.",
)
def command(files: tuple[Path, ...], as_json: bool, lang: "Language", picture: Path | None) -> None:
    """Play game scripts and tell what happened."""
    if picture and len(files) > 1:
        raise click.UsageError(_say(lang, "one-file"))
    if picture and picture.suffix.lower() != ".png":
        raise click.UsageError(_say(lang, "not-png"))
    failed = False
    for path in files:
        try:
            played = play(_read(path))
        except DocumentError as error:
            _complain(path, error, lang)
            failed = True
            continue
        if as_json:
            click.echo(json.dumps(report(played), ensure_ascii=False).translate(_LINE_BREAKS))
        else:
            _print_story(played, lang, path if len(files) > 1 else None)
        if picture:
            _draw(played, lang, picture)
    if failed:
        raise SystemExit(INVALID)


def _read(path: Path) -> Script:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(f"the file cannot be read: {error.strerror}", kind="unreadable") from None
    return read_script(data, lexicon=_PlayersWords())


class _PlayersWords:
    """The whole vocabulary. It is slow to load, and an export never needs it."""

    @cached_property
    def _lexicon(self) -> Lexicon:
        from bot.ui.typed.scripts import ScriptLexicon

        return ScriptLexicon()

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        return self._lexicon.word(rules, kind, written, among)

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        return self._lexicon.players(written, names, own)


# The texts and Pillow are imported only when they are needed, so that `--json` starts quickly.


def _complain(path: Path, error: DocumentError, language: "Language") -> None:
    from bot.ui.script_errors import mistakes

    for mistake in mistakes(language, error):
        click.echo(f"{path}: {mistake}", err=True)


def _say(language: "Language", key: str, **variables: str) -> str:
    from locales import translator

    return translator(language)(f"replay-{key}", **variables)


def _wording(played: Played, language: "Language") -> "Wording":
    from bot.ui.wording import Wording
    from engine.flow.names import visible

    names = [visible(name) for name in played.script.names]
    return Wording(language, rules_of(played.script.setup), names, cites_all=True)


def _print_story(played: Played, language: "Language", one_of_many: Path | None) -> None:
    from bot.debrief.telling import printable, whole_story

    story = whole_story(_wording(played, language), played.game, played.refused)
    click.echo(f"== {printable(str(one_of_many))} ==\n{story}" if one_of_many else story.rstrip())


def _draw(played: Played, language: "Language", path: Path) -> None:
    from bot.debrief.picture import TooLarge, draw

    try:
        path.write_bytes(draw(_wording(played, language), played.game, played.script.names))
    except TooLarge:
        raise click.ClickException(_say(language, "too-large")) from None
    except OSError as error:
        raise click.ClickException(
            _say(language, "cannot-write", path=str(path), why=str(error.strerror))
        ) from None
