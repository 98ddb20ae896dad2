"""`nocturne run`. Its arguments: how many times as fast its clock runs, and then `heard` to join voice."""

import asyncio
import sys
from functools import partial
from unittest.mock import patch

import discord
from discord.http import Ratelimit

from bot.cli.run import command
from bot.runtime import Runtime


def _is_inactive(bucket, speed):
    """discord.py forgets a rate-limit bucket after five minutes, by a clock of its own."""
    idle = (bucket._loop.time() - bucket._last_request) * speed
    return idle >= 300 and not bucket.outgoing and not bucket._pending_requests


if __name__ == "__main__":
    speed, real_time = float(sys.argv[1]), discord.utils.utcnow
    began = real_time()
    runtime = partial(Runtime, voice="heard" in sys.argv)
    if speed != 1:
        discord.utils.utcnow = lambda: began + (real_time() - began) * speed
        Ratelimit.is_inactive = lambda bucket: _is_inactive(bucket, speed)
        runtime = partial(runtime, sleep=lambda seconds: asyncio.sleep(seconds / speed))
    with patch("bot.client.Runtime", runtime):
        command([])
