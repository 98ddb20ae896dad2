"""Logs as text or JSON lines, with `extra=` as fields. They hold no token and no secret of a game."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from urllib.parse import unquote, urlsplit

import aiohttp
import discord

from bot.settings import Settings
from bot.storage import StorageError

_OWN_PACKAGES = ("bot", "cogs")
_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_TOKENS = re.compile(
    r"(?P<keep>/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+"
    r"|(?P<user>://[^\s:/@]*:)[^\s/]+(?=@)"
    r"|aW50ZXJhY3Rpb246[\w-]+"  # "interaction:" in base64, with which an interaction's token begins
    r"|[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27,}"
)
# These speak of the network, the disk or the code. Any other may quote a value, and so a role.
_QUOTABLE = (
    OSError,
    StorageError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.ClientException,
    AttributeError,
    ImportError,
    NameError,
    TypeError,
)


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(settings))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Libraries never get to debug level, where they print payloads and SQL.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)


class SafeFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        password = urlsplit(settings.database_url or "").password or ""
        token = settings.token.get_secret_value() if settings.token else ""
        # A short password may be an ordinary word, and hiding it everywhere would give it away.
        self._secrets = [token] if token else []
        self._secrets += [it for it in (password, unquote(password)) if len(it) > 8]

    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._redact(_message(record)),
        }
        fields = {
            name: value if isinstance(value, int | float | None) else self._redact(str(value))
            for name, value in vars(record).items()
            if name not in _STANDARD_FIELDS
        }
        error = record.exc_info[1] if record.exc_info else None
        trace = {"exception": self._redact(_trace(error))} if error else {}
        if self._as_json:
            return json.dumps(fields | head | trace, ensure_ascii=False)
        pairs = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in fields.items())
        # Indented, so that no text can pass for a record of its own.
        return "\n".join([" ".join([*head.values(), *pairs]), *trace.values()]).replace("\n", "\n  ")

    def _redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return _TOKENS.sub(lambda found: f"{found['keep'] or found['user'] or ''}[hidden]", text)


def _message(record: logging.LogRecord) -> str:
    if record.name.startswith("discord.ui"):
        return str(record.msg)  # Its arguments are whole menus.
    if record.name == "asyncio":
        return re.split(r"[\n(]", record.getMessage())[0]  # The rest quotes arguments and results.
    return record.getMessage()


def _trace(error: BaseException, depth: int = 8) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    lines.append(type(error).__name__ + (f": {error}" if isinstance(error, _QUOTABLE) else ""))
    causes = list(error.exceptions[:3]) if isinstance(error, BaseExceptionGroup) else []
    if cause := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        causes.append(cause)
    return "\n".join([*(_trace(it, depth - 1) + "\nwhich led to" for it in causes if depth), *lines])
