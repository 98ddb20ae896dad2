"""One game as this process holds it."""

import asyncio
from dataclasses import dataclass, field

from bot.games.clock import Clock
from engine.flow.state import Evening
from locales import Language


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
    letter_count: int = 0
    board_id: int | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    floor_wait_began: float | None = None  # while the speaker is still muted, their time does not run
    troubles: set[str] = field(default_factory=set)  # what the moderator has been told of

    @property
    def channels(self) -> tuple[int, ...]:
        return (self.channel_id,) if self.voice_id is None else (self.channel_id, self.voice_id)
