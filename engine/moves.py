"""A player's move, the legal ways to go on with one, and the refusal of one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Word = int | str
"""A seat, counted from 0, or a verb, a role's id or another word. Numbers that are no seats are text."""

PASS = "pass"


class Move(NamedTuple):
    seat: int
    verb: str
    args: tuple[Word, ...] = ()

    @property
    def words(self) -> tuple[Word, ...]:
        return (self.verb, *self.args)

    @property
    def targets(self) -> tuple[int, ...]:
        for arg in self.args:
            if not isinstance(arg, int):
                return tuple([word for word in self.args if isinstance(word, int)])
        return self.args  # type: ignore[return-value]  # all of them are seats, as in most moves


class Choices(NamedTuple):
    """What may follow the words of a move so far. Every value leads to at least one legal move.

    `kind` says how to show the values: seats by name, and the rest by the texts `verb-<value>`,
    `role-<value>` or `word-<value>`; a number as it is. For `text` the player writes one last word freely.
    The question that a menu asks is the text `prompt-<prompt>`.
    """

    kind: Literal["verb", "seat", "role", "word", "number", "text"]
    prompt: str
    values: tuple[Word, ...]
    complete: bool = False  # the words so far are a legal move already


class LastChoices(Choices):
    """Choices of a move's last word. Any of them completes it, which saves a computer player from asking."""

    __slots__ = ()


NOTHING = Choices("verb", "move", ())
COMPLETE = Choices("word", "move", (), complete=True)


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a command changes nothing. It is shown as the text `refusal-<reason>`, with its clause.

    The text may use $a, $b (the first two seats' names), $names, $count, $role and $number.
    """

    reason: str
    clause: str
    seats: tuple[int, ...] = ()
    role: str = ""
    number: int = 0


class Refused(Exception):
    """Ends a command early, and carries its refusal to whoever asked. `variables` add to its text's own."""

    def __init__(
        self, reason: Refusal | str, clause: str = "", /, *seats: int, number: int = 0, **variables: str | int
    ) -> None:
        self.refusal = Refusal(reason, clause, seats, number=number) if isinstance(reason, str) else reason
        self.variables = variables
        super().__init__("refused")  # the reason may be a secret, and tracebacks are logged
