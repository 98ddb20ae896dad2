"""Finding out whether a message went out, when its nonce may long have expired."""

from collections.abc import AsyncIterator, Iterable

import discord

from bot.ui.actions import action, parse
from bot.ui.message_spec import EmbedSpec, MessageSpec
from bot.ui.picks import PICKS_MARK
from bot.ui.text import TIMESTAMP

CLOCK_SKEW = 60
MOST_MESSAGES = 2000

Fingerprint = tuple[str, str, str]


def _fingerprint(*texts: str | None) -> Fingerprint:
    first, second, third = (" ".join(TIMESTAMP.sub("", text or "").split()) for text in texts)
    return first, second, third


def matches(spec: MessageSpec, message: discord.Message) -> bool:
    meant, embed = spec.embed or EmbedSpec(""), next(iter(message.embeds), discord.Embed())
    ours = _fingerprint(spec.text, meant.title, meant.text)
    return ours == _fingerprint(message.content, embed.title, embed.description)


def is_used_menu(spec: MessageSpec, message: discord.Message, game_id: int) -> bool:
    """In a DM, a receipt takes its menu's place, and may do so before the menu is noted as sent."""
    actions = filter(None, (parse(custom_id or "") for custom_id in actions_of(message)))
    was_replaced = message.edited_at and not message.content.startswith(PICKS_MARK)
    return bool(spec.rows and was_replaced) and all(it.game_id == game_id for it in actions)


def actions_of(message: discord.Message) -> Iterable[str | None]:
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    return (getattr(child, "custom_id", None) for row in rows for child in row)


def is_own(client: discord.Client, message: discord.Message) -> bool:
    return message.author == client.user and not message.interaction_metadata and not message.is_system()


def is_board(client: discord.Client, message: discord.Message, game_id: int) -> bool:
    return (
        is_own(client, message) and bool(message.embeds) and action("panel", game_id) in actions_of(message)
    )


def after(
    client: discord.Client, channel_id: int, since: float, message_id: int | None
) -> AsyncIterator[discord.Message]:
    """What was posted since a time, and after a message, oldest first."""
    earliest = max(int((since - CLOCK_SKEW) * 1000 - discord.utils.DISCORD_EPOCH) << 22, message_id or 0)
    return client.get_partial_messageable(channel_id).history(
        after=discord.Object(earliest), limit=MOST_MESSAGES
    )


def _follows_a_press(client: discord.Client, message: discord.Message) -> bool:
    cause = message.interaction_metadata
    return bool(message.author == client.user and cause and cause.type is discord.InteractionType.component)


async def own_messages(
    client: discord.Client,
    channel_id: int,
    since: float,
    message_id: int | None = None,
    *,
    follow_ups: bool = False,
) -> list[discord.Message]:
    posted = after(client, channel_id, since, message_id)
    return [it async for it in posted if is_own(client, it) or (follow_ups and _follows_a_press(client, it))]
