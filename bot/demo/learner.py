"""The person at the keyboard, who takes a seat to learn the game."""

import signal
import sys
from collections.abc import Callable
from random import Random

import click

from bot.demo.guest import Guest
from bot.demo.messages import Control, Reply
from bot.demo.person import Person
from bot.demo.room import Room
from bot.demo.terminal import Terminal
from bot.runtime.flood import FloodGate
from bot.ui.actions import unpack
from bot.ui.text import escape, shorten
from engine.flow import legal
from engine.flow.names import skeleton
from engine.flow.state import VOTING_STEPS
from engine.moves import Move
from engine.players import choose

PRIVATE = "✉ "
_COMMANDS = ("help", "role", "board", "rules", "say", "act", "quit")
_LONGEST_LINE = 300


class WalkedOut(Exception):
    """The learner has had enough."""


def read_keyboard() -> str:
    """asyncio would put Ctrl-C off until the line is entered."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        line = input("> ")
        if not sys.stdin.isatty():
            click.echo(line)  # as a terminal would have
        return line
    except KeyboardInterrupt:
        raise WalkedOut from None
    except UnicodeDecodeError:
        return "\ufffd"
    finally:
        signal.signal(signal.SIGINT, handler)


class Learner(Guest):
    """When the input ends, a computer player finishes the game in their seat."""

    def __init__(
        self, room: Room, person: Person, terminal: Terminal, random: Random, read: Callable[[], str]
    ) -> None:
        super().__init__(room, person, terminal, random)
        self._read = read
        self._present = True
        self._seen = 0
        self._mourned = False

    async def read_mail(self) -> None:
        for message in self.person.dms:
            if message.id > self._seen and not message.offers("word"):
                self.terminal.show(message, margin=PRIVATE)
            self._seen = max(self._seen, message.id)
        evening = self.room.evening
        if evening.game and not evening.over and self._mourned == (self.seat in evening.game.living):
            self._mourned = not self._mourned
            if self._mourned:
                self.terminal.note("demo-you-are-out")

    async def look_at_card(self) -> None:
        self.terminal.note("demo-play-help")
        await self._ask("demo-ask-begin")

    async def speak(self) -> None:
        serial = self.room.evening.step_serial
        words = await self._ask("demo-ask-speech")
        if self.room.evening.step_serial != serial:
            return
        if words:
            self.terminal.line(self.say("demo-speech", name=self.say.name(self.seat), words=escape(words)))
        await self.finish_speaking()

    async def move(self) -> None:
        voting = self.room.step.kind in (*VOTING_STEPS, "open_vote", "joint_vote")
        if not self._present:
            await self._follow(choose(self.view, self.random))
        elif legal.choices(self.room.evening, self.seat, voting=voting).values:
            await self._use_menu(voting=voting)
        elif self.room.step.kind == "night":
            await self._ask("demo-ask-sleep")

    async def _use_menu(self, *, voting: bool) -> None:
        serial, votes = self.room.evening.step_serial, self.room.evening.rules.vote_verbs
        hint = tuple(it for it in choose(self.view, self.random) if (it.verb in votes) == voting)
        menu = await self._run("vote" if voting else "act")
        while menu.controls:
            options = self._show_menu(menu)
            answer = await self._ask_for_option(options, hint)
            if self.room.evening.step_serial != serial:
                return
            if answer is None:
                await self._follow(hint)
                return
            menu = await self._use(menu, answer)
            if menu.text.startswith("✅") and not self._has_another_order():
                break
            if menu.refused:
                self._print(menu)
                menu = await self._run("vote" if voting else "act")
        self._print_receipt(menu)

    def _has_another_order(self) -> bool:
        """As the double agent has, one in each clan."""
        given = {order.verb.partition(":")[2] for order in legal.own_orders(self.room.evening, self.seat)}
        clans = {str(verb).partition(":")[2] for verb in legal.choices(self.room.evening, self.seat).values}
        return "" not in given and bool(clans - given - {""})

    async def _follow(self, hint: tuple[Move, ...]) -> None:
        for move in self.playable(hint):
            self._print_receipt(await self.person.pick(await self._open_menu(move), move.words))

    async def _open_menu(self, move: Move) -> Reply:
        return await self._run("vote" if move.verb in self.room.evening.rules.vote_verbs else "act")

    def _print_receipt(self, reply: Reply) -> None:
        self.terminal.line(reply.text.partition("\n")[0], PRIVATE)

    async def _use(self, menu: Reply, control: Control) -> Reply:
        self._forget_haste()
        reply = await self.person.use(menu, control)
        if reply.result and reply.result.modal:
            return await self.person.fill_in(reply, await self._ask("demo-ask-question") or "?")
        return reply

    def _show_menu(self, menu: Reply) -> dict[str, Control]:
        """A player is chosen by the number of their seat, and all else by the numbers after those."""
        for line in menu.text.splitlines():
            if not line.startswith("-# "):
                self.terminal.line(line, PRIVATE)
        seats = {it: word for it in menu.controls for word in unpack(it.value or "") if isinstance(word, int)}
        options = {str(seat + 1): control for control, seat in seats.items()}
        others = [control for control in menu.controls if control not in seats]
        first = len(self.room.evening.players) + 1 if seats else 1
        options |= {str(number): control for number, control in enumerate(others, first)}
        for number, control in options.items():
            self.terminal.write(f"  {number:>2}) {control.label.removeprefix(f'{number}. ')}")
        return options

    async def _ask_for_option(self, options: dict[str, Control], hint: tuple[Move, ...]) -> Control | None:
        """None follows the hint."""
        advice = self.say.join(self.say.move(move.words) for move in hint)
        question = "demo-ask-choice" if hint else "demo-ask-choice-or-wait"
        while answer := await self._ask(question, hint=advice):
            named = [it for it in options.values() if skeleton(answer) in skeleton(it.label)]
            number = answer.strip("#№.) ")
            if number in options or (len(named) == 1 and not number.isdecimal()):
                return options.get(number) or named[0]
            question = "demo-ask-again"
        return None

    async def _ask(self, key: str, /, **variables: str) -> str:
        """The answer to a question, after any commands that come first."""
        serial = self.room.evening.step_serial
        while self._present and self.room.evening.step_serial == serial:
            self.terminal.note(key, **variables)
            try:
                answer = shorten(" ".join(self._read().split()), _LONGEST_LINE)
            except EOFError:
                self._present = False
                self.terminal.write("")
                self.terminal.note("demo-input-ended")
                break
            if not answer.startswith(("/", "?")):
                return answer
            await self._obey(*answer.lstrip("/?").partition(" ")[::2])
        return ""

    async def _obey(self, name: str, rest: str) -> None:
        spellings = {self.say(f"demo-command-{it}"): it for it in _COMMANDS} | {it: it for it in _COMMANDS}
        match spellings.get(name.casefold()):
            case "quit":
                raise WalkedOut
            case "role" | "board" as command:
                self._print(await self._run(command))
            case "rules":
                self._print(await self._run("rules", **({"topic": rest} if rest else {})))
            case "say" if rest:
                self._print(await self._run("say", text=rest))
            case "act":
                await self._use_menu(voting=False)
            case _:
                self.terminal.note("demo-play-help")

    async def _run(self, command: str, **options: str) -> Reply:
        self._forget_haste()
        return await self.person.slash(command, **options)

    def _forget_haste(self) -> None:
        """With the clock standing still, any number of commands would look like a flood."""
        self.room.simulation.bot.flood_gate = FloodGate()

    def _print(self, reply: Reply) -> None:
        for message in reply.messages:
            self.terminal.show(message, margin=PRIVATE)
