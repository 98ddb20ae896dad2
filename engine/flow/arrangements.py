"""What the moderator arranges around a game: its name, its hours, who writes and reads, and the story."""

from engine.audience import MODERATOR, PUBLIC
from engine.flow.draft import Draft
from engine.flow.events import GameNamed, LineReadingSwitched, ScheduleSet, StoryWritten, WritersChosen
from engine.flow.names import visible
from engine.flow.schedule import Schedule
from engine.flow.state import Writers
from engine.moves import Refused

NAME_LIMIT = 80
STORY_LIMIT = 3500


def name_game(draft: Draft, name: str) -> None:
    """An empty name takes it away."""
    if len(name := visible(name)) > NAME_LIMIT:
        raise Refused("bad_text", number=NAME_LIMIT)
    if name != draft.evening.name:
        draft.emit(GameNamed(PUBLIC, draft.rules.clauses.host, name))


def set_schedule(draft: Draft, schedule: Schedule) -> None:
    if draft.evening.terms.pace != "daily":
        raise Refused("no_deadlines_live")
    if schedule != draft.evening.schedule:
        draft.emit(ScheduleSet(PUBLIC, draft.rules.clauses.pace, schedule, draft.evening.schedule))


def choose_writers(draft: Draft, writers: Writers) -> None:
    if writers != draft.evening.writers:
        draft.emit(WritersChosen(PUBLIC, draft.rules.clauses.host, writers))


def switch_line_reading(draft: Draft, on: bool) -> None:
    """The players must know of it from the start, so after the deal it can only be switched off."""
    evening, clause = draft.evening, draft.rules.clauses.lines
    if on == evening.lines_are_read:
        return
    if on and evening.game:
        raise Refused("too_late_to_read_lines", clause)
    if on and evening.has_played(evening.moderator):
        raise Refused("moderator_plays", clause)
    draft.emit(LineReadingSwitched(PUBLIC, clause, on))


def write_story(draft: Draft, user: int, story: str) -> None:
    """It opens the next morning's report. An empty one takes the last back."""
    if len(story := story.strip()) > STORY_LIMIT:
        raise Refused("bad_text", number=STORY_LIMIT)
    draft.emit(StoryWritten(MODERATOR, draft.rules.clauses.host, user, story))
