"""Discord's messages as a terminal can show them."""

import re
from collections.abc import Callable, Collection
from datetime import UTC, datetime

import click

from bot.demo.messages import Message, messages_in
from bot.demo.room import Room
from bot.ui.wording import Wording

_MARKUP = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)|<@!?(?P<user>\d+)>|<#(?P<channel>\d+)>|<t:(?P<time>\d+):(?P<style>\w)>"
    r"|(?P<mark>\*\*|\*|~~|`)|[\u200b\u2068\u2069]"
)
_HEADING = re.compile(r"#{1,3} ")
_SMALL = "-# "


class Terminal:
    """Follows a room's channel."""

    def __init__(self, room: Room, say: Wording, write: Callable[[str], None] = click.echo) -> None:
        self._room = room
        self._say = say
        self.write = write
        self._seen = 0
        self._noted: list[str] = []  # lines printed from the board, which the record will repeat

    def catch_up(self) -> None:
        """Prints what is new in the record, and then in the board's notes."""
        room = self._room
        for message in messages_in(room.env, room.text.id, self._seen):
            if message.id != room.hosted.board_id:
                self.show(message, leave_out=self._noted)
                self._seen, self._noted = message.id, []
        notes = room.notes if room.evening.game else []
        for line in notes:
            if line not in self._noted:
                self.line(line)
        self._noted += notes

    def show(self, message: Message, *, margin: str = "", leave_out: Collection[str] = ()) -> None:
        for line in message.stored.content.splitlines():
            if line not in leave_out:
                self.line(line, margin)
        if embed := message.embed:
            self.write("")
            for number, line in enumerate(embed.splitlines()):
                self.line(line if number else f"**{line}**", margin or "│ ")
            self.write("")
        for attachment in message.stored.attachments:
            self.line(f"📎 {attachment['filename']}", margin)

    def note(self, key: str, /, **variables: str | int) -> None:
        """The demo's own words, which Discord would not show."""
        for line in self._say(key, **variables).splitlines():
            self.write(click.style(click.unstyle(self._inline(line)), fg="cyan"))

    def line(self, line: str, margin: str = "") -> None:
        if heading := _HEADING.match(line):
            self.write("")
            text = click.style(f"── {click.unstyle(self._inline(line[heading.end() :]))} ──", bold=True)
        elif line.startswith(_SMALL):
            text = click.style(click.unstyle(self._inline(line.removeprefix(_SMALL))), dim=True)
        else:
            text = self._inline(line)
        self.write(margin + text)

    def _inline(self, line: str) -> str:
        pieces, marks, position = [], set[str](), 0

        def add(text: str) -> None:
            styled = click.style(text, bold="**" in marks or None, italic="*" in marks or None)
            pieces.append(styled if text and marks else text)

        for found in _MARKUP.finditer(line):
            add(line[position : found.start()] + self._meaning(found))
            marks ^= {found["mark"]} if found["mark"] else set()
            position = found.end()
        add(line[position:])
        return "".join(pieces)

    def _meaning(self, found: re.Match[str]) -> str:
        if found["user"]:
            return f"@{self._room.people[int(found['user'])].name}"
        if found["channel"]:
            return f"#{self._room.env.backend.get_channel(int(found['channel'])).name}"
        if found["style"] == "R":
            return self._say("demo-in-seconds", seconds=round(int(found["time"]) - self._room.simulation.now))
        if found["time"]:
            return f"{datetime.fromtimestamp(int(found['time']), UTC):%H:%M}"
        return found["escaped"] or ""
