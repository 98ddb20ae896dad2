"""The theme vote."""

from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined, Hosted
from cogs.authority import moderated_game
from cogs.base import Cog, handles, visiting
from cogs.visit import Visit
from engine.flow import theme
from engine.flow.state import ThemeOption


def theme_options(bot: Nocturne, game: Hosted) -> list[ThemeOption]:
    return [ThemeOption(it.id, it.name(game.language)) for it in bot.themes.all(game.guild_id)]


class ThemeVote(Cog):
    @app_commands.command(name="theme")
    @app_commands.guild_only()
    @visiting
    async def theme_command(self, visit: Visit, suggestion: str | None = None) -> None:
        if suggestion is not None:
            await self._suggest(visit, suggestion)
            return
        game = await moderated_game(visit)
        await self.games.run(game, theme.open_vote, theme_options(self.bot, game))
        await visit.tell("done-theme-opened")

    @handles("theme")
    async def vote(self, visit: Visit, serial: str) -> None:
        evening, option = visit.game.evening, int(visit.values[0])
        if int(serial) != evening.step_serial:
            raise Declined("theme_closed", "1.3")
        await self.games.run(visit.game, theme.vote, visit.user.id, option)
        await visit.tell("done-theme-voted", theme=visit.say.quote(evening.theme_options[option].label))

    @handles("suggest")
    async def ask_for_suggestion(self, visit: Visit) -> None:
        say, action = visit.scene.say, visit.scene.action("suggested")
        await visit.ask(say("form-theme"), action, say("form-theme.field"), theme.SUGGESTION_LIMIT)

    @handles("suggested")
    async def take_suggestion(self, visit: Visit) -> None:
        await self._suggest(visit, visit.values[0])

    async def _suggest(self, visit: Visit, text: str) -> None:
        game = visit.game
        known = self.bot.themes.find(game.guild_id, text)
        text = known.name(game.language) if known else text
        await self.games.run(game, theme.suggest, visit.user.id, text)
        await visit.tell("done-theme-voted", theme=visit.say.quote(text))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(ThemeVote(bot))
