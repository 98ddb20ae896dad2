"""How the operator's commands fail: with a cause and a remedy, not a traceback."""

import contextlib
from collections.abc import Iterator

import click

from bot.settings import SettingsError
from bot.storage import NewerDatabase, StorageError
from bot.storage.errors import BadDatabaseUrl


class NeedsOperator(click.ClickException):
    """Trying again cannot help, so a service manager should not restart on this status."""

    exit_code = 2


@contextlib.contextmanager
def explained_failures() -> Iterator[None]:
    try:
        yield
    except (SettingsError, NewerDatabase, BadDatabaseUrl) as error:
        raise NeedsOperator(str(error)) from None
    except StorageError as error:
        raise click.ClickException(str(error)) from None
