"""The options of commands, and a move typed word for word after a dash, with autocomplete for them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.ui.text import shorten
from bot.ui.typed.mentions import Roster
from bot.ui.typed.morphology import letters
from bot.ui.typed.vocabulary import common, find_word, is_loosely, unknown, verbs_of
from bot.ui.wording import Wording
from engine.flow import legal
from engine.flow.names import NameMatch, match, skeleton
from engine.flow.state import Evening
from engine.moves import PASS, Choices, Refused, Word
from engine.rules.ruleset import MAFIA

LONGEST_FREE_TEXT = 300
_QUOTES = "\"'«»“”„‘’"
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


def find_seats(evening: Evening, typed: str, own: int | None = None) -> NameMatch:
    """A declined name and a seat in words are beyond doubt too. `own` is the seat that «себя» means."""
    written = _as_written(evening, typed)
    if written.exact:
        return written
    roster = Roster([player.name for player in evening.players], own=own)
    tokens = roster.tokens(typed[:200])
    for words in (tokens, [it for it in tokens if it.text not in common("fillers")]):
        match roster.mentions(words):
            case [mention] if mention.end - mention.start == len(words):
                return NameMatch(mention.seats, mention.sure)
    guesses = roster.near_misses(tokens, range(len(tokens)))
    return NameMatch(
        written.seats or tuple(dict.fromkeys(it for guess in guesses for it in guess.seats)), False
    )


def _as_written(evening: Evening, typed: str) -> NameMatch:
    """A seat's number, a mention, or a name to the letter, which may be in quotes."""
    typed, names = typed.strip(), [player.name for player in evening.players]
    if (number := _SEAT.fullmatch(typed)) and 0 < int(number[1]) <= len(names):
        return NameMatch((int(number[1]) - 1,), True)
    if (mention := _MENTION.fullmatch(typed)) and (seat := evening.seat_of(int(mention[1]))) is not None:
        return NameMatch((seat,), True)
    found = match(typed[:200], names)
    return found if found.exact else match(typed[:200].strip(_QUOTES) or typed[:200], names)


def find_verb(evening: Evening, seat: int, typed: str) -> str | None:
    """Among two clans a verb names its clan, which a member of only one need not type."""
    rules = evening.rules
    offered = list(map(str, legal.choices(evening, seat).values))
    always = (*sorted(rules.vote_verbs | rules.instant_verbs), PASS)
    if verb := find_word(rules, "verb", typed, (*offered, *always)):
        return verb
    meant = [verb for verb in offered if find_word(rules, "verb", typed, [verb.partition(":")[0]])]
    if len(meant) > 1:
        raise Refused("which_clan")
    return meant[0] if meant else None


def verb_named(say: Wording, evening: Evening, seat: int, typed: str) -> str:
    """For a command. A verb that this seat lacks is read all the same, so that the rules can say why."""
    rules, offered = evening.rules, legal.choices(evening, seat).values
    if verb := find_verb(evening, seat, typed) or find_word(rules, "verb", typed, verbs_of(rules)):
        return verb
    if rules.grammar.knows(rules.roles, verb := rules.grammar.verb(typed)):
        return verb
    loose = [str(it) for it in offered if is_loosely(str(it), typed)]
    if len(loose) == 1:
        return loose[0]
    refused = unknown(say, rules, "verb", typed, offered or verbs_of(rules), otherwise="unknown_word")
    if offered and not refused.variables["nearest"]:
        own = ", ".join(f"**{say.verb(str(it))}**" for it in offered)
        raise Refused("unknown_move", typed=say.echo(typed), moves=own)
    raise refused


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
    onward = {str(verb): legal.choices(evening, seat, (verb,)) for verb in verbs}
    aimed = [verb for verb, choices in onward.items() if choices.values and not choices.complete]
    return aimed[0] if len(aimed) == 1 else None


def read(
    evening: Evening, seat: int, verb: str, typed: Sequence[str], say: Wording
) -> tuple[Word, ...] | Unclear:
    """Words that make no legal move are read all the same, so that the rules can say why."""
    words: tuple[Word, ...] = (verb,)
    for text in typed:
        choices = legal.choices(evening, seat, words)
        if choices.kind == "text" and not choices.complete:
            if len(text) > LONGEST_FREE_TEXT:
                raise Refused("bad_text", number=LONGEST_FREE_TEXT)
            words += (text.strip(),)
        elif choices.kind == "seat" or not choices.values:
            found, dead_end = find_seats(evening, text, seat), not (choices.values or choices.complete)
            if legal.is_final(evening, verb) and choices.values and not _as_written(evening, text).exact:
                found = found._replace(exact=False)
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
            words += (_other_word(say, evening, choices, text),)
    return words


def _other_word(say: Wording, evening: Evening, choices: Choices, text: str) -> str:
    word = find_word(evening.rules, choices.kind, text, choices.values) or _any_word(evening, text)
    if word is None:
        raise unknown(say, evening.rules, choices.kind, text, choices.values, otherwise="unknown_word")
    return word


def _any_word(evening: Evening, text: str) -> str | None:
    """A word of these rules that no menu offers now: a role, or the id of any other."""
    rules, word = evening.rules, text.strip().casefold()
    say = Wording("en", rules)
    is_id = re.fullmatch("[a-z_]{1,20}", word) and any(say.has(f"{it}-{word}") for it in ("verb", "word"))
    return word if is_id else find_word(rules, "role", text, (*rules.roles, MAFIA))


def fitting(entries: Iterable[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    """The labels and values that autocomplete offers for what has been typed so far."""
    wanted = skeleton(typed[:100]).lstrip("@#№")
    found = [entry for entry in entries if wanted in skeleton(entry[0]) or wanted in skeleton(entry[1])]
    found.sort(key=lambda entry: not skeleton(entry[0]).startswith(wanted))
    return [(shorten(label, 100), value) for label, value in found[:25]]
