"""python -m benchmarks.hosting [PART...]. Exits with 1 if a figure misses its goal."""

import argparse
import asyncio
import os
import platform
import subprocess
import sys
import time

from benchmarks.hosting import load, restart, traffic, turnover

PARTS = {"requests": traffic, "load": load, "restart": restart, "turnover": turnover}
OTHERS = ("simulation", "slowdown", "music", "storage")


def parse():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", default=[*PARTS, *OTHERS], help="which to run")
    add("--games", type=int, default=250, help="running at once, for load and restart")
    add("--runs", type=int, default=3, help="of that load, whose middle figures count")
    add("--seconds", type=int, default=30, help="how long each load is measured")
    add(
        "--databases",
        nargs="+",
        choices=("sqlite", "postgres"),
        default=["sqlite", "postgres"],
        help="to use; load is compared with the bare bot on the first",
    )
    add("--history", type=int, default=100_000, help="finished games in the database, for restart")
    add("--finished", type=int, default=2000, help="games played one after another, for turnover")
    add("--whole-games", type=int, default=5, help="played from lobby to debrief, for requests")
    add("--speed", type=int, default=10, help="of those games' clock and people; lower it on a busy machine")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*PARTS, *OTHERS}:
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join([*PARTS, *OTHERS])}")
    return options


def run(part, options):
    began = time.monotonic()
    print(f"\n== {part}", flush=True)
    if part in PARTS:
        met = asyncio.run(PARTS[part].measure(options))
    else:
        met = subprocess.run([sys.executable, "-m", f"benchmarks.{part}"], check=False).returncode == 0
    print(f"      took {time.monotonic() - began:.0f} s", flush=True)
    return met


if __name__ == "__main__":
    given = parse()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("The rig's global rate limit is lifted, and only `requests` has sound.")
    missed = [part for part in given.parts if not run(part, given)]
    sys.exit(f"\nShort of a goal: {', '.join(missed)}" if missed else 0)
