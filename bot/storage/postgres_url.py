"""A PostgreSQL URL as hosts hand it out, which is written for libpq, as arguments for asyncpg."""

import contextlib
import os
import ssl
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg

from bot.storage.errors import BadDatabaseUrl

CONNECT_SECONDS = 10

# asyncpg would send these to the server as settings. Nocturne has its own name, encoding and time limits.
_NOT_NEEDED = {
    *("application_name", "fallback_application_name", "client_encoding"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("load_balance_hosts", "sslcompression", "sslsni"),
}
# asyncpg can do none of these. A wish is dropped, but a demand for safety must not be.
_ONLY_IF_OPTIONAL = ("channel_binding", "gssencmode")


def connect_arguments(url: str, application: str) -> dict[str, Any]:
    """What asyncpg does not know, and is not named above, goes to the server as a setting."""
    address, _, written = url.partition("?")
    options = {name: value for name, value in parse_qsl(written) if name not in _NOT_NEEDED}
    for name in _ONLY_IF_OPTIONAL:
        if options.pop(name, "prefer") not in ("prefer", "disable"):
            raise BadDatabaseUrl(
                f"Nocturne cannot insist on {name}. Delete that option; "
                "sslmode=verify-full&sslrootcert=system makes sure of the server in its place"
            )
    seconds = options.pop("connect_timeout", "0")
    if not (seconds.isdecimal() and len(seconds) < 6):
        raise BadDatabaseUrl("connect_timeout must be a whole number of seconds")
    arguments: dict[str, Any] = {
        "timeout": int(seconds) or CONNECT_SECONDS,
        "server_settings": {"application_name": application},  # one of the few that PgBouncer lets through
    }
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if options.get(name, "system") != "system" and not os.access(options[name], os.R_OK):
            raise BadDatabaseUrl(f"the file that {name} names cannot be read. Give its full path")
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = ssl.create_default_context()
        if "sslcert" in options:
            arguments["ssl"].load_cert_chain(*map(options.get, ("sslcert", "sslkey", "sslpassword")))
    return arguments | {"dsn": f"{address}?{urlencode(options)}"}


@contextlib.contextmanager
def blaming_options() -> Iterator[None]:
    """For connecting, when only an option can cause these errors. Each of them names it."""
    try:
        yield
    except (
        asyncpg.ClientConfigurationError,
        asyncpg.UndefinedObjectError,
        asyncpg.InvalidParameterValueError,
        asyncpg.CantChangeRuntimeParamError,
        asyncpg.PostgresSyntaxError,
        asyncpg.ProtocolViolationError,
    ) as error:
        cause = str(error).partition("\n")[0]
        # PgBouncer reports everything as a violation of the protocol, a server that is down included.
        if isinstance(error, asyncpg.ProtocolViolationError) and "startup parameter" not in cause:
            raise
        raise BadDatabaseUrl(f"{cause}. Mend or delete that option") from error
