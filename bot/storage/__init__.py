"""Everything that outlives the process. Callers get plain dataclasses, and never import the ORM."""

from bot.storage.blacklist import BlacklistEntry
from bot.storage.casts import SavedCast
from bot.storage.changes import Change, ChangeKind
from bot.storage.commits import Commit
from bot.storage.database import Database
from bot.storage.errors import AlreadySeated, ChannelTaken, Conflict, NewerDatabase, StorageError
from bot.storage.games import GameRow
from bot.storage.outbox import UNDELIVERABLE, OutboxMessage

Letter = OutboxMessage  # the name that was released

__all__ = [
    "UNDELIVERABLE",
    "AlreadySeated",
    "BlacklistEntry",
    "Change",
    "ChangeKind",
    "ChannelTaken",
    "Commit",
    "Conflict",
    "Database",
    "GameRow",
    "Letter",
    "NewerDatabase",
    "OutboxMessage",
    "SavedCast",
    "StorageError",
]
