"""A real, throw-away PostgreSQL on loopback."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from bot.storage import Database


def free_port():
    """A connection that has just closed keeps the system from giving its port to another test."""
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()):
        server.accept()[0].close()
        return server.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _binaries():
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if debian:
        return debian[-1].parent
    if os.environ.get("REQUIRE_POSTGRES"):
        pytest.fail("REQUIRE_POSTGRES is set, and PostgreSQL's initdb was not found")
    pytest.skip("PostgreSQL is not installed, so this ran on SQLite only")


class Postgres:
    def __init__(self, binaries, folder):
        self._binaries, self._folder = binaries, folder
        self.port = free_port()
        self._is_dumped = False
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)

    def start(self):
        self._run("initdb", "-D", "data", "-U", "nocturne", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop")

    def empty_database(self):
        """The URL of an empty database: the same one, emptied, since each new one is hundreds of files."""
        url = f"postgresql://nocturne@127.0.0.1:{self.port}/postgres?sslmode=disable"
        empty = "SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public"
        self._run("psql", "--no-psqlrc", "-c", empty, url)
        return url

    async def put_migrated_tables(self, settings):
        """Into the empty database. They are migrated once, and copied after that."""
        url = settings.database_url
        if self._is_dumped:
            self._run("psql", "--no-psqlrc", "-v", "ON_ERROR_STOP=1", "-f", "migrated.sql", url)
            return
        async with Database(settings):
            self._run("pg_dump", "-f", "migrated.sql", url)
        self._is_dumped = True

    @contextlib.contextmanager
    def bouncer(self):
        """The URL of the emptied database behind a PgBouncer in session mode, otherwise as installed."""
        program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        if program is None:
            (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PgBouncer is not installed")
        port, config = free_port(), Path(self._folder, "pgbouncer.ini")
        config.write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={self.port} user=nocturne\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = session\n"
        )
        with subprocess.Popen([program, "-q", config], user=self._user) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None
                    time.sleep(0.01)
                yield self.empty_database().replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def _run(self, program, *arguments):
        command = [self._binaries / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def running_postgres():
    binaries = _binaries()
    with tempfile.TemporaryDirectory(prefix="nocturne-postgres-") as folder:
        server = Postgres(binaries, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
