"""A path as people type it."""

import os
from pathlib import Path
from typing import Any

import click


class TypedPath(click.Path):
    """Expands a `~` that the shell left alone, as it does in quotes and after `--option=`."""

    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        typed = os.path.expanduser(value)  # noqa: PTH111 (Path's raises for an unknown user)
        # As a Path, an empty name would become this folder, and `backups/` a file.
        if not typed:
            self.fail("The name is empty.", param, ctx)
        if typed.endswith(("/", os.sep)) and not Path(typed).is_dir():
            self.fail(f"There is no folder {typed}. Create it first.", param, ctx)
        return super().convert(typed, param, ctx)
