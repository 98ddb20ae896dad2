"""What a track may be, and the refusal for one that is not."""

from typing import Literal

from locales.loader import Translator

FORMATS = ("mp3", "ogg", "wav", "flac", "m4a")
MAX_UPLOAD_MIB = 50
MAX_UPLOAD_BYTES = MAX_UPLOAD_MIB * 2**20
MIN_TRACK_SECONDS = 5
MAX_TRACK_MINUTES = 10
MAX_FOLDER_TRACK_MINUTES = 60
MAX_GUILD_MINUTES = 60
MAX_GUILD_TRACKS = 50
MAX_NAME_LENGTH = 80

Reason = Literal[
    "too-big",
    "format",
    "broken",
    "no-audio",
    "silent",
    "too-short",
    "too-long",
    "quota-minutes",
    "quota-tracks",
    "duplicate",
    "storage",
]


class TrackRefused(Exception):
    """`limit` is in the unit that the reason's text names: MiB, seconds, minutes or tracks."""

    def __init__(self, reason: Reason, limit: int = 0) -> None:
        super().__init__(reason, limit)
        self.reason = reason
        self.limit = limit

    def describe(self, translator: Translator) -> str:
        return translator(f"music-refusal-{self.reason}", limit=self.limit, formats=", ".join(FORMATS))
