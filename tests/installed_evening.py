"""Hosts an evening with HEAD, installed from a git URL: python -m tests.installed_evening

Twelve people play two games on the rig, the second by Play again. Exits with 1 unless a listener decrypted
each game's night music, and no packet or interaction was lost.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from bot.audio import builtin, opus
from bot.audio.pcm import FRAMES_PER_SECOND
from tests.bot.audio.sounds import likeness
from tests.rig import Rig
from tests.rig.process import BotProcess
from tests.rig.table import QUICK_TIMERS, READY, Table, offered

ROOT = Path(__file__).resolve().parents[1]
THEMES = ("noir", "pirates")
NIGHT_SECONDS = 16  # The narrator speaks over the first few.
LEAST_MUSIC_SECONDS = 4
LONGEST_GAME_SECONDS = 1800


def install(folder):
    """The path of `nocturne`. Nothing is pinned, since a user's pip reads no constraints."""
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    url = f"git+{ROOT.as_uri()}@{commit}"
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", "--no-compile", url], check=True)
    print(f"installed {commit[:7]}")
    return programs / "nocturne"


class InstalledBot(BotProcess):
    def environment(self):
        """It keeps the guard against other hosts, but must not find this tree."""
        environment = super().environment()
        paths = [path for path in environment["PYTHONPATH"].split(os.pathsep) if Path(path) != ROOT]
        return environment | {"PYTHONPATH": os.pathsep.join(paths)}


def seconds_of_music(packets, theme):
    """How many of the packets' seconds sound like the theme's opening."""
    opening = opus.decode_loop(opus.read_ogg(builtin.night_files()[theme]), frames=30 * FRAMES_PER_SECOND)
    sound = [packet.opus for packet in packets]
    ends = range(FRAMES_PER_SECOND, len(sound) + 1, FRAMES_PER_SECOND)
    return sum(likeness(sound[end - FRAMES_PER_SECOND : end], opening) > 0.9 for end in ends)


async def play(table, short):
    """What the listener heard from the deal to the first morning."""
    await table.reach("roles", 300)
    dealt = time.monotonic()
    await table.reach("night")
    await table.reach("speech")
    night = table.server.call.audio(dealt)
    if short:
        question = (await table.command(table.moderator, "host abort")).message
        await table.insist(lambda: table.moderator.press(question, offered(question, "aborted")[0]))
    await asyncio.wait_for(table.finish(), LONGEST_GAME_SECONDS)
    return night


async def host_evening(program, short):
    async with Rig() as rig:
        if short:
            rig.limits.speed_up(5)
        bot = InstalledBot(rig, "installed", (str(program), "run"), ready_log=READY)
        rig.bots.append(bot)
        await bot.start(wait=False)
        await bot.ready(180)
        table = Table(rig, "nmnl", players=12, timers=QUICK_TIMERS | {"night": NIGHT_SECONDS})
        nights = {}
        for table.theme in THEMES:
            await (table.rematch(new_theme=True) if nights else table.begin())
            nights[table.theme] = await play(table, short)
        await table.close_evening()
        table.leave()
        call = table.server.call
        await rig.until(lambda: call.channel_id is None and not table.server.muted, 120)
        await rig.until(lambda: not any(player.nick for player in table.players), 120)
        faults = {
            "undecryptable packets": rig.voice.undecryptable,
            "missed interactions": rig.missed,
            "tracebacks": bot.log.count("Traceback"),
            "exit status": await bot.terminate(),
        }
        print(f"decrypted packets: {len(call.packets)}")
        if any(faults.values()):
            print(bot.log[-4000:])
    music = {theme: seconds_of_music(night, theme) for theme, night in nights.items()}
    for theme, seconds in music.items():
        print(f"seconds of {theme} heard in the first night: {seconds} (at least {LEAST_MUSIC_SECONDS})")
    for name, count in faults.items():
        print(f"{name}: {count}")
    return min(music.values()) >= LEAST_MUSIC_SECONDS and not any(faults.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="end each game on its first morning")
    parser.add_argument("--program", type=Path, help="a `nocturne` that is already installed")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="installed-") as folder:
        program = options.program.resolve() if options.program else install(Path(folder))
        sys.exit(not asyncio.run(host_evening(program, options.short)))


if __name__ == "__main__":
    main()
