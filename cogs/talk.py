"""Typed words: the private lines, moves typed in a DM, and notes to the moderator."""

import re
from collections.abc import Iterable

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined, Hosted
from bot.ui import typed
from bot.ui.actions import action
from bot.ui.screen import Button, Screen, button_rows
from bot.ui.text import shorten
from cogs import moving
from cogs.base import Cog, charge, handles, serve, suggesting, visiting
from cogs.visit import Visit
from engine.flow import talk
from engine.views import View

# Phones turn a hyphen into a dash.
_TYPED_MOVE = re.compile(r"\s*[-‐‑–—−]+\s*(\S.*)", re.DOTALL)


def _lines(game: Hosted, user: int) -> list[str]:
    seat, state = game.evening.seat_of(user), game.evening.game
    return list(View(state, seat).lines) if state and seat in state.living and seat is not None else []


async def _own_lines(visit: Visit) -> Iterable[tuple[str, str]]:
    lines = _lines(visit.game, visit.user.id)
    return [(visit.say(f"line-{line}"), line) for line in lines]


class Talk(Cog):
    @app_commands.command()
    @visiting
    async def tell(self, visit: Visit, text: str) -> None:
        charge(visit)
        await self.games.run(visit.game, talk.tell, visit.user.id, text)
        await visit.tell("done-told")

    @app_commands.command()
    @app_commands.autocomplete(line=suggesting(_own_lines))
    @visiting
    async def say(self, visit: Visit, text: str, line: str | None = None) -> None:
        lines = _lines(visit.game, visit.user.id)
        if line is None and len(lines) > 1:
            raise Declined("which_line", visit.game.evening.rules.clauses.lines)
        chosen = line and (typed.find_word(visit.game.evening.terms.ruleset, "line", line, lines) or line)
        await self._whisper(visit, chosen, text)

    async def _whisper(self, visit: Visit, line: str | None, text: str) -> None:
        charge(visit)
        await self.games.run(visit.game, talk.whisper, visit.user.id, line, text)
        line = line or next(iter(_lines(visit.game, visit.user.id)), "")
        await visit.tell("done-whispered", line=visit.say(f"line-{line}") if line else "")

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            visit = Visit(self.bot, message)
            await serve(visit, lambda: self._read_dm(visit, message))

    async def _read_dm(self, visit: Visit, message: discord.Message) -> None:
        games = visit.games
        if not games:
            await visit.tell("dm-no-game")
            return
        if await self._try_as_move(visit, message.content):
            return
        lines = [(game, line) for game in games for line in _lines(game, visit.user.id)]
        if len(lines) > 1 or (lines and len(games) > 1):
            buttons = [self._line_button(game, line, message.id, len(games) > 1) for game, line in lines]
            await visit.reply(Screen(visit.say("dm-which-line"), rows=button_rows(buttons[:15], 3)))
        else:
            visit.game_id = games[0].id
            await self._whisper(visit, None, message.content)

    async def _try_as_move(self, visit: Visit, text: str) -> bool:
        """`-boom nick`, or any other of the player's verbs. A live game goes before daily ones."""
        found = _TYPED_MOVE.fullmatch(text)
        readings = []
        for game in visit.games if found else ():
            seat = game.evening.seat_of(visit.user.id)
            assert found
            assert seat is not None
            verb, rest = typed.split_verb(game.evening, seat, found[1])
            if verb:
                readings.append((game, verb, rest))
        if not readings:
            return False
        game, verb, rest = readings[0]
        if len(readings) > 1 and game.evening.terms.pace != "live":
            raise Declined("which_game")
        visit.game_id = game.id
        await moving.take_typed(visit, verb, typed.split_arguments(game.evening, rest))
        return True

    def _line_button(self, game: Hosted, line: str, message_id: int, with_place: bool) -> Button:
        label = self.bot.delivery.scene(game).say(f"line-{line}")
        channel = self.bot.get_channel(game.channel_id)
        if with_place:
            label += f" · #{shorten(str(getattr(channel, 'name', game.id)), 30)}"
        return Button(label, action("line", game.id, line, message_id), "primary")

    @handles("line")
    async def choose_line(self, visit: Visit, line: str, message_id: str) -> None:
        await self._whisper(visit, line, (await self._read_back(visit, message_id)).content)

    @handles("dm")
    async def choose_game(self, visit: Visit, message_id: str) -> None:
        """Asked of a player whose games are hosted by several processes."""
        if visit.game.evening.seat_of(visit.user.id) is None:
            raise Declined("not_playing")
        await self._read_dm(visit, await self._read_back(visit, message_id))

    async def _read_back(self, visit: Visit, message_id: str) -> discord.Message:
        """The words are read back from the DM, so that they wait nowhere else."""
        channel = self.bot.get_partial_messageable(visit.interaction.channel_id or 0)
        try:
            return await channel.fetch_message(int(message_id))
        except discord.NotFound:
            raise Declined("moved_on") from None


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Talk(bot))
