"""The evenings that are played for the camera, and the moments at which it is used."""

from random import Random

from discord import Permissions

from bot.demo.evening import Demo, DemoPlan
from bot.demo.guest import accepted
from bot.demo.messages import Message
from bot.demo.person import Person
from bot.demo.recording import RecordingJukebox
from bot.demo.room import Room
from bot.demo.simulation import Simulation
from bot.games.house_sets import SHIPPED
from engine.house import HouseFile, read_house
from engine.rules.ruleset import MAFIA
from engine.rulesets import ruleset
from tools.pictures.camera import Camera

_BOARD_CATCHES_UP = 3
_LATECOMERS = 3
_CITY_WITH_A_NURSE = (
    (SHIPPED / "city.yaml").read_bytes()
    + """\
  nurse:
    name: {en: Nurse, ru: Медсестра}
    side: town
    moves: [{effect: heal, uses: 2, repeat: false}]
""".encode()
)


class Sitting(Demo):
    rules: str
    players: int
    pictures: tuple[str, ...]
    house: HouseFile | None = None

    def __init__(self, simulation: Simulation, camera: Camera) -> None:
        plan = DemoPlan(self.rules, self.players, language=camera.language, house=self.house)
        super().__init__(plan, Room(simulation, camera.language), lambda _: None, None)
        self.camera = camera

    @classmethod
    async def hold(cls, camera: Camera) -> None:
        async with Simulation(Random(1), RecordingJukebox) as simulation:
            sitting = cls(simulation, camera)
            await simulation.settle()
            await sitting.gather()
            while camera.left.intersection(cls.pictures):
                await sitting.pose()
                if sitting.room.evening.over:
                    break
                await sitting.room.hear_out()
                await sitting.take_step()
            simulation.raise_errors()

    async def pose(self) -> None:
        """Takes the pictures of the step that has just begun."""
        raise NotImplementedError

    async def take(self, name: str, message: Message, viewer: Person | None = None) -> None:
        await self.camera.take(name, self.room.env, message, viewer or self.room.moderator)

    async def take_board(self, name: str) -> None:
        await self.room.hear_out()
        await self.room.simulation.wait(_BOARD_CATCHES_UP)
        await self.take(name, self.room.board)

    async def take_answer(self, name: str, person: Person, action: str) -> None:
        await self.take(name, accepted(await person.press(self.room.board, action)).messages[-1], person)


class InVoice(Sitting):
    rules, players = "nmnl", 10
    pictures = (
        *("lobby", "theme-vote", "nickname-check", "role-card", "night-menu", "board-night", "verdict"),
        *("panel", "morning", "board-day", "ballot", "defence", "trial", "last-word", "ending"),
    )

    async def gather(self) -> None:
        room, moderator = self.room, self.room.moderator
        early, late = self.guests[:-_LATECOMERS], self.guests[-_LATECOMERS:]
        await moderator.join_voice(room.voice)
        accepted(await moderator.slash("startgame", ruleset=self.rules))
        for guest in self.guests:
            await guest.join()
        await self.take_board("lobby")
        accepted(await moderator.press(room.board, "start"))
        await room.simulation.wait(_BOARD_CATCHES_UP)
        for number, guest in enumerate(early):
            accepted(await guest.person.slash("theme", suggestion="pirates" if number % 3 else "noir"))
        await self.take_board("theme-vote")
        await room.run_out()
        await room.simulation.wait(_BOARD_CATCHES_UP)
        for guest in early:
            await guest.take_nickname()
        await self.take_board("nickname-check")
        for guest in late:
            await guest.take_nickname()

    async def pose(self) -> None:
        room, step = self.room, self.room.step
        if room.evening.over:
            await self.take("ending", next(it for it in room.messages if it.offers("rematch")))
        elif step.kind == "roles":
            mafioso = next(it.person for it in self.guests if it.view.card.side == MAFIA)
            await self.take("role-card", mafioso.dms[-1], mafioso)
        elif step.kind == "night" and room.game.number == 1:
            await self.take_board("board-night")
        elif step.kind == "night" and room.game.number == 2:
            mover = next(it.person for it in self.guests if it.person.dms[-1].offers("word"))
            await self.take("night-menu", mover.dms[-1], mover)
            await self.take_board("verdict")
            await self.take_answer("panel", room.moderator, "panel")
        elif step.kind == "speech" and len(room.evening.queue) == _LATECOMERS:
            await self.take_board("board-day")
        elif step.kind == "vote" and len(room.game.ballot.votes) > _LATECOMERS:
            await self.take_board("trial" if room.game.ballot.kind == "trial" else "ballot")
        elif step.kind == "dawn" and room.game.number == 2:
            await self.take("morning", room.record[-1])
        elif step.kind == "defence":
            await self.take_board("defence")
        elif step.kind == "last_word":
            await self.take_board("last-word")


class FullForum(Sitting):
    rules = "forum"
    players = ruleset(rules).sizes[-1]
    pictures = ("forum-card", "forum-menu", "forum-ballot", "full-table")

    async def pose(self) -> None:
        room = self.room
        if room.step.kind == "roles":
            person = max(room.seats, key=lambda it: len(it.dms[-1].text))
            await self.take("forum-card", person.dms[-1], person)
        elif room.step.kind == "night":
            person = max(room.seats, key=lambda it: len(it.dms[-1].controls))
            await self.take("forum-menu", person.dms[-1], person)
        elif room.step.kind == "open_vote":
            *early, last = (self.guests[seat] for seat in room.game.living)
            for guest in early[::2]:
                await guest.move()
            await self.take_board("full-table")
            await self.take_answer("forum-ballot", last.person, "ballot")


class OwnRules(Sitting):
    rules, players = "nmnl", 10
    house = read_house(_CITY_WITH_A_NURSE)
    pictures = ("house-lobby", "house-card", "house-menu", "house-saved", "house-mistakes")

    async def _show_board(self) -> None:
        await self.take_board("house-lobby")

    async def pose(self) -> None:
        room = self.room
        nurse = room.seats[room.game.roles.index("nurse")]
        await self.take("house-card", nurse.dms[-1], nurse)
        manager = room.person(
            "Manager", room.guild.create_role("Staff", permissions=Permissions(manage_guild=True))
        )
        await self.take(
            "house-menu", (await manager.slash("house edit", rules="weeknight")).messages[-1], manager
        )
        wrong = _CITY_WITH_A_NURSE.replace(b"never", b"rarely").replace(b"uses", b"use")
        for name, data in (("house-saved", _CITY_WITH_A_NURSE), ("house-mistakes", wrong)):
            answer = await manager.slash("house upload", file=("city.yaml", data))
            await self.take(name, answer.messages[-1], manager)


class TwoGames(Sitting):
    rules, players = "nmnl", 8
    pictures = ("play-again", "running-score", "summary")

    async def pose(self) -> None:
        room, moderator = self.room, self.room.moderator
        await self._call("town")
        accepted(await moderator.press(room.last, "rematch"))
        await self.take_board("play-again")
        accepted(await moderator.slash("host start"))
        await room.run_out()
        await self._call("mafia")
        await self.take("running-score", room.last)
        accepted(await moderator.press(room.last, "close_series"))
        await self.take("summary", room.last)

    async def _call(self, winner: str) -> None:
        moderator = self.room.moderator
        while not self.room.evening.game:
            await self.room.run_out()
        accepted(await moderator.press(await moderator.slash("host result", winner=winner), "called"))
        await self.room.simulation.wait(_BOARD_CATCHES_UP)


SITTINGS = (OwnRules, InVoice, FullForum, TwoGames)
