"""The theme vote."""

from discord import app_commands

from cogs.support.authority import moderated_game
from cogs.support.base import Cog, handles, with_context
from cogs.support.context import Context
from cogs.support.moderating import theme_options
from engine.flow import theme
from engine.moves import Refused


class ThemeVote(Cog):
    @app_commands.command(name="theme")
    @app_commands.guild_only()
    @with_context
    async def theme_command(self, ctx: Context, suggestion: str | None = None) -> None:
        if suggestion is not None:
            await self._suggest(ctx, suggestion)
            return
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, theme.open_vote, theme_options(ctx))
        await ctx.answer("done-theme-opened")

    @handles("theme")
    async def vote(self, ctx: Context, serial: str) -> None:
        evening, option = ctx.hosted.evening, int(ctx.values[0])
        if int(serial) != evening.step_serial:
            raise Refused("theme_closed", evening.rules.format.theme.clause)
        await self.games.run(ctx.hosted, theme.vote, ctx.user.id, option)
        await ctx.acknowledge("done-theme-voted", theme=ctx.say.quote(evening.theme_options[option].label))

    @handles("suggest")
    async def ask_for_suggestion(self, ctx: Context) -> None:
        say, action = ctx.render.say, ctx.render.action("suggested")
        await ctx.ask(say("form-theme"), action, say("form-theme.field"), theme.SUGGESTION_LIMIT)

    @handles("suggested")
    async def take_suggestion(self, ctx: Context) -> None:
        await self._suggest(ctx, ctx.values[0])

    async def _suggest(self, ctx: Context, text: str) -> None:
        hosted = ctx.hosted
        known = self.bot.themes.find(hosted.guild_id, text)
        text = known.name(hosted.language) if known else text
        await self.games.run(hosted, theme.suggest, ctx.user.id, text)
        await ctx.answer("done-theme-voted", theme=ctx.say.quote(text))
