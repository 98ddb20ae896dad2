import json
import logging

import pytest

from bot.ops.logs import set_up_logging
from bot.settings import Settings

ROLE = "sher" + "iff"


@pytest.fixture(params=["text", "json"])
def logged(request, capsys):
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    root.handlers.clear()

    def logged(name, level, message, *arguments, **options):
        set_up_logging(Settings(token="my.own.token", log_level="debug", log_format=request.param))
        logging.getLogger(name).log(level, message, *arguments, **options)
        return capsys.readouterr().err

    logged.format = request.param
    yield logged
    root.handlers[:] = handlers
    for name, old in [("", level), ("bot", logging.NOTSET), ("cogs", logging.NOTSET)]:
        logging.getLogger(name).setLevel(old)


def test_a_record_is_one_line_with_its_fields(logged):
    line = logged("bot.games", logging.DEBUG, "Ночь %d", 2, extra={"game": 7})
    if logged.format == "json":
        assert json.loads(line).items() >= {"level": "debug", "message": "Ночь 2", "game": 7}.items()
    else:
        assert line.endswith(" debug bot.games Ночь 2 game=7\n")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Bot my.own.token", "Bot [hidden]"),
        ("PATCH /webhooks/12/s3cr-et/messages/@original", "PATCH /webhooks/12/[hidden]/messages/@original"),
        ("POST /interactions/12/s3cr-et/callback", "POST /interactions/12/[hidden]/callback"),
        ("postgresql://me:s3cr-et@db/x", "postgresql://me:[hidden]@db/x"),
    ],
)
def test_no_token_in_a_message_a_field_or_an_exception(logged, text, shown):
    line = logged("discord.http", logging.ERROR, "%s", text, extra={"url": text}, exc_info=OSError(text))
    assert line.count(shown) == 3


@pytest.mark.parametrize("library", ["discord.gateway", "tortoise.db_client", "aiosqlite"])
def test_libraries_print_no_payloads(logged, library):
    assert logged(library, logging.DEBUG, ROLE) == ""


def test_an_error_tells_where_but_not_of_whom(logged):
    try:
        try:
            {}[ROLE]
        except KeyError as error:
            raise ValueError(ROLE) from error
    except ValueError:
        lines = logged("discord.ui.view", logging.ERROR, "Ignoring exception for %r", ROLE, exc_info=True)
    lines += logged("asyncio", logging.ERROR, f"Task exception was never retrieved\nfuture: {ROLE}")
    assert ROLE not in lines
    assert all(it in lines for it in ("KeyError", "ValueError", "test_logs.py:", "never retrieved"))
