"""Tells an order from talk in a player's own words.

A sentence is an order only if every word of it is accounted for, and it can be read in just one way.
Any other reading that the rules allow is offered instead.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

from bot.ui.typed import morphology, vocabulary
from bot.ui.typed.mentions import Fit, Mention, Roster
from bot.ui.typed.vocabulary import Phrase, is_common
from engine.flow import legal
from engine.flow.state import Evening
from engine.moves import PASS, Choices, Move, Word
from engine.rules.ruleset import Ruleset

Words = tuple[Word, ...]
Places = tuple[int, ...]

MOST_OFFERS = 6
_LONGEST_ORDER = 20  # words
_MOST_MENTIONS = 6
_LONGEST_LIST = 12
_SHORTEST_MISSPELT_VERB = 4
_MOST_UNKNOWN = 5  # words, among which a misspelt name is still looked for
_NOT_MEANT = re.compile(r"[?？❓❔⁉🤔❌🚫🙅👎]|~~|^\s*>")  # a question, a struck-out line or a quotation
_GLUED = re.compile(r"([^\W\d_]{3,})([0-9]{1,2}(?:-?го)?)|([0-9]{1,2})([^\W\d_]{3,})")
_SMALL_WORDS = ("fillers", "seat-words", "joiners", "proposals", "negations", "nobody", "past")


class Reading(NamedTuple):
    """`order` has one move, which the rules may yet refuse. `unclear` is meant as one of its moves.

    `talk` is no order, though its moves are worth offering. A move may still lack its last words.
    """

    kind: Literal["order", "unclear", "talk"]
    moves: tuple[Words, ...] = ()


TALK = Reading("talk")


class _Head(NamedTuple):
    """The words of a move before its players, and the places in the sentence that spell them."""

    words: Words
    places: Places = ()
    sure: bool = True


class _Candidate(NamedTuple):
    words: Words
    spare: int  # how many of the sentence's words it leaves unexplained
    sure: bool
    named: bool  # the sentence has its verb
    ends_in_name: bool


def read_sentence(evening: Evening, seat: int, text: str, *, has_line: bool) -> Reading:
    """With a private line the same words may be meant for a partner, so more is asked of an order."""
    roster = Roster([it.name for it in evening.players], [it.user for it in evening.players], seat)
    tokens = roster.tokens(text)
    if evening.game is None or not 0 < len(tokens) <= _LONGEST_ORDER:
        return TALK
    tokens = [part for token in tokens for part in _unglued(evening.rules, roster, token)]
    return _Sentence(evening, seat, roster, tokens, has_line).read(is_tentative=bool(_NOT_MEANT.search(text)))


def _unglued(rules: Ruleset, roster: Roster, token: morphology.Token) -> list[morphology.Token]:
    """«Лечу5» is a verb and a seat, unless it is someone's name."""
    glued = _GLUED.fullmatch(token.text)
    if not glued or roster.has_word(token.text):
        return [token]
    lemmas = morphology.commanding_lemmas(glued[1] or glued[4])
    phrases = (it for verb in vocabulary.verbs_of(rules) for it in vocabulary.spellings(rules, "verb", verb))
    if all(map(lemmas.isdisjoint, phrases)):
        return [token]
    first, second = filter(None, glued.groups())
    return [token._replace(text=first), morphology.Token(second, " ")]


class _Sentence:
    def __init__(
        self, evening: Evening, seat: int, roster: Roster, tokens: list[morphology.Token], has_line: bool
    ) -> None:
        self._evening = evening
        self._rules = evening.rules
        self._seat = seat
        self._roster = roster
        self._tokens = tokens
        self._has_line = has_line
        self._all = tuple(range(len(tokens)))
        self._lemmas = {it for token in tokens for it in morphology.commanding_lemmas(token.text)}
        self._choices = cache(lambda words: legal.choices(evening, seat, words))
        self._verbs = [
            str(verb)
            for voting in (False, True)
            for verb in legal.choices(evening, seat, voting=voting).values
        ]
        self._may_list = bool(legal.call_words(evening, seat))
        self._joiners = ("joiners", "list-joiners") if self._may_list else ("joiners",)
        self._idle = {
            *self._having("fillers", "seat-words", *self._joiners),
            *(() if has_line else self._having("proposals")),
        }
        spelled = {verb: self._spelling("verb", verb, self._all) for verb in vocabulary.verbs_of(self._rules)}
        self._known_verbs = {verb: places for verb, places in spelled.items() if places}

    def read(self, *, is_tentative: bool) -> Reading:
        mentions = self._mentions()
        if len(mentions) > (_LONGEST_LIST if self._may_list else _MOST_MENTIONS):
            return TALK
        if self._declines(mentions):
            return Reading("talk" if self._has_line or is_tentative else "order", ((PASS,),))
        candidates = sorted(dict.fromkeys(self._candidates(mentions)), key=lambda it: (it.spare, not it.sure))
        whole = [] if is_tentative else [it for it in candidates if not it.spare]
        for state in ("complete", "refused", "open"):
            if fitting := [
                it for it in whole if self._state(it.words) == state and (it.sure or state != "refused")
            ]:
                return self._settle(fitting, state)
        offers = [it for it in candidates if self._is_worth_offering(it, is_tentative)]
        offers = [it for it in offers if self._state(it.words) == "complete"] or offers
        offers = [it for it in offers if it.sure] or offers
        return Reading("talk", _distinct(it for it in offers if it.spare <= offers[0].spare + 1))

    def _settle(self, fitting: list[_Candidate], state: str) -> Reading:
        """For readings that account for every word."""
        first, moves = fitting[0], _distinct(fitting)
        verb = first.words[0]
        is_aside = not first.named or verb in self._rules.vote_verbs or verb not in self._verbs
        if self._has_line and (is_aside or state == "open"):  # partners trade names, and plan their votes
            return Reading("talk", () if state == "refused" and not first.named else moves)
        if state == "refused":
            return Reading("order", moves[:1])
        is_final = state == "complete" and legal.is_final(self._evening, verb)
        if is_final and len(moves) == 1 and (more := self._choices(moves[0])).kind == "word":
            moves = tuple((*moves[0], word) for word in more.values) or moves  # signed, or unsigned?
        return Reading("order" if first.sure and len(moves) == 1 and not is_final else "unclear", moves)

    def _is_worth_offering(self, candidate: _Candidate, is_tentative: bool) -> bool:
        state = self._state(candidate.words)
        if not candidate.named:
            reports = any(morphology.is_report(token.text) for token in self._tokens)
            # To partners, only «гасим Машу» and the like: one unknown word, and then whom it is aimed at.
            is_close = (candidate.spare, candidate.ends_in_name) == (1, True)
            return (
                state == "complete" and not reports and (is_close if self._has_line else candidate.spare <= 2)
            )
        return state == "complete" or (state == "open" and candidate.spare <= 2 and not is_tentative)

    def _state(self, words: Words) -> Literal["complete", "open", "refused"]:
        assert self._evening.game
        if not legal.check(self._evening, self._evening.game, Move(self._seat, str(words[0]), words[1:])):
            return "complete"
        return "open" if self._choices(words).values else "refused"

    def _having(self, *kinds: str) -> list[int]:
        return [place for place in self._all if any(is_common(it, self._tokens[place].text) for it in kinds)]

    def _mentions(self) -> list[Mention]:
        found = self._roster.mentions(self._tokens)
        if len(found) == 1 and found[0].fit == Fit.EXACT and found[0].end - found[0].start == len(self._all):
            return [self._roster.as_written(self._tokens, found[0])]
        taken = {*_places(found), *self._having(*_SMALL_WORDS)}
        taken.update(*self._known_verbs.values())
        taken.update(
            *(self._matching("verb", vocabulary.loose_spellings(it), self._all) for it in self._verbs)
        )
        unknown = [place for place in self._all if place not in taken]
        if len(unknown) > _MOST_UNKNOWN:
            return found
        return sorted(found + self._roster.near_misses(self._tokens, unknown))

    def _declines(self, mentions: list[Mention]) -> bool:
        """«Никого не лечу» and "kill nobody" are a pass."""
        verbs = [self._known_verbs.get(verb.partition(":")[0], ()) for verb in self._verbs]
        said = {*self._idle, *self._having("nobody", "negations")}.union(*verbs)
        return (
            PASS in self._verbs and not mentions and bool(self._having("nobody")) and said == set(self._all)
        )

    def _candidates(self, mentions: list[Mention]) -> Iterator[_Candidate]:
        """A name may also be a verb, a role or a small word, so each is left out in turn."""
        for used in (mentions, *([it for it in mentions if it is not left] for left in mentions)):
            free = tuple(place for place in self._all if place not in _places(used))
            heads = list(self._heads(_Head(()), Choices("verb", "", tuple(self._verbs)), free))
            for head in heads or self._other_heads(free, used):
                if not self._is_denied(head, used):
                    yield from self._filled(head, used, free)

    def _heads(self, start: _Head, choices: Choices, free: Places) -> Iterator[_Head]:
        """The moves on offer that the sentence spells. The joker may leave out whom he copies."""
        if choices.kind not in ("verb", "role", "word"):
            return
        for value in map(str, choices.values):
            places = self._spelling(choices.kind, value, free)
            head = _Head((*start.words, value), start.places + places, start.sure and bool(places))
            if places or (len(head.words) <= 2 and self._known_verbs):
                rest = tuple(place for place in free if place not in places)
                longer = list(self._heads(head, self._choices(head.words), rest))
                is_stated = places and (choices.kind == "verb" or start.sure)
                yield from longer or ([head] if is_stated else [])

    def _other_heads(self, free: Places, used: list[Mention]) -> list[_Head]:
        """If no move on offer is spelt: a loose word, another's verb, a misspelt one, or no verb at all."""
        foreign = [_Head((verb,), it) for verb, it in self._known_verbs.items() if set(it) <= set(free)]
        loose = [
            _Head((verb,), places, sure=not foreign)
            for verb in self._verbs
            if (places := self._matching("verb", vocabulary.loose_spellings(verb), free))
        ]
        if heads := loose or foreign or self._misspelt(free):
            return heads
        aimed = [verb for verb in self._verbs if (it := self._choices((verb,))).values and not it.complete]
        by_name = [verb for verb in aimed if used and self._choices((verb,)).kind == "seat"]
        return [_Head((verb,), sure=len(aimed) == 1) for verb in by_name]

    def _misspelt(self, free: Places) -> list[_Head]:
        return [
            _Head((verb,), (place,), sure=False)
            for place in free
            if len(typed := self._tokens[place].text) >= _SHORTEST_MISSPELT_VERB
            and place not in self._idle
            and not morphology.is_in_dictionary(typed)
            for verb in self._verbs
            if any(
                OSA.distance(typed, form) <= 1
                for phrase in vocabulary.spellings(self._rules, "verb", verb.partition(":")[0])
                if len(phrase) == 1 and phrase[0][0] == typed[0]
                for form in morphology.first_persons(phrase[0])
            )
        ]

    def _spelling(self, kind: str, word: str, free: Places) -> Places:
        plain, _, clan = word.partition(":")
        places = self._matching(kind, vocabulary.spellings(self._rules, kind, plain), free)
        return places + self._spelling("word", clan, free) if places and clan else places

    def _matching(self, kind: str, phrases: Iterable[Phrase], free: Places) -> Places:
        """The places of every phrase whose words are all there, in any order. Longer phrases go first."""
        found: list[int] = []
        possible = (it for it in phrases if kind != "verb" or self._lemmas.issuperset(it))
        for phrase in sorted(possible, key=len, reverse=True):
            places: list[int] = []
            for word in phrase:
                fits = (it for it in free if vocabulary.stands_for(self._tokens[it].text, kind, word))
                if (place := next((it for it in fits if it not in places), None)) is None:
                    break
                places.append(place)
            else:
                found += places
        return tuple(dict.fromkeys(found))

    def _is_denied(self, head: _Head, used: list[Mention]) -> bool:
        """Whether a "not" or a "yesterday" bears on the move: it does unless it stands in a later clause."""
        own = {*head.places, *_places(used), *(self._having("list-joiners") if self._may_list else ())}
        later = (it for it in self._all[max(own) + 1 :] if self._tokens[it].gap.strip())
        end = next(later, len(self._all))
        return any(place < end and place not in own for place in self._having("negations", "past"))

    def _filled(self, head: _Head, used: list[Mention], free: Places) -> Iterator[_Candidate]:
        idle = self._idle if head.places else self._idle.difference(self._having("chat"))
        spare = [place for place in free if place not in head.places and place not in idle]
        ends_in_name = bool(used) and used[-1].end == len(self._all)
        if [it.seats for it in used] == [(self._seat,)] and self._names_nobody(head.words):
            used = []  # «лечу себя» from one who can heal nobody else
        orders = [used]
        if len(used) == 2 and len(head.places) > 1 and self._is_reversed(head, used):
            orders = [used[::-1]]  # «пугаем Петю, убиваем Васю»
        elif len(used) == 2 and not self._is_list(head, used):
            orders.append(used[::-1])
        addressed = self._is_addressed(head, used)
        sure = head.sure and all(it.sure for it in used)
        for mentions in orders:
            for seats in islice(product(*(it.seats for it in mentions)), MOST_OFFERS):
                words = (*head.words, *seats)
                yield _Candidate(words, len(spare) + addressed, sure, bool(head.places), ends_in_name)

    def _names_nobody(self, words: Words) -> bool:
        choices = self._choices(words)
        return choices.complete and not choices.values

    def _is_reversed(self, head: _Head, used: list[Mention]) -> bool:
        first, second = head.places[:2]
        return second < first and any(used[0].end <= it < used[1].start for it in (first, second))

    def _is_list(self, head: _Head, used: list[Mention]) -> bool:
        """Whether nothing between two names can change their parts, as «о» does in «письмо Пете о Васе»."""
        return set(range(used[0].end, used[1].start)) <= {*self._having(*self._joiners), *head.places}

    def _is_addressed(self, head: _Head, used: list[Mention]) -> bool:
        """«Маша, убей Петю» and «Маша стреляй» speak to Маша, and "Nova will kill" speaks of Nova.

        A move with two verbs may have a name before each.
        """
        verbs = sorted(head.places)
        if not verbs or not used or used[0].start > verbs[0]:
            return False
        is_subject = used[0].fit == Fit.EXACT and not morphology.is_own_deed(self._tokens[verbs[0]].text)
        return is_subject or "," in self._tokens[used[0].end].gap or used[-1].start > verbs[-1]


def _places(mentions: Sequence[Mention]) -> set[int]:
    return {place for mention in mentions for place in range(mention.start, mention.end)}


def _distinct(candidates: Iterable[_Candidate]) -> tuple[Words, ...]:
    return tuple(dict.fromkeys(it.words for it in candidates))[:MOST_OFFERS]
