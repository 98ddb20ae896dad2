"""How a ruleset's evening goes, and the clause behind each part of it.

The flow and the bot read these values and never spell a clause's number. An empty clause cites nothing.
"""

from typing import NamedTuple


class Clauses(NamedTuple):
    """The clauses behind what any evening has, whatever its format."""

    host: str
    table: str
    deal: str
    night: str
    day: str
    dead: str
    lines: str
    removal: str
    end: str
    leaving: str = ""  # nobody gives up a seat after the deal
    blacklist: str = ""
    fouls: str = ""  # what repeated fouls cost
    presence: str = ""  # players who lose their connection
    notes: str = ""  # a player's private word to the moderator
    questions: str = ""  # a question in free words that the moderator answers
    pace: str = ""  # tonight's order may be left during the day
    reasons: str = ""  # what a removal for conduct or for absence does to a player's result
    numbered: bool = False  # ids that start with a digit are the room's own; all other ids are ours
    graveyard: str = ""  # who cannot return to the game may talk among themselves


class ThemeRule(NamedTuple):
    required: bool = False  # the deal waits for a theme; otherwise a theme vote is optional
    clause: str = ""
    lot_clause: str = ""  # a tied vote goes to the lot


class NicknameRule(NamedTuple):
    required: bool = False  # everyone takes a new nickname before the deal
    clause: str = ""
    judging_clause: str = ""  # what the bot checks, and what the moderator decides
    keeping_clause: str = ""  # the last game's theme and nicknames serve for the next


class SpeakingRule(NamedTuple):
    aloud: bool = False  # the game needs a voice channel
    in_turn: bool = False  # introductions and discussions go by a queue
    clause: str = ""
    order_clause: str = ""  # only whoever has the floor speaks
    queue_by_day: bool = True  # otherwise only introductions and the accused have the floor in turn
    free_by_day: bool = False  # all the living talk at once before the vote


class VotingRule(NamedTuple):
    in_turn: bool = False  # one voter at a time; otherwise all vote under one clock
    final: bool = False  # a vote, like a move at any hour, is announced at once and cannot be changed
    clause: str = ""
    missed_clause: str = ""
    runoff_clause: str = ""
    queue_clause: str = ""  # nobody changes places in the queue during a vote
    blue_defends: bool = True  # otherwise a vote in someone's defence is a mere opinion
    revotes: bool = False  # a written day that ends in a tie goes on with a second ballot
    ties_condemn: bool = False  # all who share the lead in a written day are condemned


class MayorRule(NamedTuple):
    exists: bool = False  # the moderator may name the first one
    clause: str = ""


class PartingRule(NamedTuple):
    """The time that `Ruleset.parting` gives a convicted player to move."""

    seconds: int = 0
    clause: str = ""


class Format(NamedTuple):
    """By default an evening is played in writing, with no ceremony before the deal."""

    theme: ThemeRule = ThemeRule()
    nicknames: NicknameRule = NicknameRule()
    speaking: SpeakingRule = SpeakingRule()
    voting: VotingRule = VotingRule()
    mayor: MayorRule = MayorRule()
    parting: PartingRule = PartingRule()
    hides_roles: bool = False  # no death is ever announced with its role
    kills_on_night_one: bool = True
    kill_is_unanimous: bool = False  # the mafia attacks only if all its members name one player
