"""Typed words: the private lines, DMs and their edits, and notes to the moderator."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.ui import typed
from bot.ui.message_spec import MessageSpec
from cogs.support.base import Cog, charge, handles, serve, suggesting, with_context
from cogs.support.context import Context
from cogs.support.direct_messages import DirectMessage, has_more_than_text, lines_of, pass_on
from engine.flow import graveyard, talk
from engine.moves import Refused

_MOST_REMEMBERED = 2000


_Stages = frozenset[tuple[int, int, bool]]
"""For each of a writer's games: the night or ballot that was open, and whether they were in its graveyard."""


class _Seen(NamedTuple):
    """Enough of a DM to judge an edit of it, without its words."""

    digest: int
    stages: _Stages


async def _own_lines(ctx: Context) -> Iterable[tuple[str, str]]:
    return [(ctx.say(f"line-{line}"), line) for line in lines_of(ctx.hosted, ctx.user.id)]


class Talk(Cog):
    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        self._seen: OrderedDict[int, _Seen] = OrderedDict()  # by message

    @app_commands.command()
    @with_context
    async def tell(self, ctx: Context, text: str) -> None:
        await self._send_note(ctx, text)

    @handles("tell")
    async def ask_what_to_tell(self, ctx: Context) -> None:
        """For whoever cannot write in the channel, and so has no commands there."""
        say, action = ctx.render.say, ctx.render.action("told")
        await ctx.ask(say("form-tell"), action, say("form-tell.field"), talk.TEXT_LIMIT)

    @handles("told")
    async def take_note(self, ctx: Context) -> None:
        await self._send_note(ctx, ctx.values[0])

    async def _send_note(self, ctx: Context, text: str) -> None:
        charge(ctx)
        await self.games.run(ctx.hosted, talk.tell_moderator, ctx.user.id, text, ctx.user.display_name)
        await ctx.reply(MessageSpec(ctx.say("done-told")))

    @app_commands.command()
    @app_commands.autocomplete(line=suggesting(_own_lines))
    @with_context
    async def say(self, ctx: Context, text: str, line: str | None = None) -> None:
        if len(ctx.games_for_talk) > 1 and self.games.with_graveyard_visitor(ctx.user.id):
            raise Refused("graveyard_or_line")  # words for the dead must not reach another game's living
        lines, rules = lines_of(ctx.hosted, ctx.user.id), ctx.hosted.evening.rules
        if line is None and len(lines) > 1:
            raise Refused("which_line", rules.clauses.lines)
        chosen = line and (typed.find_word(rules, "line", line, lines) or line)
        await ctx.show(MessageSpec(await pass_on(ctx, chosen, text)))

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            ctx = Context(self.bot, message)
            self._remember(message, _stages(ctx))
            await serve(ctx, lambda: DirectMessage(ctx, message).answer())

    @Cog.listener()
    async def on_raw_message_edit(self, payload: discord.RawMessageUpdateEvent) -> None:
        """Discord also sends this when it shows a link's preview, and when a message is pinned."""
        message, seen = payload.message, self._seen.get(payload.message_id)
        if payload.guild_id or message.author.bot or not message.edited_at:
            return
        ctx = Context(self.bot, message)
        if not ctx.games or (seen and seen.digest == hash(message.content)):
            return
        stages = seen.stages if seen else frozenset()
        self._remember(message, stages)
        await serve(
            ctx, lambda: DirectMessage(ctx, message, edited=True, is_old=stages != _stages(ctx)).answer()
        )

    def _remember(self, message: discord.Message, stages: _Stages) -> None:
        self._seen[message.id] = _Seen(hash(message.content), stages)
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen.popitem(last=False)

    @handles("line")
    async def choose_line(self, ctx: Context, line: str, message_id: str) -> None:
        message = await self._read_back(ctx, message_id)
        lines = [await pass_on(ctx, line, message.content)]
        lines += [ctx.say("talk-only-text")] * has_more_than_text(message)
        await ctx.show(MessageSpec("\n".join(lines)))

    @handles("dm")
    async def choose_game(self, ctx: Context, message_id: str) -> None:
        """Asked of a player whose words fit several games, or whose games are hosted by several processes."""
        evening = ctx.hosted.evening
        if evening.seat_of(ctx.user.id) is None and not graveyard.is_inside(evening, ctx.user.id):
            raise Refused("not_playing")
        await DirectMessage(ctx, await self._read_back(ctx, message_id)).answer()

    async def _read_back(self, ctx: Context, message_id: str) -> discord.Message:
        """The words are read back from the DM, so that they wait nowhere else."""
        channel = self.bot.get_partial_messageable(ctx.interaction.channel_id or 0)
        try:
            return await channel.fetch_message(int(message_id))
        except discord.NotFound:
            raise Refused("moved_on") from None


def _stages(ctx: Context) -> _Stages:
    return frozenset(
        (it.id, it.evening.stage_serial, graveyard.is_inside(it.evening, ctx.user.id))
        for it in ctx.games_for_talk
    )
