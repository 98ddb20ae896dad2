"""The moderator's panel, and its buttons for the clock and the game as a whole."""

from typing import Literal, cast

from bot.ui import panel
from cogs.support.authority import moderated_game
from cogs.support.base import Cog, handles
from cogs.support.context import Context
from cogs.support.moderating import (
    ask_to_abort,
    ask_to_undo,
    expect_music,
    report_done,
    set_volume,
    show_panel,
    switch_narrator,
)
from engine.flow import conduct, lobby, talk, timing, undo
from engine.moves import Refused


class Panel(Cog):
    @handles("panel", "refresh")
    async def open(self, ctx: Context) -> None:
        await show_panel(ctx)

    @handles("pause")
    async def pause(self, ctx: Context, paused: str) -> None:
        await self.games.run(await moderated_game(ctx), timing.pause, paused == "1")
        await report_done(ctx)

    @handles("time")
    async def add_time(self, ctx: Context, seconds: str) -> None:
        await self.games.run(await moderated_game(ctx), timing.add_time, int(seconds))
        await report_done(ctx)

    @handles("skip")
    async def skip(self, ctx: Context, serial: str) -> None:
        hosted = await moderated_game(ctx)
        try:
            await self.games.run(hosted, timing.skip, int(serial))
        except Refused as refused:
            await show_panel(ctx, f"⛔ {ctx.say.refusal(refused.refusal)}")
        else:
            await report_done(ctx)

    @handles("abort")
    async def abort(self, ctx: Context) -> None:
        await ask_to_abort(ctx)

    @handles("aborted")
    async def abort_confirmed(self, ctx: Context) -> None:
        await self.games.run(await moderated_game(ctx), lobby.abort, "moderator")
        await ctx.answer("done")

    @handles("undo")
    async def undo(self, ctx: Context) -> None:
        await ask_to_undo(ctx)

    @handles("undone")
    async def undo_confirmed(self, ctx: Context, serial: str) -> None:
        await self.games.run_on_history(await moderated_game(ctx), undo.undo, int(serial))
        await report_done(ctx)

    @handles("called")
    async def result_confirmed(self, ctx: Context, winner: str) -> None:
        await self.games.run(await moderated_game(ctx), conduct.call_result, winner)
        await ctx.answer("done")

    @handles("next_track")
    async def next_track(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        expect_music(ctx)
        self.bot.jukebox.skip(hosted.guild_id)
        await report_done(ctx)

    @handles("volume")
    async def next_volume(self, ctx: Context) -> None:
        await moderated_game(ctx)
        await set_volume(ctx, (ctx.render.settings.volume + 1) % 3)
        await report_done(ctx)

    @handles("narrator")
    async def narrator(self, ctx: Context, state: str) -> None:
        await switch_narrator(ctx, state)
        await report_done(ctx)

    @handles("questions")
    async def show_questions(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, talk.see_secrets, ctx.user.id)
        if not hosted.evening.questions:
            raise Refused("moved_on")
        for number in hosted.evening.questions:
            await ctx.reply(panel.question(ctx.render, number))

    @handles("answer")
    async def answer(self, ctx: Context, number: str, reply: str) -> None:
        answer = cast("Literal['yes', 'no', 'refused']", reply)
        await self.games.run(await moderated_game(ctx), talk.answer, ctx.user.id, int(number), answer)
        await ctx.answer("done")
