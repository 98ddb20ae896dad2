"""`nocturne themes`: see the built-in themes, and hear their music."""

import json
import wave
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

import click

from bot.audio import builtin, decoder, opus
from bot.audio.folder import audio_files
from bot.audio.limits import FORMATS, MAX_FOLDER_TRACK_MINUTES, TrackRefused
from bot.audio.pcm import NORMAL_LUFS, RATE, Samples, amplified, loudness
from bot.cli._paths import TypedPath
from bot.settings import SettingsError, load_settings
from bot.themes import Theme, builtin_themes
from bot.themes.matching import named
from locales.loader import translator


@click.group(name="themes")
def command() -> None:
    """List the themes, or save a theme's night music to listen to."""


@command.command(name="list")
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects, for programs.")
def list_themes(as_json: bool) -> None:
    """Print the built-in themes with their tracks."""
    music_dir = _music_dir()
    themes = builtin_themes().values()
    tracks = {
        theme.id: [path.stem for path in _folder_files(theme, music_dir) or [_shipped(theme)]]
        for theme in themes
    }
    if as_json:
        rows = [
            theme.model_dump(include={"id", "names", "nicknames"}) | {"tracks": tracks[theme.id]}
            for theme in themes
        ]
        click.echo(json.dumps(rows, ensure_ascii=False, indent=2))
        return
    click.echo(f"{'ID':<11}{'ENGLISH':<22}{'RUSSIAN':<22}TRACKS")
    for theme in themes:
        click.echo(
            f"{theme.id:<11}{theme.name('en'):<21} {theme.name('ru'):<21} {', '.join(tracks[theme.id])}"
        )


@command.command()
@click.argument("theme_id", metavar="ID")
@click.argument("target", metavar="FILE.wav", type=TypedPath(dir_okay=False))
def preview(theme_id: str, target: Path) -> None:
    """Write a theme's night music as 16-bit PCM: the first track that `list` shows and that plays."""
    themes = builtin_themes()
    theme = named(theme_id, themes.values())
    if theme is None:
        raise click.UsageError(f"There is no theme {theme_id!r}. Choose one of: {', '.join(themes)}.")
    if target.suffix[1:].lower() in {*FORMATS, "opus"} - {"wav"}:
        raise click.UsageError(f"A preview is a WAV file. Name it {target.with_suffix('.wav')}.")
    files = _folder_files(theme, _music_dir())
    if target.exists() and any(target.samefile(file) for file in files):
        raise click.UsageError(f"{target} is one of the theme's tracks. Choose another file to write.")
    try:
        seconds = _write_wav(target, _night_music(theme, files))
    except OSError as error:
        raise click.ClickException(f"Cannot write {target}: {error.strerror}. Choose another path.") from None
    click.echo(f"Wrote {seconds:.0f} s of {theme.id} to {target}")


def _music_dir() -> Path | None:
    try:
        folder = load_settings().music_dir
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    if folder and not folder.is_dir():
        click.echo(f"There is no folder {folder}. Check NOCTURNE_MUSIC_DIR.", err=True)
    return folder


def _folder_files(theme: Theme, music_dir: Path | None) -> list[Path]:
    return audio_files(music_dir, theme.id) or audio_files(music_dir, None)


def _shipped(theme: Theme) -> Path:
    return builtin.night_file(theme.id, theme.music)


def _night_music(theme: Theme, files: Iterable[Path]) -> Iterable[Samples]:
    for path in files:
        try:
            return _levelled(BytesIO(path.read_bytes()))
        except TrackRefused as refusal:
            click.echo(f"Skipped {path}: {refusal.describe(translator('en'))}", err=True)
        except OSError as error:
            click.echo(f"Skipped {path}: {error.strerror}", err=True)
    return [opus.decode_loop(opus.read_ogg(_shipped(theme)))]


def _levelled(file: BytesIO) -> Iterator[Samples]:
    level = loudness(decoder.samples(file, MAX_FOLDER_TRACK_MINUTES))
    if level is None:
        raise TrackRefused("silent")
    return (
        amplified(chunk, NORMAL_LUFS - level) for chunk in decoder.samples(file, MAX_FOLDER_TRACK_MINUTES)
    )


def _write_wav(target: Path, sound: Iterable[Samples]) -> float:
    with target.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setnchannels(2)
        wav.setsampwidth(2)
        wav.setframerate(RATE)
        for chunk in sound:
            wav.writeframes((chunk * (2**15 - 1)).round().astype("int16").tobytes())
        return wav.getnframes() / RATE
