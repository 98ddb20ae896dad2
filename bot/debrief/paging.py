"""Fitting a story into a few messages."""

from collections.abc import Callable, Iterable

from bot.debrief import telling
from bot.debrief.story import Chapter, Count, Death, Fact, is_private
from bot.ui.message_spec import EmbedSpec, MessageSpec
from bot.ui.text import length, pages
from bot.ui.wording import Wording
from engine.events import Cause, Revived

MOST_PAGES = 3
_PAGE = 4096  # of an embed's text


def embeds(say: Wording, title: str, story: list[Chapter]) -> tuple[list[MessageSpec], bool]:
    """The messages, and whether they tell everything. A long story is told in less and less detail."""
    texts, whole = _pages(telling.lines(say, story))
    for abridge in () if whole else _ABRIDGEMENTS:
        shorter = (Chapter(turn, kept) for turn, facts in story if (kept := abridge(facts)))
        texts, fits = _pages(telling.lines(say, shorter))
        if fits:
            break
    texts = texts or [say("debrief-nothing" if whole else "debrief-nobody-died")]
    footer = "" if whole else say("debrief-abridged")
    titles = [f"{title} · {page + 1}/{len(texts)}" if len(texts) > 1 else title for page in range(len(texts))]
    return [
        MessageSpec(embed=EmbedSpec(*page, footer=footer)) for page in zip(titles, texts, strict=True)
    ], whole


def _pages(lines: Iterable[str]) -> tuple[list[str], bool]:
    taken, size = [], 0
    for line in lines:
        taken.append(line)
        size += length(line) + 1
        if size > (MOST_PAGES + 1) * _PAGE:
            break
    texts = pages(taken, _PAGE)
    return texts[:MOST_PAGES], len(texts) <= MOST_PAGES


def _without_votes_and_answers(facts: list[Fact]) -> list[Fact]:
    """Everyone saw the votes, and the answers follow from the roles."""
    by_day = any(isinstance(fact.what, Count) for fact in facts)
    return _deaths(facts) if by_day else [fact for fact in facts if not is_private(fact)]


def _deaths_and_causes(facts: list[Fact]) -> list[Fact]:
    dead = {fact.seats[0] for fact in facts if isinstance(fact.what, Death)}
    return [
        fact
        for fact in _without_votes_and_answers(facts)
        if isinstance(fact.what, Death | Revived)
        or (isinstance(fact.what, Cause) and not dead.isdisjoint(fact.seats[1:]))
    ]


def _deaths(facts: list[Fact]) -> list[Fact]:
    return [fact for fact in facts if isinstance(fact.what, Death | Revived)]


_ABRIDGEMENTS: tuple[Callable[[list[Fact]], list[Fact]], ...] = (
    _without_votes_and_answers,
    _deaths_and_causes,
    _deaths,
)
