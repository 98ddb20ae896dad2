"""Reads an evening's facts from a transcript alone, and compares them with the stored events.

A seat and the words that tell what it is about must be exact. A role may be misspelt: it is the nearest of
all the ruleset's roles, if it is near enough.
"""

import re
from collections import Counter
from difflib import SequenceMatcher
from typing import NamedTuple

from bot.narrator.sentences import role_aloud
from bot.ui.wording import Wording
from engine import events as rule
from engine.flow.events import StepBegan

LEAST_LIKENESS = 0.75
_TURNS = {
    **dict.fromkeys(("speech", "runoff_speech", "floor"), "speech"),
    **{kind: kind for kind in ("introduction", "defence", "last_word", "vote")},
}
KINDS = {"died": "deaths", "role": "roles", "convicted": "verdicts", "acquitted": "verdicts"}
# These are not taken from the locales, so they do not follow a wording that has gone wrong. Where a sentence
# opens with a seat, Whisper may write it as an item of a list, "2.", without the word before it.
_PATTERNS = {
    "en": {
        "introduction": r"(\d+) introduce",
        "speech": r"(\d+) you may speak",
        "defence": r"(\d+) speak in your defen[cs]e",
        "last_word": r"(\d+) your last word",
        "vote": r"(\d+) cast your vote",
        "died": r"(\d+) is (?:out of|removed from) the game",
        "convicted": r"(\d+) is found guilty",
        "acquitted": r"(\d+) is found innocent",
        "role": r"player ?s role was (?:the )?(?=((?:\w+ ){1,4}))",
    },
    "ru": {
        "introduction": r"(\d+) представ",
        "speech": r"(\d+) вам слов",
        "defence": r"(\d+) слов\w в вашу защиту",
        "last_word": r"(\d+) ваш\w последн",
        "vote": r"(\d+) ваш голос",
        "died": r"выбывает номер (\d+)",
        "convicted": r"приговор получает номер (\d+)",
        "acquitted": r"оправдывает игрока номер (\d+)",
        "role": r"рол\w+ игрока (?=((?:\w+ ){1,4}))",
    },
}


class Fact(NamedTuple):
    kind: str
    seat: int  # from 1
    role: str = ""


class Score(NamedTuple):
    right: Counter
    told: Counter
    mistakes: list  # pairs of what happened and what was heard in its place

    @property
    def share(self):
        """A fact that was heard but never happened counts against it too."""
        right = self.right.total()
        return right / (right + sum(max(map(len, pair)) for pair in self.mistakes))


def happened(events):
    for event in events:
        match event:
            case StepBegan(step=step) if step.kind in _TURNS and step.seat is not None:
                yield Fact(_TURNS[step.kind], step.seat + 1)
            case rule.Died():
                yield Fact("died", event.seat + 1)
                if event.role:
                    yield Fact("role", event.seat + 1, event.role)
            case rule.Convicted():
                yield Fact("convicted", event.seat + 1)
            case rule.Notice(kind="acquitted"):
                yield Fact("acquitted", event.seats[0] + 1)


def _plain(text):
    return " ".join(re.findall(r"[^\W_]+", text.lower().replace("ё", "е").replace("№", " номер ")))


def heard(transcript, language, rules):
    say, text = Wording(language, rules.id), f"{_plain(transcript)} "
    for number in range(rules.sizes[-1], 0, -1):
        text = re.sub(rf"\b{_plain(say('number-in-words', count=number))}\b", str(number), text)
    # An article that both have would make a misheard role look more alike.
    roles = {_plain(role_aloud(say, role)).removeprefix("the "): role for role in rules.roles}
    found = [
        (it.start(), kind, it[1])
        for kind, form in _PATTERNS[language].items()
        for it in re.finditer(form, text)
    ]
    dead = 0
    for _, kind, value in sorted(found):
        if kind == "role":
            yield Fact(kind, dead, _nearest_role(value.split(), roles))
        else:
            yield Fact(kind, int(value))
        dead = int(value) if kind == "died" else 0


def _nearest_role(words, roles):
    openings = [" ".join(words[:length]) for length in range(1, len(words) + 1)]
    likeness, name = max((SequenceMatcher(None, it, name).ratio(), name) for it in openings for name in roles)
    return roles[name] if likeness >= LEAST_LIKENESS else "?"


def score(facts, told):
    """Facts must be heard in the order in which they happened."""
    result = Score(Counter(), Counter(KINDS.get(fact.kind, "turns") for fact in facts), [])
    for change, start, end, first, last in SequenceMatcher(None, facts, told, autojunk=False).get_opcodes():
        if change == "equal":
            result.right.update(KINDS.get(fact.kind, "turns") for fact in facts[start:end])
        else:
            result.mistakes.append((facts[start:end], told[first:last]))
    return result
