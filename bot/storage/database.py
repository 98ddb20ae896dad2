"""The database as the bot sees it: a few repositories over one connection."""

from typing import Self

from bot.settings import Settings
from bot.storage.blacklist import BlacklistRepository
from bot.storage.casts import CastRepository
from bot.storage.changes import Changes
from bot.storage.connection import Connection
from bot.storage.dm_channels import DmChannelRepository
from bot.storage.forgetting import Forgetting
from bot.storage.games import GameRepository
from bot.storage.gatherings import Gatherings
from bot.storage.guilds import GuildRepository
from bot.storage.heartbeats import Heartbeats
from bot.storage.house_sets import HouseSets
from bot.storage.outbox import OutboxRepository
from bot.storage.ping_wishes import PingWishes
from bot.storage.records import Records
from bot.storage.schema import migrate
from bot.storage.seasons import SeasonRepository
from bot.storage.writer import Writer


class Database:
    """SQLite in the data folder, or PostgreSQL if the settings have a URL. Works from any task."""

    def __init__(self, settings: Settings) -> None:
        self.connection = Connection(settings)
        self._writer = Writer(self.connection)
        self.games = GameRepository(self.connection, self._writer)
        self.outbox = OutboxRepository(self.connection, self._writer)
        self.dm_channels = DmChannelRepository(self.connection, self._writer)
        self.changes = Changes(self.connection, self._writer)
        self.heartbeats = Heartbeats(self.connection, self._writer)
        self.guilds = GuildRepository(self.connection, self._writer)
        self.blacklist = BlacklistRepository(self.connection, self._writer)
        self.casts = CastRepository(self.connection, self._writer)
        self.house_sets = HouseSets(self.connection, self._writer)
        self.ping_wishes = PingWishes(self.connection, self._writer)
        self.records = Records(self.connection, self._writer)
        self.seasons = SeasonRepository(self.connection, self._writer)
        self.gatherings = Gatherings(self.connection, self._writer)
        self.forgetting = Forgetting(self.connection, self._writer)
        self.letters, self.servers = self.outbox, self.guilds  # the names that were released

    async def open(self) -> None:
        """Connect, and create or migrate the tables. Raises NewerDatabase or another StorageError."""
        try:
            await self.connection.open()
            async with self.connection.reading(patience=None) as client:
                await migrate(client)
            await self._writer.log.empty()  # in case the last run ended before it could
        except BaseException:
            await self.connection.close()
            raise

    async def ping(self) -> None:
        """Raises StorageError if the database does not answer."""
        await self.heartbeats.last(0)

    async def close(self) -> None:
        """Finish the writes under way, and disconnect."""
        await self._writer.finish()
        await self.connection.close()

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
