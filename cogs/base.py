"""How every cog is called: flood limit, Discord's three seconds, and refusals turned into answers.

A slash command is `@app_commands.command()` over `@visiting`, and takes a `Visit` for its interaction. Its
names and descriptions are in `locales/`; see `bot.command_texts`. A button, select or form is a method under
`@handles(*names)`, which gets the arguments that `bot.ui.actions.action` packed. To refuse, raise `Declined`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot import lean
from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.storage import StorageError
from bot.ui import typed
from bot.ui.screen import Screen
from bot.ui.text import MESSAGE_LIMIT, shorten
from cogs.visit import Visit

DEFER_AFTER = 1.5
MESSAGE_COST = 4  # of a visit that makes the bot write to others, against the flood limit
_AUTOCOMPLETE_COST = 0.25
_MOST_PLACES = 5
_ALREADY_ANSWERED = 40060  # by a try that Discord took, but reported as failed
_NETWORK_FAILURES = (aiohttp.ClientError, ConnectionError, TimeoutError)

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Suggestions = list[app_commands.Choice[str]]
log = logging.getLogger(__name__)


class Cog(commands.Cog):
    def __init__(self, bot: Nocturne) -> None:
        self.bot = bot
        self.games = bot.games


def handles(*names: str) -> Callable[[Handler], Handler]:
    def mark(method: Handler) -> Handler:
        method.__dict__["actions"] = names
        return method

    return mark


def visiting(
    method: Callable[Concatenate[C, Visit, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    @wraps(method)
    async def command(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        visit = Visit(cog.bot, interaction)
        await serve(visit, lambda: method(cog, visit, *args, **kwargs))

    return command


def suggesting(
    entries: Callable[[Visit], Awaitable[Iterable[tuple[str, str]]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]:
    """Autocomplete from labels and values. A visitor who would be refused is offered nothing."""

    async def complete(interaction: discord.Interaction, current: str) -> Suggestions:
        bot = interaction.client
        assert isinstance(bot, Nocturne)
        if bot.tasks.closing or bot.flood_gate.admit(interaction.user.id, _AUTOCOMPLETE_COST) != "yes":
            return []
        try:
            found = await entries(await _prepared(Visit(bot, interaction)))
        except (Declined, StorageError):
            return []
        return [
            app_commands.Choice(name=label, value=value) for label, value in typed.fitting(found, current)
        ]

    return complete


def charge(visit: Visit) -> None:
    """For a visit that makes the bot send messages."""
    if visit.bot.flood_gate.admit(visit.user.id, MESSAGE_COST) != "yes":
        raise Declined("too_fast")


async def serve(visit: Visit, work: Callable[[], Awaitable[None]]) -> None:
    admitted = visit.bot.flood_gate.admit(visit.user.id)
    if admitted != "ignore" and not visit.bot.tasks.closing:
        with visit.bot.tasks.visit():
            await _answer(visit, work, too_fast=admitted == "warn")


async def _answer(visit: Visit, work: Callable[[], Awaitable[None]], *, too_fast: bool) -> None:
    deferral = None
    if isinstance(visit.source, discord.Interaction):
        deferral = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: visit.bot.tasks.start(_defer(visit))
        )
    try:
        await _prepared(visit)
        if too_fast:
            raise Declined("too_fast")
        await work()
    except Declined as declined:
        await _apologise(visit, _explain(visit, declined))
    except StorageError as error:
        log.error("A visit was refused, since the database failed: %s", error)
        await _apologise(visit, visit.say("refusal-storage"))
    except discord.HTTPException as error:
        log.warning("Discord failed during a visit: status %d, code %d", error.status, error.code)
        if error.status >= 500:
            await _apologise(visit, visit.say("refusal-discord"))
        elif error.code != _ALREADY_ANSWERED and not isinstance(error, discord.NotFound):  # or expired
            await _apologise(visit, visit.say("refusal-fault"))
            raise
    except _NETWORK_FAILURES as error:
        log.warning("The connection to Discord failed during a visit: %s", type(error).__name__)
        await _apologise(visit, visit.say("refusal-discord"))
    except Exception:
        await _apologise(visit, visit.say("refusal-fault"))
        raise
    finally:
        if deferral:
            deferral.cancel()
            lean.let_go(visit.interaction)


def _explain(visit: Visit, declined: Declined) -> str:
    if declined.refusal.reason == "no_game" and isinstance(member := visit.user, discord.Member):
        channels = [
            member.guild.get_channel(it.channel_id) for it in visit.bot.games.in_guild(member.guild.id)
        ]
        places = [it.mention for it in channels if it and it.permissions_for(member).view_channel]
        if places:
            return visit.say("refusal-game_elsewhere", places=", ".join(places[:_MOST_PLACES]))
    return visit.say.refusal(declined.refusal, **declined.variables)


async def _defer(visit: Visit) -> None:
    with suppress(discord.HTTPException, *_NETWORK_FAILURES):  # the answer itself may still get through
        await visit.defer()


async def _prepared(visit: Visit) -> Visit:
    if visit.guild:
        visit.settings = await visit.bot.servers.load(visit.guild.id)
    return visit


async def _apologise(visit: Visit, text: str) -> None:
    with suppress(discord.HTTPException, *_NETWORK_FAILURES):
        await visit.reply(Screen(shorten(f"⛔ {text}", MESSAGE_LIMIT)))
