"""The one vocabulary of DMs, commands and scripts: a word's id, its labels, and `locales/*/typed.ftl`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from bot.ui.typed.morphology import commanding_lemmas, letters, tokens
from bot.ui.wording import Wording
from engine.declension import is_form, lemmas
from engine.moves import Refused, Word
from engine.rules.ruleset import Ruleset
from locales import LANGUAGES, translator

Phrase = tuple[str, ...]

_NEAR_ENOUGH = 0.5
_MOST_NEAREST = 3


def _listed(key: str) -> list[str]:
    """The entries of one list, in every language."""
    lists = (say(key) for say in map(translator, LANGUAGES) if say.has(key))
    return [entry.strip() for it in lists for entry in it.split(",") if entry.strip()]


def _phrase(text: str) -> Phrase:
    return tuple(letters(token.text) for token in tokens(text))


@cache
def common(kind: str) -> frozenset[str]:
    """The small words of one kind, such as `negations`."""
    return frozenset(map(letters, _listed(f"typed-{kind}")))


def is_common(kind: str, typed: str) -> bool:
    """Only the words for a seat are declined. The other lists give every form that counts."""
    return not common(kind).isdisjoint(lemmas(typed) if kind == "seat-words" else (typed,))


@cache
def numerals(kind: str) -> dict[str, int]:
    """`cardinals` or `ordinals`, whose entries are a number and its word."""
    return {letters(word): int(number) for number, word in map(str.split, _listed(f"typed-{kind}"))}


def _expanded(entries: Iterable[str]) -> list[Phrase]:
    """In an entry, `@kill` stands for each one-word spelling of that verb."""
    phrases = []
    for entry in entries:
        grown: list[Phrase] = [()]
        for part in entry.split():
            spellings = (part[1:], *_listed(f"typed-verb-{part[1:]}")) if part[0] == "@" else (part,)
            options = [_phrase(it) for it in spellings if " " not in it]
            grown = [start + option for start in grown for option in options]
        phrases += grown
    return phrases


@lru_cache(maxsize=4096)
def spellings(rules: Ruleset, kind: str, word: str) -> tuple[Phrase, ...]:
    """Every way to write a verb, role, side, line or other word of these rules."""
    wordings = [Wording(language, rules) for language in LANGUAGES]
    labels = [say.choice(kind, word) for say in wordings if ":" in word or say.has(f"{kind}-{word}")]
    parts = [part for label in labels for part in re.split(r"[()]", label) if kind == "role"]
    key = f"typed-{'role' if kind == 'side' else kind}-{word}"
    listed = _expanded([*_listed(key), *_listed(f"{rules.book}-{key}")])
    return tuple(filter(None, dict.fromkeys([*map(_phrase, (word, *labels, *parts)), *listed])))


@cache
def loose_spellings(verb: str) -> tuple[Phrase, ...]:
    """What may also mean this verb, from a player who has no move that fits the words better."""
    return tuple(_expanded(_listed(f"typed-verb-{verb}.loosely")))


def is_loosely(verb: str, typed: str) -> bool:
    return any(_inflects(_phrase(typed[:200]), it) for it in loose_spellings(verb))


def verbs_of(rules: Ruleset) -> list[str]:
    own = (ability.verb for role in rules.roles.values() for ability in role.abilities)
    return list(dict.fromkeys((*rules.grammar.verbs, *own)))


def stands_for(typed: str, kind: str, spelled: str) -> bool:
    """Whether one typed word is this word of a spelling. A verb must be in a form that gives an order."""
    return spelled in commanding_lemmas(typed) if kind == "verb" else is_form(typed, spelled)


def find_word(rules: Ruleset, kind: str, typed: str, among: Iterable[Word]) -> str | None:
    """The word that the whole text spells: to the letter, or else in another grammatical form."""
    words, wanted, phrase = list(map(str, among)), letters(typed), _phrase(typed[:200])
    if kind in ("role", "side") and rules.written.roles:  # a room's name wins over a built-in synonym
        own = typed if typed in words else rules.written.spelled(typed)
        if own in words:
            return own
    for word in words:
        if wanted in map("".join, spellings(rules, kind, word)):
            return word
    if kind in ("verb", "role", "side"):  # the script format has a few spellings of its own
        known = rules.grammar.verb(typed) if kind == "verb" else rules.grammar.side(typed)
        if known in words:
            return known
    found = [word for word in words if any(_inflects(phrase, it) for it in spellings(rules, kind, word))]
    return found[0] if len(found) == 1 else None


def _inflects(typed: Phrase, spelled: Phrase) -> bool:
    return len(typed) == len(spelled) and all(
        word in lemmas(given) or is_form(given, word) for given, word in zip(typed, spelled, strict=True)
    )


def unknown(
    say: Wording, rules: Ruleset, kind: str, typed: str, among: Iterable[Word], *, otherwise: str
) -> Refused:
    """The refusal of a word, with the nearest known ones. `otherwise` is its reason if none is near."""
    near = [f"**{say.choice(kind, word)}**" for word in _nearest(rules, kind, typed, among)]
    reason = "nearly_a_role" if otherwise == "unknown_role" else "nearly_a_word"
    return Refused(reason if near else otherwise, typed=say.echo(typed), nearest=", ".join(near))


def _nearest(rules: Ruleset, kind: str, typed: str, among: Iterable[Word]) -> list[str]:
    """The few words that an unknown one is most like. Empty if it is like none."""
    wanted = letters(typed[:100])
    likeness = {
        word: max(
            OSA.normalized_similarity(wanted, "".join(it))
            for it in spellings(rules, kind, word.partition(":")[0])
        )
        for word in map(str, among)
    }
    near = [word for word in likeness if likeness[word] >= _NEAR_ENOUGH]
    return sorted(near, key=lambda word: -likeness[word])[:_MOST_NEAREST]
