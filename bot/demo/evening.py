"""A whole evening, from `/startgame` to the winner, with a simulated member in every seat."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import click

from bot.audio.jukebox import Jukebox
from bot.demo.guest import DemoFailed, Guest, accepted
from bot.demo.learner import Learner, WalkedOut
from bot.demo.recording import RecordingJukebox
from bot.demo.room import Room
from bot.demo.simulation import Simulation
from bot.demo.terminal import Terminal
from bot.games.guild_settings import Timers
from bot.ui import event_lines
from bot.ui.wording import Wording
from engine.events import Voted
from engine.flow import legal
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS, Evening
from engine.house import HouseFile
from engine.rules.ruleset import Ruleset
from engine.rulesets import DEFAULT_RULESET, ruleset
from locales import Language

_BOARD_CATCHES_UP = 3
_CALLS_SHOWN = ("night", "call", "open_vote", "discussion", "joint_vote", "defence", "last_word", "parting")
_THEMES_IN_THE_RUNNING = 3
# Nobody talks in a recording, so its waits are short. A last word goes on until its cue.
_RECORDED_TIMERS = Timers(roles=5, night=30, call=5, dawn=5, last_word=12, open_vote=8)
_UNTIL_THE_CUE_HAS_SOUNDED = 3


@dataclass(frozen=True)
class DemoPlan:
    ruleset: str = DEFAULT_RULESET
    players: int = 12
    seed: int = 1
    language: Language = "en"
    audio: Path | None = None  # where to write the evening's sound
    house: HouseFile | None = None  # it extends `ruleset`

    @property
    def rules(self) -> Ruleset:
        return self.house.rules if self.house else ruleset(self.ruleset)


async def play_evening(
    plan: DemoPlan, write: Callable[[str], None] = click.echo, read: Callable[[], str] | None = None
) -> Evening:
    """With `read`, one seat is played from the lines that it returns."""
    jukebox = RecordingJukebox if plan.audio else Jukebox
    async with Simulation(Random(f"the bot {plan.seed}"), jukebox) as simulation:
        room = Room(simulation, plan.language)
        await simulation.settle()
        demo = Demo(plan, room, write, read)
        try:
            with suppress(WalkedOut):
                await demo.gather()
                await demo.play()
        finally:
            simulation.raise_errors()
        if plan.audio and isinstance(simulation.bot.jukebox, RecordingJukebox):
            simulation.bot.jukebox.write(plan.audio)
        return room.evening


class Demo:
    def __init__(
        self, plan: DemoPlan, room: Room, write: Callable[[str], None], read: Callable[[], str] | None
    ) -> None:
        self.plan = plan
        self.room = room
        self.random = Random(f"the guests {plan.seed}")
        self.say = Wording(plan.language, plan.rules)
        self.terminal = Terminal(room, self.say, write)
        self._events_seen = self._step_seen = 0
        names = list(room.simulation.bot.themes.neutral().nicknames_in(plan.language))
        self.random.shuffle(names)
        names += [f"{name} 2" for name in names]
        own_seat = self.random.randrange(plan.players)
        self.guests = [
            Learner(room, room.person(self.say("demo-your-name")), self.terminal, self.random, read)
            if read and seat == own_seat
            else Guest(room, room.person(name), self.terminal, self.random)
            for seat, name in enumerate(names[: plan.players])
        ]

    async def gather(self) -> None:
        room, plan, moderator = self.room, self.plan, self.room.moderator
        customs = plan.rules.format
        aloud, themed = customs.speaking.aloud or bool(plan.audio), customs.theme.required
        self.terminal.note("demo-opening", players=plan.players, seed=str(plan.seed))
        if plan.audio:
            await room.simulation.bot.guild_settings.change(room.guild.id, timers=_RECORDED_TIMERS)
        if aloud:
            await moderator.join_voice(room.voice)
        sets = room.simulation.bot.house_sets
        key = await sets.keep(room.guild.id, plan.house) if plan.house else plan.ruleset
        accepted(await moderator.slash("startgame", ruleset=key, text_only=not aloud))
        for guest in self.guests:
            await guest.join()
        await self._show_board()
        accepted(await (moderator.slash("theme") if themed else moderator.press(room.board, "start")))
        if themed:
            await self._dress_up()

    async def _dress_up(self) -> None:
        self._catch_up()
        await self.room.hear_out()
        themes = [option.label for option in self.room.board.offers("theme")]
        favourites = self.random.sample(themes, _THEMES_IN_THE_RUNNING)
        for guest in self.guests:
            await guest.vote_for_theme(favourites)
        self._catch_up()
        await self.room.hear_out()
        for guest in self.guests:
            await guest.take_nickname()
        await self._show_board()
        await self.room.run_out()

    async def play(self) -> None:
        while True:
            self._catch_up()
            for guest in self.guests:
                await guest.read_mail()
            if self.room.step.kind not in NIGHT_STEPS:
                await self.room.hear_out()
            if self.room.evening.over:
                break
            await self.take_step()
        await self.room.simulation.wait(_BOARD_CATCHES_UP)
        self._catch_up()
        self.terminal.line(f"### 🏁 {self.say(f'side-{self.room.game.winner}.wins')}")  # the debrief is long

    async def take_step(self) -> None:
        room, step, serial = self.room, self.room.step, self.room.evening.step_serial
        if room.evening.paused:
            raise DemoFailed("the bot paused the game")
        if step.seat is not None:
            guest = self.guests[step.seat]
            if self.plan.audio and step.kind == "last_word":
                await room.simulation.wait(_UNTIL_THE_CUE_HAS_SOUNDED)
            await (guest.speak() if step.kind in SPEAKING_STEPS else guest.move())
        elif step.kind in (*NIGHT_STEPS, "open_vote", "joint_vote"):
            await self._all_move(serial)
        elif step.kind == "roles":
            for guest in self.guests:
                await guest.look_at_card()
        if room.evening.step_serial == serial:
            await room.run_out()

    async def _all_move(self, serial: int) -> None:
        """A death in the middle drops orders, and their owners choose again."""
        room, living = self.room, None
        while living != room.game.living and room.evening.step_serial == serial:
            again, living = living is not None, list(room.game.living)
            # The learner goes last, having read what was said on their line.
            for seat in sorted(living, key=lambda seat: isinstance(self.guests[seat], Learner)):
                settled = again and legal.own_orders(room.evening, seat)
                if room.evening.step_serial == serial and seat in room.game.living and not settled:
                    self._catch_up()
                    await self.guests[seat].read_mail()
                    await self.guests[seat].move()

    async def _show_board(self) -> None:
        await self.room.simulation.wait(_BOARD_CATCHES_UP)
        self.terminal.show(self.room.board)

    def _catch_up(self) -> None:
        """The call of each speaker and voter is left out: their words or their vote follow at once."""
        room, evening = self.room, self.room.evening
        log = evening.game.log if evening.game else []
        for event in log[self._events_seen :]:
            if isinstance(event, Voted) and evening.rules.format.voting.in_turn:
                self.terminal.line(event_lines.line(Wording.of(self.plan.language, evening), event))
        self.terminal.catch_up()
        if evening.step_serial != self._step_seen and evening.step.kind in _CALLS_SHOWN:
            self.terminal.line(room.board.stored.content.partition("\n")[0])
        self._events_seen, self._step_seen = len(log), evening.step_serial
