"""`nocturne fetch-voice`"""

import click

from bot.cli._errors import explained_failures
from bot.narrator import voices
from bot.settings import load_settings
from locales import LANGUAGES, Language


@click.command("fetch-voice")
@click.argument("language", type=click.Choice(LANGUAGES, case_sensitive=False))
def command(language: Language) -> None:
    """Download and check a voice that lets the narrator also say nicknames and a server's own wordings."""
    if not voices.piper_installed():
        raise click.ClickException(voices.NO_EXTRA)
    with explained_failures():
        data_dir = load_settings().data_dir
    try:
        model = voices.fetch(data_dir, language)
    except voices.VoiceError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{model} is in place, with the right checksum. The narrator uses it from its next line on.")
