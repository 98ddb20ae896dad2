"""Discord's error codes that the bot tells apart."""

import aiohttp
import discord

NETWORK_FAILURES = (aiohttp.ClientError, ConnectionError, TimeoutError)

UNKNOWN_CHANNEL = 10003
QUARANTINED = 20026  # not in the documentation; developers report it
TOO_MANY_ROLES = 30005
OPENING_DMS_TOO_FAST = 40003
MISSING_ACCESS = 50001
DMS_CLOSED = (50007, 50278)
NEEDS_TWO_FACTOR = 60003
# Unknown or expired, or answered by a try that Discord took but reported as failed.
INTERACTION_SPENT = (10015, 10062, 40060, 50027)
MALFORMED = (50006, 50035, 50109)  # a fault of ours
FILTERED = (200000, 240000)  # by AutoMod, or as a harmful link
UPLOAD_REFUSED = (40005, 50045, 400001)
# Too fast, sending or a feature switched off for a while, a busy service, Cloudflare.
_PASSING = (OPENING_DMS_TOO_FAST, 40004, 40006, 40062, 40333, 130000)


def is_refusal(error: BaseException) -> bool:
    """Whether the same request would be refused again. A 401 is not: it ends with a new token."""
    return (
        isinstance(error, discord.HTTPException)
        and error.status < 500
        and error.status not in (401, 408, 429)
        and error.code not in _PASSING
    )
