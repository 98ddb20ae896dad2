"""When the forum's boss has something better to do than a plain kill (B2, B4)."""

from engine.moves import Move, Word
from engine.players.lore import WORTH_OF_OTHERS
from engine.players.mind import Mind
from engine.rules.roles import CITIZEN
from engine.rules.ruleset import MAFIA

SPARE_LEAD = 6  # the others' lead over the clan, from which one night hardly matters
GROUP = 4  # the fewest whom a bribe may ask about, and so the likeliest to be all citizens
LEAST_DOUBT = 0.15  # the chance of the less likely answer, below which a question is not worth a night


def lead(mind: Mind) -> int:
    """By how many the others outnumber this seat and its friends."""
    return len(mind.living) - 2 * sum(seat in mind.friends for seat in mind.living)


def is_boss(mind: Mind) -> bool:
    """Of a lone clan: with two, any partner's vote to kill overrules a scare or a bribe."""
    return "boss" in mind.card.facts


def scare(mind: Mind, words: tuple[Word, ...]) -> Move | None:
    """Only where it gives the clan tomorrow's vote, and one death would not even tie it."""
    if not is_boss(mind) or lead(mind) < 2:
        return None
    others = [seat for seat in mind.living if seat not in mind.friends]
    scared = sorted(others, key=lambda seat: mind.authority(seat) + 0.1 * mind.random.random(), reverse=True)
    named: tuple[int, ...] = ()
    # Scaring half of the living would cost the boss his own vote (B3).
    for seat in scared[: (len(mind.living) - 1) // 2]:
        if seat in mind.view.choices((*words, *named)).values:
            named = (*named, seat)
    return Move(mind.seat, str(words[0]), named) if len(named) > lead(mind) else None


def bribe(mind: Mind, words: tuple[Word, ...]) -> Move | None:
    """Once a game, on a night that can be spared, to learn whom to kill on the others.

    A night and a day take two players, so an even lead is gone in as many days with one kill fewer.
    """
    if not is_boss(mind) or mind.clues.bribed or mind.seat in mind.record.shown:
        return None
    if lead(mind) < SPARE_LEAD or lead(mind) % 2 or max(map(mind.threat, mind.living)) >= WORTH_OF_OTHERS:
        return None
    strangers = [seat for seat in mind.living if seat not in mind.known and seat not in mind.friends]
    question = _was_a_partner_checked(mind, words, strangers) or _are_these_citizens(mind, strangers)
    return Move(mind.seat, str(words[0]), question) if question else None


def _was_a_partner_checked(mind: Mind, words: tuple[Word, ...], strangers: list[int]) -> tuple[Word, ...]:
    """If so, the checker is among those who went against the crowd to accuse him."""
    record = mind.record
    offered = mind.view.choices((*words, "visited")).values
    checkers = [role for role in offered if role in mind.lore.checkers and role not in record.shown.values()]
    latest = [accusation for seat in strangers for accusation in record.accusations[seat][-1:]]
    accused = [target for target, joined in latest if target in mind.friends and not joined]
    # A lone accuser is cheaper to kill than to ask about.
    partners = [seat for seat in accused if accused.count(seat) > 1 and seat not in record.shown]
    return ("visited", checkers[0], partners[0]) if checkers and partners else ()


def _are_these_citizens(mind: Mind, strangers: list[int]) -> tuple[Word, ...]:
    record = mind.record
    hidden = [role for role in record.cast.roles if record.sides[role] != MAFIA]
    for role in record.shown.values():
        if role in hidden:
            hidden.remove(role)
    if len(strangers) < 2 * GROUP:
        return ()
    all_citizens = (hidden.count(CITIZEN) / max(1, len(hidden))) ** GROUP
    if not LEAST_DOUBT <= all_citizens <= 1 - LEAST_DOUBT:
        return ()
    return ("among", *sorted(mind.random.sample(strangers, GROUP)))
