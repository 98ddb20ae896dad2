"""`nocturne run`"""

import importlib
import logging
import sys

import click
import discord

from bot.cli._errors import NeedsOperator, explained_failures
from bot.discord.patches import use_endpoints
from bot.ops.account import NO_MEMBERS_INTENT, NO_TOKEN, TOKEN_REJECTED, Unreachable
from bot.ops.logs import set_up_logging
from bot.ops.monitor import AddressUnusable
from bot.settings import Settings, load_settings
from bot.storage import StorageError

if sys.platform == "win32":  # uvloop has no build for it
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)

_BAD_SHARDS = "Discord refused the shards. Raise NOCTURNE_SHARD_COUNT, or unset it to let Discord choose."
_REMEDY_BY_CLOSE_CODE = {4004: TOKEN_REJECTED, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}


@click.command("run")
@click.option("--or-demo", is_flag=True, help="Run the demo if no token is set.")
@click.pass_context
def command(context: click.Context, or_demo: bool) -> None:
    """Host games on Discord."""
    with explained_failures():
        settings = load_settings()
        if settings.token is not None:
            _host(settings, settings.token.get_secret_value())
            return
    if not or_demo:
        raise NeedsOperator(NO_TOKEN)
    click.echo("No Discord token is set, so here is the demo. To host on Discord, run `nocturne init`.\n")
    demo: click.Command = importlib.import_module("bot.cli.demo").command
    with demo.make_context("demo", [], parent=context) as demo_context:
        demo.invoke(demo_context)


def _host(settings: Settings, token: str) -> None:
    from bot.ops.service import serve  # The whole bot, which `--help` should not wait for.

    set_up_logging(settings)
    use_endpoints(settings)
    try:
        run(serve(settings, token))
    except discord.LoginFailure:
        raise NeedsOperator(TOKEN_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise NeedsOperator(NO_MEMBERS_INTENT) from None
    except (Unreachable, AddressUnusable) as error:
        raise click.ClickException(str(error)) from None
    except StorageError:
        raise
    except Exception as error:
        if isinstance(error, discord.ConnectionClosed) and error.code in _REMEDY_BY_CLOSE_CODE:
            raise NeedsOperator(_REMEDY_BY_CLOSE_CODE[error.code]) from None
        # Through the log, since Python's own traceback would not hide secrets.
        log.critical("Stopped by an error", exc_info=error)
        raise SystemExit(1) from None
