"""How a call to storage can end badly."""


class StorageError(Exception):
    """The database failed. A write was rolled back, unless the connection broke during its very commit."""


class NewerDatabase(StorageError):
    def __init__(self) -> None:
        super().__init__(
            "The database was written by a newer release of Nocturne, and was left as it is. "
            "Upgrade Nocturne, or restore an older backup into an empty database."
        )


class BadDatabaseUrl(StorageError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"NOCTURNE_DATABASE_URL: {cause}.")


class Rejected(Exception):
    """The database works, and this write contradicts what it holds. Nothing was written."""


class ChannelTaken(Rejected):
    """A running game already has this text or voice channel."""


class Conflict(Rejected):
    """The game is not at the expected version, or is closed. Load it again."""


class AlreadySeated(Rejected):
    def __init__(self, user_id: int) -> None:
        super().__init__(user_id)
        self.user_id = user_id
