"""Draws one message with simcord's preview. It reaches into simcord, which is pinned to one version."""

import hashlib
import io
import json
import re
from pathlib import Path
from typing import Any
from unittest.mock import patch

import simcord
from PIL import Image, PngImagePlugin
from playwright.async_api import Browser
from simcord.preview import _capture, _markdown

from bot.demo.messages import Message
from bot.demo.person import Person
from locales import Language

PHONE_WIDTH = 390
_TALL_ENOUGH = 2000
_SHARPNESS = 2
_LOCALES = {"en": "en-US", "ru": "ru"}
_MENTION = re.compile(r"<([@#]\d+)>")
_IDS_AND_TIMES = re.compile(r"\d{10,}")

_capture._CAPTURE_DEADLINE = 180  # its own 30 s is too short for a busy machine
for _part in ("embed_description", "embed_field_value"):  # Discord has small print there too
    _markdown._FIELD_POLICIES[_part]["subtext"] = True

# Each page would load 20 MB of fonts for scripts that no picture has.
_SKIP_UNUSED_FONTS = """
const load = document.fonts.load.bind(document.fonts), unused = /Arabic|Hebrew|Devanagari|SC/;
document.fonts.load = async (font, text) => unused.test(font) ? [] : load(font, text);
document.fonts.check = () => true;
"""


class _Lent:
    """Our browser, in place of the one that each preview would start and stop for itself."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def new_context(self, **options: Any) -> Any:
        context = await self._browser.new_context(**options | {"device_scale_factor": _SHARPNESS})
        await context.add_init_script(_SKIP_UNUSED_FONTS)
        return context

    async def close(self) -> None:
        """The next picture needs it."""


class Camera:
    def __init__(self, browser: Browser, folder: Path, language: Language, wanted: list[str]) -> None:
        self._browser = _Lent(browser)
        self._folder = folder
        self.language = language
        self.left = set(wanted)

    async def take(self, name: str, env: simcord.Env, message: Message, viewer: Person) -> None:
        """Only the first of each name, and only if the message differs from the picture on disk."""
        if name not in self.left:
            return
        self.left.remove(name)
        path, fingerprint = self._folder / f"{name}.{self.language}.png", _fingerprint(message)
        if _fingerprint_of(path) == fingerprint:
            print(f"unchanged {path}")
            return
        notes = PngImagePlugin.PngInfo()
        notes.add_text("fingerprint", fingerprint)
        with Image.open(io.BytesIO(await self._draw(env, message, viewer))) as picture:
            small = picture.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
            small.save(path, optimize=True, pnginfo=notes)
        print(f"drawn {path}")

    async def _draw(self, env: simcord.Env, message: Message, viewer: Person) -> bytes:
        in_dm = message.stored.channel_id != viewer.channel.id
        preview = env.preview(
            viewer.actor.user.dm_channel if in_dm else viewer.channel,
            viewers=[viewer.actor.user if in_dm else viewer.actor],
            width=PHONE_WIDTH,
            height=_TALL_ENOUGH,
            locale=_LOCALES[self.language],
        )
        preview._capture_manager._browser = self._browser
        with _mentions_by_name(env, viewer):
            async with preview:
                return (await preview.screenshot(target=message.handle, allow_incomplete=True)).png


def _mentions_by_name(env: simcord.Env, viewer: Person) -> Any:
    """simcord names only the members who are pinged, and no channel in a DM. Discord names them all."""
    members = env.backend.get_guild(viewer.actor.guild.id).members
    users = {f"@{id_}": f"@{it.nick or env.backend.get_user(id_).name}" for id_, it in members.items()}
    names = users | {f"#{id_}": f"#{it.name}" for id_, it in env.backend.channels.items()}
    make_parser = _markdown._markdown_parser

    def mention(state: Any, silent: bool) -> bool:
        found = _MENTION.match(state.src, state.pos)
        if found and not silent:
            state.push("discord_mention", "", 0).meta = {
                "kind": "everyone",
                "id": "",
                "label": names[found[1]],
            }
        state.pos = found.end() if found else state.pos
        return bool(found)

    def parser(*arguments: Any) -> Any:
        made = make_parser(*arguments)
        made.inline.ruler.before("discord_semantic", "named_mention", mention)
        return made

    return patch.object(_markdown, "_markdown_parser", parser)


def _fingerprint(message: Message) -> str:
    shown = json.dumps([message.stored.content, message.stored.embeds, message.stored.components])
    return hashlib.sha256(_IDS_AND_TIMES.sub("", shown).encode()).hexdigest()


def _fingerprint_of(path: Path) -> str | None:
    if not path.exists():
        return None
    with Image.open(path) as picture:
        return picture.info.get("fingerprint")
