"""Every phrase that the narrator may say with no optional voice, and the name of its clip."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path

import yaml
from fluent.syntax import ast, parse

import locales
from bot.narrator.clips import BIT_RATE
from bot.narrator.sentences import sentence
from bot.themes.theme import builtin_themes, neutral_theme
from bot.ui.wording import Wording
from engine.rulesets import RULESET_IDS, ruleset
from locales import Language

VOICES = {"en": "Piper en_US-john-medium", "ru": "RHVoice aleksandr-hq"}


def _messages(language: Language, files: str) -> list[ast.Message]:
    paths = sorted((Path(locales.__file__).parent / language).glob(files))
    entries = [entry for path in paths for entry in parse(path.read_text("utf-8"), with_spans=False).body]
    return [entry for entry in entries if isinstance(entry, ast.Message)]


@cache
def phrases(language: Language) -> tuple[str, ...]:
    found: list[str] = []
    keys = [it.id.name.partition("spoken-")[2] for it in _messages(language, "narrator.ftl")]
    for rules in map(ruleset, RULESET_IDS):
        say, roles = Wording(language, rules.id), list(rules.roles)
        # No phrase has two variables, so they can all take their values in step.
        for index in range(max(rules.sizes[-1], len(roles))):
            seat, role = index % rules.sizes[-1], roles[index % len(roles)]
            for key in filter(None, keys):
                found += sentence(say, key, seat, count=seat + 1, role=role)
    for message in _messages(language, "*.ftl"):
        if "side-" in message.id.name and any(it.id.name == "wins" for it in message.attributes):
            found.append(locales.translator(language)(f"{message.id.name}.wins"))
    for theme in (neutral_theme(), *builtin_themes().values()):
        for moment in ("nightfall", "dawn", "quiet_dawn"):
            found += theme.wordings[language][moment]
    return tuple(sorted(set(found)))


@cache
def _respellings(language: Language) -> dict[str, str]:
    return yaml.safe_load(Path(__file__).with_name("pronunciation.yaml").read_bytes())[language]


def pronounced(language: Language, text: str) -> str:
    for written, said in _respellings(language).items():
        text = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", said, text, flags=re.IGNORECASE)
    return text


def clip_name(language: Language, text: str) -> str:
    """It changes with whatever changes the sound. Phrases that differ only in capitals share a clip."""
    recipe = f"{VOICES[language]} {BIT_RATE} {pronounced(language, text).lower()}"
    return sha256(recipe.encode()).hexdigest()[:12]
