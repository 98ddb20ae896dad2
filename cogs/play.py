"""Moves and votes: `/act`, `/vote` and the menus."""

from collections.abc import Awaitable, Callable, Iterable

from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.ui import menus, typed
from bot.ui.actions import unpack
from bot.ui.screen import Screen
from cogs import moving
from cogs.base import Cog, handles, suggesting, visiting
from cogs.visit import Visit
from engine.flow import legal
from engine.flow.state import VOTING_STEPS

_ARGUMENTS = ("target", "second", "third", "fourth", "fifth")


async def _verbs(visit: Visit) -> Iterable[tuple[str, str]]:
    return [
        (visit.say.verb(str(verb)), str(verb))
        for verb in legal.choices(visit.game.evening, visit.seat).values
    ]


def _verb(visit: Visit, action: str | None) -> str | None:
    evening, seat = visit.game.evening, visit.seat
    if not action:
        return typed.obvious_verb(evening, seat, voting=False)
    return typed.find_verb(evening, seat, action) or action.strip().casefold()


def _argument(position: int) -> Callable[[Visit], Awaitable[Iterable[tuple[str, str]]]]:
    async def entries(visit: Visit) -> Iterable[tuple[str, str]]:
        given, evening = visit.interaction.namespace, visit.game.evening
        verb = _verb(visit, given.action)
        if verb is None:
            return ()
        earlier = [text for name in _ARGUMENTS[:position] if (text := getattr(given, name))]
        words = typed.read(evening, visit.seat, verb, earlier)
        if isinstance(words, typed.Unclear):
            return ()
        choices, say = legal.choices(evening, visit.seat, words), visit.say
        return [(say.choice(choices.kind, value), typed.value_of(value)) for value in choices.values]

    return entries


async def _votes(visit: Visit) -> Iterable[tuple[str, str]]:
    evening, seat, say = visit.game.evening, visit.seat, visit.say
    entries = []
    for verb in map(str, legal.choices(evening, seat, voting=True).values):
        targets = legal.choices(evening, seat, (verb,)).values
        aimed = [
            (f"{say.verb(verb)} → {say.choice('seat', it)}", f"{verb} {typed.value_of(it)}") for it in targets
        ]
        entries += aimed or [(say.verb(verb), verb)]
    return entries


def _ways_to_vote(visit: Visit, name: str) -> Screen | None:
    """For a name that came without its colour."""
    found = typed.find_seats(visit.game.evening, name)
    return menus.which_vote(visit.scene, visit.seat, found.seats[0]) if found.exact else None


class Play(Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        action=suggesting(_verbs),
        **{name: suggesting(_argument(index)) for index, name in enumerate(_ARGUMENTS)},
    )
    @visiting
    async def act(
        self,
        visit: Visit,
        action: str | None = None,
        target: str | None = None,
        second: str | None = None,
        third: str | None = None,
        fourth: str | None = None,
        fifth: str | None = None,
    ) -> None:
        arguments = [text for text in (target, second, third, fourth, fifth) if text]
        verb = _verb(visit, action) if action or arguments else None
        await (self.open_menu(visit) if verb is None else moving.take_typed(visit, verb, arguments))

    @app_commands.command()
    @app_commands.autocomplete(choice=suggesting(_votes))
    @visiting
    async def vote(self, visit: Visit, choice: str = "") -> None:
        evening, seat = visit.game.evening, visit.seat
        verb, rest = typed.split_verb(evening, seat, choice)
        if verb not in evening.rules.vote_verbs:
            verb, rest = typed.obvious_verb(evening, seat, voting=True), choice.strip()
        if verb is None and (colours := _ways_to_vote(visit, choice)):
            await visit.show(colours)
        elif verb is None or not choice.strip():
            await self.open_ballot(visit)
        else:
            await moving.take_typed(visit, verb, [rest] if rest else [])

    @handles("menu")
    async def open_menu(self, visit: Visit) -> None:
        menu = menus.move_menu(visit.scene, visit.seat)
        if menu is None:
            raise moving.nothing_to_do(visit, "no_move_now", visit.game.evening.rules.clauses.night)
        pressed = visit.interaction.message
        await (visit.reply(menu) if pressed and pressed.embeds else visit.show(menu))  # a role card stays

    @handles("ballot")
    async def open_ballot(self, visit: Visit) -> None:
        evening, seat = visit.game.evening, visit.seat
        menu = menus.vote_menu(visit.scene, seat)
        if menu is None:
            if seat in visit.scene.game.living and (refusal := legal.bar_to_voting(evening, seat)):
                raise Declined(refusal)
            raise moving.nothing_to_do(visit, "no_vote_now", evening.rules.clauses.day)
        if evening.rules.spoken and not (evening.step.kind in VOTING_STEPS and evening.step.seat == seat):
            raise Declined("not_your_turn", "4.5")
        await visit.show(menu)

    @handles("word")
    async def add_word(self, visit: Visit, stage: str, words: str) -> None:
        await moving.go_on(visit, int(stage), unpack(words + "".join(visit.values)), sure=False)

    @handles("meant")
    async def confirm_player(self, visit: Visit, stage: str, words: str) -> None:
        await moving.go_on(visit, int(stage), unpack(words), sure=True)

    @handles("send")
    async def send(self, visit: Visit, stage: str, words: str) -> None:
        move = (*unpack(words), *(text.strip() for text in visit.values))
        if moving.is_outdated_instant(visit, int(stage), move):
            await moving.go_on(visit, int(stage), move, sure=False)
        else:
            await moving.submit(visit, int(stage), move)

    @handles("write")
    async def ask_for_words(self, visit: Visit, stage: str, words: str) -> None:
        say, action = visit.scene.say, visit.scene.action("send", stage, words)
        await visit.ask(say("form-question"), action, say("form-question.field"), typed.LONGEST_FREE_TEXT)


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Play(bot))
