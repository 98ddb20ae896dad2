"""`nocturne release`"""

import asyncio

import aiohttp
import click
import discord

from bot.cli._errors import NeedsOperator, explained_failures
from bot.delivery.release import release_everyone
from bot.discord.patches import use_endpoints
from bot.ops.account import NO_TOKEN, TOKEN_REJECTED, Unreachable
from bot.settings import Settings, load_settings

_KINDS = {
    "mute": "mute",
    "nickname": "nickname",
    "overwrite": "ban on writing",
    "role_overwrite": "ban on writing",
    "message": "test message",
}
_RESULTS = {
    "undone": "undone",
    "undone_for_now": "undone, until their game goes on. A moderator can pause it with /release",
    "in_use": "left, since their game is running. It is undone when the game ends",
    "not_in_voice": "waits, since they are not in voice. The bot frees them when they next join",
    "refused": "refused by Discord. Give the bot its permissions back, and run this again",
    "failed": "failed, since Discord did not answer properly. Run this again",
}


@click.command("release")
def command() -> None:
    """Undo the bot's mutes, nicknames and bans on writing, whether or not it is running."""
    with explained_failures():
        settings = load_settings()
        if settings.token is None:
            raise NeedsOperator(NO_TOKEN)
        use_endpoints(settings)
        try:
            results = asyncio.run(_report(settings, settings.token.get_secret_value()))
        except discord.LoginFailure:
            raise NeedsOperator(TOKEN_REJECTED) from None
        except (aiohttp.ClientError, discord.HTTPException) as error:
            raise click.ClickException(str(Unreachable(error))) from None
    if not results:
        click.echo("Nobody is muted, renamed or kept from writing by the bot.")
    if results & {"refused", "failed"}:
        raise SystemExit(1)


async def _report(settings: Settings, token: str) -> set[str]:
    results: set[str] = set()
    async for change, name, result in release_everyone(settings, token):
        who = f"{name} ({change.user_id}) on server {change.guild_id}"
        click.echo(f"{who}: {_KINDS[change.kind]} {_RESULTS[result]}.")
        results.add(result)
    return results
