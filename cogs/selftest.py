"""`/selftest`: finding out on a real server whether everything that a game needs works."""

import discord
from discord import app_commands

from bot.client import Nocturne
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, charge, with_context
from cogs.support.channel_checks import own_text_channel
from cogs.support.context import Context
from cogs.support.trials import Trials
from engine.moves import Refused

_MARKS = {"passed": "✅", "failed": "❌", "skipped": "➖"}


class SelfTest(Cog):
    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        self._testing: set[discord.Guild] = set()

    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def selftest(self, ctx: Context) -> None:
        guild, trials = ctx.require_guild(), Trials(ctx, require_moderator(ctx), own_text_channel(ctx))
        if guild in self._testing:
            raise Refused("selftest_running")
        charge(ctx)
        self._testing.add(guild)
        try:
            await ctx.defer()
            verdicts = await trials.run()
        finally:
            self._testing.discard(guild)
        lines = [
            f"{_MARKS[it.grade]} **{ctx.say(f'selftest-{name}')}**: {it.text}"
            for name, it in verdicts.items()
        ]
        await ctx.answer_lines(lines)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A bot that was killed while it played stays in the channel until Discord gives up on it."""
        in_use = guild.voice_client or any(hosted.voice_id for hosted in self.games.in_guild(guild.id))
        if guild.me and guild.me.voice and not in_use:
            await guild.change_voice_state(channel=None)
