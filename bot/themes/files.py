"""Reads and writes the theme.yaml of a server's own theme."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

import yaml

from bot.themes.theme import Theme


def read_theme(path: Path) -> Theme:
    return Theme(id=path.parent.name, **yaml.load(path.read_bytes(), Loader=yaml.BaseLoader))


def write_theme(path: Path, theme: Theme) -> None:
    """Replaces the file in one step, so that a crash leaves the old theme or the new one."""
    text = yaml.safe_dump(theme.model_dump(mode="json", exclude={"id"}), allow_unicode=True, sort_keys=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, suffix=".tmp", delete=False) as draft:
        draft.write(text.encode())
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
