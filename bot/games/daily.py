"""G4: the wall-clock deadlines of the daily pace."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.flow.schedule import DAY_MINUTES, Schedule
from engine.flow.state import Evening

MINUTE, HOUR = 60, 3600
NOTICE = 10 * MINUTE  # no change of the schedule brings a deadline nearer than this
_LATE = 3 * HOUR
_SET_BY = {"open_vote": "votes", "night": "orders", "call": "call_minutes", "report": "report"}
_OTHER_STEPS = {"lobby": 7 * 24 * HOUR, "theme": HOUR, "roles": 1}


def next_time(minutes: int, after: float, time_zone: str) -> float:
    """Counted in calendar days, so that a change to summer time does not move it."""
    zone, clock = ZoneInfo(time_zone), time(*divmod(minutes, 60))
    today = datetime.fromtimestamp(after, zone).date()
    times = (datetime.combine(today + timedelta(days), clock, zone).timestamp() for days in range(3))
    return next(moment for moment in times if moment > after)


def deadline(evening: Evening, now: float, time_zone: str) -> float:
    """Of a step that begins now."""
    kind, schedule = evening.step.kind, evening.schedule
    if kind == "open_vote":
        return next_time(schedule.votes, now + min(2 * HOUR, _half_a_day(schedule)), time_zone)
    if kind == "call":
        return now + schedule.call_minutes * MINUTE
    if kind == "report":
        return _report_time(schedule, now, time_zone)
    if kind != "night":
        return now + _OTHER_STEPS[kind]
    if evening.game and evening.game.number == 1:
        return next_time(schedule.orders, now + 2 * HOUR, time_zone)
    # After a vote that closed late, a short night still has its time and does not slip by a day.
    lateness = min(_LATE, _half_a_day(schedule)) if schedule.night_minutes * MINUTE < _LATE else 0
    usual = next_time(schedule.orders, now - lateness, time_zone)
    least = min(schedule.night_minutes, 30) * MINUTE
    return usual if usual - now > least * 5 / 6 else now + least


def _half_a_day(schedule: Schedule) -> float:
    return schedule.day_minutes * MINUTE / 2


def _report_time(schedule: Schedule, now: float, time_zone: str) -> float:
    """One that has missed its hour leaves the moderator a moment, for the story or after an undo."""
    if schedule.report is None:
        return now + 1
    clock = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    since_orders = (clock.hour * 60 + clock.minute - schedule.orders) % DAY_MINUTES
    return (
        next_time(schedule.report, now, time_zone) if since_orders < schedule.wait_minutes else now + NOTICE
    )


def reminder_lead(evening: Evening) -> float:
    """How long before the step's deadline people are reminded of it, or 0."""
    schedule = evening.schedule
    leads = {
        "open_vote": min(2 * HOUR, _half_a_day(schedule)),
        "night": min(20, schedule.night_minutes * 2 / 3) * MINUTE,
    }
    return leads.get(evening.step.kind, 0)


def rescheduled(
    evening: Evening, previous: Schedule, began: float, due: float, now: float, time_zone: str
) -> float:
    """The present step's deadline, as if the new schedule had held when the step began.

    If that is too near or has passed, a day runs on to tomorrow's hour, and a night keeps its old one.
    """
    kind, schedule = evening.step.kind, evening.schedule
    field = _SET_BY.get(kind)
    if field is None or getattr(schedule, field) == getattr(previous, field):
        return due
    moved = deadline(evening, began, time_zone)
    if kind == "report":
        return max(moved, now + 1)
    if kind == "open_vote":
        return moved if moved >= now + NOTICE else next_time(schedule.votes, now + NOTICE, time_zone)
    is_tomorrows = kind == "night" and moved - due > schedule.night_minutes * MINUTE + _LATE
    return due if is_tomorrows or moved < min(due, now + NOTICE) else moved


def after_outage(due: float, since: float, now: float) -> float:
    """Only a deadline inside the outage moves: by the time lost before it, from a minute to an hour."""
    return now + min(max(due - since, MINUTE), HOUR) if since < due <= now else due
