"""Working through the undo log over REST alone, for when the bot cannot."""

import contextlib
from collections.abc import AsyncIterator
from typing import Literal, NamedTuple

import aiohttp
import discord

from bot.delivery.nicknames import borrowed, is_from_a_game
from bot.delivery.overwrites import restore_overwrite
from bot.delivery.probes import delete_probes
from bot.delivery.undo_log import REASON
from bot.discord import patches
from bot.discord.pacing import Pacer
from bot.settings import Settings
from bot.storage import Change, Database, StorageError
from bot.storage.exclusive import sole_use_of_folder

_NOT_IN_VOICE = 40032
_PER_SECOND = 10  # the rest of the limit is left to a bot that may be running

UndoResult = Literal["undone", "undone_for_now", "in_use", "not_in_voice", "refused", "failed"]


class Outcome(NamedTuple):
    change: Change
    name: str
    result: UndoResult


async def release_everyone(settings: Settings, token: str) -> AsyncIterator[Outcome]:
    """Beside a running bot the undo log is only read: the bot relies on its rows, and tidies them itself."""
    async with contextlib.AsyncExitStack() as stack:
        alone = False
        if settings.database_url is None:
            with contextlib.suppress(StorageError):
                stack.enter_context(sole_use_of_folder(settings))
                alone = True
        database = await stack.enter_async_context(Database(settings))
        # A voice channel's status can be given back only from inside it, so that is left to the bot.
        stored = [it for it in await database.changes.all(None, None) if it.kind != "status"]
        changes = [it for it in stored if it.kind != "nickname" or borrowed(it)]
        if not changes:
            return
        client = discord.Client(intents=discord.Intents.none(), http_trace=Pacer(_PER_SECOND, 0).trace())
        await stack.enter_async_context(client)
        await client.login(token)
        for change in sorted(changes, key=lambda it: (it.kind != "mute", it.kind != "role_overwrite")):
            game = await database.games.get(change.game_id)
            running = game is not None and game.status == "running"
            # A game makes its mutes again by itself, and not its other changes.
            result = (
                "in_use" if running and not alone and change.kind != "mute" else await undo(client, change)
            )
            if result == "undone" and alone:
                await database.changes.forget(change)
            if result == "undone" and running and change.kind != "nickname":
                result = "undone_for_now"
            yield Outcome(change, await _name(client, change), result)


async def undo(client: discord.Client, change: Change) -> UndoResult:
    try:
        if change.kind == "mute":
            await patches.edit_member(client, change.guild_id, change.user_id, REASON, mute=False)
        elif change.kind == "message":
            await delete_probes(client, change)
        else:
            await (restore_nickname if change.kind == "nickname" else restore_overwrite)(client, change)
    except discord.NotFound:
        return "not_in_voice"  # nor on the server, but the mute would be there on their return
    except discord.Forbidden:
        return "refused"
    except discord.HTTPException as error:
        return "not_in_voice" if error.code == _NOT_IN_VOICE else "failed"
    except (aiohttp.ClientError, OSError):
        return "failed"
    return "undone"


async def restore_nickname(client: discord.Client, change: Change) -> None:
    """A nickname that the member has since chosen for themselves stays."""
    with contextlib.suppress(discord.NotFound):
        if is_from_a_game(await patches.fetch_nickname(client, change.guild_id, change.user_id), change):
            await patches.edit_member(client, change.guild_id, change.user_id, REASON, nick=change.before)


async def _name(client: discord.Client, change: Change) -> str:
    """A user name, which unlike a nickname holds nothing that a terminal would act on."""
    if change.kind == "role_overwrite":
        return "a role"
    try:
        return (await client.fetch_user(change.user_id)).name
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        return "a member"
