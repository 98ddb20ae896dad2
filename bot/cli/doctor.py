"""`nocturne doctor`"""

import asyncio

import click

from bot.cli._errors import explained_failures
from bot.discord.patches import use_endpoints
from bot.ops.doctor import examine
from bot.settings import Settings, load_settings


@click.command("doctor")
def command() -> None:
    """Check the token, intents, database, audio and DAVE, and say how to fix each."""
    with explained_failures():
        settings = load_settings()
        use_endpoints(settings)
        if not asyncio.run(_report(settings)):
            raise SystemExit(1)


async def _report(settings: Settings) -> bool:
    healthy = True
    async for finding in examine(settings):
        mark = click.style("ok ", fg="green") if finding.healthy else click.style("FIX", fg="red")
        click.echo(f"{mark} {finding.subject}: {finding.text}")
        healthy &= finding.healthy
    return healthy
