"""A room for tests of the real bot under simcord. The fixtures `room`, `rooms` and `sim` are in conftest.py.

    async def test_a_check(room):
        await room.deal("don commissar doctor casanova citizen citizen")  # seat 0 is the don
        await room.until("night")
        assert "Accepted" in (await room.move(1, "check", 0)).text
        await room.run_out()
        assert "+" in room.dm_text(1)

Seats count from 0 here, and from 1 in what players read. See `bot.demo.person.Person` for what a member can
do, `bot.demo.room.Room` for the board, messages and state, and `bot.demo.simulation.Simulation` for time and
restarts. A test fails if the bot raised or logged an error; `sim.take_errors()` claims those that are meant.
"""

from copy import deepcopy
from random import Random

import discord

from bot.demo.messages import Message
from bot.demo.person import NotOffered
from bot.demo.room import Room
from engine.flow.state import SPEAKING_STEPS, VOTING_STEPS
from engine.rulesets import ruleset as ruleset_by_id

SIX = "don commissar doctor casanova citizen citizen"
LONGEST_WAIT = 1000


class StackedDeck(Random):
    """Luck as usual, except that it can deal chosen roles to chosen seats."""

    roles = ()

    def sample(self, population, k, **options):
        if self.roles and sorted(map(str, population)) == sorted(self.roles):
            roles, self.roles = self.roles, ()
            return list(roles)
        return super().sample(population, k, **options)


def accepted(reply):
    assert not reply.refused, reply.text
    return reply


class Table(Room):
    async def open(self, players=6, ruleset="nmnl", pace="live", *, voice=None, moderator_plays=False):
        """A lobby with members named Player1, Player2... A live game is in voice unless `voice` is False."""
        voice = pace == "live" if voice is None else voice
        if voice:
            await self.moderator.join_voice(self.voice)
        accepted(await self.moderator.slash("startgame", ruleset=ruleset, pace=pace, text_only=not voice))
        if moderator_plays:
            accepted(await self.moderator.slash("join"))
        for number in range(1 + moderator_plays, players + 1):
            await self.seat(f"Player{number}")
        await self.simulation.wait(3)  # the board catches up
        return self

    async def seat(self, name):
        person = self.person(name)
        if self.hosted.voice_id:
            await person.join_voice(self.voice)
        accepted(await person.slash("join"))
        return person

    def manager(self):
        """A new member who manages the server, and so may run `/setup`."""
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        return self.person("Manager", role)

    async def deal(
        self, roles=SIX, ruleset="nmnl", pace="live", *, mayor=None, linked=False, names=(), **lobby
    ):
        """Opens a game and takes it to the step `roles`.

        `roles` go by seat, as a list or with spaces between; a number gives the suggested cast, dealt by lot.
        Under spoken rules the theme is noir, and players are renamed `names`, or Nick1, Nick2...
        """
        roles = roles.split() if isinstance(roles, str) else roles
        await self.open(roles if isinstance(roles, int) else len(roles), ruleset, pace, **lobby)
        if not isinstance(roles, int):
            editor = accepted(await self.moderator.slash("cast edit", roles=", ".join(roles)))
            if linked:
                await self.moderator.press(editor, "cast_link")
            self.simulation.runtime.random.roles = tuple(roles)
        if mayor is not None:
            accepted(await self.moderator.slash("player mayor", player=f"#{mayor + 1}"))
        accepted(await self.moderator.slash("host start"))
        if ruleset_by_id(ruleset).spoken:
            accepted(await self.at(0).slash("theme", suggestion="noir"))
            await self.run_out()
            for number, person in enumerate(self.seats, 1):
                await person.rename(names[number - 1] if names else f"Nick{number}")
            await self.run_out()
        assert self.step.kind == "roles"
        assert isinstance(roles, int) or list(self.game.setup.roles) == list(roles)
        return self

    async def until(self, kind, number=None, *, seat=None):
        """Goes on to a step, if given of night or day `number`, and with `seat` to speak or vote.

        Timers run out by themselves, but a turn to vote is skipped, so that nobody gets a foul on the way.
        """
        for _ in range(LONGEST_WAIT):
            step, game = self.step, self.evening.game
            if step.kind == kind and seat in (None, step.seat) and number in (None, game and game.number):
                return
            assert not self.evening.over, f"the game ended before {kind}"
            await (self.skip() if step.kind in VOTING_STEPS else self.run_out())
        raise AssertionError(f"{kind} never came")

    async def skip(self):
        await self.simulation.wait(0.5)  # within the flood limit
        accepted(await self.moderator.slash("host skip"))

    async def move(self, seat, *words):
        """Gives a move through the menus in the player's DMs, and returns its receipt or refusal."""
        person = self.at(seat)
        menu = person.menu
        if menu is None or menu.offers("word")[0].arguments[0] != str(self.evening.stage_serial):
            menu = await person.slash_in_dm("act")
        try:
            return await person.pick(menu, words)
        except NotOffered:
            return await person.pick(await person.slash_in_dm("act"), words)

    async def vote(self, seat, *words):
        """By the buttons in the channel: `vote(0, "vote", 3)`, `vote(0, "acquit")`, `vote(0, "red", 3)`."""
        person = self.at(seat)
        menu = self.board if self.board.offers("word") else await person.slash("vote")
        return await person.pick(menu, words)

    async def all_vote(self, choice):
        """Takes a spoken ballot round the table. `choice(seat)` gives the words of each vote."""
        while self.step.kind in SPEAKING_STEPS or self.step.kind == "dawn":
            await self.run_out()
        stage = self.evening.stage_serial
        while self.step.kind in VOTING_STEPS and self.evening.stage_serial == stage:
            accepted(await self.vote(self.step.seat, *choice(self.step.seat)))

    async def convict(self, suspect):
        """The day's votes, and the trial if there is one, up to the last word."""
        other = next(seat for seat in self.game.living if seat not in (suspect, *self.game.silenced))
        await self.all_vote(lambda seat: ("vote", other if seat == suspect else suspect))
        if self.step.kind == "defence":
            await self.all_vote(lambda seat: ("convict",))

    @property
    def said(self):
        """The record as one text, and then the board's notes of what has happened since."""
        return "\n".join([*(it.text for it in self.record), *self.notes])

    def copy_of(self, message):
        """A message of the bot's with the same controls, as an earlier release left in the channel."""
        backend = self.env.backend
        controls = deepcopy(message.stored.components)
        return Message(
            self.env, backend.create_message(self.text.id, backend.bot_user.id, "old", components=controls)
        )

    def dm_text(self, who):
        """All DMs to a seat or a person, as one text."""
        return "\n".join(it.text for it in (self.at(who) if isinstance(who, int) else who).dms)

    @property
    def muted(self):
        """The seats that are server-muted."""
        return {seat for seat, person in enumerate(self.seats) if person.muted}
