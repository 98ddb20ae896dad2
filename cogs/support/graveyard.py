"""What is checked before the graveyard is used."""

from bot.runtime.flood import BURST
from cogs.support.context import Context
from engine.flow import graveyard
from engine.moves import Refused

_COST_OF_A_DM = 0.5  # so a game's chat sends four DMs a second at most, after a burst of 80


def expect_graveyard(ctx: Context) -> None:
    if not ctx.render.settings.graveyard:
        raise Refused("graveyard_off")


def charge_chat(ctx: Context) -> None:
    """Each word becomes a DM to every listener. One person can use up only half of the chat's limit."""
    gate, game_id = ctx.bot.flood_gate, ctx.hosted.id
    cost = _COST_OF_A_DM * len(graveyard.listeners(ctx.hosted.evening, ctx.user.id))
    if gate.admit((game_id, ctx.user.id), min(2 * cost, BURST / 2)) != "yes":
        raise Refused("graveyard_busy")
    if gate.admit((game_id, graveyard.LINE), min(cost, BURST)) != "yes":
        raise Refused("graveyard_busy")
