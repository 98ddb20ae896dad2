"""A table whose moderator uses the tools, that plays again, and that may play at the daily pace."""

import asyncio
import contextlib

from tests.rig.table import Table, accepted, offered


class BusyTable(Table):
    """`used` counts the moderator's tools that the bot accepted."""

    def __init__(self, *args, used, daily=False, **options):
        super().__init__(*args, **options)
        self.used, self.daily = used, daily
        self.spare = self.server.person("Substitute")

    async def open(self):
        if not self.daily:
            await super().open()
            return
        await self.command(self.moderator, "startgame", ruleset=self.ruleset, pace="daily")
        await self.rig.until(lambda: self.board, 600)

    async def rematch(self):
        """A kill may cut the seating short, and people then do what the lobby asks."""
        ending, last = self.prompt, self.game_id
        await self._press(self.moderator, ending, "rematch")
        await self.rig.until(lambda: self.game_id != last, 600)
        self.step = None
        self.over.clear()
        for person in self.players[: len(self.players) - (self.spare in self.players)]:
            await self.command(person, "join")
        with contextlib.suppress(RuntimeError):
            return await self.start()
        await self.command(self.moderator, "player computers")
        return await self.start()

    async def moderate(self, every):
        """Uses a tool now and then, from the deal on. A refusal is as good a test as any."""
        await self.rig.until(lambda: self.step not in (None, "theme", "nicknames"), 1800)
        tools = [self._pause, self._undo, self._foul, self._remove, self._substitute, self._panel_and_volume]
        tools += [] if self.daily else [self._add_time, self._floor, self._discussion]
        while True:
            await asyncio.sleep(self.random.uniform(*every))
            tool = self.random.choice(tools)
            self.used[f"moderator: {tool.__name__.strip('_')}"] += accepted(await tool())

    async def call_result(self):
        await self._confirm("called", "host result", winner="draw")
        self.used["moderator: called a long game"] += 1

    def _anyone(self):
        return f"<@{self.random.choice(self.players).id}>"

    async def _confirm(self, action, command, **options):
        question = await self.command(self.moderator, command, **options)
        if buttons := offered(question.message, action):
            button = self.random.choice(buttons)
            return await self.insist(lambda: self.moderator.press(question.message, button))
        return None

    async def _pause(self):
        await self.command(self.moderator, self.random.choice(("host pause", "release")))
        await asyncio.sleep(self.random.uniform(0, 3))
        return await self.command(self.moderator, "host resume")

    async def _undo(self):
        return await self._confirm("undone", "host undo")

    async def _foul(self):
        return await self.command(self.moderator, "player foul", player=self._anyone())

    async def _remove(self):
        return await self._confirm("removed", "player remove", player=self._anyone())

    async def _substitute(self):
        replaced = self._anyone()
        if self.spare not in self.players:
            self.players.append(self.spare)
            self._unwatch.append(self.spare.dms.watch(self._read_dm))
            if self.voice:
                self.spare.join_voice(self.voice)
        return await self.command(self.moderator, "player substitute", player=replaced, member=self.spare)

    async def _panel_and_volume(self):
        await self.command(self.moderator, "host panel")
        return await self.command(self.moderator, "host music", action="quiet")

    async def _add_time(self):
        return await self.command(self.moderator, "host time", seconds=5)

    async def _floor(self):
        speaker = self.random.choice(self.players)
        return await self.command(self.moderator, "host floor", member=speaker, seconds=5)

    async def _discussion(self):
        return await self.command(self.moderator, "host discussion", seconds=10)
