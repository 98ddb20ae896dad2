"""What Discord says of the bot's account, asked over REST so that no IDENTIFY is spent."""

import asyncio
from dataclasses import dataclass

import aiohttp
import discord

from bot.discord import patches
from bot.ops.identify import IdentifyBudget

_PORTAL = "https://discord.com/developers/applications"
WHERE_TOKEN_IS = f"Open {_PORTAL}, choose your application, then Bot, and press Reset Token."
NO_TOKEN = f"No Discord token is set. {WHERE_TOKEN_IS} Then run `nocturne init`, or set NOCTURNE_TOKEN."
TOKEN_REJECTED = (
    f"Discord rejected the token. {WHERE_TOKEN_IS} Then run `nocturne init`, or set NOCTURNE_TOKEN."
)
NO_MEMBERS_INTENT = (
    f"The bot may not see members. Open {_PORTAL}, choose your application, then Bot, "
    "switch on Server Members Intent, and save. If the switch is locked, the bot reaches 10,000 users "
    "or more: apply for the intent on that page. Discord reviews it again each year."
)

_PATIENCE = 30


class Unreachable(Exception):
    def __init__(self, cause: BaseException) -> None:
        super().__init__(
            f"Cannot reach Discord ({type(cause).__name__}: {cause}). "
            "Check the network, and NOCTURNE_API_URL if it is set."
        )


@dataclass(frozen=True)
class Account:
    name: str
    application_id: int
    has_members_intent: bool
    has_interactions_url: bool
    recommended_shards: int
    budget: IdentifyBudget
    max_concurrency: int


async def fetch_account(token: str) -> Account:
    """Raises discord.LoginFailure or Unreachable."""
    try:
        async with asyncio.timeout(_PATIENCE):
            user, application, shards, limit = await patches.fetch_login(token)
        flags = discord.ApplicationFlags()
        flags.value = application.get("flags") or 0
        return Account(
            name=user["username"],
            application_id=int(application["id"]),
            has_members_intent=flags.gateway_guild_members or flags.gateway_guild_members_limited,
            has_interactions_url=bool(application.get("interactions_endpoint_url")),
            recommended_shards=shards,
            budget=IdentifyBudget(limit["total"], limit["remaining"], limit["reset_after"] / 1000),
            max_concurrency=max(limit.get("max_concurrency", 1), 1),
        )
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise Unreachable(error) from error
    except (KeyError, TypeError) as error:
        raise Unreachable(ValueError("the answer was not Discord's")) from error
