"""What a server chooses with `/setup`."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.storage import Database
from engine.flow.schedule import Schedule
from engine.flow.silence import Muting
from engine.flow.state import Tempo
from locales import Language

SHORTEST_TIMER = 5
LONGEST_TIMER = 3600
Seconds = Annotated[int, Field(ge=SHORTEST_TIMER, le=LONGEST_TIMER)]
_SCALES = {"quick": 2 / 3, "relaxed": 1.5}


class Timers(BaseModel):
    """The lengths of the live pace, in seconds."""

    model_config = ConfigDict(frozen=True)

    theme: Seconds = 60
    nicknames: Seconds = 120
    roles: Seconds = 20
    introduction: Seconds = 20
    night: Seconds = 60
    call: Seconds = 20
    dawn: Seconds = 10
    speech: Seconds = 45
    discussion: Seconds = 120
    vote: Seconds = 20
    joint_vote: Seconds = 30
    runoff_speech: Seconds = 30
    defence: Seconds = 45
    last_word: Seconds = 30
    open_vote: Seconds = 240
    grace: Seconds = 120

    def at(self, tempo: Tempo) -> "Timers":
        """The server's timers are the standard ones. No preset shortens the wait for a lost connection."""
        if tempo == "standard":
            return self
        scaled = {name: max(round(it * _SCALES[tempo]), SHORTEST_TIMER) for name, it in self}
        return self.model_copy(update=scaled | {"grace": self.grace})


class GuildSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    language: Language | None = None  # None follows the server's own locale
    moderator_role: int | None = None
    gathering_role: int | None = None  # made by the bot, for those who ask to be pinged
    muting: Muting = "strict"
    time_zone: str = "UTC"
    mafia_wins: Literal["majority", "parity"] = "majority"
    volume: int = Field(default=1, ge=0, le=2)
    narrator: bool = True
    graveyard: bool = True
    timers: Timers = Timers()
    schedule: Schedule = Schedule()  # which a new daily game takes


_DEFAULTS = GuildSettings()


class GuildSettingsStore:
    """Settings are read once: only the process that has a server's shard changes them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, GuildSettings] = {}

    async def load(self, guild_id: int) -> GuildSettings:
        if guild_id not in self._known:
            stored = await self._database.guilds.settings(guild_id)
            self._known.setdefault(
                guild_id, GuildSettings.model_validate_json(stored) if stored else _DEFAULTS
            )
        return self._known[guild_id]

    def __getitem__(self, guild_id: int) -> GuildSettings:
        """For a server that was loaded, as that of every hosted game is."""
        return self._known[guild_id]

    async def change(self, guild_id: int, **changes: object) -> GuildSettings:
        settings = GuildSettings.model_validate(dict(await self.load(guild_id)) | changes)
        await self._database.guilds.save_settings(guild_id, settings.model_dump_json(exclude_defaults=True))
        self._known[guild_id] = settings
        return settings
