"""The rules that a server can play: the built-in ones, the sets that ship with the bot, and its own sets."""

import asyncio
import json
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from time import monotonic
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

import locales
from bot.runtime.pool import Pool, WorkerFailed
from bot.storage import Database
from engine.assessment import Assessment, assess
from engine.house import HouseFile, read_house
from engine.moves import Refused
from engine.rules.words import fold
from engine.rules.written import Text
from engine.rulesets import RULESET_IDS
from locales import LANGUAGES, translator

MOST_SETS = 15
MOST_WAITING = 4  # servers, since the pool also makes debriefs
SECONDS = 6.0
GRACE_SECONDS = 40.0  # for the worker to start, and to finish its last games
SHIPPED = Path(locales.__file__).parent / "house"

_FILE_JSON = TypeAdapter(HouseFile)
log = logging.getLogger(__name__)


class RuleSet(NamedTuple):
    key: str  # what a command's option or a button holds
    file: HouseFile
    origin: Literal["built_in", "shipped", "own"]

    def is_called(self, name: Text) -> bool:
        own = self.file.name
        return not {fold(own.en), fold(own.ru)}.isdisjoint((fold(name.en), fold(name.ru)))


class NameTaken(Exception):
    pass


@cache
def built_in() -> tuple[RuleSet, ...]:
    names = {it: Text(**{lang: translator(lang)(f"choice-{it}") for lang in LANGUAGES}) for it in RULESET_IDS}
    return tuple(RuleSet(it, HouseFile(name, it), "built_in") for it, name in names.items())


@cache
def shipped() -> tuple[RuleSet, ...]:
    """Their casts were found beforehand, by `make house-casts`."""
    casts = json.loads((SHIPPED / "casts.json").read_bytes())
    return tuple(
        RuleSet(key, read_house(path.read_bytes()).with_casts(tuple(map(tuple, casts[key]))), "shipped")
        for key, path in ((path.stem, path) for path in sorted(SHIPPED.glob("*.yaml")))
    )


@lru_cache(maxsize=256)
def _decoded(stored: str) -> HouseFile:
    return _FILE_JSON.validate_json(stored)


class HouseSetStore:
    def __init__(self, database: Database, pool: Pool) -> None:
        self._stored = database.house_sets
        self._pool = pool
        self._turn = asyncio.Lock()
        self._busy: set[int] = set()
        self.seconds = SECONDS

    async def own(self, guild_id: int) -> list[RuleSet]:
        return [RuleSet(key, _decoded(it), "own") for key, it in (await self._stored.all(guild_id)).items()]

    async def offered(self, guild_id: int | None) -> list[RuleSet]:
        """A server's own set stands in for a shipped one of the same name."""
        own = await self.own(guild_id) if guild_id else []
        unchanged = [it for it in shipped() if not any(mine.is_called(it.file.name) for mine in own)]
        return [*built_in(), *own, *unchanged]

    async def find(self, guild_id: int | None, typed: str) -> RuleSet | None:
        """By its key, or by its name in either language."""
        if found := next((it for it in built_in() if it.key == typed), None):
            return found
        sets = [*await self.offered(guild_id), *shipped()]
        by_name = (it for it in sets if it.is_called(Text(typed, typed)) or it.key == fold(typed))
        return next((it for it in sets if it.key == typed), None) or next(by_name, None)

    async def save(
        self, guild_id: int, file: HouseFile, key: str | None, mafia_wins: Literal["majority", "parity"]
    ) -> tuple[HouseFile, Assessment]:
        """Has computers play a set, and then stores it: in the place of `key`, or as a new one."""
        with self._changing(guild_id):
            await self.check_room(guild_id, file.name, key)
            try:
                async with self._turn:
                    arguments = (file.ruleset, file.house, monotonic, self.seconds, mafia_wins)
                    found = await self._pool.run(assess, *arguments, seconds=self.seconds + GRACE_SECONDS)
            except WorkerFailed as error:
                log.warning("Could not test a set of house rules: %s", error)
                raise Refused("house_untested") from None
            file = file.with_casts(found.casts)
            await self.keep(guild_id, file, key)
        return file, found

    async def keep(self, guild_id: int, file: HouseFile, key: str | None = None) -> str:
        """Stores a set untested, and returns its key."""
        key = key or secrets.token_hex(6)
        await self._stored.save(guild_id, key, _FILE_JSON.dump_json(file).decode())
        return key

    async def rename(self, guild_id: int, own: RuleSet, name: Text) -> None:
        with self._changing(guild_id):
            await self.check_room(guild_id, name, own.key)
            await self.keep(guild_id, own.file.renamed(name), own.key)

    async def remove(self, guild_id: int, own: RuleSet) -> None:
        with self._changing(guild_id):
            await self._stored.delete(guild_id, own.key)

    async def check_room(self, guild_id: int, name: Text, key: str | None) -> None:
        others = [it for it in await self.own(guild_id) if it.key != key]
        if any(it.is_called(name) for it in (*others, *built_in())):
            raise NameTaken
        if len(others) >= MOST_SETS:
            raise Refused("house_too_many", number=MOST_SETS)

    @contextmanager
    def _changing(self, guild_id: int) -> Iterator[None]:
        """One change to a server at a time, so that its limit and its names hold."""
        if guild_id in self._busy or len(self._busy) >= MOST_WAITING:
            raise Refused("house_busy")
        self._busy.add(guild_id)
        try:
            yield
        finally:
            self._busy.remove(guild_id)
