"""A game script's mistakes in words. The engine says them in English, and in its ids."""

from difflib import get_close_matches

from bot.ui.text import shorten, unescape
from bot.ui.wording import Wording
from engine.documents import DocumentError
from engine.house import HouseError
from engine.rules.words import Complaint, fold
from engine.rulesets import DEFAULT_RULESET
from engine.script import ScriptError, words
from engine.script.errors import MOST_FAULTS, Fault
from locales import Language

_LONGEST_SHOWN = 40
_VOCABULARIES = (words.KEYS, words.RULESETS, words.MAFIA_WINS, words.REASONS)


def mistakes(language: Language, error: DocumentError) -> list[str]:
    """One line for each, with its place."""
    say = Wording(language, getattr(error, "rules", None) or DEFAULT_RULESET)
    if isinstance(error, ScriptError):
        lines = [_fault(say, fault) for fault in error.faults]
        return lines + [say("script-more")] * (len(lines) >= MOST_FAULTS)
    if isinstance(error, HouseError):
        return [
            _placed(say, it.line, it.where, it.cause, f"house-mistake-{it.kind}", **it.details)
            for it in error.mistakes
        ]
    own = f"script-file-{error.kind}"
    return [
        _placed(say, error.line, "", error.cause, own if say.has(own) else f"house-mistake-file-{error.kind}")
    ]


def _placed(
    say: Wording, line: int | None, where: str, english: str, key: str, /, **details: str | int
) -> str:
    """In English the engine's own words stand, which programs may know and which quote the parser."""
    place = ", ".join(filter(None, [say("script-line", line=str(line)) if line else "", where]))
    cause = english if say.language == "en" else say(key, **details)
    text = f"{place}: {cause}" if place else cause
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _fault(say: Wording, fault: Fault) -> str:
    cause = fault.cause
    details = {name: _detail(say, name, value) for name, value in cause.details.items()}
    if cause.known:
        details |= _remedy(say, cause)
    where = fault.where if say.language == "en" else _where(say, fault)
    is_exact = cause.kind == "arguments" and details["least"] == details["most"]
    return _placed(say, fault.line, where, cause, f"script-{cause.kind}" + "-exactly" * is_exact, **details)


def _where(say: Wording, fault: Fault) -> str:
    if fault.move:
        phase, number, move = fault.move
        return say("script-move", phase=say(f"phase-{phase}", number=number).lower(), move=move)
    if fault.path[:1] == ("phases",) and fault.path[1:]:
        steps = [say("script-phase", number=int(fault.path[1]) + 1), *fault.path[2:]]
        keys: tuple[int, ...] = (1,)
    else:
        steps, keys = list(fault.path), (0,) if fault.path[:1] in (("players",), ("clans",)) else (0, 1)
    return " > ".join(
        str(step + 1) if isinstance(step, int) else _label(say, "key", step) if place in keys else step[:40]
        for place, step in enumerate(steps)
    )


def _detail(say: Wording, name: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    if name == "what":
        return value.split()[-1]
    return _label(say, name, value) if name in ("role", "verb") else shorten(value, _LONGEST_SHOWN)


def _remedy(say: Wording, cause: Complaint) -> dict[str, str | int]:
    what = str(cause.details.get("what", "key"))
    labels = {fold(label): label for word in cause.known if (label := _label(say, what, word))}
    close = get_close_matches(fold(str(cause.details.get("text", ""))[:_LONGEST_SHOWN]), labels, 1)
    known = ", ".join(labels.values())
    hint = (
        say("script-did-you-mean", word=labels[close[0]]) if close else say("script-use-one-of", known=known)
    )
    return {"hint": hint}


def _label(say: Wording, what: str, word: str) -> str:
    """As the players say it, and as a script accepts it."""
    if what == "player":
        return word
    if what in ("role", "verb", "side") and say.has(f"{what}-{word}"):
        return unescape(say(f"{what}-{word}")).partition(":")[0].lower()
    grammar = say.rules.grammar
    for vocabulary in (grammar.kind_of_luck,) if what == "kind of luck" else (*_VOCABULARIES, grammar.roles):
        if spellings := vocabulary.spellings.get(word):
            return spellings[0]
    return word
