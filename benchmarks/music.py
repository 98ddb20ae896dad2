"""What playing music costs: python -m benchmarks.music

A process of its own plays to the rig with the real jukebox, one DAVE-encrypted stream for each server.
Its whole processor time is divided among the streams. `--bare` sends the same packets with
`VoiceClient.play` instead, for comparison. Exits with 1 if the cost is over the goal, or a packet is lost.
"""

import argparse
import asyncio
import os
import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path

import discord

from bot.audio.jukebox import Jukebox, Wish
from bot.audio.library import MusicLibrary
from bot.audio.packet_source import PacketSource
from bot.discord.patches import StrictVoiceClient
from bot.themes.theme import DEFAULT_MUSIC
from tests.chaos.music import fill_music_cache
from tests.rig import Rig
from tests.rig.bare_bot import BareBot

GOAL_PERCENT = 0.6


class LibrarySource(discord.AudioSource):
    def __init__(self, playlist):
        self._packets = PacketSource()
        self._packets.load(playlist)
        self._packets.set(playing=True, volume=1, ends_at=None)

    def is_opus(self):
        return True

    def read(self):
        return self._packets.read()


class Player(BareBot):
    async def on_ready(self):
        library = MusicLibrary(Path(os.environ["NOCTURNE_DATA_DIR"]))
        self.jukebox = Jukebox(self, library)
        playlist = await library.playlist(0, DEFAULT_MUSIC, DEFAULT_MUSIC)
        for guild in self.guilds:
            channel = guild.voice_channels[0]
            if "--bare" in sys.argv:
                (await channel.connect(cls=StrictVoiceClient)).play(LibrarySource(playlist))
            else:
                self.jukebox.want(guild.id, 1, Wish(channel.id, DEFAULT_MUSIC, DEFAULT_MUSIC, playing=True))
        print("playing")


async def measure(options):
    async with Rig() as rig:
        fill_music_cache(rig)
        servers = [rig.server(f"Server {number}") for number in range(options.streams)]
        for server in servers:
            for person in server.people(options.members):
                person.join_voice()
        calls = [server.call for server in servers]
        bot = rig.bot(
            (sys.executable, "-m", "benchmarks.music", "--player", *sys.argv[1:]), ready_log="playing"
        )
        await bot.start(wait=False)
        await bot.ready(180)
        await rig.until(lambda: all(len(call.packets) > 250 for call in calls), 60)
        for call in calls:
            call.packets.clear()
        before, rig_before = bot.cpu_seconds, time.process_time()
        await asyncio.sleep(options.seconds)
        percent = 100 * (bot.cpu_seconds - before) / options.seconds / options.streams
        rig_percent = 100 * (time.process_time() - rig_before) / options.seconds
        gaps = [1000 * (b.at - a.at) for call in calls for a, b in pairwise(call.audio())]
        rates = [len(call.audio()) / options.seconds for call in calls]
        print(f"{options.streams} streams for {options.seconds} s, {bot.rss_bytes / 2**20:.0f} MiB resident")
    print(f"CPU per stream: {percent:.2f}% of a core (goal: at most {GOAL_PERCENT}%)")
    print(f"packets a second: {min(rates):.1f} to {max(rates):.1f}")
    print(f"gap: median {statistics.median(gaps):.1f} ms, p99 {statistics.quantiles(gaps, n=100)[98]:.1f} ms")
    print(f"the rig: {rig_percent:.0f}% of a core; undecryptable packets: {rig.voice.undecryptable}")
    return percent <= GOAL_PERCENT and min(rates) > 49 and not rig.voice.undecryptable


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=20)
    parser.add_argument("--members", type=int, default=12, help="people in each voice channel")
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
