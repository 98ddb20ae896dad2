"""The Discord client: it puts the parts together, and starts and stops them."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.audio.jukebox import Jukebox
from bot.audio.library import MusicLibrary
from bot.delivery.service import Delivery
from bot.discord.command_texts import RussianCommands, describe_in_english
from bot.discord.pacing import Pacer
from bot.games.guild_settings import GuildSettingsStore
from bot.games.house_sets import HouseSetStore
from bot.games.service import GameService
from bot.games.uptime import Uptime
from bot.narrator.clip_store import ClipStore
from bot.runtime import Runtime
from bot.runtime.flood import FloodGate
from bot.runtime.tasks import Tasks, Worker
from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.themes import ThemeStore


class Nocturne(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        runtime: Runtime | None = None,
        jukebox: type[Jukebox] = Jukebox,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(
                guilds=True, members=True, voice_states=True, dm_messages=True, guild_messages=True
            ),
            # A new application can also be added to a person's account, where the bot can host nothing.
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # Only those at a table matter, and asking for every member would make a large bot slow to start.
            chunk_guilds_at_startup=False,
            max_messages=None,
            http_trace=Pacer(settings.requests_per_second).trace(),
            shard_count=settings.shard_count,
        )
        self.shard_ids = settings.shard_ids
        self.settings = settings
        self.database = database
        self.runtime = runtime or Runtime()
        database.games.linger = database.changes.linger = self.runtime.linger_seconds
        self.tasks = Tasks(self.runtime.sleep)
        self.flood_gate = FloodGate()
        self.guild_settings = GuildSettingsStore(database)
        self.house_sets = HouseSetStore(database, self.runtime.pool)
        self.themes = ThemeStore(settings.data_dir)
        self.music_library = MusicLibrary(settings.data_dir, settings.music_dir)
        self.jukebox = jukebox(self, self.music_library, enabled=self.runtime.voice)
        self.clips = ClipStore(settings.data_dir, self.tasks)
        self.games = GameService(database, self.guild_settings, self.tasks, self.runtime)
        self.delivery = self.games.publisher = Delivery(
            self,
            database,
            self.games,
            self.guild_settings,
            self.themes,
            self.jukebox,
            self.clips,
            self.tasks,
            self.runtime,
        )
        self.uptime = Uptime(self, database, self.games, self.tasks, self.runtime)
        self.servers = self.guild_settings  # the name that was released
        self._winding_up: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        # By name, since imports run from the cogs to the bot and never back.
        await self.load_extension("cogs.extension")
        describe_in_english(self.tree.walk_commands())
        await self.tree.set_translator(RussianCommands())
        await self.music_library.start()
        await self.uptime.restore(self.settings.shard_count, self.settings.shard_ids)
        await self.delivery.restore(self.settings.shard_count, self.settings.shard_ids)
        if 0 in (self.settings.shard_ids or [0]):
            Worker(self.tasks, self._register_commands).wake()

    async def _register_commands(self) -> None:
        await self.tree.sync()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands, but a board must know what has been posted under it."""
        if message.guild and not message.flags.ephemeral:
            self.delivery.message_posted(message.guild.id, message.channel.id, message.id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self.uptime.connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.uptime.connected(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.uptime.disconnected(shard_id)

    async def close(self) -> None:
        """Games stay as they are on disk, and go on at the next start."""
        self._winding_up = self._winding_up or asyncio.create_task(self._wind_up())
        try:
            await asyncio.shield(self._winding_up)
        finally:
            await asyncio.wait([self._winding_up])  # a signal at this moment must not cut it short

    async def _wind_up(self) -> None:
        await self.tasks.close()
        with suppress(StorageError):
            await self.uptime.last_beat()
        await self.runtime.pool.close()
        await self.delivery.dms.follow_ups.close()
        await self.clips.close()
        await self.jukebox.close()
        await self.music_library.close()
        await self.tasks.finish_answers()
        await super().close()
