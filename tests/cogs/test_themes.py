"""`/themes`, as a moderator uses it on the real bot."""

import io
import wave

import numpy as np
import pytest
import pytest_asyncio

from bot.audio.library import MAX_UPLOAD_BYTES
from tests.rig import Rig, controls_of

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Room:
    def __init__(self, rig, locale):
        self.server = rig.server(locale=locale)
        self.role = self.server.role("Moderator")
        self.host = self.server.person("Host", roles=[self.role])

    def run(self, command, **options):
        return self.host.slash(self.server.text, f"themes {command}", **options)

    async def add(self, name, nicknames="", **options):
        return await self.host.submit(
            await self.run("add", **options), {"name": name, "nicknames": nicknames}
        )

    def press(self, exchange, index=0):
        return self.host.press(exchange.message, list(controls_of(exchange.message))[index])


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def rig():
    async with Rig() as rig:
        await rig.bot().start()
        yield rig
        assert not rig.requests.violations


@pytest.fixture
def room(rig):
    return Room(rig, "en-US")


def filled_in(exchange):
    return {name: field.get("value") or "" for name, field in controls_of(exchange.modal).items()}


def tone(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((8000 * np.sin(np.arange(8000 * seconds) / 3)).astype("<i2").tobytes())
    return file.getvalue()


async def test_a_theme_is_added_changed_and_removed(room):
    saved = await room.add("*Sea* battle", "Frigate, Sloop\n\nfrigate")
    assert saved.ephemeral
    assert r"**\*Sea\* battle** is saved, with 2 nicknames" in saved.text
    assert "Pirates" in saved.text

    [offered] = (await room.host.autocomplete(room.server.text, "themes edit", "theme", "sea")).choices
    form = await room.run("edit", theme=offered["value"], music="deep space")
    assert filled_in(form) == {"name": "*Sea* battle", "nicknames": "Frigate\nSloop"}
    assert "Deep Space" in (await room.host.submit(form, {"name": "Fleet"})).text

    await room.host.submit(await room.run("wordings", theme="FLEET"), {"death": "{name} is gone."})
    assert filled_in(await room.run("wordings", theme="Fleet"))["death"] == "{name} is gone."

    await room.press(await room.run("remove", theme="Fleet"), 1)
    assert "Fleet" in (await room.run("list")).text
    await room.press(await room.run("remove", theme="Fleet"))
    assert "Fleet" not in (await room.run("list")).text


async def test_a_refused_form_comes_back_as_it_was_typed(room):
    refused = await room.add("Noir", "Lefty\nRuby")
    assert "already a theme called" in refused.text
    form = await room.press(refused)
    assert filled_in(form) == {"name": "Noir", "nicknames": "Lefty\nRuby"}
    assert "is saved" in (await room.host.submit(form, {"name": "Our noir"})).text


async def test_only_moderators_and_only_their_own_themes(room):
    assert "built-in theme cannot" in (await room.run("remove", theme="noir")).text
    assert "no such theme" in (await room.run("tracks", theme="Atlantis")).text
    assert "no built-in music" in (await room.run("add", music="polka")).text
    await room.add("Fleet")
    question, form = await room.run("remove", theme="Fleet"), await room.run("add")
    room.host.take_role(room.role)
    late = [room.press(question), room.host.submit(form, {"name": "Late"}), room.run("list"), room.run("add")]
    for attempt in late:
        assert "1.1" in (await attempt).text
    room.host.give_role(room.role)
    listed = (await room.run("list")).text
    assert "Fleet" in listed
    assert "Late" not in listed


async def test_a_track_is_uploaded_listed_and_removed(room):
    assert "Rain (0:06)" in (await room.run("upload", theme="noir", file=("Rain.wav", tone(6)))).text
    assert "Noir · 1 track" in (await room.run("list")).text
    listed = await room.run("tracks", theme="Нуар")
    [(menu, control)] = controls_of(listed.message).items()
    removed = await room.host.choose(listed.message, menu, [control["options"][0]["value"]])
    assert "Removed: Rain" in removed.text
    assert "no uploaded tracks" in removed.text


async def test_bad_uploads_are_refused(room):
    assert "not an audio file" in (await room.run("upload", theme="noir", file=("a.mp3", b"words"))).text


@pytest.mark.parametrize(("size", "answer"), [(100, "did not hand over"), (MAX_UPLOAD_BYTES + 1, "MiB")])
async def test_the_size_is_checked_before_the_download(rig, room, size, answer):
    upload = room.run("upload", theme="noir", file=("a.wav", bytes(size)))
    rig.world.cdn.data.clear()  # any download fails from here on
    assert answer in (await upload).text


async def test_in_russian(rig):
    room = Room(rig, "ru")
    saved = await room.add("Дача", "Укроп, Лейка")
    assert "в ней 2 ника" in saved.text
    assert "death" in filled_in(await room.press(saved, 1))
    assert "Дикий Запад" in (await room.run("list")).text
