"""What a player asks for from their seat: the floor, their role, their messages, the board."""

from discord import app_commands

from bot.ui import cards, menus
from bot.ui.message_spec import MessageSpec, read_spec, specs
from bot.ui.messages import MODERATOR_SEAT, private_history
from bot.ui.text import pages
from cogs.support.authority import moderated_game
from cogs.support.base import Cog, charge, handles, with_context
from cogs.support.context import Context
from engine.flow import play
from engine.moves import Refused

MOST_PAGES = 4


class Seat(Cog):
    @app_commands.command()
    @with_context
    async def done(self, ctx: Context) -> None:
        await self.finish_speaking(ctx, str(ctx.hosted.evening.step_serial))

    @handles("done")
    async def finish_speaking(self, ctx: Context, serial: str) -> None:
        await self.games.run(ctx.hosted, play.finish_speaking, ctx.user.id, int(serial))
        await ctx.acknowledge("done")

    @app_commands.command()
    @with_context
    async def floor(self, ctx: Context) -> None:
        await self.ask_floor(ctx)

    @handles("ask_floor")
    async def ask_floor(self, ctx: Context) -> None:
        await self.games.run(ctx.hosted, play.ask_floor, ctx.user.id)
        await ctx.acknowledge("done-queued")

    @handles("pings")
    async def switch_pings(self, ctx: Context) -> None:
        guild_id, wishes = ctx.hosted.guild_id, self.bot.database.ping_wishes
        wanted = ctx.user.id not in await wishes.on_guild(guild_id)
        await wishes.set(guild_id, ctx.user.id, wanted=wanted)
        for hosted in self.games.in_guild(guild_id):
            await self.bot.delivery.of_game(hosted).board.read_ping_wishes()
        await ctx.answer("done-pings-on" if wanted else "done-pings-off")

    @app_commands.command()
    @with_context
    async def board(self, ctx: Context) -> None:
        drawn, link = self.bot.delivery.of_game(ctx.hosted).board.draw(), ctx.render.board_link()
        await ctx.reply(MessageSpec(drawn.text, drawn.embed, rows=(link,)))

    @app_commands.command()
    @with_context
    async def role(self, ctx: Context) -> None:
        """In a DM, the player's role in each of their games."""
        dealt = [hosted.id for hosted in ctx.games if hosted.evening.game] if ctx.guild is None else []
        for seated in [Context(self.bot, ctx.source, game_id) for game_id in dealt] or [ctx]:
            seat, render = seated.seat, seated.render
            await ctx.reply(cards.role_card(render, seat))
            await ctx.answer_lines(pages(private_history(render, seat))[-MOST_PAGES:])

    @app_commands.command()
    @with_context
    async def inbox(self, ctx: Context) -> None:
        await self.show_inbox(ctx)

    @handles("inbox")
    async def show_inbox(self, ctx: Context) -> None:
        """All that the bot has sent in private, for whoever cannot get DMs."""
        hosted = ctx.hosted
        charge(ctx)
        moderates = hosted.evening.moderator == ctx.user.id
        if not moderates or (hosted.evening.game and hosted.evening.seat_of(ctx.user.id) is not None):
            seat = ctx.seat
            await ctx.reply(cards.role_card(ctx.render, seat))
            sent = await self._sent_to(ctx, seat)
            texts = [it.text for it in sent if not it.rows]  # old menus are stale
            for spec in specs(pages(texts)[-MOST_PAGES:], menus.move_menu(ctx.render, seat)):
                await ctx.reply(spec)
        if moderates:
            await self._show_notes(ctx)

    async def _show_notes(self, ctx: Context) -> None:
        try:
            await moderated_game(ctx)
        except Refused:
            if ctx.interaction.response.is_done():
                return
            raise
        notes = await self._sent_to(ctx, MODERATOR_SEAT, ctx.user.id)
        for spec in notes[-MOST_PAGES:]:
            await ctx.reply(spec)
        if not ctx.interaction.response.is_done():
            await ctx.answer("inbox-empty")

    async def _sent_to(self, ctx: Context, seat: int, user: int | None = None) -> list[MessageSpec]:
        messages = await self.bot.database.outbox.for_seat(ctx.hosted.id, seat)
        return [read_spec(it.payload) for it in messages if user in (None, it.user_id)]
