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
    """An embed as a plain value."""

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
    with_debrief_files: bool = False  # the picture, the text and the script: only in stored messages
    step: int = 0  # the serial of the step whose countdown the text shows
    note: Literal["", "kept", "passing"] = ""  # for the board; a kept one joins the channel's next message
    with_picture: bool = False  # of the finished game; it is drawn when the message is sent
    talk: bool = False  # words on a private line, which a substitute gets too

    def arguments(self) -> dict[str, Any]:
        """For any of discord.py's ways to send or edit."""
        users = [discord.Object(user) for user in self.pings]
        return {
            "content": self.text or None,
            "embeds": [_embed(self.embed)] if self.embed else [],
            "view": _view(self.rows),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users),
        }


SPEC_JSON = TypeAdapter(MessageSpec)


def read_spec(payload: str) -> MessageSpec:
    """`validate_json` would keep thousands of short texts in memory, long after their games."""
    return SPEC_JSON.validate_python(from_json(payload, cache_strings="keys"))


def specs(lines: Iterable[str], last: MessageSpec | None = None) -> list[MessageSpec]:
    """Lines of any length, and then a spec, in as few messages as will hold them."""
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


def _view(rows: Sequence[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for item in [_select(row)] if isinstance(row, Select) else [_button(it) for it in row]:
            item.row = number
            view.add_item(item)
    view.stop()  # presses are routed by their action, so discord.py need not remember the view
    return view


def _select(select: Select) -> discord.ui.Item[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=shorten(it.label, 100), value=it.value, description=shorten(it.note, 100) or None
        )
        for it in select.options
    ]
    placeholder = shorten(select.placeholder, 150)
    return discord.ui.Select(custom_id=select.action, placeholder=placeholder, options=options)


def _button(button: Button) -> discord.ui.Item[discord.ui.View]:
    label = shorten(button.label, 80)
    if button.action.startswith("https://"):
        return discord.ui.Button(label=label, url=button.action)
    return discord.ui.Button(label=label, custom_id=button.action, style=discord.ButtonStyle[button.style])
