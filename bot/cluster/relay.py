"""DMs reach shard 0 only. This takes each to the process that hosts its game, unseen by the cogs."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.cluster import notify
from bot.cluster.direct import EDIT, INTERACTION, MESSAGE, Direct
from bot.cluster.notify import Payload
from bot.cluster.session import Session
from bot.discord import patches
from bot.games.registry import Registry
from bot.runtime.flood import FloodGate
from bot.runtime.shards import is_served, shard_of
from bot.runtime.tasks import Tasks
from bot.storage import GameRow, StorageError
from bot.storage.games import GameRepository
from bot.ui.actions import action
from bot.ui.message_spec import ROW_LIMIT, Button, MessageSpec, button_rows
from locales import Language, translator

COMMANDS_FOR_NO_GAME = frozenset({"forgetme", "rules", "why"})
_LOOK_UP_COST = 0.25  # no more than anything costs at the game's own flood gate
log = logging.getLogger(__name__)


class Relay:
    def __init__(
        self,
        bot: commands.AutoShardedBot,
        session: Session,
        hosted: Registry,
        stored: GameRepository,
        tasks: Tasks,
        flood_gate: FloodGate,
    ) -> None:
        self._hosted = hosted
        self._stored = stored
        self._tasks = tasks
        self._answer_gate = flood_gate  # the one that the cogs use
        self._bot = bot
        self._session = session
        self._flood_gate = FloodGate()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._answering: set[int] = set()
        self._parsers = dict(patches.gateway_parsers(bot))

    def attach(self) -> None:
        for event in (MESSAGE, EDIT, INTERACTION):
            patches.gateway_parsers(self._bot)[event] = partial(self._from_gateway, event)
        self._bot.add_listener(self.on_shard_ready)

    async def on_shard_ready(self, shard: int) -> None:
        if self._bot.shard_ids and shard not in self._answering:
            self._answering.add(shard)
            await notify.receive(self._session, shard, self._parse)
            log.info("Taking DMs for shard %d", shard)

    def _parse(self, event: str, payload: Payload) -> None:
        if not self._session.lost:  # or else the games may be another's already
            self._parsers[event](payload)

    def _from_gateway(self, event: str, payload: Payload) -> None:
        user = payload.get("author") or payload.get("user")
        if not self._bot.shard_ids or payload.get("guild_id") or not user or user.get("bot"):
            self._parse(event, payload)
        elif self._tasks.closing:
            self._parse(event, payload)  # the cogs ask them to try again
        elif self._flood_gate.admit(int(user["id"]), _LOOK_UP_COST) == "yes":
            self._tasks.start(self._take(Direct(event, payload)))

    async def _take(self, direct: Direct) -> None:
        # One person's words stay in the order in which they were sent.
        async with self._turns.setdefault(direct.user_id, asyncio.Lock()):
            try:
                answer = await self._route(direct)
            except StorageError as error:
                log.error("A DM was refused, since the database failed: %s", error)
                answer = _refusal(direct.language, "refusal-storage")
        # A link's preview comes as an edit too, and its message has had its answer.
        is_preview = direct.event == EDIT and not direct.payload.get("edited_timestamp")
        if answer and not is_preview and self._answer_gate.admit(direct.user_id) == "yes":
            with suppress(discord.HTTPException):
                await direct.answer(self._bot, answer)

    async def _route(self, direct: Direct) -> MessageSpec | None:
        """Hands it on, or returns what to answer instead."""
        games = await self._games_meant(direct)
        homes = {self._home(game) for game in games}
        if homes <= {None}:
            self._parse(direct.event, direct.payload)
            return None
        language = cast("Language", games[0].language)
        if len(homes) > 1:
            # No process sees all of these games, so each would take its own for the only one.
            if direct.is_typed:
                return _which_game(language, games, direct.payload["id"])
            return _refusal(language, "refusal-which_game")
        shard = shard_of(games[0].guild_id, self._bot.shard_count)
        if await notify.send(self._session, shard, direct.event, direct.payload):
            return None
        return _refusal(language, "cluster-away", place=f"<#{games[0].channel_id}>")

    async def _games_meant(self, direct: Direct) -> list[GameRow]:
        """The live game first. Empty if this process can answer whatever the database holds."""
        stored, named = self._stored, direct.game_id
        if named is not None:
            game = await stored.get(named) if named and not self._hosted.get(named) else None
            return [game] if game and game.status == "running" else []
        if direct.command in COMMANDS_FOR_NO_GAME:
            return []
        games = sorted(await stored.running_for_user(direct.user_id), key=lambda game: not game.live)
        # Talk may be meant for a graveyard. Any other command is for a game with a seat, if there is one.
        if direct.command in (None, "say") or not games:
            visited = await stored.with_graveyard_visitor(direct.user_id)
            if visited:
                return list({game.id: game for game in (*games, *visited)}.values())
        return games[:1] if direct.command and games and games[0].live else games

    def _home(self, game: GameRow) -> int | None:
        """Its shard, or None if that is one of ours."""
        count = self._bot.shard_count
        return (
            None if is_served(game.guild_id, count, self._bot.shard_ids) else shard_of(game.guild_id, count)
        )


def _refusal(language: Language, key: str, **variables: str) -> MessageSpec:
    return MessageSpec(f"⛔ {translator(language)(key, **variables)}")


def _which_game(language: Language, games: list[GameRow], message_id: str) -> MessageSpec:
    numbered = list(enumerate(games[: ROW_LIMIT * ROW_LIMIT], 1))
    lines = [translator(language)("cluster-which-game"), *(f"{n}. <#{it.channel_id}>" for n, it in numbered)]
    buttons = [Button(str(n), action("dm", game.id, message_id), "primary") for n, game in numbered]
    return MessageSpec("\n".join(lines), rows=button_rows(buttons))
