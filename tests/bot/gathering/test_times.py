"""Times as people type them, read at 15:07 on Wednesday 23 December 2026 in Moscow."""

import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.gathering.times import read

MOSCOW = "Europe/Moscow"
NOW = datetime(2026, 12, 23, 15, 7, tzinfo=ZoneInfo(MOSCOW)).timestamp()


def reading(typed, now=NOW, zone=MOSCOW):
    found = read(typed, now, zone, "en" if typed.isascii() else "ru")
    return found.doubt, ", ".join(f"{it:%m-%d %H:%M}" for it in found.times)


CLEAR = {
    "12-23 20:00": "20:00|8pm|8 PM|в 20|tonight at 8|сегодня вечером в 8|сегодня в 8|wed 8pm|в среду в 20:00"
    "|20:00 мск|17:00 UTC|23 декабря в 20:00|сегодня в 20 часов|at 8|20.00",
    "12-24 20:00": "завтра в 20:00|Завтра  в 20|завтра в 8 вечера|завтра в восемь вечера|tomorrow 8pm"
    "|в 20:00 завтра|завтра в 20 00|завтра, в 20-00!|tomorrow at 8 in the evening|завтра в 20:00 по мск"
    "|tomorrow at eight p.m.|завтра 20:00",
    "12-25 20:00": "в пятницу в 8 вечера|fri 8pm|пт 20:00|пт 20.00|Friday at 20:00|в эту пятницу в 20:00"
    "|8pm on friday|в пятницу в 8 часов вечера|friday night at 8|через 2 дня в 20:00|fri 12pm EST"
    "|послезавтра в 20|пятница 20:00|Fri. 8:00pm",
    "12-31 22:30": "31 декабря в 22:30|31.12 22:30|12/31 10:30pm|dec 31 10.30 pm|2026-12-31 22:30"
    "|31.12.2026 в 22:30|31-го декабря в 22:30|December 31st at 10:30 pm",
    "02-01 19:00": "1.02 в 19|01.02 19:00|1 февраля в 7 вечера|feb 1 7pm",
    "12-24 19:30": "завтра в семь тридцать вечера|tmrw at seven thirty pm|thurs 7.30pm|чт, 24.12, 19:30",
    "12-26 19:30": "в субботу в полвосьмого вечера|в субботу в половине восьмого вечера"
    "|sat half past seven pm"
    "|в субботу вечером в пол восьмого|sat 7:30-11pm|в субботу 19:30–23:00|в субботу в 7-30 вечера",
    "12-26 19:45": "в субботу без четверти восемь вечера|sat at a quarter to 8pm",
    "12-26 20:00": "sat 8-11pm|sat 8pm to 11pm|sat from 8 till 1am|в субботу с 20 до 23|в субботу в 20-23"
    "|в субботу с 8 до 11 вечера|в субботу с 8 до 2 ночи|26.12 20:00-23:00|dec 26 8 - 11 pm|8-11pm sat"
    "|sat 8-12am|26 декабря - 20:00|dec 26 - 8pm|dec 26 - 20:00|26.12 - 20:00",
    "12-26 11:00": "sat 11-2pm",
    "01-05 20:00": "jan 5 - 8pm|jan 5 - 20:00|5 января - 20:00|jan 5 8-11pm",
    "12-26 12:30": "в субботу в полпервого дня",
    "12-24 12:00": "tomorrow at noon|завтра в полдень|завтра в 12 дня|tomorrow 12pm",
    "12-24 08:00": "завтра в 08:00|завтра в 8 утра|tomorrow 8am",
    "12-24 00:00": "сегодня в полночь|midnight|сегодня в 12 ночи",
    "12-23 17:07": "через 2 часа|in 2 hours|через два часа",
    "12-23 15:37": "через полчаса|in 30 minutes|через 30 мин",
    "12-30 20:00": "в следующую среду в 20:00|next wed 8pm|через неделю в 20:00",
}


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, ways in CLEAR.items() for typed in ways.split("|")]
)
def test_a_clear_time(typed, meant):
    assert reading(typed) == ("", meant)


@pytest.mark.parametrize(
    ("typed", "doubt", "offered"),
    [
        ("в пятницу в 8", "several", "12-25 08:00, 12-25 20:00"),
        ("tomorrow 8:30", "several", "12-24 08:30, 12-24 20:30"),
        ("next friday 8pm", "several", "12-25 20:00, 01-01 20:00"),
        ("1/2 8pm", "several", "01-02 20:00, 02-01 20:00"),
        ("в пятницу в час ночи", "several", "12-25 01:00, 12-26 01:00"),
        ("monday 25 dec 8pm", "several", "12-25 20:00, 12-28 20:00"),
        ("завтра в 20-10", "no_hour", ""),
        ("5.01", "no_hour", ""),
        ("завтра в полвосьмого", "several", "12-24 07:30, 12-24 19:30"),
        ("завтра с 8 до 11", "several", "12-24 08:00, 12-24 20:00"),
        ("завтра в семь сорок вечера", "unread", ""),
        ("сегодня в 14:00", "past", "12-24 14:00, 12-30 14:00"),
        ("wed 2pm", "past", "12-24 14:00, 12-30 14:00"),
        ("вчера в 20:00", "past", ""),
        ("20 декабря в 20:00", "far", ""),
        ("1 jan 2099 8pm", "far", ""),
        ("in 99999999999 hours", "unread", ""),
        ("завтра", "no_hour", ""),
        ("завтра вечером", "no_hour", ""),
        ("friday", "no_hour", ""),
        ("jan 5", "no_hour", ""),
        ("когда-нибудь", "unread", ""),
        ("30 февраля в 20:00", "unread", ""),
        ("завтра в 25:00", "no_hour", ""),
        ("после работы в 20:00", "unread", ""),
        ("@everyone", "unread", ""),
    ],
)
def test_an_unclear_or_past_time(typed, doubt, offered):
    assert reading(typed) == (doubt, offered)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("every friday 8pm", "12-25 20:00"),
        ("fridays at 8pm", "12-25 20:00"),
        ("каждую пятницу в 20:00", "12-25 20:00"),
        ("по пятницам в 8 вечера", "12-25 20:00"),
        ("по средам в 14:00", "12-30 14:00"),
    ],
)
def test_words_can_make_it_weekly(typed, meant):
    assert reading(typed) == ("", meant)
    assert read(typed, NOW, MOSCOW, "en").weekly


def test_the_clock_is_that_of_the_evening_when_summer_time_begins_before_it():
    saturday = datetime(2027, 3, 27, 12, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    (meant,) = read("tomorrow 8pm", saturday, "Europe/Berlin", "en").times
    assert meant.timestamp() - saturday == 31 * 3600


def test_the_bot_itself_never_loads_the_parser():
    code = "import sys, cogs.extension; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
