"""A game's deadlines. They are stored with every move, and follow from the evening alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from bot.games import daily
from bot.games.guild_settings import GuildSettings
from engine.events import Event
from engine.flow import waiting
from engine.flow.events import Joined, ScheduleSet, StepBegan, TimeAdded
from engine.flow.state import Evening

STEP, REMINDER, DESERTED, FORGOTTEN, GRACE = "step", "reminder", "deserted", "forgotten", "grace"
DESERTED_SECONDS = 300
LONGEST_LIVE_PAUSE = 3 * 3600
UNNOTICED_SECONDS = 0.25
PLAY_OUT_SECONDS = 3  # before computer players finish a game by themselves
SOLO_SECONDS = 5  # for someone who plays alone to change their move
_FIXED_SECONDS = {
    "seating": 120,
    "lobby": 1800,
    "nicknames_warned": 30,
    "nicknames_settled": 10,
    "vote_reminded": 10,
    "joint_vote_reminded": 10,
}


@dataclass(frozen=True, slots=True)
class Clock:
    alarms: dict[str, float] = field(default_factory=dict)  # a grace's name ends in `:<user>`
    left: float | None = None  # of the step at `set_at`, while the game is paused
    set_at: float = 0
    began_at: float = 0  # of a daily step

    @property
    def deadline(self) -> float | None:
        return self.alarms.get(STEP)

    def without(self, alarm: str) -> "Clock":
        return replace(self, alarms={name: due for name, due in self.alarms.items() if name != alarm})


CLOCK_JSON = TypeAdapter(Clock)


def advance(
    clock: Clock, evening: Evening, events: Sequence[Event], rules: GuildSettings, now: float
) -> Clock:
    """The clock after a command."""
    if evening.over:
        return Clock(set_at=now)
    is_daily = evening.terms.pace == "daily"
    due, began = clock.deadline, clock.began_at
    if clock.left is not None:
        # A daily deadline keeps its hour through a pause, and gives way to the next one if it has passed.
        due = clock.left + (clock.set_at if is_daily else now)
        if is_daily and due <= now and not evening.paused:
            due = None
    if due is None or any(isinstance(it, StepBegan | Joined) for it in events):
        due = daily.deadline(evening, now, rules.time_zone) if is_daily else now + _seconds(evening, rules)
        began = now if is_daily else 0
    elif change := next((it for it in events if isinstance(it, ScheduleSet)), None):
        due = daily.rescheduled(evening, change.previous, began or now, due, now, rules.time_zone)
    if waiting.only_computers_left(evening):
        due = min(due, now + PLAY_OUT_SECONDS)
    elif waiting.solo_player_is_ready(evening):
        due = min(due, now + SOLO_SECONDS)
    due += sum(event.seconds for event in events if isinstance(event, TimeAdded))
    alarms = {name: clock.alarms.get(name, now + seconds) for name, seconds in _waits(evening, rules).items()}
    if evening.paused:
        return Clock(alarms, due - now, now, began)
    alarms[STEP] = due
    lead = daily.reminder_lead(evening) if is_daily else 0
    if lead and (due - lead > now or (due == clock.deadline and REMINDER in clock.alarms)):
        alarms[REMINDER] = due - lead
    return Clock(alarms, None, now, began)


def _seconds(evening: Evening, settings: GuildSettings) -> int:
    step = evening.step
    timer = "speech" if step.kind == "floor" else step.kind
    return step.seconds or _FIXED_SECONDS.get(timer) or int(getattr(settings.timers.at(evening.tempo), timer))


def _waits(evening: Evening, settings: GuildSettings) -> dict[str, int]:
    """What the game is waiting out beside its step, with the length of each wait."""
    waits = {FORGOTTEN: LONGEST_LIVE_PAUSE} if evening.paused and evening.terms.pace == "live" else {}
    if evening.game is None:
        return waits
    people = evening.people
    waits |= {
        f"{GRACE}:{player.user}": settings.timers.grace for player in people if player.presence == "away"
    }
    if people and not evening.paused and all(player.presence != "here" for player in people):
        waits[DESERTED] = DESERTED_SECONDS
    return waits


def after_outage(clock: Clock, evening: Evening, since: float, now: float) -> Clock:
    """Time during which the bot was down is not taken from the players."""
    since, left = max(since, clock.set_at), clock.left
    if evening.terms.pace == "live":
        alarms = {name: due + max(now - since, 0) for name, due in clock.alarms.items()}
    else:
        alarms = dict(clock.alarms)
        if STEP in alarms:
            alarms[STEP] = daily.after_outage(alarms[STEP], since, now)
        if left is not None:
            left -= now - clock.set_at
    return Clock(alarms, left, now, clock.began_at)


def after_hold(clock: Clock, evening: Evening, since: float, now: float) -> Clock:
    """A step's time does not run while it is held, but a daily deadline keeps its hour."""
    waited = now - max(since, clock.set_at)
    if clock.deadline is None or evening.terms.pace == "daily" or now - since < UNNOTICED_SECONDS:
        return clock
    return replace(clock, alarms=clock.alarms | {STEP: clock.deadline + waited}, set_at=now)
