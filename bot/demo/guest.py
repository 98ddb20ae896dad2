"""A simulated member at the table: it decides from its own view, and acts as a person would."""

from collections.abc import Iterator
from random import Random

from bot.demo.messages import Reply
from bot.demo.person import Person
from bot.demo.room import Room
from bot.demo.terminal import Terminal
from bot.ui import typed
from bot.ui.wording import Wording
from engine.flow import legal
from engine.moves import Move
from engine.players import choose, remark
from engine.views import View

_ACT_OPTIONS = ("target", "second", "third", "fourth", "fifth")


class DemoFailed(Exception):
    """The bot refused what its own rules allow."""


def accepted(reply: Reply) -> Reply:
    if reply.refused:
        raise DemoFailed(reply.text)
    return reply


class Guest:
    def __init__(self, room: Room, person: Person, terminal: Terminal, random: Random) -> None:
        self.room = room
        self.person = person
        self.terminal = terminal
        self.random = random

    @property
    def seat(self) -> int:
        seat = self.room.evening.seat_of(self.person.id)
        assert seat is not None
        return seat

    @property
    def say(self) -> Wording:
        return Wording.of(self.room.hosted.language, self.room.evening)

    @property
    def view(self) -> View:
        return View(self.room.game, self.seat)

    async def join(self) -> None:
        if self.room.hosted.voice_id:
            await self.person.join_voice(self.room.voice)
        by_button = self.random.random() < 0.7
        accepted(
            await (self.person.press(self.room.board, "join") if by_button else self.person.slash("join"))
        )

    async def vote_for_theme(self, favourites: list[str]) -> None:
        theme = self.random.choice(favourites)
        if self.random.random() < 0.8:
            accepted(await self.person.press(self.room.board, "theme", theme))
        else:
            accepted(await self.person.fill_in(await self.person.press(self.room.board, "suggest"), theme))

    async def take_nickname(self) -> None:
        if self.random.random() < 0.7:
            accepted(await self.person.press(self.room.board, "any_nickname"))
        else:
            accepted(await self.person.slash("nickname"))

    async def read_mail(self) -> None:
        """Only a person at the keyboard needs to be shown their DMs."""

    async def look_at_card(self) -> None:
        """Nor does anyone else need time for it."""

    async def speak(self) -> None:
        said = remark(self.view, self.random)
        words = self.say.detail(f"remark-{said.kind}", said.seats)
        self.terminal.line(self.say("demo-speech", name=self.say.name(self.seat), words=words))
        await self.finish_speaking()

    async def finish_speaking(self) -> None:
        await self.room.simulation.wait(1)
        by_button = self.random.random() < 0.8
        accepted(
            await (self.person.press(self.room.board, "done") if by_button else self.person.slash("done"))
        )

    async def move(self) -> None:
        """Whatever this seat has to do now: its orders, its vote, a move at any hour."""
        for move in self.playable(choose(self.view, self.random)):
            if move.verb in self.room.evening.rules.vote_verbs:
                accepted(await self._vote(move))
            else:
                await self._confer(move)
                accepted(await self._act(move))

    def playable(self, moves: tuple[Move, ...]) -> Iterator[Move]:
        """Each in its turn, unless an earlier one has changed things."""
        stage = self.room.evening.stage_serial
        for move in moves:
            evening = self.room.evening
            if evening.stage_serial == stage and not (
                evening.over or legal.check(evening, self.room.game, move)
            ):
                yield move

    async def _vote(self, move: Move) -> Reply:
        person, board = self.person, self.room.board
        if self.random.random() < 0.3:
            return await person.slash("vote", choice=" ".join(map(typed.value_of, move.words)))
        menu = board if board.offers("word") else await person.press(board, "ballot")
        return await person.pick(menu, move.words)

    async def _act(self, move: Move) -> Reply:
        person, evening, way = self.person, self.room.evening, self.random.random()
        if move.verb in evening.rules.instant_verbs and self.say.has(f"typed-{move.verb}") and way < 0.7:
            verb = self.random.choice([move.verb, self.say.verb(move.verb).lower()])
            return await person.write(f"-{verb} {evening.players[move.targets[0]].name}")
        if way < 0.3 and len(move.args) <= len(_ACT_OPTIONS):
            options = dict(zip(_ACT_OPTIONS, map(typed.value_of, move.args), strict=False))
            run = self.random.choice([person.slash, person.slash_in_dm])
            return await run("act", action=move.verb, **options)
        menu = person.menu
        if way < 0.9 and menu and menu.offers("word")[0].arguments[0] == str(evening.stage_serial):
            return await person.pick(menu, move.words)
        return await person.pick(await person.press(self.room.board, "menu"), move.words)

    async def _confer(self, move: Move) -> None:
        lines = [line for line, members in self.view.lines.items() if len(members) > 1]
        if len(self.view.lines) == 1 and lines and move.targets:
            names = self.say.join(self.say.label(seat) for seat in move.targets)
            accepted(
                await self.person.write(self.say("demo-plan", verb=self.say.verb(move.verb), names=names))
            )
