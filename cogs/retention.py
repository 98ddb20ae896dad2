"""Forgetting a server some time after it removes the bot."""

import asyncio
import logging
import shutil

import discord
from discord.ext import commands, tasks

from bot import runtime
from bot.client import Nocturne
from bot.runtime.shards import is_served
from bot.storage import StorageError

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
_DM_CHANNEL_DAYS = 30


class Retention(commands.Cog):
    def __init__(self, bot: Nocturne) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self._hourly.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # No sooner: until every shard is ready, a server that is missing has not left.
        if not self._hourly.is_running():
            self._hourly.start()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.database.guilds.mark_present(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.database.guilds.mark_left(guild.id, runtime.now())

    @tasks.loop(hours=1)
    async def _hourly(self) -> None:
        try:
            await self.sweep(runtime.now())
        except (StorageError, OSError):
            log.exception("Could not delete old data; trying again in an hour")

    async def sweep(self, now: float) -> None:
        """Note who came or left while the bot was down, and delete what is due."""
        guilds, shards = self.bot.database.guilds, (self.bot.shard_count, self.bot.shard_ids)
        known = await guilds.known_guilds() | await asyncio.to_thread(self._guilds_with_themes)
        present = {guild.id for guild in self.bot.guilds}
        gone = (guild_id for guild_id in known - present if is_served(guild_id, *shards))
        await asyncio.gather(guilds.mark_present(*present), *(guilds.mark_left(it, now) for it in gone))

        before = now - self.bot.settings.retention_days * _DAY
        # Files first: while the rows remain, a purge that broke off is taken up again.
        for guild_id in await guilds.left_before(before, *shards):
            await asyncio.to_thread(self._delete_themes, guild_id)
        for guild_id in await guilds.purge_left(before, *shards):
            log.info("Deleted the data of a server that removed the bot", extra={"guild": guild_id})
        await self.bot.database.blacklist.purge_expired(now)
        await self.bot.database.dm_channels.purge(now - _DM_CHANNEL_DAYS * _DAY)

    def _guilds_with_themes(self) -> set[int]:
        return {int(path.name) for path in self.bot.settings.themes_dir.glob("*") if path.name.isdecimal()}

    def _delete_themes(self, guild_id: int) -> None:
        folder = self.bot.settings.themes_dir / str(guild_id)
        if folder.exists():
            shutil.rmtree(folder)
