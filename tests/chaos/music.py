"""A bot encodes a theme's music the first time that it plays it. This does it once for all bots of a run."""

import tempfile
from functools import cache
from pathlib import Path

from bot.audio import builtin, tracks
from bot.themes.theme import DEFAULT_MUSIC


@cache
def _encoded():
    with tempfile.TemporaryDirectory() as folder:
        loop = builtin.BuiltinLoop(builtin.night_files()[DEFAULT_MUSIC], Path(folder))
        tracks.write(loop.cached, DEFAULT_MUSIC, loop.encode())
        return loop.cached.name, loop.cached.read_bytes()


def fill_music_cache(rig):
    name, data = _encoded()
    folder = rig.directory / "data" / "cache" / "music"
    folder.mkdir(parents=True)
    (folder / name).write_bytes(data)
