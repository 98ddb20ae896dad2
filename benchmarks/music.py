"""What playing music costs: python -m benchmarks.music

A process of its own plays to the rig with the real jukebox and discord.py, one stream for each server.
Its whole processor time is divided among the streams. `--bare` plays one fixed packet with
discord.py's own player instead, for comparison. Exits with 1 if the cost is over the goal.
"""

import argparse
import asyncio
import os
import statistics
import sys
from itertools import cycle, pairwise
from pathlib import Path

import discord

from bot.audio import builtin, opus
from bot.audio.jukebox import Jukebox, Wish
from bot.audio.library import MusicLibrary
from tests.rig import Rig
from tests.rig.bare_bot import BareBot

GOAL_PERCENT = 0.6
THEMES = ("noir", "circus")


class OnePacket(discord.AudioSource):
    packet = opus.read_ogg(builtin.night_files()["noir"])[100]

    def is_opus(self):
        return True

    def read(self):
        return self.packet


class Player(BareBot):
    async def on_ready(self):
        library = MusicLibrary(Path(os.environ["NOCTURNE_DATA_DIR"]))
        self.jukebox = Jukebox(self, library)
        if "--bare" in sys.argv:
            for guild in self.guilds:
                (await guild.voice_channels[0].connect()).play(OnePacket())
        else:
            for theme in THEMES:
                await library.playlist(0, theme, theme)
            await library.prepared()
            for guild, theme in zip(self.guilds, cycle(THEMES)):
                self.jukebox.want(guild.id, 1, Wish(guild.voice_channels[0].id, theme, theme, playing=True))
        print("playing")


async def measure(options):
    async with Rig() as rig:
        calls = [rig.server(f"Server {number}").call for number in range(options.streams)]
        bot = rig.bot(
            (sys.executable, "-m", "benchmarks.music", "--player", *sys.argv[1:]), ready_log="playing"
        )
        await bot.start(wait=False)
        await bot.ready(180)
        await rig.until(lambda: all(len(call.packets) > 250 for call in calls), 60)
        for call in calls:
            call.packets.clear()
        before = bot.cpu_seconds
        await asyncio.sleep(options.seconds)
        percent = 100 * (bot.cpu_seconds - before) / options.seconds / options.streams
        gaps = [1000 * (b.at - a.at) for call in calls for a, b in pairwise(call.audio())]
        rates = [len(call.audio()) / options.seconds for call in calls]
        print(f"{options.streams} streams for {options.seconds} s, {bot.rss_bytes / 2**20:.0f} MiB resident")
    print(f"CPU per stream: {percent:.2f}% of a core (goal: at most {GOAL_PERCENT}%)")
    print(f"packets a second: {min(rates):.1f} to {max(rates):.1f}")
    print(f"gap: median {statistics.median(gaps):.1f} ms, p99 {statistics.quantiles(gaps, n=100)[98]:.1f} ms")
    return percent <= GOAL_PERCENT and min(rates) > 49


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--bare", action="store_true")
    parser.add_argument("--player", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.player:
        Player().run(os.environ["NOCTURNE_TOKEN"])
    else:
        sys.exit(not asyncio.run(measure(options)))


if __name__ == "__main__":
    main()
