"""What differs between hosting on Discord and hosting in a simulation: time, luck, voice, heavy work."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom

import discord

from bot.runtime.pool import Pool


def now() -> float:
    """Unix time by discord.py's clock, which a simulation can move."""
    return discord.utils.utcnow().timestamp()


@dataclass(frozen=True)
class Runtime:
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    random: Random = field(default_factory=SystemRandom)
    heartbeat_seconds: float = 1.0
    linger_seconds: float = 0.05  # that the note of a sent message waits for a move's transaction
    voice: bool = True
    odds: bool = True
    pool: Pool = field(default_factory=Pool, compare=False)  # for odds and debriefs
