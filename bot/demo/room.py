"""A text channel and a voice channel on a simulated server, with a moderator, and the game in them."""

from typing import Self

import discord
import simcord

from bot.demo.messages import Message, latest_in, messages_in
from bot.demo.person import Person
from bot.demo.simulation import Simulation
from bot.games.hosted import HostedGame
from engine.flow.state import Evening, Step
from engine.state import Game
from locales import Language

_JUST_AFTER = 0.01
_A_BREATH = 0.5


class Room:
    def __init__(self, simulation: Simulation, language: Language = "en", beside: Self | None = None) -> None:
        """On a server of its own, unless it is `beside` another room. Let the simulation settle after."""
        self.simulation = simulation
        self.env = simulation.env
        self.guild: simcord.GuildHandle
        self.moderator_role: simcord.RoleHandle
        if beside:
            self.guild, self.moderator_role = beside.guild, beside.moderator_role
        else:
            locale = discord.Locale.russian if language == "ru" else discord.Locale.american_english
            self.guild = self.env.create_guild("Nocturne", preferred_locale=locale.value)
            self.moderator_role = self.guild.create_role("Moderator")
        self.text = self.guild.create_text_channel("mafia")
        self.voice = self.guild.create_voice_channel("table")
        self.people: dict[int, Person] = {}
        self.moderator = self.person("Ведущий" if language == "ru" else "Host", self.moderator_role)
        self._hosted: HostedGame | None = None

    def person(self, name: str, *roles: simcord.RoleHandle) -> Person:
        """A new member of the server, not yet in voice."""
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.people[actor.id] = Person(self.env, actor, self.text)
        return self.people[actor.id]

    @property
    def hosted(self) -> HostedGame:
        """The game in this room, or the last one if it is over."""
        self._hosted = self.simulation.bot.games.in_channel(self.guild.id, self.text.id) or self._hosted
        assert self._hosted, "no game was opened here"
        return self._hosted

    @property
    def evening(self) -> Evening:
        return self.hosted.evening

    @property
    def game(self) -> Game:
        assert self.evening.game, "roles are not dealt"
        return self.evening.game

    @property
    def step(self) -> Step:
        return self.evening.step

    @property
    def seats(self) -> list[Person]:
        """In seat order, at a table without computer players."""
        return [self.at(seat) for seat in range(len(self.evening.players))]

    def at(self, seat: int) -> Person:
        return self.people[self.evening.players[seat].user]

    @property
    def board(self) -> Message:
        return Message(self.env, self.env.backend.get_message(self.text.id, self.hosted.board_id or 0))

    @property
    def messages(self) -> list[Message]:
        """All that the bot has posted in the channel, the board too."""
        return messages_in(self.env, self.text.id)

    @property
    def record(self) -> list[Message]:
        """The messages that stay in the channel."""
        return [it for it in self.messages if it.id != self.hosted.board_id]

    @property
    def notes(self) -> list[str]:
        """The lines above the board's seats. After the deal they tell what has happened since the record."""
        return [] if self.evening.over else self.board.stored.embeds[0].get("description", "").splitlines()

    @property
    def last(self) -> Message:
        """The bot's latest post. While the game runs that is the board, with the present step's controls."""
        return next(latest_in(self.env, self.text.id))

    @property
    def time_left(self) -> float:
        deadline = self.hosted.clock.deadline
        assert deadline is not None, "the clock is not running"
        return deadline - self.simulation.now

    async def hear_out(self) -> None:
        """Waits until the narrator, if it is heard, has nothing more to say."""
        bot, hosted = self.simulation.bot, self.hosted
        while bot.jukebox.heard(hosted.guild_id, hosted.id) and (
            hosted.evening.over or bot.delivery.of_game(hosted).audio.narration.speaking
        ):
            await self.simulation.wait(_A_BREATH)

    async def run_out(self) -> None:
        """Waits until the present step's time is up."""
        if self.hosted.holds:
            await self.hear_out()
        await self.simulation.wait(self.time_left + _JUST_AFTER)
