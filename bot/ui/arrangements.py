"""A game's hours, and who writes and reads in it, in words."""

from bot.ui.render_context import RenderContext
from bot.ui.text import escape
from bot.ui.wording import Wording
from engine.flow.schedule import Schedule, on_the_clock
from engine.flow.state import Evening

_MARGIN_MINUTES = 5  # a report without an hour of its own is promised this long after the call


def schedule_lines(say: Wording, schedule: Schedule, time_zone: str, *, has_call: bool) -> list[str]:
    call_ends = schedule.orders + schedule.call_minutes
    hours = {
        "votes": on_the_clock(schedule.votes),
        "orders": on_the_clock(schedule.orders),
        "zone": escape(time_zone),
    }
    lines = [say("deadlines-daily", **hours)]
    if has_call:
        lines.append(say("deadlines-daily-call", minutes=schedule.call_minutes, time=on_the_clock(call_ends)))
    if schedule.report is not None:
        return [*lines, say("deadlines-report", time=on_the_clock(schedule.report))]
    return [*lines, say("deadlines-report-by", time=on_the_clock(call_ends + _MARGIN_MINUTES))]


def game_schedule(render: RenderContext) -> list[str]:
    """Before the deal the cast is not settled, so the reanimator's time is stated too."""
    evening = render.evening
    has_call = evening.game is None or evening.rules.has_call(evening.game)
    return schedule_lines(render.say, evening.schedule, render.settings.time_zone, has_call=has_call)


def terms_lines(say: Wording, evening: Evening) -> list[str]:
    """Only what differs from the usual."""
    writers = [say(f"writers-{evening.writers}")] * (evening.writers != "everyone")
    return writers + [say("lines-read")] * evening.lines_are_read
