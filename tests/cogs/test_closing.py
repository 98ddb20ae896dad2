import asyncio
import gc

import discord

from bot.delivery.reconciler import GuildReconciler
from bot.games.hosted import HostedGame


def games_and_stewards():
    return sum(isinstance(thing, HostedGame | GuildReconciler) for thing in gc.get_objects())


async def test_a_closed_game_is_freed_without_a_garbage_collection(room):
    gc.collect()
    gc.disable()
    try:
        before = games_and_stewards()
        await room.deal()
        await room.until("night")
        assert games_and_stewards() == before + 2
        await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
        await room.simulation.wait(60)
        room._hosted = None
        for _ in range(100):  # the thread that drew the debrief lets go of it a moment later
            if games_and_stewards() == before:
                break
            await asyncio.sleep(0.05)
        assert games_and_stewards() == before
    finally:
        gc.enable()


async def test_a_press_is_freed_without_a_garbage_collection(room):
    await room.deal()
    gc.collect()
    gc.disable()
    try:
        before = {id(it) for it in gc.get_objects() if isinstance(it, discord.Interaction)}
        assert (await room.at(0).press(room.board, "inbox")).text
        assert {id(it) for it in gc.get_objects() if isinstance(it, discord.Interaction)} <= before
    finally:
        gc.enable()
