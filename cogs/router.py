"""Takes each press and form to the cog that handles its action."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

import discord

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.ui import actions
from cogs.base import Cog, handles, serve
from cogs.visit import Visit

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(Cog):
    @cached_property
    def _handlers(self) -> dict[str, Callable[..., Awaitable[None]]]:
        return {
            action: getattr(cog, name)
            for cog in self.bot.cogs.values()
            for name, member in vars(type(cog)).items()
            for action in getattr(member, "actions", ())
        }

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        action = actions.parse(data["custom_id"]) if interaction.type in _PRESSES else None
        if action:
            visit, handler = (
                Visit(self.bot, interaction, action.game_id),
                self._handlers.get(action.name, _unknown),
            )
            await serve(visit, lambda: handler(visit, *action.arguments))

    @handles("cancel")
    async def cancel(self, visit: Visit) -> None:
        await visit.tell("done-cancelled")


async def _unknown(visit: Visit, *arguments: str) -> None:
    raise Declined("moved_on")


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Router(bot))
