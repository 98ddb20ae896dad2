"""How every cog is called: flood limit, Discord's three seconds, and refusals turned into answers.

A slash command is `@app_commands.command()` over `@with_context`, and takes a `Context` for its interaction.
Its names and descriptions are in `locales/`; see `bot.discord.command_texts`. A button, select or form is a
method under `@handles(*names)`, which gets the arguments that `bot.ui.actions.action` packed. To refuse,
raise `Refused`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Nocturne
from bot.discord import errors
from bot.discord.permissions import invite_url
from bot.storage import StorageError
from bot.ui import typed
from bot.ui.message_spec import MessageSpec
from bot.ui.text import MESSAGE_LIMIT, shorten
from cogs.support.context import Context
from engine.moves import Refused
from locales import translator

DEFER_AFTER = 1.5
MESSAGE_COST = 4  # of a request that makes the bot write to others, against the flood limit
_AUTOCOMPLETE_COST = 0.25
_MOST_PLACES = 5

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


def with_context(
    method: Callable[Concatenate[C, Context, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    @wraps(method)
    async def command(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        ctx = Context(cog.bot, interaction)
        await serve(ctx, lambda: method(cog, ctx, *args, **kwargs))

    return command


def suggesting(
    entries: Callable[[Context], Awaitable[Iterable[tuple[str, str]]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]:
    """Autocomplete from labels and values. A user who would be refused is offered nothing."""

    async def complete(interaction: discord.Interaction, current: str) -> Suggestions:
        bot = interaction.client
        assert isinstance(bot, Nocturne)
        if bot.tasks.closing or bot.flood_gate.admit(interaction.user.id, _AUTOCOMPLETE_COST) != "yes":
            return []
        try:
            found = await entries(await _prepared(Context(bot, interaction)))
        except (Refused, StorageError):
            return []
        return [
            app_commands.Choice(name=label, value=value) for label, value in typed.fitting(found, current)
        ]

    return complete


def charge(ctx: Context) -> None:
    """For a request that makes the bot send messages."""
    if ctx.bot.flood_gate.admit(ctx.user.id, MESSAGE_COST) != "yes":
        raise Refused("too_fast")


async def serve(ctx: Context, work: Callable[[], Awaitable[None]]) -> None:
    admitted = ctx.bot.flood_gate.admit(ctx.user.id)
    if admitted != "ignore":
        with ctx.bot.tasks.answering():
            await _answer(ctx, work, too_fast=admitted == "warn")


async def _answer(ctx: Context, work: Callable[[], Awaitable[None]], *, too_fast: bool) -> None:
    deferral = None
    if isinstance(ctx.source, discord.Interaction):
        deferral = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: ctx.bot.tasks.start(_defer(ctx))
        )
    try:
        await _prepared(ctx)
        if ctx.bot.tasks.closing:
            raise Refused("stopping")
        if too_fast:
            raise Refused("too_fast")
        _require_membership(ctx)
        await work()
    except Refused as refused:
        await _apologise(ctx, refused)
    except StorageError as error:
        log.error("A user's request was refused, since the database failed: %s", error)
        await _apologise(ctx, Refused("storage"))
    except discord.InteractionResponded:  # a form cannot follow a deferral
        await _apologise(ctx, Refused("form_late"))
    except discord.HTTPException as error:
        await _discord_failed(ctx, error)
    except errors.NETWORK_FAILURES as error:
        log.warning("The connection to Discord failed during a user's request: %s", type(error).__name__)
        await _apologise(ctx, Refused("discord"))
    except asyncio.CancelledError:
        if ctx.bot.tasks.closing:
            await _apologise(ctx, Refused("stopping"))
        raise
    except Exception:
        await _apologise(ctx, Refused("fault"))
        raise
    finally:
        if deferral:
            deferral.cancel()


async def refuse_command(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
    """For what discord.py rejects before a command begins, and would leave unanswered."""
    bot = interaction.client
    assert isinstance(bot, Nocturne)

    async def refuse() -> None:
        if not isinstance(error, app_commands.TransformerError):
            log.warning("A command is not as Discord has it registered: %s", type(error).__name__)
            raise Refused("command_changed")
        raise Refused("not_a_member" if error.type is discord.AppCommandOptionType.user else "unknown_option")

    if isinstance(error, app_commands.CommandInvokeError):  # `serve` has answered
        log.error("A command failed", exc_info=error)
    else:
        await serve(Context(bot, interaction), refuse)


def _require_membership(ctx: Context) -> None:
    """A link that lacks the `bot` scope, such as Discord's own default, adds only the commands."""
    if ctx.guild and ctx.bot.get_guild(ctx.guild.id) is None and ctx.bot.is_ready():
        raise Refused("not_invited", link=invite_url(ctx.interaction.application_id))


async def _discord_failed(ctx: Context, error: discord.HTTPException) -> None:
    if _cannot_answer_dm(ctx, error):
        return
    log.warning("Discord failed during a user's request: status %d, code %d", error.status, error.code)
    if error.code in errors.INTERACTION_SPENT:
        return
    if not errors.is_refusal(error):
        await _apologise(ctx, Refused("discord"))
    elif error.code == errors.NEEDS_TWO_FACTOR:
        await _apologise(ctx, Refused("two_factor"))
    elif error.code == errors.TOO_MANY_ROLES:
        await _apologise(ctx, Refused("too_many_roles"))
    elif error.code in errors.MALFORMED:
        await _apologise(ctx, Refused("fault"))
        raise error
    else:
        await _apologise(ctx, Refused("discord_refused", code=str(error.code)))


def _cannot_answer_dm(ctx: Context, error: discord.HTTPException) -> bool:
    """The line names nobody, since whoever writes at night may have a role."""
    refused = isinstance(ctx.source, discord.Message) and errors.is_refusal(error)
    if refused and error.code not in errors.MALFORMED:
        log.info("A DM could not be answered: code %d", error.code)
        return True
    return False


def _explain(ctx: Context, refused: Refused) -> str:
    if refused.refusal.reason == "no_game" and isinstance(member := ctx.user, discord.Member):
        channels = [member.guild.get_channel(it.channel_id) for it in ctx.bot.games.in_guild(member.guild.id)]
        places = [it.mention for it in channels if it and it.permissions_for(member).view_channel]
        if places:
            return ctx.say("refusal-game_elsewhere", places=", ".join(places[:_MOST_PLACES]))
    return ctx.say.refusal(refused.refusal, **refused.variables)


async def _defer(ctx: Context) -> None:
    with suppress(discord.HTTPException, *errors.NETWORK_FAILURES):  # the answer itself may still get through
        await ctx.defer()


async def _prepared(ctx: Context) -> Context:
    if isinstance(ctx.source, discord.Interaction):
        await typed.prepare(str(ctx.source.data))
    if ctx.guild:
        ctx.settings = await ctx.bot.guild_settings.load(ctx.guild.id)
    return ctx


async def _apologise(ctx: Context, refused: Refused) -> None:
    try:
        text = _explain(ctx, refused)
    except Exception:
        log.exception("A refusal could not be worded")
        text = translator(ctx.language)("refusal-fault")
    try:
        await ctx.reply(MessageSpec(shorten(f"⛔ {text}", MESSAGE_LIMIT)))
    except discord.HTTPException as error:
        _cannot_answer_dm(ctx, error)
    except errors.NETWORK_FAILURES:
        pass
