"""Writes the Opus files that ship in the package: all of them, or those named."""

from collections.abc import Iterator
from pathlib import Path

import click

from bot.audio import opus
from bot.audio.builtin import CUES, NIGHTS
from bot.audio.pcm import RATE, Samples
from tools.composer import cues
from tools.composer.mixing import render
from tools.composer.pieces import PIECES

_BIT_RATE = 64_000
_CUES = {"dawn": cues.dawn, "ten_seconds": cues.ten_seconds}


def save(path: Path, pieces: Iterator[Samples]) -> None:
    encoder = opus.Encoder(_BIT_RATE, effort=10)
    encoder.encode(next(pieces))  # The warm-up.
    path.parent.mkdir(parents=True, exist_ok=True)
    opus.write_ogg(path, [packet for piece in pieces for packet in encoder.encode(piece)])


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([*PIECES, *_CUES]))
def main(names: tuple[str, ...]) -> None:
    for name in names or (*PIECES, *_CUES):
        if name in PIECES:
            save(NIGHTS / f"{name}.opus", opus.aligned_loop(render(PIECES[name]), RATE))
        else:
            save(CUES / f"{name}.opus", opus.aligned([_CUES[name]()], RATE))
        click.echo(name)


if __name__ == "__main__":
    main()
