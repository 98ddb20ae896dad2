"""A URL as a host hands it out works, or the command exits with 2 and names the option."""

import asyncio
import ssl

import pytest
from click.testing import CliRunner

from bot.cli import nocturne
from bot.cluster import locks, notify
from bot.cluster.session import open_session
from bot.settings import Settings
from bot.storage import Database
from bot.storage.backup import back_up, restore
from bot.storage.postgres_url import connect_arguments
from bot.storage.sql import query
from tests.bot.storage.samples import move, new_game

FOR_LIBPQ = (
    "&connect_timeout=15&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
    "&keepalives_interval=10&keepalives_count=5&tcp_user_timeout=9000&application_name=mine&sslsni=1"
    "&client_encoding=utf8&target_session_attrs=read-write&"
)


@pytest.fixture(params=["direct", "PgBouncer"])
def url(request, postgres):
    if request.param == "direct":
        yield postgres.empty_database()
    else:
        with postgres.bouncer() as url:
            yield url


async def test_games_locks_notifications_and_restoring_work(url, tmp_path):
    settings = Settings(database_url=url + FOR_LIBPQ, data_dir=tmp_path / "data")
    async with Database(settings) as db:
        game = await new_game(db)
        await db.games.commit(move(game, events=["kept"]))
        async with db.connection.reading() as client:
            assert (await query(client, "SHOW lock_timeout"))[0][0] == "1500ms"
    heard = asyncio.Queue()
    async with asyncio.timeout(30), open_session(settings.database_url) as other:
        async with open_session(settings.database_url) as owner:
            assert await owner.value("SHOW tcp_keepalives_idle") == "10"
            await locks.take_shards(owner, settings)
            await notify.receive(owner, 0, lambda *it: heard.put_nowait(it))
            assert await notify.send(other, 0, "EVENT", {})
            assert await heard.get() == ("EVENT", {})
        await locks.take_shards(other, settings)
    await back_up(settings, tmp_path / "backup.zip")
    await restore(settings, tmp_path / "backup.zip", replace=True)
    async with Database(settings) as db:
        assert await db.games.events(game.id) == ["kept"]


async def test_a_setting_of_the_server_still_reaches_it(postgres):
    url = postgres.empty_database() + "&work_mem=5MB&options=-c%20statement_timeout%3D9s"
    async with open_session(url) as session:
        assert [await session.value(f"SHOW {it}") for it in ("work_mem", "statement_timeout")] == [
            "5MB",
            "9s",
        ]


@pytest.mark.parametrize(
    "option",
    [
        "channel_binding=require",
        "gssencmode=require",
        "connect_timeout=soon",
        "sslmode=no-verify",
        "pgbouncer=true",
        "work_mem=much",
        "ssl=true",
        "sslrootcert=missing.pem&sslmode=verify-full",
    ],
)
def test_an_option_that_cannot_work_is_named(url, option, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = f"{url.replace('nocturne@', 'nocturne:hunter2@')}&{option}"
    result = CliRunner().invoke(nocturne, ["backup"], env={"NOCTURNE_DATABASE_URL": given})
    assert result.exit_code == 2
    assert "NOCTURNE_DATABASE_URL" in result.output
    assert option.partition("=")[0] in result.output
    assert "hunter2" not in result.output


def test_the_systems_certificates_verify_the_server_and_its_name():
    arguments = connect_arguments("postgresql:///db?sslrootcert=system&connect_timeout=3", "test")
    assert (arguments["ssl"].verify_mode, arguments["ssl"].check_hostname) == (ssl.CERT_REQUIRED, True)
    assert arguments["timeout"] == 3
