"""A story in words: Discord's markdown, and the same as plain text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.debrief.story import Chapter, Count, Death, Fact, Order, chapters, is_private
from bot.ui import event_lines
from bot.ui.wording import Wording
from engine import events as ev
from engine import outcomes
from engine.moves import Move, Word
from engine.rulesets import rules_of
from engine.script import Forgive, RefusedStep, Remove, Result
from engine.script.model import phase_at
from engine.state import Game

_MARKUP = re.compile(r"\\(.)|\*\*", re.DOTALL)
_HARMLESS = frozenset("\u200d\u2068\u2069")  # they join emoji, and keep a right-to-left name in its place


def heading(say: Wording, turn: int) -> str:
    phase, number = phase_at(turn)
    return say(f"phase-{phase}", number=number) if turn else say("phase-opening")


def verdict(say: Wording, game: Game) -> str:
    return say(f"side-{game.winner}.wins") if game.winner else say("debrief-no-result")


def role_history(say: Wording, game: Game, seat: int) -> str:
    return " → ".join(map(say.role, dict.fromkeys((game.setup.roles[seat], game.roles[seat]))))


def lines(say: Wording, story: Iterable[Chapter]) -> Iterator[str]:
    """Lazily, since a long story is cut short. A heading comes joined to its first line."""
    for turn, facts in story:
        if facts or turn:
            first, *rest = [line(say, fact) for fact in facts] or [say("debrief-nothing")]
            yield f"### {heading(say, turn)}\n{first}"
            yield from rest


def line(say: Wording, fact: Fact) -> str:
    what = fact.what
    match what:
        case Order(move, role):
            return say.detail("debrief-order", (move.seat,), role, move=say.move(move.words))
        case Count():
            return say.cite(_count(say, what), what.clause)
        case Death(event, role):
            key = f"debrief-removed-{event.reason}" if event.reason else "debrief-removed"
            text = say.detail(key if event.removed else "debrief-died", fact.seats, role)
            return say.cite(text, event.clause)
        case ev.Cause():
            text = say.detail(f"cause-{what.kind}", what.seats, what.role, what.number)
        case ev.CoinFell():
            fell = say("debrief-came-up" if what.came_up else "debrief-did-not-come-up")
            text = say.detail("debrief-coin", fact.seats, chance=say(f"debrief-coin.{what.kind}"), fell=fell)
        case ev.LotDrawn():
            text = say.detail(f"debrief-lot-{what.kind}", fact.seats)
        case _:
            text = event_lines.line(say, what)
    if is_private(fact):
        text = say.detail("debrief-told", fact.seats, text=text)
    return say.cite(text, what.clause)


def _count(say: Wording, count: Count) -> str:
    voters: dict[tuple[Word, ...], list[str]] = defaultdict(list)
    for vote in count.votes:
        voters[vote.words].append(str(vote.seat + 1))
    entries = (
        say("debrief-votes", move=say.move(words), number=len(seats), seats=", ".join(seats))
        for words, seats in sorted(voters.items(), key=lambda entry: -len(entry[1]))
    )
    return f"📊 {say(f'debrief-count-{count.kind}')}: {'; '.join(entries)}."


def plain(markdown: str) -> str:
    return printable(_MARKUP.sub(lambda found: found[1] or "", markdown))


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    text = " ".join(text.split())
    return "".join(
        char for char in text if char in _HARMLESS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def whole_story(say: Wording, game: Game, refused: Sequence[RefusedStep] = ()) -> str:
    """The table, every phase and the result, as plain text."""
    rules = rules_of(game.setup)
    seats = range(len(game.roles))
    table = [f"{say.name(seat)} — {role_history(say, game, seat)}" for seat in seats]
    phases = {turn: [line(say, fact) for fact in facts] for turn, facts in chapters(game) if facts or turn}
    for move in refused:
        phases.setdefault(move.turn, []).append(_refusal(say, move))
    ending = []
    if winners := outcomes.winners(rules, game):
        ending.append(say.detail("debrief-winners", winners))
    if game.living:
        ending.append(say.detail("debrief-alive", game.living))
    return plain_sections(
        [
            (say(f"choice-{rules.id}"), table),
            *((heading(say, turn), told or [say("debrief-nothing")]) for turn, told in phases.items()),
            (verdict(say, game), ending),
        ]
    )


def plain_sections(sections: Iterable[tuple[str, Iterable[str]]]) -> str:
    return "\n".join(f"{title}\n" + "".join(f"  {plain(it)}\n" for it in body) for title, body in sections)


def _refusal(say: Wording, refused: RefusedStep) -> str:
    match step := refused.step:
        case Move():
            words = f"{say.name(step.seat)}: {_as_written(say, step)}"
        case Remove(seat):
            words = say.detail("debrief-step-remove", (seat,))
        case Forgive(seat):
            words = say.detail("debrief-step-forgive", (seat,))
        case _:
            assert isinstance(step, Result), "a `close` is never refused"
            words = say("debrief-step-result", side=say(f"side-{step.winner}"))
    return say("debrief-refused", number=refused.position + 1, move=words, why=say.refusal(refused.refusal))


def _as_written(say: Wording, move: Move) -> str:
    """A refused move may have words for which there is no text."""
    return " ".join(say.name(word) if isinstance(word, int) else say.quote(word) for word in move.words)
