"""What the rig itself can carry: python -m benchmarks.rig_capacity

The bare bot answers presses. It makes no other requests, so `--others` a second come from this file run
as a second client: mutes, DMs with a 12-option menu, and edits of a board with one, in equal parts.
"""

import argparse
import asyncio
import gc
import itertools
import json
import os
import re
import statistics
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tests.rig import BARE_BOT, Rig

CONNECTIONS = 20
OPTIONS = [{"label": f"{seat}. Player", "value": str(seat)} for seat in range(1, 13)]
MESSAGE = {
    "embeds": [{"title": "Day 2", "description": "1. Player\n" * 12}],
    "components": [{"type": 1, "components": [{"type": 3, "custom_id": "vote", "options": OPTIONS}]}],
    "allowed_mentions": {"parse": []},
}


async def paced(rate, seconds):
    started = time.monotonic()
    for number in range(int(rate * seconds)):
        if (early := started + number / rate - time.monotonic()) > 0:
            await asyncio.sleep(early)
        yield number


async def replay(requests, rate, seconds):
    """Writes raw HTTP, as a client library would cost nearly as much CPU as the rig."""
    api = urlsplit(os.environ["NOCTURNE_API_URL"])
    headers = f"Host: {api.netloc}\r\nAuthorization: Bot {os.environ['NOCTURNE_TOKEN']}"

    async def connection(share):
        reader, writer = await asyncio.open_connection(api.hostname, api.port)
        async for number in paced(rate / CONNECTIONS, seconds):
            method, path, body = requests[(number * CONNECTIONS + share) % len(requests)]
            start = f"{method} {api.path}{path} HTTP/1.1"
            writer.write(f"{start}\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))

    async with asyncio.TaskGroup() as tasks:
        async for share in paced(rate, (CONNECTIONS + 0.5) / rate):
            tasks.create_task(connection(share))


def other_requests(rig, server, player):
    board = rig.world.create_message(server.text.id, rig.world.bot_user.id, "board")
    return [
        ("PATCH", f"/guilds/{server.id}/members/{player.id}", json.dumps({"mute": True})),
        ("POST", f"/channels/{player.dms.id}/messages", json.dumps(MESSAGE | {"nonce": "1"})),
        ("PATCH", f"/channels/{server.text.id}/messages/{board.id}", json.dumps(MESSAGE)),
    ]


async def measure(options):
    async with Rig(validate=False, keep_messages=50, keep_ephemerals=2, keep_requests=0) as rig:
        rig.limits.lift()
        servers = [rig.server() for _ in range(options.servers)]
        tables = [[server.owner, *server.people(12)] for server in servers]
        for person in itertools.chain(*tables):
            person.join_voice()
        bot = await rig.bot(BARE_BOT, ready_log="ready").start()
        boards = [(await server.owner.slash(server.text, "ping")).message for server in servers]
        script = rig.directory / "requests.json"
        requests = [other_requests(rig, table[0].server, table[1]) for table in tables]
        script.write_text(json.dumps(list(itertools.chain(*requests))))
        gc.freeze()

        command = (sys.executable, __file__, *sys.argv[1:], "--replay", str(script))
        rig.requests.clear()
        client = await rig.bot(command).start(wait=False)
        await rig.until(lambda: rig.requests.kinds, 60)
        times = []

        async def press(number):
            turn, index = divmod(number, len(servers))
            times.append((await tables[index][turn % 13].press(boards[index], "press")).reply_time)

        started, rig_cpu, bot_cpu = time.monotonic(), time.process_time(), bot.cpu_seconds
        async with asyncio.TaskGroup() as tasks:
            async for number in paced(options.presses, options.seconds):
                tasks.create_task(press(number))
        if await client.exited(600):
            raise RuntimeError("The second client failed")
        took, rig_cpu = time.monotonic() - started, time.process_time() - rig_cpu
        cuts = statistics.quantiles([seconds * 1000 for seconds in times if seconds], n=100)
        print(f"{len(servers)} servers of 13, {took:.0f} s, load average {psutil.getloadavg()[0]:.1f}")
        print(f"{len(times) / took:.0f} presses/s, {rig.requests.kinds.total() / took:.0f} requests/s")
        print(f"statuses {dict(rig.requests.statuses)}, deadlines missed {rig.missed}")
        print(f"press to reply: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms")
        print(f"rig: {rig_cpu / took:.0%} of a core, {psutil.Process().memory_info().rss / 1e6:.0f} MB")
        print(f"rig CPU per request: {rig_cpu / rig.requests.kinds.total() * 1000:.2f} ms")
        print(f"bare bot: {(bot.cpu_seconds - bot_cpu) / took:.0%} of a core, {bot.rss_bytes / 1e6:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"servers": 1000, "presses": 200, "others": 600, "seconds": 30}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--replay", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.replay:
        asyncio.run(replay(json.loads(given.replay.read_text()), given.others, given.seconds))
    else:
        asyncio.run(measure(given))
