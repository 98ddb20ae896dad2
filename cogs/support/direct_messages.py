"""What becomes of a DM to the bot: it is an order, a question back, or talk for a private line."""

import re
from collections.abc import Sequence

import discord

from bot.games.hosted import HostedGame
from bot.ui import offers, typed
from bot.ui.actions import action
from bot.ui.graveyard import door
from bot.ui.message_spec import Button, MessageSpec, Row, button_rows
from bot.ui.text import shorten
from cogs.support import moving
from cogs.support.base import charge
from cogs.support.context import Context
from cogs.support.graveyard import charge_chat, expect_graveyard
from engine.flow import graveyard, legal, talk
from engine.moves import Move, Refusal, Refused, Word
from engine.views import View

# Phones turn a hyphen into a dash.
_AFTER_A_DASH = re.compile(r"\s*[-‐‑–—−]+\s*(\S.*)", re.DOTALL)
_MOST_CHOICES = 6


def lines_of(hosted: HostedGame, user: int) -> list[str]:
    return list(_listeners(hosted, user))


def _listeners(hosted: HostedGame, user: int) -> dict[str, list[int]]:
    """The other users on each of a living player's private lines, or in the graveyard's chat."""
    if graveyard.is_inside(hosted.evening, user):
        return {graveyard.LINE: graveyard.listeners(hosted.evening, user)}
    evening, game, seat = hosted.evening, hosted.evening.game, hosted.evening.seat_of(user)
    lines = View(game, seat).lines if game and seat is not None and seat in game.living else {}
    return {line: [evening.players[it].user for it in seats if it != seat] for line, seats in lines.items()}


async def pass_on(ctx: Context, line: str | None, text: str) -> str:
    """Sends talk down a line, or down the only one, and returns the receipt."""
    charge(ctx)
    if graveyard.is_inside(ctx.hosted.evening, ctx.user.id):
        expect_graveyard(ctx)
        ctx.bot.games.rehearse(ctx.hosted, talk.whisper, ctx.user.id, line, text)
        charge_chat(ctx)
    await ctx.bot.games.run(ctx.hosted, talk.whisper, ctx.user.id, line, text)
    line = line or next(iter(lines_of(ctx.hosted, ctx.user.id)), "")
    return ctx.say("talk-passed-on", line=ctx.say(f"line-{line}") if line else "")


def has_more_than_text(message: discord.Message) -> bool:
    return bool(message.attachments or message.stickers or message.message_snapshots or message.poll)


class DirectMessage:
    """With `is_old`, it is an edit of a message from another phase, and nothing is done without a tap."""

    def __init__(
        self, ctx: Context, message: discord.Message, *, edited: bool = False, is_old: bool = False
    ) -> None:
        self._ctx = ctx
        self._message = message
        self._edited = edited
        self._is_old = is_old
        self._games = ctx.games_for_talk
        lines = [(it, *line) for it in self._games for line in _listeners(it, ctx.user.id).items()]
        self._lines = [(hosted, line) for hosted, line, listeners in lines if listeners]
        self._has_partner = any(it > 0 for _, _, listeners in lines for it in listeners)

    async def answer(self) -> None:
        ctx, text = self._ctx, self._message.content
        if not self._games:
            await ctx.answer("dm-no-game")
            return
        if not text.strip():
            raise Refused("only_text")
        await typed.prepare(text)
        if not self._is_old and (dashed := _AFTER_A_DASH.fullmatch(text)) and await self._command(dashed[1]):
            return
        readings = [(hosted, self._read(hosted, text, has_line=self._has_partner)) for hosted in self._games]
        possible = [(hosted, reading) for hosted, reading in readings if reading.moves]
        if len(possible) > 1:
            await ctx.show(MessageSpec(ctx.say("dm-which-game"), rows=self._game_rows()))
            return
        hosted, reading = (possible or readings)[0]
        ctx.game_id = hosted.id
        assert ctx.hosted is hosted
        await (self._talk(reading.moves) if reading.kind == "talk" else self._order(reading))

    def _seat(self, hosted: HostedGame) -> int:
        seat = hosted.evening.seat_of(self._ctx.user.id)
        if seat is None:
            raise Refused("not_playing")
        return seat

    def _read(self, hosted: HostedGame, text: str, *, has_line: bool) -> typed.Reading:
        seat = hosted.evening.seat_of(self._ctx.user.id)
        if seat is None or graveyard.is_inside(hosted.evening, self._ctx.user.id):
            return typed.Reading("talk")
        return typed.read_sentence(hosted.evening, seat, text, has_line=has_line)

    async def _command(self, text: str) -> bool:
        """A dash before a verb, as in `-boom nick`, says that this is a move. A live game goes first."""
        playing = [it for it in self._games if not graveyard.is_inside(it.evening, self._ctx.user.id)]
        started = [(it, *typed.split_verb(it.evening, self._seat(it), text)) for it in playing]
        commands = [(hosted, verb, rest) for hosted, verb, rest in started if verb]
        if not commands:
            return False
        (hosted, verb, rest), ctx = commands[0], self._ctx
        if len(commands) > 1 and hosted.evening.terms.pace != "live":
            raise Refused("which_game")
        ctx.game_id = hosted.id
        reading = self._read(hosted, text, has_line=False)
        if reading.kind == "order" and legal.choices(hosted.evening, ctx.seat, reading.moves[0]).complete:
            await moving.submit(ctx, hosted.evening.stage_serial, reading.moves[0])
        else:
            await moving.take_typed(ctx, verb, typed.split_arguments(hosted.evening, rest))
        return True

    async def _order(self, reading: typed.Reading) -> None:
        ctx, words = self._ctx, reading.moves[0]
        if refusal := self._refusal(words):
            await ctx.show(MessageSpec(f"⛔ {ctx.say.refusal(refusal)}", rows=self._line_rows()))
        elif reading.kind == "order" and not self._is_old:
            await moving.take_typed(ctx, str(words[0]), [typed.value_of(word) for word in words[1:]])
        else:
            rows = offers.move_rows(ctx.render, ctx.seat, reading.moves) + self._line_rows()
            await ctx.show(MessageSpec(offers.question(ctx.render, reading.moves), rows=rows))

    async def _talk(self, moves: Sequence[tuple[Word, ...]]) -> None:
        ctx, message = self._ctx, self._message
        notes = [ctx.say("talk-only-text")] if has_more_than_text(message) and self._lines else []
        if moves and (refusal := self._refusal(moves[0])):
            notes, moves = [*notes, ctx.say("talk-is-no-move", why=ctx.say.refusal(refusal))], ()
        rows = offers.move_rows(ctx.render, ctx.seat, moves) if moves else ()
        notes += [offers.question(ctx.render, moves)] if moves else []
        if self._edited and ctx.hosted.evening.seat_of(ctx.user.id) is not None:
            standing = legal.own_orders(ctx.hosted.evening, ctx.seat)
            notes += [ctx.say("talk-order-stands", move=ctx.say.move(it.words)) for it in standing]
        if self._lines and (len(self._lines) > 1 or len(self._games) > 1 or self._is_old):
            notes, rows = [ctx.say("dm-which-line"), *notes], self._line_rows() + rows
        elif not notes and self._is_outside_the_graveyard():
            notes, rows = [f"⛔ {ctx.say('graveyard-went-to-nobody')}"], (door(ctx.render),)
        elif self._lines or not notes:  # with no line, this gives the refusal
            notes.insert(0, await pass_on(ctx, None, "✏️ " * self._edited + message.content))
        await ctx.show(MessageSpec("\n".join(notes), rows=rows))

    def _is_outside_the_graveyard(self) -> bool:
        evening, user = self._ctx.hosted.evening, self._ctx.user.id
        return graveyard.standing(evening, user) != "living" and not graveyard.is_inside(evening, user)

    def _refusal(self, words: tuple[Word, ...]) -> Refusal | None:
        """Why these words are neither a move nor the start of one."""
        ctx = self._ctx
        if legal.choices(ctx.hosted.evening, ctx.seat, words).values:
            return None
        return legal.check(ctx.hosted.evening, ctx.render.game, Move(ctx.seat, str(words[0]), words[1:]))

    def _line_rows(self) -> tuple[Row, ...]:
        buttons = []
        for hosted, line in self._lines[:_MOST_CHOICES]:
            label = f"💬 {self._ctx.bot.delivery.rendering.context(hosted).say(f'line-{line}')}"
            label += f" · {self._place(hosted)}" if len(self._games) > 1 else ""
            buttons.append(Button(label, action("line", hosted.id, line, self._message.id), "secondary"))
        return button_rows(buttons, 3)

    def _game_rows(self) -> tuple[Row, ...]:
        buttons = [
            Button(self._place(hosted), action("dm", hosted.id, self._message.id), "primary")
            for hosted in self._games[:_MOST_CHOICES]
        ]
        return button_rows(buttons, 3)

    def _place(self, hosted: HostedGame) -> str:
        channel = self._ctx.bot.get_channel(hosted.channel_id)
        return f"#{shorten(str(getattr(channel, 'name', hosted.id)), 30)}"
