import time

import discord
import simcord
from discord.ext import commands

from bot.settings import Settings
from bot.storage import Database
from cogs.retention import Retention
from tests.bot.storage.samples import fill

DAY = 86400
LEFT_WHILE_DOWN, ONLY_THEMES = 7 << 22, 9 << 22


async def test_a_server_is_forgotten_after_the_retention_days_unless_it_comes_back(tmp_path):
    bot = commands.AutoShardedBot("!", intents=discord.Intents.default(), shard_count=1)
    bot.settings = Settings(data_dir=tmp_path, retention_days=30)

    def with_themes():
        return {int(path.name) for path in bot.settings.themes_dir.iterdir()}

    async with Database(bot.settings) as bot.database, simcord.run(bot) as env:
        servers = bot.database.guilds
        staying = env.create_guild()
        await env.settle()
        for channel, guild_id in enumerate([staying.id, LEFT_WHILE_DOWN]):
            await fill(bot.database, guild_id, channel)
        everyone = {staying.id, LEFT_WHILE_DOWN, ONLY_THEMES}
        for guild_id in everyone:
            (bot.settings.themes_dir / str(guild_id) / "music").mkdir(parents=True)
        cog = Retention(bot)
        await bot.add_cog(cog)
        now = time.time()

        await cog.on_guild_remove(staying)
        assert await servers.left_before(now + DAY) == [staying.id]
        await cog.sweep(now)
        await cog.sweep(now + 29 * DAY)
        assert await servers.known_guilds() == with_themes() == everyone
        await cog.sweep(now + 31 * DAY)
        assert await servers.known_guilds() == with_themes() == {staying.id}
