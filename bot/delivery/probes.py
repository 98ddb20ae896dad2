"""The messages that `/selftest` posts, and deleting them again.

The entry in the undo log is written before the message has an id. So its `before` is an id that the message
comes after, and its `after` is the message's text.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.undo_log import GuildEdit, UndoLog
from bot.storage import Change

MOST_MESSAGES = 500


async def find_probes(client: discord.Client, change: Change) -> list[discord.Message]:
    """The notice of a pin comes first, since it can be recognised only while its message is there."""
    channel = client.get_partial_messageable(change.channel_id)
    history = channel.history(after=discord.Object(int(change.before or 0)), limit=MOST_MESSAGES)
    own = [message async for message in history if message.author == client.user]
    probes = [message for message in own if message.content == change.after]
    ids = {message.id for message in probes}
    return [it for it in own if it.is_system() and it.reference and it.reference.message_id in ids] + probes


async def delete_probes(client: discord.Client, change: Change) -> None:
    with suppress(discord.NotFound):  # the channel is gone
        for message in await find_probes(client, change):
            with suppress(discord.NotFound):
                await message.delete()


def leftover_probes(client: discord.Client, undo_log: UndoLog) -> Iterator[GuildEdit]:
    async def tidy(change: Change) -> None:
        with suppress(discord.Forbidden):  # the bot has been shut out of the channel since
            await delete_probes(client, change)
        await undo_log.forget(change)

    return (GuildEdit(change.key, partial(tidy, change)) for change in undo_log.of_kind("message"))
