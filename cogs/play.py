"""Moves and votes: `/act`, `/vote` and the menus."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from discord import app_commands

from bot.ui import menus, typed
from bot.ui.actions import unpack
from bot.ui.message_spec import MessageSpec
from bot.ui.picks import partners_picks
from bot.ui.text import MESSAGE_LIMIT, shorten
from cogs.support import moving
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from engine.flow import legal
from engine.moves import Refused, Word

_ARGUMENTS = ("target", "second", "third", "fourth", "fifth")


async def _verbs(ctx: Context) -> Iterable[tuple[str, str]]:
    return [
        (ctx.say.verb(str(verb)), str(verb)) for verb in legal.choices(ctx.hosted.evening, ctx.seat).values
    ]


def _verb(ctx: Context, action: str | None) -> str | None:
    evening, seat = ctx.hosted.evening, ctx.seat
    if not action:
        return typed.obvious_verb(evening, seat, voting=False)
    return typed.verb_named(ctx.say, evening, seat, action)


def _argument(position: int) -> Callable[[Context], Awaitable[Iterable[tuple[str, str]]]]:
    async def entries(ctx: Context) -> Iterable[tuple[str, str]]:
        given, evening = ctx.interaction.namespace, ctx.hosted.evening
        verb = _verb(ctx, given.action)
        if verb is None:
            return ()
        earlier = [text for name in _ARGUMENTS[:position] if (text := getattr(given, name))]
        words = typed.read(evening, ctx.seat, verb, earlier, ctx.say)
        if isinstance(words, typed.Unclear):
            return ()
        choices, say = legal.choices(evening, ctx.seat, words), ctx.say
        return [(say.choice(choices.kind, value), typed.value_of(value)) for value in choices.values]

    return entries


def _whole_order(ctx: Context, text: str) -> tuple[Word, ...]:
    """For a whole sentence that was typed into the first option."""
    reading = typed.read_sentence(ctx.hosted.evening, ctx.seat, text, has_line=False)
    is_whole = reading.kind == "order" and not typed.find_verb(ctx.hosted.evening, ctx.seat, text)
    return reading.moves[0] if is_whole else ()


async def _votes(ctx: Context) -> Iterable[tuple[str, str]]:
    evening, seat, say = ctx.hosted.evening, ctx.seat, ctx.say
    entries = []
    for verb in map(str, legal.choices(evening, seat, voting=True).values):
        targets = legal.choices(evening, seat, (verb,)).values
        aimed = [
            (f"{say.verb(verb)} → {say.choice('seat', it)}", f"{verb} {typed.value_of(it)}") for it in targets
        ]
        entries += aimed or [(say.verb(verb), verb)]
    return entries


def _ways_to_vote(ctx: Context, name: str) -> MessageSpec | None:
    """For a name that came without its colour."""
    found = typed.find_seats(ctx.hosted.evening, name)
    return menus.which_vote(ctx.render, ctx.seat, found.seats[0]) if found.exact else None


class Play(Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        action=suggesting(_verbs),
        **{name: suggesting(_argument(index)) for index, name in enumerate(_ARGUMENTS)},
    )
    @with_context
    async def act(
        self,
        ctx: Context,
        action: str | None = None,
        target: str | None = None,
        second: str | None = None,
        third: str | None = None,
        fourth: str | None = None,
        fifth: str | None = None,
    ) -> None:
        arguments = [text for text in (target, second, third, fourth, fifth) if text]
        if action and not arguments and (words := _whole_order(ctx, action)):
            action, *arguments = map(typed.value_of, words)
        verb = _verb(ctx, action) if action or arguments else None
        await (self.open_menu(ctx) if verb is None else moving.take_typed(ctx, verb, arguments))

    @app_commands.command()
    @app_commands.autocomplete(choice=suggesting(_votes))
    @with_context
    async def vote(self, ctx: Context, choice: str = "") -> None:
        evening, seat = ctx.hosted.evening, ctx.seat
        verb, rest = typed.split_verb(evening, seat, choice)
        if verb not in evening.rules.vote_verbs:
            verb, rest = typed.obvious_verb(evening, seat, voting=True), choice.strip()
        if verb is None and (colours := _ways_to_vote(ctx, choice)):
            await ctx.show(colours)
        elif verb is None or not choice.strip():
            await self.open_ballot(ctx)
        else:
            await moving.take_typed(ctx, verb, [rest] if rest else [])

    @handles("menu")
    async def open_menu(self, ctx: Context) -> None:
        evening = ctx.hosted.evening
        watches = evening.game and evening.seat_of(ctx.user.id) is None and ctx.acting_for is None
        menu = None if watches else menus.move_menu(ctx.render, ctx.seat)
        if menu is None:
            await ctx.reply(menus.no_move(ctx.render, None if watches else ctx.seat))
            return
        menu = replace(
            menu, text=shorten("\n\n".join([menu.text, *partners_picks(ctx.render, ctx.seat)]), MESSAGE_LIMIT)
        )
        pressed = ctx.interaction.message
        await (ctx.reply(menu) if pressed and pressed.embeds else ctx.show(menu))  # a role card stays

    @handles("ballot")
    async def open_ballot(self, ctx: Context) -> None:
        evening, seat = ctx.hosted.evening, ctx.seat
        menu = menus.vote_menu(ctx.render, seat)
        if menu is None:
            if seat in ctx.render.game.living and (refusal := legal.bar_to_voting(evening, seat)):
                raise Refused(refusal)
            raise moving.nothing_to_do(ctx, "no_vote_now", evening.rules.clauses.day)
        if refusal := legal.too_early_to_vote(evening, seat):
            raise Refused(refusal)
        await ctx.show(menu)

    @handles("word")
    async def add_word(self, ctx: Context, stage: str, words: str) -> None:
        await moving.continue_move(ctx, int(stage), unpack(words + "".join(ctx.values)), sure=False)

    @handles("meant")
    async def confirm_player(self, ctx: Context, stage: str, words: str) -> None:
        await moving.continue_move(ctx, int(stage), unpack(words), sure=True)

    @handles("send")
    async def send(self, ctx: Context, stage: str, words: str) -> None:
        move = (*unpack(words), *(text.strip() for text in ctx.values))
        if moving.is_outdated_instant(ctx, int(stage), move):
            await moving.continue_move(ctx, int(stage), move, sure=False)
        else:
            await moving.submit(ctx, int(stage), move)

    @handles("write")
    async def ask_for_words(self, ctx: Context, stage: str, words: str) -> None:
        say, action = ctx.render.say, ctx.render.action("send", stage, words)
        await ctx.ask(say("form-question"), action, say("form-question.field"), typed.LONGEST_FREE_TEXT)
