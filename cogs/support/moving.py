"""From words to a stored move and its receipt, however the words arrived."""

from collections.abc import Sequence

import discord

from bot.ui import menus, typed
from bot.ui.message_spec import MessageSpec
from bot.ui.text import shorten
from cogs.support.context import Context
from engine.flow import legal, play
from engine.flow.events import LeftAhead, SaveListLeft
from engine.moves import Refused, Word


async def submit(ctx: Context, stage: int, words: tuple[Word, ...]) -> None:
    hosted, seat = ctx.hosted, ctx.seat
    if ctx.acting_for is not None:
        await ctx.bot.games.run(hosted, play.enter_move, ctx.user.id, seat, stage, words)
        kind = "vote" if words[0] in hosted.evening.rules.vote_verbs else "order"
        await ctx.answer(f"receipt-entered-{kind}", move=shorten(ctx.say.move(words), 1200))
        return
    events = await ctx.bot.games.run(hosted, play.make_move, ctx.user.id, stage, words)
    render, rules = ctx.render, hosted.evening.rules
    if words[0] in rules.vote_verbs and await ctx.update_board():
        return
    if words[0] in rules.vote_verbs:
        kind = "vote" if rules.format.voting.final else "changeable-vote"
    elif any(isinstance(event, SaveListLeft) and event.move.args for event in events):
        kind = "save-list"
    elif any(isinstance(event, LeftAhead) for event in events):
        kind = "ahead" if legal.is_ahead(hosted.evening, words[0]) else "held"
    else:
        kind = "instant" if words[0] in rules.instant_verbs else "order"
    said = render.say.name(int(words[1])) if words[0] == "vote" else render.say.move(words)
    receipt = render.say(f"receipt-{kind}", move=shorten(said, 1200), place=render.place)
    again = menus.move_menu(render, seat, receipt) if kind in ("order", "ahead", "save-list") else None
    await ctx.show(again or MessageSpec(receipt))
    if isinstance(ctx.source, discord.Interaction):
        ctx.bot.delivery.dms.follow_ups.note(ctx.source)


async def continue_move(ctx: Context, stage: int, words: tuple[Word, ...], *, sure: bool) -> None:
    """Asks for the next word, or makes the move. One that cannot be taken back is confirmed first."""
    evening = ctx.hosted.evening
    choices = legal.choices(evening, ctx.seat, words)
    if is_outdated_instant(ctx, stage, words):
        stage, sure = evening.stage_serial, False
    current = legal.is_current(evening, stage, words[0])
    if current and (choices.values or (choices.kind == "text" and not choices.complete)):
        await ctx.show(menus.next_word_menu(ctx.render, words, choices))
    elif current and choices.complete and not sure and words[0] in evening.rules.instant_verbs:
        await ctx.show(menus.confirmation(ctx.render, words))
    else:
        await submit(ctx, stage, words)


def is_outdated_instant(ctx: Context, stage: int, words: tuple[Word, ...]) -> bool:
    """A move at any hour is never too late, but one from an earlier night or ballot is confirmed anew."""
    evening = ctx.hosted.evening
    return stage != evening.stage_serial and words[0] in evening.rules.instant_verbs


async def take_typed(ctx: Context, verb: str, arguments: Sequence[str]) -> None:
    evening = ctx.hosted.evening
    words = typed.read(evening, ctx.seat, verb, arguments, ctx.say)
    if isinstance(words, typed.Unclear):
        await ctx.show(menus.which_player(ctx.render, *words))
    elif legal.choices(evening, ctx.seat, words).complete:
        await submit(ctx, evening.stage_serial, words)
    else:
        await continue_move(ctx, evening.stage_serial, words, sure=True)


def nothing_to_do(ctx: Context, reason: str, clause: str) -> Refused:
    render = ctx.render
    if ctx.seat in render.game.living:
        return Refused(reason, clause)
    return Refused("you_are_dead", render.evening.rules.clauses.dead)
