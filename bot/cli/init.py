"""`nocturne init`"""

import asyncio
import os

import click
import discord

from bot.cli._errors import NeedsOperator, explained_failures
from bot.discord.patches import use_endpoints
from bot.discord.permissions import invite_url
from bot.ops.account import NO_MEMBERS_INTENT, WHERE_TOKEN_IS, Unreachable, fetch_account
from bot.settings import ENV_FILE, PREFIX, load_settings
from bot.settings.env_file import set_in_env_file

_NAME = f"{PREFIX}TOKEN"


@click.command("init")
def command() -> None:
    """Ask for the bot's token, save it in .env, and print the invite link."""
    with explained_failures():
        # Discord shows a token only once, so any other mistake should come up before it is fetched.
        load_settings(environ={**os.environ, _NAME: "not-yet"})
    click.echo(WHERE_TOKEN_IS)
    typed = click.prompt("Paste the token (it will not be shown)", hide_input=True)
    with explained_failures():
        settings = load_settings(environ={**os.environ, _NAME: typed})
        if not typed.strip() or settings.token is None:
            raise NeedsOperator("No token was given, and nothing was saved.")
        token = settings.token.get_secret_value()
        use_endpoints(settings)
        try:
            account = asyncio.run(fetch_account(token))
        except discord.LoginFailure:
            raise NeedsOperator(
                "Discord rejected this token, and nothing was saved. "
                "It must come from the Bot page: the client secret and the public key will not do."
            ) from None
        except Unreachable as error:
            # Discord shows a token only once.
            _save(token)
            raise click.ClickException(f"{error} Then `nocturne doctor` prints the invite link.") from None
        _save(token)
    click.echo(f"Add {account.name} to your server with this link:\n\n{invite_url(account.application_id)}\n")
    if not account.has_members_intent:
        click.echo(NO_MEMBERS_INTENT)
    click.echo("Then start the bot from this folder with `nocturne run`.")


def _save(token: str) -> None:
    set_in_env_file(ENV_FILE, _NAME, token)
    click.echo(f"Saved the token in {ENV_FILE.resolve()}.")
    if any(os.environ.get(name, token) not in (token, "") for name in (_NAME, "DISCORD_TOKEN")):
        click.echo(f"The environment holds another token, which wins. Unset {_NAME} and DISCORD_TOKEN there.")
