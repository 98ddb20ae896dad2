"""What a person sees of the bot's messages: their words, buttons and selects."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import simcord
from simcord.backend.models import Message as Stored

from bot.ui import actions


class Control(NamedTuple):
    """A button, or one option of a select."""

    label: str
    custom_id: str
    value: str | None = None  # an option's

    @property
    def name(self) -> str:
        return self.custom_id.partition("|")[0]

    @property
    def arguments(self) -> list[str]:
        parsed = actions.parse(self.custom_id)
        return parsed.arguments if parsed else []


class Message:
    """It follows the message as it is edited."""

    def __init__(self, env: simcord.Env, stored: Stored) -> None:
        self.stored = stored
        self.handle = simcord.ResponseMessage(env, stored)

    def __repr__(self) -> str:
        return f"<Message {self.text!r}>"

    @property
    def id(self) -> int:
        return self.stored.id

    @property
    def text(self) -> str:
        """Its content and then its embeds, in Discord's markup."""
        return "\n".join(filter(None, [self.stored.content, self.embed]))

    @property
    def embed(self) -> str:
        return "\n".join(filter(None, self._embed_parts()))

    @property
    def pings(self) -> list[int]:
        return list(self.stored.ping_user_ids)

    @property
    def controls(self) -> list[Control]:
        parts = [part for row in self.stored.components for part in row["components"] if "custom_id" in part]
        return [control for part in parts for control in _controls(part)]

    def offers(self, name: str) -> list[Control]:
        """The controls of one action, which is what `@handles` names."""
        return [control for control in self.controls if control.name == name]

    def _embed_parts(self) -> Iterator[str]:
        for embed in self.stored.embeds:
            yield from (embed.get("title", ""), embed.get("description", ""))
            for field in embed.get("fields", ()):
                yield from (field["name"].strip("\u200b"), field["value"])
            yield embed.get("footer", {}).get("text", "")


def _controls(part: dict[str, Any]) -> list[Control]:
    if "options" in part:
        return [Control(it["label"], part["custom_id"], it["value"]) for it in part["options"]]
    return [Control(part.get("label", ""), part["custom_id"])]


def latest_in(env: simcord.Env, channel_id: int) -> Iterator[Message]:
    """The bot's own, newest first, without Discord's notes of a pin and without private answers."""
    for stored in reversed(env.backend.messages.get(channel_id, {}).values()):
        if stored.author_id == env.backend.bot_user.id and not (
            stored.is_ephemeral or stored.system_metadata
        ):
            yield Message(env, stored)


def messages_in(env: simcord.Env, channel_id: int, after: int = 0) -> list[Message]:
    """A channel's messages, the oldest first."""
    return list(takewhile(lambda message: message.id > after, latest_in(env, channel_id)))[::-1]


class Reply:
    """How the bot answered one command, press or DM."""

    def __init__(
        self, messages: list[Message], result: simcord.InteractionResult | None = None, channel_id: int = 0
    ) -> None:
        self.messages = messages
        self.result = result
        self.channel_id = channel_id  # where the interaction took place
        self.text = "\n".join(message.text for message in messages)

    def __repr__(self) -> str:
        return f"<Reply {self.text!r}>"

    @property
    def refused(self) -> bool:
        return self.text.startswith("⛔")

    @property
    def ephemeral(self) -> bool:
        return bool(self.messages) and all(message.stored.is_ephemeral for message in self.messages)

    @property
    def controls(self) -> list[Control]:
        return [control for message in self.messages for control in message.controls]

    def offers(self, name: str) -> list[Control]:
        return [control for control in self.controls if control.name == name]
