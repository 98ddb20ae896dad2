"""G4: the wall-clock deadlines of the daily pace."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.flow.schedule import Schedule
from engine.flow.state import Evening

MINUTE, HOUR = 60, 3600
NOTICE = 10 * MINUTE  # no change of the schedule brings a deadline nearer than this
REMINDER_LEAD = {"open_vote": 2 * HOUR, "night": 20 * MINUTE}
_OTHER_STEPS = {"lobby": 7 * 24 * HOUR, "theme": HOUR, "roles": 1}


def next_time(minutes: int, after: float, time_zone: str) -> float:
    """Counted in calendar days, so that a change to summer time does not move it."""
    zone, clock = ZoneInfo(time_zone), time(*divmod(minutes, 60))
    today = datetime.fromtimestamp(after, zone).date()
    times = (datetime.combine(today + timedelta(days), clock, zone).timestamp() for days in range(3))
    return next(moment for moment in times if moment > after)


def deadline(evening: Evening, now: float, time_zone: str) -> float:
    kind, schedule = evening.step.kind, evening.schedule
    half_a_day = schedule.day_minutes * MINUTE / 2
    if kind == "open_vote":
        return next_time(schedule.votes, now + min(2 * HOUR, half_a_day), time_zone)
    if kind == "call":
        return now + schedule.call_minutes * MINUTE
    if kind == "report":
        usual = now if schedule.report is None else next_time(schedule.report, now, time_zone)
        is_late = usual - now > schedule.wait_minutes * MINUTE + HOUR
        return now + 1 if is_late else usual
    if kind != "night":
        return now + _OTHER_STEPS[kind]
    if evening.game and evening.game.number == 1:
        return next_time(schedule.orders, now + 2 * HOUR, time_zone)
    # After a vote that closed late, the night still has up to half an hour and does not slip by a day.
    usual = next_time(schedule.orders, now - min(3 * HOUR, half_a_day), time_zone)
    least = min(schedule.night_minutes, 30) * MINUTE
    return usual if usual - now > least * 5 / 6 else now + least


def rescheduled(evening: Evening, previous: Schedule, due: float, now: float, time_zone: str) -> float:
    """The present step's deadline under a new schedule.

    If the new hour is too near or has passed, a day runs on to tomorrow's, and a night keeps its old one.
    """
    kind, schedule = evening.step.kind, evening.schedule
    if kind == "call":
        moved = due + (schedule.call_minutes - previous.call_minutes) * MINUTE
        return moved if moved >= now + NOTICE else max(moved, due)
    field = {"open_vote": "votes", "night": "orders", "report": "report"}.get(kind)
    if field is None or getattr(schedule, field) == getattr(previous, field):
        return due
    hour = getattr(schedule, field)
    moved = now if hour is None else next_time(hour, due - 12 * HOUR, time_zone)
    if kind == "report" or moved >= now + NOTICE:
        return max(moved, now + 1)
    return next_time(hour, now + NOTICE, time_zone) if kind == "open_vote" else due


def after_outage(due: float, since: float, now: float) -> float:
    """Only a deadline inside the outage moves: by the time lost before it, from a minute to an hour."""
    return now + min(max(due - since, MINUTE), HOUR) if since < due <= now else due
