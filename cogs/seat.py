"""What a player asks for from their seat: the floor, their role, their messages, the board."""

from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.ui import cards, menus
from bot.ui.narration import MODERATOR_SEAT, private_history
from bot.ui.screen import Screen, read_screen, screens
from bot.ui.text import pages
from cogs.authority import moderated_game
from cogs.base import Cog, charge, handles, visiting
from cogs.visit import Visit
from engine.flow import play

MOST_PAGES = 4


class Seat(Cog):
    @app_commands.command()
    @visiting
    async def done(self, visit: Visit) -> None:
        await self.finish_speaking(visit, str(visit.game.evening.step_serial))

    @handles("done")
    async def finish_speaking(self, visit: Visit, serial: str) -> None:
        await self.games.run(visit.game, play.finish_speaking, visit.user.id, int(serial))
        await visit.acknowledge("done")

    @app_commands.command()
    @visiting
    async def floor(self, visit: Visit) -> None:
        await self.ask_floor(visit)

    @handles("ask_floor")
    async def ask_floor(self, visit: Visit) -> None:
        await self.games.run(visit.game, play.ask_floor, visit.user.id)
        await visit.tell("done-queued")

    @app_commands.command()
    @visiting
    async def board(self, visit: Visit) -> None:
        drawn, link = self.bot.delivery.crew(visit.game).board.draw(), visit.scene.board_link()
        await visit.reply(Screen(sheet=drawn.sheet, rows=(link,) if link else ()))

    @app_commands.command()
    @visiting
    async def role(self, visit: Visit) -> None:
        """In a DM, the player's role in each of their games."""
        dealt = [game.id for game in visit.games if game.evening.game] if visit.guild is None else []
        for seated in [Visit(self.bot, visit.source, game_id) for game_id in dealt] or [visit]:
            seat, scene = seated.seat, seated.scene
            await visit.reply(cards.role_card(scene, seat))
            await visit.tell_lines(pages(private_history(scene, seat))[-MOST_PAGES:])

    @app_commands.command()
    @visiting
    async def inbox(self, visit: Visit) -> None:
        await self.show_inbox(visit)

    @handles("inbox")
    async def show_inbox(self, visit: Visit) -> None:
        """All that the bot has sent in private, for whoever cannot get DMs."""
        game = visit.game
        charge(visit)
        moderates = game.evening.moderator == visit.user.id
        if not moderates or (game.evening.game and game.evening.seat_of(visit.user.id) is not None):
            seat = visit.seat
            await visit.reply(cards.role_card(visit.scene, seat))
            sent = await self._sent_to(visit, seat)
            texts = [it.text for it in sent if not it.rows]  # old menus are stale
            for screen in screens(pages(texts)[-MOST_PAGES:], menus.move_menu(visit.scene, seat)):
                await visit.reply(screen)
        if moderates:
            await self._show_notes(visit)

    async def _show_notes(self, visit: Visit) -> None:
        try:
            await moderated_game(visit)
        except Declined:
            if visit.interaction.response.is_done():
                return
            raise
        notes = await self._sent_to(visit, MODERATOR_SEAT, visit.user.id)
        for screen in notes[-MOST_PAGES:]:
            await visit.reply(screen)
        if not visit.interaction.response.is_done():
            await visit.tell("inbox-empty")

    async def _sent_to(self, visit: Visit, seat: int, user: int | None = None) -> list[Screen]:
        letters = await self.bot.database.letters.for_seat(visit.game.id, seat)
        return [read_screen(it.payload) for it in letters if user in (None, it.user_id)]


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Seat(bot))
