"""Keeps moderators' panels current, for as long as the tokens of their interactions live."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.delivery.board_message import PATIENCE
from bot.delivery.follow_ups import TOKEN_SECONDS
from bot.delivery.rendering import Rendering
from bot.discord.moderators import is_moderator
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime.tasks import Tasks, Worker
from bot.ui.message_spec import MessageSpec
from bot.ui.panel import panel
from engine.flow import talk

MOST_PANELS = 4  # of one game; an older one stays as it is


class Shown(NamedTuple):
    """A private message, and the way to edit it later."""

    message_id: int
    edit: Callable[..., Awaitable[object]]


class _Panel:
    def __init__(self, hosted: HostedGame, user: int, shown: Shown, spec: MessageSpec) -> None:
        self.hosted = hosted
        self.user = user
        self.shown = shown
        self.spec = replace(spec, text="")  # a word on the last press goes with the next change
        self.editing = asyncio.Lock()
        self.expiring = False
        self.worker: Worker
        self.timer: asyncio.Task[None]


class Panels:
    def __init__(
        self, client: discord.Client, games: GameService, rendering: Rendering, tasks: Tasks
    ) -> None:
        self._client = client
        self._games = games
        self._rendering = rendering
        self._tasks = tasks
        self._by_message: dict[int, _Panel] = {}
        self._by_game: dict[int, list[_Panel]] = {}

    async def draw(self, hosted: HostedGame, user: int, note: str = "") -> MessageSpec:
        """For a moderator. That they are shown the secrets is stored first."""
        if (
            hosted.evening.may_see_secrets(user)
            and hosted.evening.game
            and user not in hosted.evening.insiders
        ):
            await self._games.run_quietly(hosted, talk.see_secrets, user)
        secrets = hosted.evening.may_see_secrets(user) and user in hosted.evening.insiders
        return panel(self._rendering.context(hosted), secrets=secrets, note=note)

    def follow(self, hosted: HostedGame, user: int, shown: Shown, spec: MessageSpec) -> None:
        new = _Panel(hosted, user, shown, spec)
        new.worker = Worker(self._tasks, lambda: self._refresh(new))
        new.timer = self._tasks.later(TOKEN_SECONDS, lambda: self._expire(new))
        followed = self._by_game.get(hosted.id, [])
        for old in [it for it in followed if it.shown.message_id == shown.message_id] or followed[
            : 1 - MOST_PANELS
        ]:
            self._drop(old)
        self._by_message[shown.message_id] = new
        self._by_game.setdefault(hosted.id, []).append(new)
        new.worker.wake()

    async def let_go(self, message_id: int) -> None:
        """Before something else takes a message's place. No edit of a panel there lands afterwards."""
        if followed := self._by_message.get(message_id):
            async with followed.editing:
                self._drop(followed)

    def game_changed(self, hosted: HostedGame) -> None:
        for followed in self._by_game.get(hosted.id, ()):
            followed.worker.wake()

    def _expire(self, followed: _Panel) -> None:
        followed.expiring = True
        followed.worker.wake_now()

    def _drop(self, followed: _Panel) -> None:
        if self._is_followed(followed):
            del self._by_message[followed.shown.message_id]
            self._by_game[followed.hosted.id].remove(followed)
            if not self._by_game[followed.hosted.id]:
                del self._by_game[followed.hosted.id]
            followed.timer.cancel()

    def _is_followed(self, followed: _Panel) -> bool:
        return self._by_message.get(followed.shown.message_id) is followed

    async def _refresh(self, followed: _Panel) -> None:
        if not self._is_followed(followed):
            return
        spec, is_last = await self._next_spec(followed)
        async with followed.editing:
            if spec != followed.spec and self._is_followed(followed):
                try:
                    async with asyncio.timeout(PATIENCE):
                        await followed.shown.edit(**spec.arguments())
                except discord.HTTPException as error:
                    if error.status >= 500 and not is_last:
                        raise
                    is_last = True  # it was dismissed, or its token has expired
                followed.spec = spec
            if is_last:
                self._drop(followed)

    async def _next_spec(self, followed: _Panel) -> tuple[MessageSpec, bool]:
        """What the panel is to show, and whether that is its last change."""
        hosted, render = followed.hosted, self._rendering.context(followed.hosted)
        if hosted.evening.over:
            return MessageSpec(render.say("board-over")), True
        if not await self._still_moderates(hosted, followed.user):
            return MessageSpec(render.say("panel-closed")), True
        note = render.say("panel-expired") if followed.expiring else ""
        return await self.draw(hosted, followed.user, note), bool(note)

    async def _still_moderates(self, hosted: HostedGame, user: int) -> bool:
        guild, evening = self._client.get_guild(hosted.guild_id), hosted.evening
        if guild and (evening.moderator == user or not evening.has_played(user)):
            with suppress(discord.Forbidden):
                return await is_moderator(guild, self._rendering.context(hosted).settings, user)
        return False
