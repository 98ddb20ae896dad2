"""Days and hours in Berlin, for games at the daily pace."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.cogs.room import accepted

BERLIN = ZoneInfo("Europe/Berlin")
DAY = timedelta(days=1)


def at(day, clock):
    return datetime.combine(day, time.fromisoformat(clock))


async def wait_until(room, day, clock):
    moment = at(day, clock).replace(tzinfo=BERLIN).timestamp()
    assert moment >= room.simulation.now
    await room.simulation.wait(moment - room.simulation.now)


def deadline(room):
    return datetime.fromtimestamp(round(room.hosted.clock.deadline), BERLIN).replace(tzinfo=None)


async def go_to_friday(room):
    """Noon in Berlin, on the Friday before clocks go forward."""
    year = datetime.fromtimestamp(room.simulation.now, UTC).year + 1
    sunday = next(day for number in range(25, 32) if (day := date(year, 3, number)).weekday() == 6)
    noon = datetime.combine(sunday - 2 * DAY, time(12), BERLIN)
    await room.simulation.restart(down_for=noon.timestamp() - room.simulation.now)
    accepted(await room.manager().slash("setup", time_zone="berlin"))
    return noon.date()
