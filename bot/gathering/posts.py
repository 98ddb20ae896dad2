"""Sends a gathering's messages once each, wherever a restart falls."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.delivery import history
from bot.discord import errors
from bot.gathering import messages
from bot.storage.gatherings import Gathering
from bot.ui.message_spec import MessageSpec

log = logging.getLogger(__name__)


@contextmanager
def unless_refused(what: str) -> Iterator[None]:
    """What Discord would refuse again is given up. Any other failure is raised, to be tried again."""
    try:
        yield
    except discord.HTTPException as error:
        if not errors.is_refusal(error):
            raise
        log.info("Discord refused %s of a gathering with code %d", what, error.code)


async def announce(client: discord.Client, gathering: Gathering, role_id: int | None) -> int:
    """Returns the announcement's id, or 0 if Discord refuses it."""
    spec, own_button = messages.announcement(gathering, {}, role_id), messages.answer_action(gathering, "yes")
    arguments = spec.arguments()
    arguments["allowed_mentions"].roles = [discord.Object(role_id)] if role_id else False
    channel = client.get_partial_messageable(gathering.channel_id)
    with unless_refused("the announcement"):
        sent = await _find(
            client, channel.id, gathering.announce_at, None, lambda it: own_button in history.actions_of(it)
        )
        return (sent or await channel.send(**arguments, nonce=f"gather{gathering.id}")).id
    return 0


async def follow_up(
    client: discord.Client, gathering: Gathering, channel_id: int, spec: MessageSpec, due_since: float
) -> None:
    """A later message, which is known by its first line."""
    first_line = spec.text.partition("\n")[0]

    def is_it(message: discord.Message) -> bool:
        return message.content.partition("\n")[0] == first_line

    with unless_refused("a message"):
        if not await _find(client, channel_id, due_since, gathering.message_id, is_it):
            nonce = f"{gathering.outcome or 'remind'}{gathering.id}"
            await client.get_partial_messageable(channel_id).send(**spec.arguments(), nonce=nonce)


async def _find(
    client: discord.Client,
    channel_id: int,
    since: float,
    after: int | None,
    fits: Callable[[discord.Message], bool],
) -> discord.Message | None:
    """These messages are so few that each is looked for before it is sent."""
    return next(filter(fits, await history.own_messages(client, channel_id, since, after)), None)
