"""One game as this process holds it."""

import asyncio
from dataclasses import dataclass, field

from bot.games.clock import Clock
from engine.flow.state import Evening
from locales import Language

UNMUTES, WRITE_BARS, GUILD_OUTAGE = "unmutes", "write_bars", "guild_outage"


@dataclass(slots=True, eq=False)
class HostedGame:
    id: int
    guild_id: int
    channel_id: int
    voice_id: int | None
    language: Language
    created_at: float
    evening: Evening  # replaced, never changed, and only by what is on disk
    clock: Clock
    version: int = 0
    message_count: int = 0
    board_id: int | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    holds: set[str] = field(default_factory=set)  # what the step's time waits for
    held_since: float | None = None  # until the wait is added to the deadline
    troubles: set[str] = field(default_factory=set)  # what the moderator has been told of
    shown_number: int = 0  # on its server
    ends_series: bool = False  # once it is over, its series waits for another game

    @property
    def can_be_heard(self) -> bool:
        """Whether those who are to speak now are unmuted, and the deadline allows for the wait."""
        return UNMUTES not in self.holds if self.holds else self.held_since is None

    @property
    def channels(self) -> tuple[int, ...]:
        return (self.channel_id,) if self.voice_id is None else (self.channel_id, self.voice_id)
