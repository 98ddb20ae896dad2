"""After each commit and at start-up, wakes whatever has to bring Discord in line with a game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import discord

from bot.audio.jukebox import Jukebox
from bot.debrief.closing import debrief_specs
from bot.delivery.audio_sync import AudioSync
from bot.delivery.board import BoardKeeper
from bot.delivery.board_message import BoardMessage
from bot.delivery.closing import Closing
from bot.delivery.dms import DmChannels
from bot.delivery.outbox import Outbox
from bot.delivery.panels import Panels
from bot.delivery.picks import PicksKeeper
from bot.delivery.reconciler import GuildReconciler
from bot.delivery.rendering import Rendering
from bot.delivery.sender import Sender
from bot.delivery.series import SeriesKeeper
from bot.delivery.statuses import Statuses
from bot.delivery.undo_log import UndoLog
from bot.delivery.voice_watch import VoiceWatch
from bot.games.clock import Clock
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.odds import OddsEstimator
from bot.games.service import GameService
from bot.narrator.clip_store import ClipStore
from bot.runtime import Runtime, now
from bot.runtime.tasks import Tasks
from bot.storage import UNDELIVERABLE, Change, Database, OutboxMessage
from bot.themes import ThemeStore
from bot.ui.message_spec import SPEC_JSON
from bot.ui.messages import Addressed, messages_for
from engine.events import Event
from engine.flow.draft import Decision
from engine.flow.events import Paused


@dataclass(slots=True)
class GameDelivery:
    """The workers of one game. When it is over and they have nothing left to do, it is closed."""

    outbox: Outbox
    board: BoardKeeper
    audio: AudioSync
    picks: PicksKeeper
    voice: VoiceWatch
    closing: Closing | None = None


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        games: GameService,
        guild_settings: GuildSettingsStore,
        themes: ThemeStore,
        jukebox: Jukebox,
        clips: ClipStore,
        tasks: Tasks,
        runtime: Runtime,
    ) -> None:
        self._client = client
        self._database = database
        self._games = games
        self._guild_settings = guild_settings
        self._jukebox = jukebox
        self._clips = clips
        self._tasks = tasks
        self.odds = OddsEstimator(runtime.pool, tasks) if runtime.odds else None
        self.dms = DmChannels(client, database.dm_channels)
        self.rendering = Rendering(guild_settings, themes, jukebox)
        self.panels = Panels(client, games, self.rendering, tasks)
        self._joins_voice = runtime.voice
        self._sender = Sender(
            client, database.outbox, self.dms, games, guild_settings, runtime.pool, runtime.linger_seconds
        )
        self.series = SeriesKeeper(client, database.games, games, tasks, self._is_posting, self._review_guild)
        self._deliveries: dict[int, GameDelivery] = {}
        self._reconcilers: dict[int, GuildReconciler] = {}

    async def restore(self, shard_count: int | None, shard_ids: list[int] | None) -> None:
        # In one query, which also covers games from before DM channels had a table.
        self.dms.remember(await self._database.outbox.dm_channels(self._deliveries.keys()))
        await self.series.restore(shard_count, shard_ids)
        by_guild: dict[int, list[Change]] = defaultdict(list)
        for change in await self._database.changes.all(shard_count, shard_ids):
            by_guild[change.guild_id].append(change)
        for guild_id, changes in by_guild.items():
            self._add_reconciler(guild_id, changes)

    def compose(self, hosted: HostedGame, decision: Decision, clock: Clock) -> list[OutboxMessage]:
        evening, events = decision
        render = self.rendering.context(hosted, evening, clock)
        messages = list(messages_for(render, hosted.evening, events))
        if evening.over and evening.game and not hosted.evening.over:
            messages += [Addressed(None, None, spec) for spec in debrief_specs(render)]
        return [
            OutboxMessage(
                number,
                user,
                seat,
                SPEC_JSON.dump_json(spec, exclude_defaults=True).decode(),
                now(),
                UNDELIVERABLE if only_kept else None,
            )
            for number, (user, seat, spec, only_kept) in enumerate(messages, hosted.message_count + 1)
        ]

    def adopt(self, hosted: HostedGame, messages: Sequence[OutboxMessage]) -> None:
        delivery = self.of_game(hosted)
        delivery.board.resume()
        delivery.outbox.add(messages, doubtful=True)

    def changed(
        self, hosted: HostedGame, messages: Sequence[OutboxMessage] = (), events: Sequence[Event] = ()
    ) -> None:
        delivery, reconciler = self.of_game(hosted), self.reconciler(hosted.guild_id)
        self.series.game_changed(hosted)
        delivery.outbox.add(messages)
        self._close_if_done(hosted)
        reconciler.review()
        if hosted.evening.over:
            reconciler.worker.wake()  # which drops it if nothing is left to undo
        delivery.board.worker.wake()
        delivery.outbox.wake()
        self.panels.game_changed(hosted)
        if any(isinstance(event, Paused) and not event.paused for event in events):
            self.guild_changed(hosted.guild_id)  # the moderator has mended something
        delivery.audio.follow(events)
        delivery.voice.follow(events)
        delivery.picks.follow(events)

    def of_game(self, hosted: HostedGame) -> GameDelivery:
        if hosted.id not in self._deliveries:
            client, tasks = self._client, self._tasks
            outbox = Outbox(hosted, self._sender, tasks, partial(self._outbox_idle, hosted))
            message = BoardMessage(
                hosted, client, self._database.games, tasks, partial(self._close_if_done, hosted)
            )
            self._deliveries[hosted.id] = GameDelivery(
                outbox,
                BoardKeeper(
                    hosted,
                    client,
                    self._games,
                    message,
                    outbox,
                    self._database.ping_wishes,
                    self.rendering,
                    tasks,
                    self.odds,
                ),
                AudioSync(hosted, self._games, self._jukebox, self._clips, self.rendering, tasks),
                PicksKeeper(hosted, self._client, self.dms, self.rendering, tasks),
                VoiceWatch(hosted, self._client, self._games, self._jukebox),
            )
        return self._deliveries[hosted.id]

    def message_posted(self, guild_id: int, channel_id: int, message_id: int) -> None:
        hosted = self._games.in_channel(guild_id, channel_id)
        if hosted and hosted.channel_id == channel_id:
            self.of_game(hosted).board.message_posted(message_id)

    def _is_posting(self, game_id: int) -> bool:
        return game_id in self._deliveries and self._deliveries[game_id].outbox.recording

    def _review_guild(self, guild_id: int) -> None:
        if reconciler := self._reconcilers.get(guild_id):
            reconciler.worker.wake()

    def _outbox_idle(self, hosted: HostedGame) -> None:
        if delivery := self._deliveries.get(hosted.id):
            delivery.board.worker.wake()
            self._close_if_done(hosted)

    def _close_if_done(self, hosted: HostedGame) -> None:
        delivery = self._deliveries.get(hosted.id)
        if delivery and hosted.evening.over:
            forget = partial(self._deliveries.pop, hosted.id, None)
            delivery.closing = delivery.closing or Closing(
                hosted, self._database, delivery.outbox, delivery.board.message, self._tasks, forget
            )
            delivery.closing.worker.wake()

    def reconciler(self, guild_id: int) -> GuildReconciler:
        return self._reconcilers.get(guild_id) or self._add_reconciler(guild_id)

    def _add_reconciler(self, guild_id: int, changes: Sequence[Change] = ()) -> GuildReconciler:
        undo_log = UndoLog(self._database.changes, changes)
        statuses = Statuses(self._client, self._games, self._jukebox, undo_log) if self._joins_voice else None
        reconciler = self._reconcilers[guild_id] = GuildReconciler(
            guild_id,
            self._client,
            self._games,
            self._guild_settings,
            undo_log,
            self._tasks,
            statuses,
            self.series.keeps_nickname,
        )

        def drop_if_idle() -> None:
            if reconciler.idle and self._reconcilers.get(guild_id) is reconciler:
                self._reconcilers.pop(guild_id).worker.cancel_alarm()

        reconciler.worker.on_idle = drop_if_idle
        return reconciler

    def voice_changed(self, guild_id: int, user: int) -> None:
        if reconciler := self._reconcilers.get(guild_id):
            reconciler.voice_changed(user)

    def member_changed(self, member: discord.Member) -> None:
        if reconciler := self._reconcilers.get(member.guild.id):
            reconciler.member_changed(member)

    def guild_changed(self, guild_id: int) -> None:
        """Its permissions, channels or settings may be different now: whatever was stuck is tried again."""
        if reconciler := self._reconcilers.get(guild_id):
            reconciler.try_everything()
        for hosted in self._games.in_guild(guild_id):
            if delivery := self._deliveries.get(hosted.id):
                delivery.outbox.retry_now()
                self.panels.game_changed(hosted)
                delivery.board.worker.wake_now()
                delivery.audio.follow(())
                delivery.voice.check_channel()

    def guilds(self) -> list[int]:
        """Where there are games, or changes to undo."""
        return list(self._reconcilers)
