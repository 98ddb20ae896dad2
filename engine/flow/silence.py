"""Who must keep quiet. It follows from public facts alone, so it is the same for every role."""

from typing import Literal

from engine.flow.state import JOINT_VOTING_STEPS, NIGHT_STEPS, SPEAKING_STEPS, VOTING_STEPS, Evening

Muting = Literal["strict", "relaxed", "off"]
"""`relaxed` mutes the dead, spectators and everyone at night, but keeps no queue."""
# Muting starts with the deal and holds through dawn, so that nobody is let go only to be muted again.
_ORDERED_STEPS = SPEAKING_STEPS | VOTING_STEPS | JOINT_VOTING_STEPS | {"roles", "dawn", "parting"}


def floor_holder(evening: Evening) -> int | None:
    """The user who is called on to speak."""
    step = evening.step
    if step.kind not in SPEAKING_STEPS:
        return None
    return evening.players[step.seat].user if step.seat is not None else step.guest


def must_be_heard(evening: Evening) -> set[int]:
    """The users for whose voices this step's time is meant: whoever has the floor, or else the living."""
    if (speaker := floor_holder(evening)) is not None:
        return {speaker}
    game = evening.game
    return {player.user for seat, player in enumerate(evening.players) if game is None or seat in game.living}


def is_muted(evening: Evening, muting: Muting, user: int) -> bool:
    """For anyone in the game's voice channel, spectators too."""
    game, kind, seat = evening.game, evening.step.kind, evening.seat_of(user)
    if game is None or evening.over or evening.released or muting == "off" or user == floor_holder(evening):
        return False
    if user == evening.moderator and (seat is None or evening.paused):
        return False
    if seat not in game.living or kind in NIGHT_STEPS:
        return True
    return muting == "strict" and kind in _ORDERED_STEPS and not evening.paused


def barred_from_writing(evening: Evening) -> set[int]:
    """The dead, and if the moderator so chooses, whoever was replaced."""
    if evening.game is None or evening.over:
        return set()
    replaced = () if evening.writers == "everyone" else evening.past_players
    users = (*replaced, *(player.user for player in evening.players))
    return {user for user in users if user >= 0} - entitled_to_write(evening)


def entitled_to_write(evening: Evening) -> set[int]:
    """Commands need the right to write, so the moderator keeps it, and whoever may still move."""
    game = evening.game
    playing = (*game.living, evening.rules.parting(game)) if game else ()
    users = (player.user for seat, player in enumerate(evening.players) if seat in playing)
    return {user for user in users if user >= 0} | {evening.moderator}


def keeps_outsiders_out(evening: Evening) -> bool:
    """The lobby is open to all, since people join it by command."""
    return evening.writers == "players" and evening.game is not None and not evening.over
