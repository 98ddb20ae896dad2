"""A message as a value: it can be compared, stored in the outbox, and handed to discord.py."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import discord
from pydantic import Field, TypeAdapter, with_config
from pydantic_core import from_json

from bot.ui.text import FIELD_LIMIT, pages, shorten

SELECT_LIMIT = 25
ROW_LIMIT = 5
BLANK = "\u200b"
_ROW, _BUTTON, _SELECT = 1, 2, 3  # Discord's types of component
Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: str  # from `bot.ui.actions`, or an address
    style: Style = "secondary"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Select:
    placeholder: str
    action: str
    options: tuple[Option, ...]


Row = tuple[Button, ...] | Select


@dataclass(frozen=True, slots=True)
class EmbedSpec:
    """An embed."""

    title: str
    text: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    colour: int = 0x5865F2
    footer: str = ""


@with_config(serialize_by_alias=True)
@dataclass(frozen=True, slots=True)
class MessageSpec:
    text: str = ""
    embed: Annotated[EmbedSpec | None, Field(alias="sheet")] = None  # its name on disk
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()  # nobody else is ever notified
    with_debrief_files: bool = False  # they are made when the message is sent
    step: int = 0  # the serial of the step whose countdown the text shows

    def arguments(self) -> dict[str, Any]:
        """For any of discord.py's ways to send or edit."""
        users = [discord.Object(user) for user in self.pings]
        return {
            "content": self.text or None,
            "embeds": [_embed(self.embed)] if self.embed else [],
            "view": _Controls(self.rows),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users),
        }


SPEC_JSON = TypeAdapter(MessageSpec)


def read_spec(payload: str) -> MessageSpec:
    """`validate_json` would keep thousands of short texts in memory, long after their games."""
    return SPEC_JSON.validate_python(from_json(payload, cache_strings="keys"))


def specs(lines: Iterable[str], last: MessageSpec | None = None) -> list[MessageSpec]:
    """Lines of any length, and then a screen, in as few messages as will hold them."""
    last = last or MessageSpec()
    *earlier, final = pages([*lines, last.text]) or [""]
    closing = [replace(last, text=final)] if final or last.embed else []
    return [MessageSpec(text, pings=last.pings) for text in earlier] + closing


def fields(title: str, lines: Iterable[str]) -> tuple[tuple[str, str], ...]:
    return tuple((BLANK if index else title, text) for index, text in enumerate(pages(lines, FIELD_LIMIT)))


def button_rows(buttons: Sequence[Button], width: int = ROW_LIMIT) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def selects(placeholder: str, action: str, options: Sequence[Option]) -> tuple[Row, ...]:
    """As many selects as the options need. Each says where it starts and ends if there are several."""
    parts = [tuple(options[start : start + SELECT_LIMIT]) for start in range(0, len(options), SELECT_LIMIT)]
    if len(parts) == 1:
        return (Select(placeholder, action, parts[0]),)
    return tuple(
        Select(f"{placeholder.rstrip('…')}: {_end(part[0])} – {_end(part[-1])}", f"{action}~{index}", part)
        for index, part in enumerate(parts)
    )


def _end(option: Option) -> str:
    """A seat goes by its number: two names would look like a choice already made."""
    number = option.label.partition(". ")[0]
    return number if number.isdecimal() else shorten(option.label, 12)


def _embed(spec: EmbedSpec) -> discord.Embed:
    embed = discord.Embed(title=shorten(spec.title, 256), description=spec.text or None, colour=spec.colour)
    for name, value in spec.fields:
        embed.add_field(name=name, value=value, inline=False)
    return embed.set_footer(text=spec.footer) if spec.footer else embed


class _Controls(discord.ui.View):
    """Rows written straight in Discord's format, which is several times as fast as making items of them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # presses are routed by their action, so discord.py need not remember the view

    def to_components(self) -> list[dict[str, Any]]:
        parts = ([_select(row)] if isinstance(row, Select) else list(map(_button, row)) for row in self._rows)
        return [{"type": _ROW, "components": row} for row in parts if row]


def _select(select: Select) -> dict[str, Any]:
    options = [
        {"label": shorten(it.label, 100), "value": it.value}
        | ({"description": shorten(it.note, 100)} if it.note else {})
        for it in select.options
    ]
    placeholder = shorten(select.placeholder, 150)
    return {"type": _SELECT, "custom_id": select.action, "placeholder": placeholder, "options": options}


def _button(button: Button) -> dict[str, Any]:
    is_link = button.action.startswith("https://")
    return {
        "type": _BUTTON,
        "label": shorten(button.label, 80),
        "style": discord.ButtonStyle["link" if is_link else button.style].value,
        "url" if is_link else "custom_id": button.action,
    }
