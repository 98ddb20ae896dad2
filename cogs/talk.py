"""Typed words: the private lines, moves typed in a DM, and notes to the moderator."""

import re
from collections.abc import Iterable

import discord
from discord import app_commands

from bot.games.hosted import HostedGame
from bot.ui import typed
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec, button_rows
from bot.ui.text import shorten
from cogs.support import moving
from cogs.support.base import Cog, charge, handles, serve, suggesting, with_context
from cogs.support.context import Context
from engine.flow import talk
from engine.moves import Refused
from engine.views import View

# Phones turn a hyphen into a dash.
_TYPED_MOVE = re.compile(r"\s*[-‐‑–—−]+\s*(\S.*)", re.DOTALL)


def _lines(hosted: HostedGame, user: int) -> list[str]:
    seat, state = hosted.evening.seat_of(user), hosted.evening.game
    return list(View(state, seat).lines) if state and seat in state.living and seat is not None else []


async def _own_lines(ctx: Context) -> Iterable[tuple[str, str]]:
    lines = _lines(ctx.hosted, ctx.user.id)
    return [(ctx.say(f"line-{line}"), line) for line in lines]


class Talk(Cog):
    @app_commands.command()
    @with_context
    async def tell(self, ctx: Context, text: str) -> None:
        charge(ctx)
        await self.games.run(ctx.hosted, talk.tell_moderator, ctx.user.id, text)
        await ctx.answer("done-told")

    @app_commands.command()
    @app_commands.autocomplete(line=suggesting(_own_lines))
    @with_context
    async def say(self, ctx: Context, text: str, line: str | None = None) -> None:
        lines = _lines(ctx.hosted, ctx.user.id)
        if line is None and len(lines) > 1:
            raise Refused("which_line", ctx.hosted.evening.rules.clauses.lines)
        chosen = line and (typed.find_word(ctx.hosted.evening.terms.ruleset, "line", line, lines) or line)
        await self._whisper(ctx, chosen, text)

    async def _whisper(self, ctx: Context, line: str | None, text: str) -> None:
        charge(ctx)
        await self.games.run(ctx.hosted, talk.whisper, ctx.user.id, line, text)
        line = line or next(iter(_lines(ctx.hosted, ctx.user.id)), "")
        await ctx.answer("done-whispered", line=ctx.say(f"line-{line}") if line else "")

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            ctx = Context(self.bot, message)
            await serve(ctx, lambda: self._read_dm(ctx, message))

    async def _read_dm(self, ctx: Context, message: discord.Message) -> None:
        games = ctx.games
        if not games:
            await ctx.answer("dm-no-game")
            return
        if await self._try_as_move(ctx, message.content):
            return
        lines = [(hosted, line) for hosted in games for line in _lines(hosted, ctx.user.id)]
        if len(lines) > 1 or (lines and len(games) > 1):
            buttons = [self._line_button(hosted, line, message.id, len(games) > 1) for hosted, line in lines]
            await ctx.reply(MessageSpec(ctx.say("dm-which-line"), rows=button_rows(buttons[:15], 3)))
        else:
            ctx.game_id = games[0].id
            await self._whisper(ctx, None, message.content)

    async def _try_as_move(self, ctx: Context, text: str) -> bool:
        """`-boom nick`, or any other of the player's verbs. A live game goes before daily ones."""
        found = _TYPED_MOVE.fullmatch(text)
        readings = []
        for hosted in ctx.games if found else ():
            seat = hosted.evening.seat_of(ctx.user.id)
            assert found
            assert seat is not None
            verb, rest = typed.split_verb(hosted.evening, seat, found[1])
            if verb:
                readings.append((hosted, verb, rest))
        if not readings:
            return False
        hosted, verb, rest = readings[0]
        if len(readings) > 1 and hosted.evening.terms.pace != "live":
            raise Refused("which_game")
        ctx.game_id = hosted.id
        await moving.take_typed(ctx, verb, typed.split_arguments(hosted.evening, rest))
        return True

    def _line_button(self, hosted: HostedGame, line: str, message_id: int, with_place: bool) -> Button:
        label = self.bot.delivery.rendering.context(hosted).say(f"line-{line}")
        channel = self.bot.get_channel(hosted.channel_id)
        if with_place:
            label += f" · #{shorten(str(getattr(channel, 'name', hosted.id)), 30)}"
        return Button(label, action("line", hosted.id, line, message_id), "primary")

    @handles("line")
    async def choose_line(self, ctx: Context, line: str, message_id: str) -> None:
        await self._whisper(ctx, line, (await self._read_back(ctx, message_id)).content)

    @handles("dm")
    async def choose_game(self, ctx: Context, message_id: str) -> None:
        """Asked of a player whose games are hosted by several processes."""
        if ctx.hosted.evening.seat_of(ctx.user.id) is None:
            raise Refused("not_playing")
        await self._read_dm(ctx, await self._read_back(ctx, message_id))

    async def _read_back(self, ctx: Context, message_id: str) -> discord.Message:
        """The words are read back from the DM, so that they wait nowhere else."""
        channel = self.bot.get_partial_messageable(ctx.interaction.channel_id or 0)
        try:
            return await channel.fetch_message(int(message_id))
        except discord.NotFound:
            raise Refused("moved_on") from None
