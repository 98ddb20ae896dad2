"""What is checked before the graveyard is used, or someone is brought back from it."""

from random import Random

from bot.runtime.flood import BURST
from cogs.support.context import Context
from engine.flow import graveyard, undo
from engine.flow.draft import decide
from engine.moves import Refusal, Refused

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


async def undo_warning(ctx: Context, serial: int) -> list[str]:
    """A line that names whoever this undo would let back into the game from the chat, or none."""
    hosted = ctx.hosted
    if not any(onlooker.has_entered for onlooker in hosted.evening.onlookers.values()):
        return []
    async with hosted.lock:
        before, history = hosted.evening, await ctx.bot.games.history(hosted.id)
    decision = decide(before, lambda draft: undo.undo(draft, serial, history), Random())
    if isinstance(decision, Refusal):
        raise Refused(decision)
    seats = graveyard.given_a_way_back(before, decision.evening)
    return [ctx.say("sure-undo-graveyard", names=ctx.say.names(seats))] if seats else []
