"""init, doctor, run, backup and restore as an operator runs them: each in a process, against a stand-in."""

import asyncio
import os
import re
import signal
import sys
from urllib.parse import parse_qs

import aiohttp
import pytest
from aiohttp.test_utils import TestServer

from bot.settings import Settings
from bot.storage import Database
from tests.bot.cli.stand_in import TOKEN, StandIn
from tests.bot.storage.postgres import free_port
from tests.bot.storage.samples import dump, fill

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and file modes")

# The process around the bot is under test here, so a bare client takes the bot's place.
BARE = """
import sys, types, discord
class Nocturne(discord.AutoShardedClient):
    games = [1, 2, 3]
    def __init__(self, settings, database):
        super().__init__(intents=discord.Intents.default(), guild_ready_timeout=0.01)
        self.settings, self.database = settings, database
sys.modules["bot.client"] = types.SimpleNamespace(Nocturne=Nocturne)
from bot.cli import main
main()
"""


class Operator:
    def __init__(self, folder, discord):
        self.folder, self.discord, self.processes = folder, discord, []

    async def start(self, *arguments, program=BARE, **settings):
        inherited = {
            k: v for k, v in os.environ.items() if not k.upper().startswith(("NOCTURNE_", "DISCORD_"))
        }
        address = self.discord.address
        settings = {"api_url": f"http://{address}/api", "gateway_url": f"ws://{address}/proxy"} | settings
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", program, *arguments),
            cwd=self.folder,
            env=inherited | {f"NOCTURNE_{name.upper()}": str(value) for name, value in settings.items()},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,  # No terminal, so the hidden prompt reads the pipe.
        )
        self.processes.append(process)
        return process

    async def run(self, *arguments, typing="", **settings):
        return await finished(await self.start(*arguments, **settings), typing)


async def finished(process, typing=""):
    output, _ = await asyncio.wait_for(process.communicate(typing.encode()), 60)
    assert b"Traceback" not in output, output.decode()
    assert TOKEN.encode() not in output
    return process.returncode, output.decode()


@pytest.fixture
async def operator(tmp_path):
    discord = StandIn()
    async with TestServer(discord.app, host="127.0.0.1") as server:
        discord.address = f"127.0.0.1:{server.port}"
        operator = Operator(tmp_path, discord)
        yield operator
        for process in operator.processes:
            if process.returncode is None:
                process.kill()
                await process.wait()


@posix_only
async def test_init_saves_a_good_token_and_doctor_finds_all_well(operator):
    status, output = await operator.run("init", typing="wrong\n")
    assert (status, "rejected" in output, list(operator.folder.iterdir())) == (2, True, [])

    status, output = await operator.run("init", typing=f" Bot {TOKEN} \n")
    env = operator.folder / ".env"
    assert (status, env.read_text(), env.stat().st_mode & 0o777) == (0, f"NOCTURNE_TOKEN={TOKEN}\n", 0o600)
    bits = sum(1 << bit for bit in (6, 10, 11, 14, 15, 16, 20, 21, 22, 24, 27, 28, 35, 36, 38, 44, 48, 51))
    invite = parse_qs(re.search(r"oauth2/authorize\?(\S+)", output)[1])
    assert invite == {"client_id": ["42"], "scope": ["bot applications.commands"], "permissions": [str(bits)]}

    status, output = await operator.run("doctor")
    assert status == 0
    assert re.findall(r"^ok +(\w+)", output, re.M) == [
        "settings",
        "token",
        "intents",
        "database",
        "audio",
        "DAVE",
        "narrator",
    ]
    assert list(operator.folder.iterdir()) == [env]


async def test_doctor_says_how_to_fix_each_thing(operator):
    operator.discord.members_intent, operator.discord.identifies_left = False, 9
    absent = f"postgresql://me@127.0.0.1:{free_port()}/nocturne"
    status, output = await operator.run("doctor", token=TOKEN, database_url=absent, music_dir="nowhere")
    assert status == 1
    assert re.findall(r"^FIX (\w+)", output, re.M) == ["intents", "restarts", "database", "audio"]
    assert all(
        it in output for it in ("Server Members Intent", "NOCTURNE_DATABASE_URL", "NOCTURNE_MUSIC_DIR")
    )


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ({}, "nocturne init"),
        ({"token": "wrong"}, "Reset Token"),
        ({"token": TOKEN}, "Server Members Intent"),
        ({"token": TOKEN, "shard_count": "много"}, "NOCTURNE_SHARD_COUNT"),
    ],
)
async def test_run_exits_with_2_when_a_restart_would_not_help(operator, settings, remedy):
    operator.discord.members_intent = False
    status, output = await operator.run("run", **settings)
    assert (status, remedy in output) == (2, True), output


async def test_or_demo_says_why_and_runs_the_demo(operator):
    program = """
import sys, types, click
@click.command()
@click.option("--players", default=12)
def demo(players):
    print("demo of", players)
sys.modules["bot.cli.demo"] = types.SimpleNamespace(command=demo)
from bot.cli import main
main()
"""
    status, output = await operator.run("run", "--or-demo", program=program)
    assert (status, output.startswith("No Discord token is set"), output.split()[-1]) == (0, True, "12")


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_run_stays_behind_its_proxy_reports_health_and_stops_cleanly(operator, stop):
    discord, port = operator.discord, free_port()
    process = await operator.start("run", token=TOKEN, monitor_address=port, log_level="debug")
    async with asyncio.timeout(60), aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor:
        assert await discord.handshakes.get() == ("identify", "/proxy")
        while (health := await monitor.get("/health")).status != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert await health.json() == {"discord": True, "database": True, "games": 3}
        assert "nocturne_moves_total 0.0" in await (await monitor.get("/metrics")).text()
        await discord.socket.send_json({"op": 7, "d": None})
        assert await discord.handshakes.get() == ("resume", "/proxy")
    await asyncio.wait_for(process.stdout.readuntil(b"successfully RESUMED"), 60)
    process.send_signal(stop)
    status, output = await finished(process)
    assert (status, output.split()[-1], discord.socket.close_code) == (0, "Stopped", 1000)


@posix_only
async def test_run_stops_while_it_is_reconnecting(operator):
    discord = operator.discord
    process = await operator.start("run", token=TOKEN)
    async with asyncio.timeout(60):
        assert await discord.handshakes.get() == ("identify", "/proxy")
        discord.greets = False
        await discord.socket.send_json({"op": 7, "d": None})
        assert await discord.handshakes.get() == ("waiting", "/proxy")
    process.terminate()
    status, output = await finished(process)
    assert (status, output.split()[-1]) == (0, "Stopped")


@posix_only
async def test_a_bot_short_of_identifies_waits_and_holds_its_folder(operator):
    operator.discord.identifies_left = 20
    process = await operator.start("run", token=TOKEN)
    await asyncio.wait_for(process.stdout.readuntil(b"Waiting 3600 s"), 60)
    status, output = await operator.run("run", token=TOKEN)
    assert (status, "Another Nocturne" in output) == (1, True)
    process.terminate()
    assert (await finished(process))[0] == 0
    assert operator.discord.handshakes.empty()


async def test_backup_and_restore(operator):
    async with Database(Settings(data_dir=operator.folder / "data")) as db:
        await fill(db)
        assert (await operator.run("backup"))[0] == 0
        saved = await dump(db)
    [archive] = operator.folder.glob("nocturne-*.zip")
    assert (await operator.run("restore", archive, data_dir="копия"))[0] == 0
    async with Database(Settings(data_dir=operator.folder / "копия")) as db:
        assert await dump(db) == saved


async def test_replay_does_not_load_discord_and_prints_on_any_console(operator, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    program = """
import atexit, sys
atexit.register(lambda: print("загружен:", "discord" in sys.modules))
from bot.cli import main
main()
"""
    status, output = await operator.run("replay", "--help", program=program)
    assert (status, output.splitlines()[-1]) == (0, "загружен: False")
