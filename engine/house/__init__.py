"""The file of house rules: how a room's game differs from a built-in ruleset. See docs/house-rules.md."""

from engine.house.mistakes import HouseError, Mistake
from engine.house.model import HouseFile
from engine.house.reader import MAX_BYTES, read_house, read_section, too_large
from engine.house.writer import as_document, dump_house

__all__ = [
    "MAX_BYTES",
    "HouseError",
    "HouseFile",
    "Mistake",
    "as_document",
    "dump_house",
    "read_house",
    "read_section",
    "too_large",
]
