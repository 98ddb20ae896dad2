"""Turns a file into house rules, or lists where and why it holds none."""

from dataclasses import replace

from engine.documents import DocumentError, read_document
from engine.flow.state import TEMPOS
from engine.house import words
from engine.house.mistakes import CAUSES, HouseError, Mistake, Path
from engine.house.model import HouseFile
from engine.house.nodes import Node
from engine.house.roles import read_roles
from engine.rules.house import Option, OptionValue
from engine.rules.ruleset import Ruleset
from engine.rules.words import Vocabulary
from engine.rules.written import Written
from engine.rulesets import DEFAULT_RULESET, RULESET_IDS, ruleset

MAX_BYTES = 64 * 1024
MAX_SET_NAME = 50

_RULESETS = Vocabulary(**{it: ruleset(it).spellings for it in RULESET_IDS})
_AS_A_SWITCH = {"true": "always", "false": "never"}


def read_house(data: bytes) -> HouseFile:
    """Raises `HouseError`, which lists every mistake."""
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        document = read_document(data)
    except DocumentError as error:
        raise HouseError([Mistake(f"file-{error.kind}", error.cause, error.line)]) from None
    return read_section(document)


def too_large() -> HouseError:
    details = {"limit": MAX_BYTES // 1024}
    return HouseError([Mistake("too-large", CAUSES["too-large"].format(**details), details=details)])


def read_section(document: object, key: str | None = None, beside: str | None = None) -> HouseFile:
    """The rules that are a whole document, or stand under its key, beside the ruleset that it names."""
    path: Path = () if key is None else (key,)
    value = document[key] if key is not None and isinstance(document, dict) else document
    top = Node(value, path, document, [])
    if not isinstance(value, dict):
        top.fail("not-rules")
        raise HouseError(top.mistakes)
    keys = top.keyed(("name", "extends", "timers", "options", "roles"))
    name = keys["name"].text(MAX_SET_NAME)
    timers = keys["timers"].choice(TEMPOS)
    extends = keys["extends"].choice(RULESET_IDS, _RULESETS)
    if extends and beside and extends != beside:
        keys["extends"].fail("other-script", text=extends, known=beside)
    if not extends and not keys["extends"].is_blank:  # the rest cannot be judged without it
        raise HouseError(top.mistakes)
    rules = ruleset(extends or beside or DEFAULT_RULESET)
    options = _read_options(keys["options"], rules)
    roles = read_roles(keys["roles"], rules)
    if top.mistakes:
        raise HouseError(top.mistakes)
    amended = rules.amended(*(role for _, role in roles), **options)
    written = Written(name, tuple(it for it, _ in roles))
    tempo = next((it for it in TEMPOS if it == timers), None)
    return HouseFile(name, rules.id, replace(amended, written=written).house, tempo)


def _read_options(section: Node, rules: Ruleset) -> dict[str, OptionValue]:
    listed = rules.options.listed()
    owners = {name: it for it in reversed(RULESET_IDS) for name in ruleset(it).options.listed()}
    keys = section.keyed(listed, elsewhere=owners)
    for name, node in keys.items():
        if name not in listed:
            node.fail("other-ruleset", text=name, known=owners[name])
    chosen = {name: _read_option(keys[name], option) for name, option in listed.items()}
    return {name: value for name, value in chosen.items() if value is not None}


def _read_option(node: Node, option: Option) -> OptionValue | None:
    if isinstance(option.values, range):
        return node.number(option.values)
    if isinstance(option.default, bool):
        return node.switch()

    def spelled(text: str) -> str:
        word = words.VALUES(text)
        return _AS_A_SWITCH.get(word, word)

    return node.choice(list(map(str, option.values)), spelled)
