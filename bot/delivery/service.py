"""After each commit and at start-up, wakes whatever has to bring Discord in line with a game."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from bot.debrief.easel import Easel
from bot.delivery.board import BoardKeeper
from bot.delivery.courier import Courier
from bot.delivery.music import Musician
from bot.delivery.steward import Steward
from bot.games.clock import Clock
from bot.games.hosted import Hosted
from bot.records.results import record_result
from bot.runtime import now
from bot.storage import Change, Letter
from bot.tasks import Worker
from bot.themes import Theme
from bot.ui.narration import narrate
from bot.ui.scene import Scene
from bot.ui.screen import SCREEN_JSON
from bot.ui.wording import Wording
from engine.events import Event
from engine.flow.draft import Decision
from engine.flow.events import Paused, StepBegan
from engine.flow.state import Evening

if TYPE_CHECKING:
    from bot.client import Nocturne


class Crew:
    """Those who work for one game. When it is over and they have nothing left to do, it is closed."""

    __slots__ = ("_bot", "_closer", "board", "courier", "game", "musician")

    def __init__(self, bot: "Nocturne", game: Hosted) -> None:
        self._bot = bot
        self.game = game
        self.courier = Courier(bot, game, self._close_if_done)
        self.board = BoardKeeper(bot, game, self._close_if_done)
        self.musician = Musician(bot, game)
        self._closer: Worker | None = None

    def _close_if_done(self) -> None:
        if self._closer is None and self.board.done and self.courier.done:
            self._closer = Worker(self._bot.tasks, self._close)
            self._closer.wake()

    async def _close(self) -> None:
        await record_result(self._bot, self.game)
        await self._bot.database.games.close(self.game.id)
        self._bot.delivery.dismiss(self.game)
        self.board.worker.retire()
        self.courier.retire()
        if self._closer:
            self._closer.retire()


class Delivery:
    def __init__(self, bot: "Nocturne") -> None:
        self._bot = bot
        self.easel = Easel()
        self._crews: dict[int, Crew] = {}
        self._stewards: dict[int, Steward] = {}
        self.dm_channels: dict[int, int] = {}
        self._improvised = lru_cache(maxsize=1024)(bot.themes.improvised)

    async def restore(self, shard_count: int | None, shard_ids: list[int] | None) -> None:
        # Opening every player's DMs again would take a large bot minutes of its rate limit.
        self.dm_channels |= await self._bot.database.letters.dm_channels(self._crews.keys())
        by_guild: dict[int, list[Change]] = defaultdict(list)
        for change in await self._bot.database.changes.all(shard_count, shard_ids):
            by_guild[change.guild_id].append(change)
        for guild_id, changes in by_guild.items():
            self._hire(guild_id, changes)

    def theme(self, game: Hosted, evening: Evening) -> Theme:
        chosen = evening.theme
        if chosen is None:
            return self._bot.themes.neutral()
        return (chosen.id and self._bot.themes.get(game.guild_id, chosen.id)) or self._improvised(
            chosen.label
        )

    def scene(self, game: Hosted, evening: Evening | None = None, clock: Clock | None = None) -> Scene:
        evening = evening or game.evening
        has_music = self._bot.jukebox.holder(game.guild_id) in (None, game.id)
        settings, say = self._bot.servers[game.guild_id], Wording.of(game.language, evening)
        return Scene(game, evening, clock or game.clock, settings, self.theme(game, evening), say, has_music)

    def compose(self, game: Hosted, decision: Decision, clock: Clock) -> list[Letter]:
        messages = narrate(self.scene(game, decision.evening, clock), game.evening, decision.events)
        return [
            Letter(number, user, seat, SCREEN_JSON.dump_json(screen, exclude_defaults=True).decode(), now())
            for number, (user, seat, screen) in enumerate(messages, game.letter_count + 1)
        ]

    def adopt(self, game: Hosted, letters: Sequence[Letter]) -> None:
        crew = self.crew(game)
        crew.board.doubtful = True
        crew.courier.queue(letters, doubtful=True)

    def changed(self, game: Hosted, letters: Sequence[Letter] = (), events: Sequence[Event] = ()) -> None:
        crew, steward = self.crew(game), self.steward(game.guild_id)
        crew.courier.queue(letters)
        if any(isinstance(event, StepBegan) for event in events):
            game.floor_wait_began = game.clock.set_at if steward.keeps_waiting(game) else None
        steward.worker.wake()
        crew.board.game_changed()
        crew.courier.wake()
        if any(isinstance(event, Paused) and not event.paused for event in events):
            self.server_changed(game.guild_id)  # the moderator has mended something
        crew.musician.follow(events)

    def crew(self, game: Hosted) -> Crew:
        if game.id not in self._crews:
            self._crews[game.id] = Crew(self._bot, game)
        return self._crews[game.id]

    def dismiss(self, game: Hosted) -> None:
        self._crews.pop(game.id, None)
        for user in (
            game.evening.moderator,
            *game.evening.past_players,
            *(it.user for it in game.evening.players),
        ):
            self.dm_channels.pop(user, None)

    def steward(self, guild_id: int) -> Steward:
        return self._stewards.get(guild_id) or self._hire(guild_id)

    def _hire(self, guild_id: int, changes: Sequence[Change] = ()) -> Steward:
        steward = self._stewards[guild_id] = Steward(self._bot, guild_id, changes)

        def let_go() -> None:
            if steward.idle and self._stewards.get(guild_id) is steward:
                self._stewards.pop(guild_id).worker.retire()

        steward.worker.on_idle = let_go
        return steward

    def voice_changed(self, guild_id: int, user: int) -> None:
        if steward := self._stewards.get(guild_id):
            steward.voice_changed(user)

    def server_changed(self, guild_id: int) -> None:
        """Its permissions, channels or settings may be different now: whatever was stuck is tried again."""
        if steward := self._stewards.get(guild_id):
            steward.try_everything()
        for game in self._bot.games.in_guild(guild_id):
            if crew := self._crews.get(game.id):
                crew.courier.retry_now()
                crew.board.worker.wake_now()
                crew.musician.follow(())

    def guilds(self) -> list[int]:
        """Where there are games, or changes to undo."""
        return list(self._stewards)

    async def dm_channel(self, user: int) -> int:
        """discord.py remembers only 128 of these, and opening one again costs a request."""
        if user not in self.dm_channels:
            self.dm_channels[user] = int((await self._bot.http.start_private_message(user))["id"])
        return self.dm_channels[user]
