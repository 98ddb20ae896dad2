"""The menu of a set's options. A draft lives in its controls, one character to an option."""

from bot.games.house_sets import RuleSet
from bot.ui.actions import action
from bot.ui.house.changes import option_says
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec, Option, selects
from bot.ui.wording import Wording
from engine.moves import Refused
from engine.rules.house import OptionValue

UNSET = "-"
_FIRST = ord("0")
Draft = dict[str, OptionValue]


def pack(start: RuleSet, draft: Draft) -> str:
    listed = start.file.rules.options.listed().values()
    places = (list(it.values).index(draft[it.name]) if it.name in draft else None for it in listed)
    return "".join(UNSET if place is None else chr(_FIRST + place) for place in places)


def unpack(start: RuleSet, code: str) -> Draft:
    listed = start.file.rules.options.listed().values()
    try:
        chosen = [(it, ord(char) - _FIRST) for it, char in zip(listed, code, strict=True) if char != UNSET]
        return {option.name: option.values[place] for option, place in chosen}
    except (ValueError, IndexError):  # a file with the same name has since brought other rules
        raise Refused("moved_on") from None


def options_menu(say: Wording, start: RuleSet, draft: Draft) -> MessageSpec:
    """`say` is for the built-in rules that the set extends."""
    changed = start.file.with_options(draft).options
    said = {name: _says(say, name, changed) for name in say.rules.options.listed()}
    lines = [f"🔸 **{it}**" if name in changed else f"▫️ {it}" for name, it in said.items()]
    offered = [Option(say(f"option-{name}"), name, it.replace("`", "")) for name, it in said.items()]
    code = pack(start, changed)
    save = Button(say("house-menu-save"), action("house_save", 0, start.key, code), "success")
    return MessageSpec(
        embed=EmbedSpec(_title(say, start), "\n".join(lines), footer=say("house-menu-footer")),
        rows=(
            *selects(say("house-menu-choose"), action("house_option", 0, start.key, code), offered),
            (save, Button(say("button-cancel"), action("cancel", 0))),
        ),
    )


def values_menu(say: Wording, start: RuleSet, draft: Draft, name: str) -> MessageSpec:
    """Each value is the whole draft that choosing it gives."""
    values = say.rules.options.listed()[name].values
    drafts = [draft | {name: value} for value in values]
    if _follows_the_guild(say, name):
        drafts.insert(0, {key: value for key, value in draft.items() if key != name})
    offered = []
    for it in drafts:
        sentence = _says(say, name, it).replace("`", "")
        label, note = (str(it[name]), sentence) if isinstance(values, range) else (sentence, "")
        offered.append(Option(label, pack(start, it), note))
    back = Button(say("house-menu-back"), action("house_menu", 0, start.key, pack(start, draft)))
    return MessageSpec(
        embed=EmbedSpec(_title(say, start), f"**{say(f'option-{name}')}**\n{_says(say, name, draft)}"),
        rows=(*selects(say("house-menu-value"), action("house_value", 0, start.key), offered), (back,)),
    )


def _title(say: Wording, start: RuleSet) -> str:
    return say("house-menu-title", name=say.quote(start.file.name.of(say.language)))


def _follows_the_guild(say: Wording, name: str) -> bool:
    return getattr(say.rules.options, name) is None


def _says(say: Wording, name: str, draft: Draft) -> str:
    if name not in draft and _follows_the_guild(say, name):
        return say("house-menu-as-setup", option=say(f"option-{name}"))
    return option_says(say, name, draft.get(name, getattr(say.rules.options, name)))
