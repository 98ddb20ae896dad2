"""Moves as people type them, and autocomplete for them. Verbs and roles are read in either language."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.ui.text import shorten
from bot.ui.wording import Wording
from engine.flow import legal
from engine.flow.names import NameMatch, match, skeleton
from engine.flow.state import Evening
from engine.moves import PASS, Choices, Refused, Word
from engine.rules.ruleset import MAFIA
from locales import LANGUAGES

LONGEST_FREE_TEXT = 300
_SEAT = re.compile(r"#(\d{1,3})")
_MENTION = re.compile(r"<@!?(\d{1,20})>")


class Unclear(NamedTuple):
    """The words so far, and whom the next one may mean."""

    words: tuple[Word, ...]
    seats: tuple[int, ...]
    typed: str


def value_of(word: Word) -> str:
    """What autocomplete fills in. Unlike a name or a bare number, it can mean only one seat."""
    return f"#{word + 1}" if isinstance(word, int) else word


def find_seats(evening: Evening, typed: str) -> NameMatch:
    typed = typed.strip()
    if (number := _SEAT.fullmatch(typed)) and 0 < int(number[1]) <= len(evening.players):
        return NameMatch((int(number[1]) - 1,), True)
    if (mention := _MENTION.fullmatch(typed)) and (seat := evening.seat_of(int(mention[1]))) is not None:
        return NameMatch((seat,), True)
    return match(typed[:200], [player.name for player in evening.players])


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold().replace("ё", "е")))


def find_word(ruleset_id: str, kind: str, typed: str, among: Iterable[Word]) -> str | None:
    """By id, or by label in any language."""
    wordings, wanted = [Wording(language, ruleset_id) for language in LANGUAGES], letters(typed)
    for word in map(str, among):
        spellings = [word]
        for say in wordings:
            label = say.choice(kind, word)
            spellings += [label, *re.split(r"[()]", label)[: 2 if kind == "role" else 0]]
            spellings += say(f"typed-{word}").split(",") if say.has(f"typed-{word}") else []
        if wanted and wanted in map(letters, spellings):
            return word
    return None


def find_verb(evening: Evening, seat: int, typed: str) -> str | None:
    """Among two clans a verb names its clan, which a member of only one need not type."""
    rules = evening.rules
    offered = list(map(str, legal.choices(evening, seat).values))
    always = (*sorted(rules.vote_verbs | rules.instant_verbs), PASS)
    if verb := find_word(rules.id, "verb", typed, (*offered, *always)):
        return verb
    meant = [verb for verb in offered if find_word(rules.id, "verb", typed, [verb.partition(":")[0]])]
    if len(meant) > 1:
        raise Refused("which_clan")
    return meant[0] if meant else None


def split_verb(evening: Evening, seat: int, text: str) -> tuple[str | None, str]:
    """The verb that a line starts with, if any, and the rest of the line."""
    parts = text.split()
    for count in range(min(len(parts), 4), 0, -1):
        if letters(parts[count - 1]) and (verb := find_verb(evening, seat, " ".join(parts[:count]))):
            return verb, " ".join(parts[count:]).removeprefix("→").strip()
    return None, text.strip()


def split_arguments(evening: Evening, text: str) -> list[str]:
    """At commas, or at spaces between exact names. A name may hold either."""
    if find_seats(evening, text).exact:
        return [text]
    if "," not in text and all(find_seats(evening, part).exact for part in text.split()):
        return text.split()
    return [part for part in text.split(",") if part.strip()]


def obvious_verb(evening: Evening, seat: int, *, voting: bool) -> str | None:
    """The only verb of this seat's that takes a target."""
    verbs = legal.choices(evening, seat, voting=voting).values
    aimed = [str(verb) for verb in verbs if legal.choices(evening, seat, (verb,)).values]
    return aimed[0] if len(aimed) == 1 else None


def read(evening: Evening, seat: int, verb: str, typed: Sequence[str]) -> tuple[Word, ...] | Unclear:
    """Words that make no legal move are read all the same, so that the rules can say why."""
    words: tuple[Word, ...] = (verb,)
    for text in typed:
        choices = legal.choices(evening, seat, words)
        if choices.kind == "text" and not choices.complete:
            if len(text) > LONGEST_FREE_TEXT:
                raise Refused("bad_text", number=LONGEST_FREE_TEXT)
            words += (text.strip(),)
        elif choices.kind == "seat" or not choices.values:
            found, dead_end = find_seats(evening, text), not (choices.values or choices.complete)
            if dead_end and not found.exact and (word := _any_word(evening, text)):
                words += (word,)
                continue
            if not found.seats:
                raise Refused("unknown_player", typed=Wording.echo(text))
            if not found.exact and choices.values:
                allowed = tuple(seat for seat in found.seats if seat in choices.values)
                return Unclear(words, allowed or found.seats, text)
            if not found.exact and choices.complete:
                raise Refused("unknown_player", typed=Wording.echo(text))
            words += (found.seats[0],)
        else:
            words += (_other_word(evening, choices, text),)
    return words


def _other_word(evening: Evening, choices: Choices, text: str) -> str:
    word = find_word(evening.terms.ruleset, choices.kind, text, choices.values) or _any_word(evening, text)
    if word is None:
        raise Refused("unknown_word", typed=Wording.echo(text))
    return word


def _any_word(evening: Evening, text: str) -> str | None:
    """A word of these rules that no menu offers now: a role, or the id of any other."""
    rules, word = evening.rules, text.strip().casefold()
    say = Wording("en", rules.id)
    is_id = re.fullmatch("[a-z_]{1,20}", word) and any(say.has(f"{it}-{word}") for it in ("verb", "word"))
    return word if is_id else find_word(rules.id, "role", text, (*rules.roles, MAFIA))


def fitting(entries: Iterable[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    """The labels and values that autocomplete offers for what has been typed so far."""
    wanted = skeleton(typed[:100]).lstrip("@#№")
    found = [entry for entry in entries if wanted in skeleton(entry[0]) or wanted in skeleton(entry[1])]
    found.sort(key=lambda entry: not skeleton(entry[0]).startswith(wanted))
    return [(shorten(label, 100), value) for label, value in found[:25]]
