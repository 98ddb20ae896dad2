"""A DM, or an interaction in a DM, as the gateway sent it: what it is about, and how to answer it."""

from dataclasses import dataclass
from typing import cast

import discord

from bot.cluster.notify import Payload
from bot.discord import patches
from bot.ui import actions
from bot.ui.message_spec import MessageSpec
from locales import Language

MESSAGE, EDIT, INTERACTION = "MESSAGE_CREATE", "MESSAGE_UPDATE", "INTERACTION_CREATE"


@dataclass(frozen=True, slots=True, repr=False)
class Direct:
    event: str
    payload: Payload

    @property
    def is_typed(self) -> bool:
        return self.event in (MESSAGE, EDIT)

    @property
    def user_id(self) -> int:
        return int(self.payload["author" if self.is_typed else "user"]["id"])

    @property
    def command(self) -> str | None:
        return cast("str | None", self.payload.get("data", {}).get("name"))

    @property
    def game_id(self) -> int | None:
        """That of a button, select or form: 0 if it belongs to no game. None for anything else."""
        custom_id = self.payload.get("data", {}).get("custom_id")
        if custom_id is None:
            return None
        action = actions.parse(custom_id)
        return action.game_id if action else 0

    @property
    def language(self) -> Language:
        """A guess, for when the game is not known."""
        if self.is_typed:
            return "ru" if any("а" <= letter <= "я" for letter in self.payload["content"].lower()) else "en"
        return "ru" if self.payload.get("locale") == "ru" else "en"

    async def answer(self, client: discord.Client, spec: MessageSpec) -> None:
        if self.is_typed:
            await client.get_partial_messageable(int(self.payload["channel_id"])).send(**spec.arguments())
            return
        interaction = patches.parse_interaction(client, self.payload)
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await interaction.response.send_message(spec.text)
