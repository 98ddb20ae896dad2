"""Finds players in typed words: by name in any case, by seat, by Discord's mention, or by a near miss."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz.distance import OSA, Prefix

from bot.ui.typed import morphology
from bot.ui.typed.morphology import Token, is_in_dictionary
from bot.ui.typed.vocabulary import common, is_common, numerals
from engine.declension import declensions, is_form, lemmas
from engine.flow.names import NAME_LIMIT, skeleton, visible

_NUMBER = re.compile(r"([0-9]{1,2})(?:-?(?:о?го|о?му|[ыои]?й|ы?м|ую|ю|st|nd|rd|th))?")
_USER = re.compile(r"<@!?([0-9]+)>")
_LONGEST_NEAR_MISS = 4  # words
_SHORTEST_SLIP = 5  # letters; in a shorter name, one wrong letter makes another name
_SHORTEST_PART = 3
_LIKE_ENOUGH = 0.6
_LIKENESS_OF_A_PART = 0.8
_OUTCLASSED = 0.15  # so far behind the likeliest name, another is not offered


class Fit(IntEnum):
    GUESS = 0
    SLIP = 1  # one letter is wrong, and no other name is near
    FORM = 2  # declined, or a seat in words
    EXACT = 3


class Mention(NamedTuple):
    start: int
    end: int
    seats: tuple[int, ...]  # the likeliest first
    fit: Fit

    @property
    def sure(self) -> bool:
        return len(self.seats) == 1 and self.fit > Fit.GUESS


@lru_cache(maxsize=4096)
def _words_of(name: str) -> tuple[str, ...]:
    """A name of nothing but emoji or punctuation is one word."""
    return tuple(token.text for token in morphology.tokens(name)) or tuple(visible(name).split())


class Roster:
    """The players of one table, as the one in seat `own` may name them."""

    def __init__(self, names: Sequence[str], users: Sequence[int] = (), own: int | None = None) -> None:
        self._names = {seat: words for seat, name in enumerate(names) if (words := _words_of(name))}
        self._with_commas = {seat for seat, name in enumerate(names) if "," in name}
        self._size = len(names)
        self._users = list(users)
        self._own = own

    def tokens(self, text: str) -> list[Token]:
        words = (word for name in self._names.values() for word in name)
        return morphology.tokens(text, {word for word in words if not morphology.letters(word)})

    def has_word(self, word: str) -> bool:
        return any(word in (*name, "".join(name)) for name in self._names.values())

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """All that are no near misses. Of those that begin at one word, the longest count."""
        found: list[Mention] = []
        start = 0
        while start < len(tokens):
            here = [*self._by_name(tokens, start), *self._by_seat(tokens, start)]
            if not here:
                start += 1
                continue
            end = max(it.end for it in here)
            best = sorted((it for it in here if it.end == end), key=lambda it: -it.fit)
            mention = Mention(start, end, tuple(dict.fromkeys(it.seats[0] for it in best)), best[0].fit)
            if found and (joined := _with_its_number(tokens, found[-1], mention)):
                found[-1] = joined
            else:
                found.append(mention)
            start = end
        return found

    def called(self, text: str) -> list[int]:
        """Whose name the whole text is, in any case."""
        tokens = self.tokens(text[:200])
        return [it.seats[0] for it in self._by_name(tokens, 0) if it.end == len(tokens)] if tokens else []

    def as_written(self, tokens: Sequence[Token], mention: Mention) -> Mention:
        """Where no verb can have declined it, «Александра» is she and not a form of Александр."""
        here = [*self._by_name(tokens, mention.start), *self._by_seat(tokens, mention.start)]
        exact = {it.seats[0] for it in here if it.fit == Fit.EXACT and it.end == mention.end}
        return mention._replace(seats=tuple(it for it in mention.seats if it in exact) or mention.seats)

    def _by_name(self, tokens: Sequence[Token], start: int) -> Iterator[Mention]:
        if tokens[start].gap.endswith("#") and tokens[start].text.isdecimal():
            return
        for seat, name in self._names.items():
            whole, typed = "".join(name), list[str]()
            for end, token in enumerate(tokens[start:], start + 1):
                if typed and "," in token.gap and seat not in self._with_commas:
                    break
                typed.append(token.text)
                joined = "".join(typed)
                if skeleton(joined) == skeleton(whole):
                    yield Mention(start, end, (seat,), Fit.EXACT)
                elif (len(typed) == len(name) and all(map(is_form, typed, name))) or (
                    joined in declensions(whole) and (len(typed) <= len(name) or token.gap == "-")
                ):
                    yield Mention(start, end, (seat,), Fit.FORM)
                if len(joined) > len(whole):
                    break

    def _by_seat(self, tokens: Sequence[Token], start: int) -> Iterator[Mention]:
        word = tokens[start].text
        if (user := _USER.fullmatch(word)) and int(user[1]) in self._users:
            yield Mention(start, start + 1, (self._users.index(int(user[1])),), Fit.EXACT)
        if self._own is not None and word in common("oneself"):
            yield Mention(start, start + 1, (self._own,), Fit.FORM)
        first = start
        while first + 1 < len(tokens) and is_common("seat-words", tokens[first].text):
            first += 1
        number, end, fit = _numeral(tokens[first].text), first + 1, Fit.FORM
        if digits := _NUMBER.fullmatch(tokens[first].text):
            number, fit = int(digits[1]), Fit.EXACT
        elif number >= 20 and end < len(tokens) and 0 < (units := _numeral(tokens[end].text)) < 10:
            number, end = number + units, end + 1
        elif word in numerals("cardinals") and number < 4:  # "kill two" is more often a count
            fit = Fit.GUESS
        if 0 < number <= self._size:
            yield Mention(start, end, (number - 1,), fit)

    def near_misses(self, tokens: Sequence[Token], unknown: Sequence[int]) -> list[Mention]:
        """Among the words at these places, which are nothing else."""
        spans = (
            (start, end)
            for start in unknown
            for end in range(start + 1, start + _LONGEST_NEAR_MISS + 1)
            if all(place in unknown for place in range(start, end))
            and not any("," in token.gap for token in tokens[start + 1 : end])
        )
        rated = (self._near_miss([it.text for it in tokens[start:end]], start) for start, end in spans)
        found: list[Mention] = []
        for _, mention in sorted(filter(None, rated), key=lambda it: (-it[0], it[1].start - it[1].end)):
            if all(mention.end <= other.start or other.end <= mention.start for other in found):
                found.append(mention)
        return found

    def _near_miss(self, typed: list[str], start: int) -> tuple[float, Mention] | None:
        if len("".join(typed)) > 2 * NAME_LIMIT:
            return None
        likeness = {seat: _likeness(typed, name) for seat, name in self._names.items()}
        seats = sorted((it for it in likeness if likeness[it] >= _LIKE_ENOUGH), key=lambda it: -likeness[it])
        if not seats:
            return None
        is_slip = len(seats) == 1 and _is_slip(typed, self._names[seats[0]])
        seats = [seat for seat in seats if likeness[seat] > likeness[seats[0]] - _OUTCLASSED]
        mention = Mention(start, start + len(typed), tuple(seats), Fit.SLIP if is_slip else Fit.GUESS)
        return likeness[seats[0]], mention


def _numeral(word: str) -> int:
    """0 for any other word. Only an ordinal is declined, since «двоих» and «одного» are counts."""
    ordinals = numerals("ordinals")
    return numerals("cardinals").get(word) or next((ordinals[it] for it in lemmas(word) if it in ordinals), 0)


def _with_its_number(tokens: Sequence[Token], first: Mention, second: Mention) -> Mention | None:
    """One mention for "3. Nova" or "Nova (3)". If the number is another player's, it may mean either."""
    numbers = [tokens[it.end - 1].text.isdecimal() for it in (first, second)]
    gap = tokens[second.start].gap.strip()
    if first.end != second.start or numbers[0] == numbers[1] or "," in gap:
        return None
    if both := tuple(seat for seat in first.seats if seat in second.seats):
        return Mention(first.start, second.end, both, min(first.fit, second.fit))
    if gap.startswith((".", ")") if numbers[0] else "("):
        return Mention(first.start, second.end, second.seats + first.seats, Fit.GUESS)
    return None


def _slips(typed: Sequence[str], name: Sequence[str]) -> int:
    """How many letters are wrong, in the case that fits best."""
    pairs = zip(typed, name, strict=True) if len(typed) == len(name) else [("".join(typed), "".join(name))]
    return sum(min(OSA.distance(word, form) for form in declensions(meant)) for word, meant in pairs)


def _is_slip(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Another first letter, digit or real word may be somebody else's name."""
    given, meant = "".join(typed), "".join(name)
    return (
        _slips(typed, name) <= 1
        and min(len(given), len(meant)) >= _SHORTEST_SLIP
        and given[0] == meant[0]
        and re.findall(r"\d", given) == re.findall(r"\d", meant)
        and not (len(typed) == 1 and is_in_dictionary(given))
    )


def _likeness(typed: Sequence[str], name: Sequence[str]) -> float:
    """From 0 to 1: a misspelling, the same in the other alphabet, a part of the name, or a pet name."""
    given, meant = "".join(typed), "".join(name)
    spelt = 1 - _slips(typed, name) / max(len(given), len(meant))
    heard = OSA.normalized_similarity(anyascii(given), anyascii(meant)) * 0.9
    is_part = len(given) >= _SHORTEST_PART and all(
        any(_is_short_for(word, part) for part in name) for word in typed
    )
    return max(spelt, heard, _LIKENESS_OF_A_PART if is_part else 0)


def _is_short_for(typed: str, name: str) -> bool:
    shared = Prefix.similarity(typed, name)
    return is_form(typed, name) or shared >= max(_SHORTEST_PART, min(len(typed), len(name)) - 1)
