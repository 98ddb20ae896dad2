"""A bot in a process of its own, pointed at the rig."""

import asyncio
import os
import re
import sys
from pathlib import Path

import psutil

HERE = Path(__file__).resolve().parent
NOCTURNE = (sys.executable, "-m", "bot", "run")
BARE_BOT = (sys.executable, str(HERE / "bare_bot.py"))
# Without its bytecode, as no installed bot is, each start would take seconds longer.
_NOT_INHERITED = ("NOCTURNE_", "DISCORD_", "PYTHONDONTWRITEBYTECODE")


def _as_setting(value):
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


class BotProcess:
    """`settings` become NOCTURNE_* variables: shard_ids=[0, 1] sets NOCTURNE_SHARD_IDS.

    It is ready when all its shards are connected, commands are registered, and its log has
    matched the pattern `ready_log`, if there is one.
    """

    def __init__(self, rig, name, command=NOCTURNE, *, ready_log=None, env=None, **settings):
        self._rig, self._name = rig, name
        self.command, self.ready_log, self.env = command, ready_log, env or {}
        self.settings = {"token": rig.token, "data_dir": rig.directory / "data"} | settings
        self.log_file = rig.directory / f"{name}.log"
        self.log_file.touch()
        self.starts = 0
        self._process = None
        self._log_start = 0

    @property
    def client(self):
        """How this start of the process is named in requests and gateway sessions."""
        return f"{self._name}.{self.starts}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """Everything that it has printed, over all its starts."""
        return self._read_log(0)

    @property
    def cpu_seconds(self):
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system

    @property
    def rss_bytes(self):
        return psutil.Process(self.pid).memory_info().rss

    def environment(self):
        """For this process, and for any other command that should talk to the rig."""
        urls = {"api_url": self._rig.api_url(self.client), "gateway_url": self._rig.gateway.url(self.client)}
        inherited = {
            key: value
            for key, value in os.environ.items()
            if not key.upper().startswith(_NOT_INHERITED) and not key.lower().endswith("_proxy")
        }
        given = urls | {"requests_per_second": self._rig.limits.per_second} | self.settings
        settings = {f"NOCTURNE_{key.upper()}": _as_setting(value) for key, value in given.items()}
        paths = [str(HERE / "guard"), str(HERE.parents[1]), *filter(None, [self.env.get("PYTHONPATH")])]
        fixed = {
            "PYTHONPATH": os.pathsep.join(paths),
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
            "SSL_CERT_FILE": str(self._rig.certificate_file),
        }
        return inherited | settings | self.env | fixed

    async def start(self, *, wait=True):
        if self.running:
            raise RuntimeError(f"{self.client} is still running")
        self.starts += 1
        self._log_start = self.log_file.stat().st_size
        with self.log_file.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                env=self.environment(),
                cwd=self._rig.directory,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if wait:
            await self.ready()
        return self

    async def ready(self, seconds=60):
        try:
            await self._rig.until(lambda: not self.running or self._is_ready(), seconds)
        except TimeoutError:
            raise TimeoutError(f"{self.client} is not ready:\n{self.log[-4000:]}") from None
        if not self.running:
            raise RuntimeError(f"{self.client} exited with {self._process.returncode}:\n{self.log[-4000:]}")

    def _is_ready(self):
        sessions = [session for session in self._rig.gateway.connected() if session.client == self.client]
        if not sessions or not self._rig.world.commands:
            return False
        shards = len(self.settings.get("shard_ids") or range(sessions[0].shard_count))
        has_said_so = self.ready_log is None or re.search(self.ready_log, self._read_log(self._log_start))
        return len(sessions) >= shards and has_said_so

    def _read_log(self, offset):
        with self.log_file.open("rb") as log:
            log.seek(offset)
            return log.read().decode(errors="replace")

    async def exited(self, seconds=30):
        """Wait for the exit code."""
        return await asyncio.wait_for(self._process.wait(), seconds)

    async def kill(self):
        """kill -9."""
        if self.running:
            self._process.kill()
            await self.exited()

    async def terminate(self, seconds=30):
        """SIGTERM; returns the exit code."""
        self._process.terminate()
        return await self.exited(seconds)

    async def restart(self, *, wait=True):
        """kill -9, then start again with the same data."""
        await self.kill()
        return await self.start(wait=wait)
