"""A story in words: Discord's markdown, and the same as plain text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.debrief.entries import Chapter, Deed, Entry, Note
from bot.debrief.story import chapters
from bot.ui import event_lines
from bot.ui.wording import Wording
from engine import events as ev
from engine import outcomes
from engine.moves import Move, Word
from engine.rulesets import RULESET_IDS, rules_of
from engine.script import Forgive, Hang, RefusedStep, Remove, Result
from engine.script.model import phase_at
from engine.state import Game

_MARKUP = re.compile(r"\\(.)|\*\*", re.DOTALL)
_HARMLESS = frozenset("\u200d\u2068\u2069")  # they join emoji, and keep a right-to-left name in its place
_ICONS = {"attack": "🔪", "protect": "🛡️", "learn": "🔎", "hinder": "🚫", "other": "▫️"}
_NOT_COUNTED = ("boss-passed", "outvoted", "overruled", "replaced", "seconded", "unresolved")
_OF_THE_COUNT = ("missed-vote", "weight")
_NAMING_A_BYSTANDER = ("blow", "jealous-casanova", "jealous-client", "poison-taken", "reflects")


def heading(say: Wording, turn: int) -> str:
    phase, number = phase_at(turn)
    return say(f"phase-{phase}", number=number) if turn else say("phase-opening")


def verdict(say: Wording, game: Game) -> str:
    return say(f"side-{game.winner}.wins") if game.winner else say("debrief-no-result")


def role_history(say: Wording, game: Game, seat: int) -> str:
    return " → ".join(map(say.role, dict.fromkeys((game.setup.roles[seat], game.roles[seat]))))


def lines(say: Wording, story: Iterable[Chapter], *, cited: bool) -> Iterator[str]:
    """A heading comes joined to its first line, so that no page ends with one."""
    for turn, entries in story:
        if entries or turn:
            first, *rest = [line(say, it, cited=cited) for it in entries] or [say("debrief-nothing")]
            yield f"### {heading(say, turn)}\n{first}"
            yield from rest


def line(say: Wording, entry: Entry, *, cited: bool = False) -> str:
    former, say = say.before(entry.later_substitutions + 1), say.before(entry.later_substitutions)
    if entry.kind == "substituted":
        text = (
            _with_roles(say, entry, "story-substituted", entry.seats, former=former.nickname(entry.seats[0]))
            + "."
        )
    elif entry.votes:
        text = _count(say, entry)
    elif cause := entry.cause:
        text = say.detail(f"cause-{cause.kind}", cause.seats, cause.role, cause.number)
    else:
        text = _sentence(say, entry)
    return _cite(say, entry, text) if cited else text


def _sentence(say: Wording, entry: Entry) -> str:
    if isinstance(entry, Deed):
        head, notes = _deed(say, entry), [*entry.asides, *entry.notes]
    else:
        head, notes = _with_roles(say, entry, f"story-{entry.kind}", entry.seats), entry.notes
    if entry.kind == "verdict":
        return " ".join(f"{it[0].upper()}{it[1:]}." for it in (head, *_reasons(say, entry)))
    told = "; ".join(_note(say, entry, note) for note in notes)
    return f"{head} — {told}." if told else f"{head}."


def _reasons(say: Wording, verdict: Entry) -> list[str]:
    """What decided the day comes first, and then, a sentence each, what went into the count."""
    main = replace(verdict, notes=[it for it in verdict.notes if it.kind not in _OF_THE_COUNT])
    told = "".join(
        f"{', ' if note.kind == 'blue-count' else '; '}{_note(say, main, note)}" for note in main.notes
    )
    rest = (_note(say, verdict, note) for note in verdict.notes if note.kind in _OF_THE_COUNT)
    return list(filter(None, [told[2:], *rest]))


def _person(say: Wording, entry: Entry, seat: int) -> str:
    return f"{say.name(seat)} ({say.role(entry.roles[seat])})"


def _with_roles(say: Wording, entry: Entry, key: str, seats: Sequence[int], **more: str | int) -> str:
    """A text with $a, $b, $names and $count, in which each name comes with its role."""
    people = [_person(say, entry, seat) for seat in seats]
    named: dict[str, str | int] = dict(zip("abc", people, strict=False))
    return say(key, **named, names=say.join(people), count=len(people), **more)


def _icon(deed: Deed) -> str:
    if deed.notes and deed.notes[0].kind in _NOT_COUNTED:
        return _ICONS["other"]
    if deed.does("revive") and not deed.failed:
        return "✨"
    return "💀" if deed.killed else "❌" if deed.failed else _ICONS[deed.category]


def _deed(say: Wording, deed: Deed) -> str:
    seat, targets = deed.move.seat, deed.move.targets
    role = say.role(deed.roles[seat])
    if deed.copied:
        role = say("story-copy", role=role, copied=say.role(deed.copied))
    if deed.clan:
        role = f"{role}, {say(f'word-{deed.clan}').lower()}"
    who = f"{_icon(deed)} {say.name(seat)} ({role})"
    kind = next((it for it in deed.kinds if say.has(f"deed-{it}")), None)
    if kind is None:
        return f"{who}: {say.move(deed.move.words)}"
    if kind == "heal" and targets in ((), (seat,)):
        kind = "heal-oneself"
    if kind == "send" and deed.words == ("signed",):
        kind = "send-signed"
    word = deed.words[0] if deed.words else ""
    named = (
        say.choice("role" if kind == "heal_from" else "word", word) if kind in ("heal_from", "seek") else ""
    )
    return _with_roles(say, deed, f"deed-{kind}", targets, who=who, word=named)


def _note(say: Wording, entry: Entry, note: Note) -> str:
    targets = entry.seats[1:]
    if note.message:
        text = _answer(say, note.message)
    elif note.kind == "asked" and isinstance(entry, Deed):
        text = say("outcome-asked", question=say.echo(" ".join(entry.words[1:])))
    elif note.kind == "interviewed":
        text = say.detail("outcome-interviewed", (), say.rules.roles[entry.roles[targets[0]]].face)
    elif note.kind == "dies" and note.seats == targets and _only_kills(entry):
        text = say("outcome-killed")
    elif note.kind in _NAMING_A_BYSTANDER:
        text = _with_roles(say, entry, f"outcome-{note.kind}", note.seats)
    else:
        key = f"outcome-{note.kind}" if say.has(f"outcome-{note.kind}") else f"cause-{note.kind}"
        if [note] == entry.notes[:1] and note.seats == entry.seats and say.has(f"{key}.theirs"):  # just named
            key += ".theirs"
        text = say.detail(key, note.seats, note.role, note.number).removesuffix(".")
    if note.about is not None and (note.about,) != targets and (note.about,) != entry.seats:
        text = f"{say.name(note.about)}: {text}"
    return f"🎲 {text}" if note.by_luck else text


def _only_kills(entry: Entry) -> bool:
    """Whether "it works" can only mean that the target dies."""
    return isinstance(entry, Deed) and not entry.does("bomb", "hire")


def _answer(say: Wording, message: ev.Answered | ev.Notice) -> str:
    if isinstance(message, ev.Notice):
        return event_lines.line(say, message).removesuffix(".")
    answer = message.answer
    if not isinstance(answer, tuple):
        own = f"outcome-{message.verb}-{answer}"
        return say(own if say.has(own) else f"outcome-{answer}")
    seats = [word for word in answer if isinstance(word, int)]
    if len(seats) == len(answer):
        return say.detail(f"outcome-{message.verb}" if answer else f"outcome-{message.verb}-nothing", seats)
    return say("outcome-peek", move=say.move(answer))


def _count(say: Wording, entry: Entry) -> str:
    voters: dict[tuple[Word, ...], list[Move]] = defaultdict(list)
    for vote in entry.votes:
        voters[vote.words].append(vote)
    groups = (
        say.detail(
            f"story-votes-{votes[0].verb}",
            votes[0].targets,
            number=len(votes),
            voters=", ".join(say.nickname(vote.seat) for vote in votes),
        )
        for votes in sorted(voters.values(), key=lambda votes: (votes[0].verb == "blue", -len(votes)))
    )
    return say(f"story-{entry.kind}", votes="; ".join(groups))


def _cite(say: Wording, entry: Entry, text: str) -> str:
    """A role's rule is cited only where the line does not name that role already."""
    named = {entry.roles[seat] for seat in entry.seats} | {entry.copied if isinstance(entry, Deed) else ""}
    clauses = [it for it in dict.fromkeys(entry.clauses) if it not in named and say.cite("", it)]
    numbers = ", ".join(it for it in clauses if it not in say.rules.roles)
    for clause in (*(it for it in clauses if it in say.rules.roles), numbers):
        text = say.cite(text, clause)
    return text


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
    phases = {
        turn: [line(say, entry, cited=True) for entry in entries]
        for turn, entries in chapters(game)
        if entries or turn
    }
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
        case Hang(condemned):
            words = say.detail("debrief-step-hang", () if condemned is None else (condemned,))
        case _:
            assert isinstance(step, Result), "a `close` is never refused"
            words = say("debrief-step-result", side=say(f"side-{step.winner}"))
    return say("debrief-refused", number=refused.position + 1, move=words, why=say.refusal(refused.refusal))


def _as_written(say: Wording, move: Move) -> str:
    """A refused move may have the verb of another rulebook, or name a clan that the game lacks."""
    with suppress(LookupError):
        return say.move(move.words)
    plain = move.verb.partition(":")[0]
    books = (Wording(say.language, other) for other in RULESET_IDS)
    verb = next((book.verb(plain) for book in books if book.has(f"verb-{plain}")), say.quote(move.verb))
    return f"{verb} → {say.names(move.targets)}" if move.targets else verb
