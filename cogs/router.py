"""Takes each press and form to the cog that handles its action."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

import discord

from bot.ui import actions
from cogs.support.authority import act_for
from cogs.support.base import Cog, handles, serve
from cogs.support.context import Context
from engine.moves import Refused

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
            ctx = Context(self.bot, interaction, action.game_id)
            await serve(ctx, lambda: self._handle(ctx, action))

    async def _handle(self, ctx: Context, action: actions.Action) -> None:
        if action.acting_for is not None:
            await act_for(ctx, action.acting_for)
        await self._handlers.get(action.name, _unknown)(ctx, *action.arguments)

    @handles("cancel")
    async def cancel(self, ctx: Context) -> None:
        await ctx.answer("done-cancelled")


async def _unknown(ctx: Context, *arguments: str) -> None:
    raise Refused("moved_on")
