"""The `nocturne` command. Each public module here is one subcommand, and exposes it as `command`."""

import importlib
import io
import pkgutil
import sys

import click


def _explain(error: OSError) -> str:
    if error.filename and error.strerror:
        return f"Cannot use {error.filename}: {error.strerror}. Check the name and its permissions."
    return error.strerror or str(error)


class _LazyGroup(click.Group):
    """Imports only the subcommand that runs, so that `replay` does not wait for discord.py to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name.replace("_", "-") for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        """A full disk or a forbidden folder can meet any command, at any step."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as `nocturne replay | head` needs
        except OSError as error:
            raise click.ClickException(_explain(error)) from None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="nocturne-mafia", prog_name="nocturne")
def nocturne() -> None:
    """A Discord bot that hosts Mafia, in Russian and English."""


def main() -> None:
    # A pipe on Windows, or a service with the C locale, cannot otherwise take Cyrillic.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    nocturne(prog_name="nocturne")
