"""What people type, in either language: a command's options, a sentence in a DM, the words of a script."""

from bot.ui.typed.commands import (
    LONGEST_FREE_TEXT,
    Unclear,
    find_seats,
    find_verb,
    fitting,
    obvious_verb,
    read,
    split_arguments,
    split_verb,
    value_of,
    verb_named,
)
from bot.ui.typed.morphology import letters, prepare
from bot.ui.typed.sentences import Reading, read_sentence
from bot.ui.typed.vocabulary import find_word, unknown

__all__ = [
    "LONGEST_FREE_TEXT",
    "Reading",
    "Unclear",
    "find_seats",
    "find_verb",
    "find_word",
    "fitting",
    "letters",
    "obvious_verb",
    "prepare",
    "read",
    "read_sentence",
    "split_arguments",
    "split_verb",
    "unknown",
    "value_of",
    "verb_named",
]
