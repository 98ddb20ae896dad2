import discord
import simcord
from discord.ext import commands

from tests.bot.storage.samples import move, new_game


async def test_simcord_waits_for_storage_with_no_hook(db):
    bot = commands.Bot("!", intents=discord.Intents.all())

    @bot.command()
    async def play(ctx):
        game = await new_game(db, ctx.message.id)
        await db.games.commit(move(game, events=["stored"]))
        await ctx.send((await db.games.events(game.id))[0])

    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("table")
        player = guild.add_member(env.create_user("player"))
        for _ in range(20):
            await player.send(channel, "!play")
            assert channel.last_message.content == "stored"
            await env.advance_time(60)
