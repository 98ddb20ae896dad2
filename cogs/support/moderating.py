"""What the moderator's commands and the panel's buttons both do."""

from bot.ui import event_lines, panel
from cogs.support.authority import moderated_game, require_moderator
from cogs.support.context import Context
from cogs.support.graveyard import undo_warning
from engine.flow import conduct, lobby
from engine.flow.draft import Draft
from engine.flow.state import TEMPOS, ThemeOption
from engine.moves import Refused

NARRATOR_STATES = ("narrator-on", "narrator-off")
TEMPO_CHOICES = {f"tempo-{it}": it for it in TEMPOS}


async def show_panel(ctx: Context, note: str = "") -> None:
    hosted, user = await moderated_game(ctx) if not note else ctx.hosted, ctx.user.id
    if hosted.evening.over:
        await ctx.answer("done")
        return
    panels = ctx.bot.delivery.panels
    spec = await panels.draw(hosted, user, note)
    panels.follow(hosted, user, await ctx.show(spec), spec)


async def report_done(ctx: Context) -> None:
    """A press on the panel brings it up to date; a command gets a word."""
    if ctx.interaction.message and ctx.guild:
        await show_panel(ctx, ctx.say("done"))
    else:
        await ctx.answer("done")


async def ask_to_abort(ctx: Context) -> None:
    await moderated_game(ctx)
    await ctx.show(panel.are_you_sure(ctx.render, ctx.say("sure-abort"), "aborted"))


async def ask_to_undo(ctx: Context) -> None:
    moment = (await moderated_game(ctx)).evening.moment
    if moment is None:
        raise Refused("nothing_to_undo")
    what = event_lines.moment(ctx.say, moment.what, moment.seat)
    lines = [ctx.say("sure-undo", what=what), *await undo_warning(ctx, moment.serial)]
    await ctx.show(panel.are_you_sure(ctx.render, "\n".join(lines), "undone", moment.serial))


async def close_series(ctx: Context) -> None:
    """That of this channel, or else the moderator's own. A lobby that is open goes with it."""
    require_moderator(ctx)
    guild_id, channel_id, series = (
        ctx.require_guild().id,
        ctx.interaction.channel_id or 0,
        ctx.bot.delivery.series,
    )
    if running := ctx.bot.games.in_channel(guild_id, channel_id):
        if 0 < ctx.game_id < (running.evening.tally.first_game or running.id):  # an earlier series' button
            raise Refused("series_closed")
        ctx.game_id, channel_id = running.id, running.channel_id
        await ctx.bot.games.run(await moderated_game(ctx), _close_lobby)
    elif waiting := series.waiting(guild_id):
        here = [it for it in waiting if channel_id in it.channels]
        own = [it for it in waiting if it.evening.moderator == ctx.user.id and not ctx.game_id]
        channel_id = next((it.channel_id for it in here + own), channel_id)
    if not await series.close(guild_id, channel_id) and not running:
        raise Refused("series_closed")
    await ctx.answer("done-series-closed")


def _close_lobby(draft: Draft) -> None:
    if draft.evening.game:
        raise Refused("series_in_game")
    lobby.abort(draft, "moderator")


def expect_music(ctx: Context) -> None:
    if ctx.bot.jukebox.holder(ctx.hosted.guild_id) != ctx.hosted.id:
        raise Refused("no_music")


async def set_volume(ctx: Context, volume: int) -> None:
    await ctx.bot.guild_settings.change(ctx.hosted.guild_id, volume=volume)
    ctx.bot.delivery.changed(ctx.hosted)


async def switch_narrator(ctx: Context, state: str) -> None:
    hosted, on = await moderated_game(ctx), state == "narrator-on"
    if on and not ctx.render.settings.narrator:
        raise Refused("narrator_off_on_server")
    await ctx.bot.games.run(hosted, conduct.switch_narrator, on)


def theme_options(ctx: Context) -> list[ThemeOption]:
    hosted = ctx.hosted
    return [ThemeOption(it.id, it.name(hosted.language)) for it in ctx.bot.themes.all(hosted.guild_id)]
