"""The theme: by a vote, or by the moderator's word."""

from collections.abc import Iterable

from discord import app_commands

from cogs.support.authority import moderated_game
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from cogs.support.moderating import theme_options
from engine.flow import theme
from engine.flow.state import ThemeOption
from engine.moves import Refused


async def _themes(ctx: Context) -> Iterable[tuple[str, str]]:
    return [(it.label, it.label) for it in theme_options(ctx)]


class ThemeVote(Cog):
    @app_commands.command(name="theme")
    @app_commands.guild_only()
    @app_commands.autocomplete(choose=suggesting(_themes))
    @with_context
    async def theme_command(
        self, ctx: Context, suggestion: str | None = None, choose: str | None = None
    ) -> None:
        if choose is not None:
            await self._set(ctx, choose)
        elif suggestion is not None:
            await self._suggest(ctx, suggestion)
        else:
            await self.open_vote(ctx)

    @handles("new_theme")
    async def open_vote(self, ctx: Context) -> None:
        await self.games.run(await moderated_game(ctx), theme.open_vote, theme_options(ctx))
        await ctx.acknowledge("done-theme-opened")

    async def _set(self, ctx: Context, text: str) -> None:
        hosted = await moderated_game(ctx)
        known = self.bot.themes.find(hosted.guild_id, text)
        option = (
            ThemeOption(known.id, known.name(hosted.language))
            if known
            else ThemeOption("", text, ctx.user.id)
        )
        await self.games.run(hosted, theme.set_outright, option)
        await ctx.answer("done-theme-set", theme=ctx.say.quote(option.label))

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
