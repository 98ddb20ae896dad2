"""`/host deadlines` and `/host game`. Each shows how things stand, whether or not it changed any."""

from bot.gathering.times import read_hour
from bot.ui import arrangements as wording
from cogs.support.authority import moderated_game, require_moderator
from cogs.support.context import Context
from engine.flow import arrangements
from engine.flow.draft import Draft
from engine.flow.schedule import Schedule
from engine.flow.state import Writers
from engine.moves import Refused
from locales import LANGUAGES, translator

WRITERS: dict[str, Writers] = {
    "writers-everyone": "everyone",
    "writers-not_replaced": "not_replaced",
    "writers-players": "players",
}
LINE_READING = {"lines-read": True, "lines-not-read": False}
_NO_NAME = "-"


def _hour(ctx: Context, typed: str | None) -> int | None:
    if typed is None:
        return None
    if (hour := read_hour(typed)) is None:
        raise Refused("unknown_hour", typed=ctx.say.echo(typed))
    return hour


def _means_at_once(typed: str | None) -> bool:
    words = (it.strip() for language in LANGUAGES for it in translator(language)("words-at-once").split(","))
    return typed is not None and " ".join(typed.casefold().split()) in words


async def set_deadlines(
    ctx: Context,
    votes: str | None,
    orders: str | None,
    call_minutes: int | None,
    report: str | None,
    *,
    for_server: bool,
) -> None:
    """Outside a game's channel they are the server's, so that no running game is changed by mistake."""
    require_moderator(ctx)
    guild_id, at_once = ctx.require_guild().id, _means_at_once(report)
    hours = _hour(ctx, votes), _hour(ctx, orders), None if at_once else _hour(ctx, report)

    def changed(old: Schedule) -> Schedule:
        return (Schedule(old.votes, old.orders, old.call_minutes) if at_once else old).changed(
            *hours[:2], call_minutes, hours[2]
        )

    here = ctx.bot.games.in_channel(guild_id, ctx.interaction.channel_id or 0)
    lines = []
    if here and (here.evening.terms.pace == "daily" or not for_server):
        hosted = await moderated_game(ctx)
        await ctx.bot.games.run(
            hosted, lambda draft: arrangements.set_schedule(draft, changed(draft.evening.schedule))
        )
        schedule = hosted.evening.schedule
        lines += [ctx.say("deadlines-of-game"), *wording.game_schedule(ctx.render)]
    else:
        schedule = changed(ctx.settings.schedule)
    if for_server or not here:
        await ctx.bot.guild_settings.change(guild_id, schedule=schedule)
        told = wording.schedule_lines(ctx.say, schedule, ctx.settings.time_zone, has_call=True)
        lines += [ctx.say("deadlines-of-server-too")] if lines else [ctx.say("deadlines-of-server"), *told]
    await ctx.answer_lines(lines)


async def arrange(ctx: Context, name: str | None, writers: str | None, team_chats: str | None) -> None:
    def change(draft: Draft) -> None:
        if name is not None:
            arrangements.name_game(draft, "" if name.strip() == _NO_NAME else name)
        if writers:
            arrangements.choose_writers(draft, WRITERS[writers])
        if team_chats:
            arrangements.switch_line_reading(draft, LINE_READING[team_chats])

    hosted = await moderated_game(ctx)
    await ctx.bot.games.run(hosted, change)
    say, evening = ctx.say, hosted.evening
    await ctx.answer_lines(
        [
            say("game-name", name=say.quote(evening.name)) if evening.name else say("game-no-name"),
            say(f"writers-{evening.writers}"),
            say("lines-read" if evening.lines_are_read else "lines-not-read"),
        ]
    )
