"""The checks behind `nocturne doctor`. None changes anything, so they are safe beside a running bot."""

import os
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

import discord

from bot.audio.encryption_check import encryption_fault
from bot.discord.permissions import invite_url
from bot.ops.account import NO_MEMBERS_INTENT, NO_TOKEN, TOKEN_REJECTED, Account, Unreachable, fetch_account
from bot.settings import ENV_FILE, Settings
from bot.storage import NewerDatabase, StorageError
from bot.storage.checkup import check_database


@dataclass(frozen=True)
class Finding:
    subject: str
    healthy: bool
    text: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield _settings_file()
    for finding in await _discord(settings):
        yield finding
    yield await _database(settings)
    yield (audio := _audio(settings))
    yield _voice_encryption()
    if audio.healthy:
        from bot.narrator.checkup import check_voices  # it needs the audio library to load

        async for healthy, text in check_voices(settings.data_dir):
            yield Finding("narrator", healthy, text)


def _settings_file() -> Finding:
    if not ENV_FILE.exists():
        return Finding("settings", True, f"from the environment; there is no {ENV_FILE.resolve()}")
    if os.name == "posix" and ENV_FILE.stat().st_mode & 0o004:
        return Finding("settings", False, f"Every user can read {ENV_FILE}. Run `chmod 600 {ENV_FILE}`.")
    return Finding("settings", True, f"from the environment and {ENV_FILE.resolve()}")


async def _discord(settings: Settings) -> list[Finding]:
    if settings.token is None:
        return [Finding("token", False, NO_TOKEN)]
    try:
        return list(_account(await fetch_account(settings.token.get_secret_value())))
    except discord.LoginFailure:
        return [Finding("token", False, TOKEN_REJECTED)]
    except Unreachable as error:
        return [Finding("token", False, str(error))]


def _account(account: Account) -> Iterator[Finding]:
    yield Finding("token", True, f"{account.name}; invite it with {invite_url(account.application_id)}")
    if account.has_members_intent:
        yield Finding("intents", True, "Server Members Intent is on")
    else:
        yield Finding("intents", False, NO_MEMBERS_INTENT)
    if account.has_interactions_url:
        remedy = "Clear Interactions Endpoint URL under General Information in Discord's developer portal."
        yield Finding("commands", False, f"Discord sends them to a web address instead of the bot. {remedy}")
    if account.budget.delay(account.recommended_shards):
        left = f"Only {account.budget.remaining} of today's {account.budget.total} connections are left"
        yield Finding("restarts", False, f"{left}. Look in the log for what keeps restarting the bot.")


async def _database(settings: Settings) -> Finding:
    try:
        return Finding("database", True, await check_database(settings))
    except NewerDatabase as error:
        return Finding("database", False, str(error))
    except StorageError as error:
        remedy = (
            "Check NOCTURNE_DATABASE_URL, and that PostgreSQL is running."
            if settings.database_url
            else "Check NOCTURNE_DATA_DIR, its permissions and the free space."
        )
        return Finding("database", False, f"{str(error).rstrip('.')}. {remedy}")


def _audio(settings: Settings) -> Finding:
    try:
        import av  # Here, since failing to load is one of the things to report.

        encoder = av.CodecContext.create("libopus", "w")
        encoder.sample_rate, encoder.layout, encoder.format = 48000, "stereo", "s16"
        encoder.open()
    except Exception as error:
        return Finding("audio", False, f"Opus cannot be encoded ({error}). Reinstall the `av` package.")
    if settings.music_dir and not settings.music_dir.is_dir():
        return Finding("audio", False, f"There is no folder {settings.music_dir}. Check NOCTURNE_MUSIC_DIR.")
    return Finding("audio", True, "the Opus encoder works")


def _voice_encryption() -> Finding:
    if fault := encryption_fault():
        return Finding("DAVE", False, fault)
    return Finding("DAVE", True, "after a handshake in memory, a listener decrypts the bot's voice")
