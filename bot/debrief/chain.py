"""The part of a story that explains one player's deaths, failed moves and answers."""

from bot.debrief.story import Chapter, Count, Death, Fact, Order, is_private
from engine import events as ev

HINDRANCES = frozenset(
    {
        "blocked",
        "boss-passed",
        "both-fail",
        "cheat-failed",
        "clan-vote",
        "crossfire",
        "deputy",
        "drank",
        "first-shot",
        "overruled",
        "put-off",
        "resumed",
        "ring",
        "uncheatable",
        "weaker-copy",
    }
)
"""The causes that decide whether an order is carried out at all."""
_FOR_ANYBODY = frozenset({"on-call", "too-few-sides"})  # a doctor's care that names no patient


def chain(story: list[Chapter], seat: int) -> list[Chapter]:
    """Only the phases in which the player did something, or had something done to them."""
    own = (Chapter(turn, _concerning(facts, seat)) for turn, facts in story)
    return [chapter for chapter in own if chapter.facts]


def _concerning(facts: list[Fact], seat: int) -> list[Fact]:
    if not any(seat in fact.seats for fact in facts):
        return []
    deeds = [fact for fact in facts if isinstance(fact.what, Order | ev.Cause) and fact.seats]
    # What became of a move is decided where it went.
    render = {seat}.union(*(fact.seats for fact in deeds if fact.seats[0] == seat))
    actors = _with_their_hinderers(
        render | {it.seats[0] for it in deeds if render & set(it.seats[1:])}, deeds
    )
    died = any(isinstance(fact.what, Death) and render & set(fact.seats) for fact in facts)

    def matters(fact: Fact) -> bool:
        seats = set(fact.seats)
        match fact.what:
            case Count():
                return True
            case ev.CoinFell():
                return bool(seats & actors)
            case Order():
                return seat in seats or bool(render & set(fact.seats[1:]))
            case ev.Cause(kind=kind) if kind in HINDRANCES:
                return bool(seats & actors)
            case ev.Cause(kind=kind) if kind in _FOR_ANYBODY and died:
                return True
        return seat in seats if is_private(fact) else bool(seats & render)

    return [fact for fact in facts if matters(fact)]


def _with_their_hinderers(actors: set[int], deeds: list[Fact]) -> set[int]:
    hindrances = [it for it in deeds if isinstance(it.what, ev.Cause) and it.what.kind in HINDRANCES]
    while more := {it.seats[0] for it in hindrances if actors & set(it.seats[1:])} - actors:
        actors = actors | more
    return actors
