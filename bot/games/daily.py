"""G4: the wall-clock deadlines of the daily pace."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.flow.state import Evening

VOTES_CLOSE = time(22, 0)
ORDERS_CLOSE = time(22, 30)
MINUTE, HOUR = 60, 3600
CALL_SECONDS = 25 * MINUTE  # so that the report follows by 23:00
REMINDER_LEAD = {"open_vote": 2 * HOUR, "night": 20 * MINUTE}
_OTHER_STEPS = {"lobby": 7 * 24 * HOUR, "theme": HOUR, "roles": 1, "call": CALL_SECONDS}


def next_time(clock: time, after: float, time_zone: str) -> float:
    """Counted in calendar days, so that a change to summer time does not move it."""
    zone = ZoneInfo(time_zone)
    today = datetime.fromtimestamp(after, zone).date()
    times = (datetime.combine(today + timedelta(days), clock, zone).timestamp() for days in range(3))
    return next(moment for moment in times if moment > after)


def deadline(evening: Evening, now: float, time_zone: str) -> float:
    kind = evening.step.kind
    if kind == "open_vote":
        return next_time(VOTES_CLOSE, now + 2 * HOUR, time_zone)
    if kind != "night":
        return now + _OTHER_STEPS[kind]
    if evening.game and evening.game.number == 1:
        return next_time(ORDERS_CLOSE, now + 2 * HOUR, time_zone)
    # After a vote that closed late, the night still has its half hour and does not slip by a day.
    usual = next_time(ORDERS_CLOSE, now - 3 * HOUR, time_zone)
    return usual if usual - now > 25 * MINUTE else now + 30 * MINUTE


def after_outage(due: float, since: float, now: float) -> float:
    """Only a deadline inside the outage moves: by the time lost before it, from a minute to an hour."""
    return now + min(max(due - since, MINUTE), HOUR) if since < due <= now else due
