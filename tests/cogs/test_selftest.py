"""`/selftest` reports each trial, and leaves the server as it found it."""

import pytest
from discord import Permissions

from locales import LANGUAGES, translator
from tests.cogs.test_forum_talk import overwrites
from tests.cogs.test_overwrites import FIRST_INVITE, bits, invite, set_overwrite

TRIALS = ("dm", "pin", "mute", "rename", "overwrite", "sound")


@pytest.fixture(autouse=True)
def sound(sim, monkeypatch):
    """simcord has no voice. tests/faults/test_selftest.py has the real thing."""

    async def try_out(channel):
        return None

    monkeypatch.setattr(sim.bot.jukebox, "try_out", try_out)


async def selftest(room, person=None):
    reply = await (person or room.moderator).slash("selftest")
    return dict(zip(TRIALS, reply.text.splitlines(), strict=True))


def marks(report):
    return "".join(line[0] for line in report.values())


async def state(room, person=None):
    person, backend = person or room.moderator, room.env.backend
    public = [it.id for it in backend.messages[room.text.id].values() if not it.is_ephemeral]
    owed = await room.simulation.database.changes.all(None, None)
    return person.nickname, person.muted, len(person.dms), public, overwrites(room), owed


def changes(room):
    """What was asked of members, pins and overwrites."""
    return [
        (it.method, it.json)
        for it in room.env.backend.http_requests
        if it.method != "GET" and any(part in it.path for part in ("/members/", "/pins/", "/permissions/"))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_everything_is_tried_and_nothing_stays(rooms, language):
    room = await rooms(language)
    await room.moderator.join_voice(room.voice)
    await room.moderator.rename("Own")
    await set_overwrite(room, room.moderator.id, allow=bits("send_messages", "attach_files"))
    before = await state(room)
    report = await selftest(room)
    assert marks(report) == "✅" * 6
    assert translator(language)("selftest-mute.passed") in report["mute"]
    assert await state(room) == before
    assert [method for method, _ in changes(room)] == ["PUT", *["PATCH"] * 4, "PUT", "PUT"]


async def test_only_moderators_may(room):
    assert (await room.person("Ann").slash("selftest")).refused
    assert changes(room) == []


async def test_out_of_voice_the_rest_is_tried(room):
    report = await selftest(room)
    assert marks(report) == "✅✅➖✅✅➖"
    assert "Join" in report["mute"]


async def test_an_admins_mute_stays_and_the_owner_is_not_renamed(room, sim):
    backend = room.env.backend
    await room.moderator.join_voice(room.voice)
    backend.edit_member(room.guild.id, room.moderator.id, {"mute": True})
    backend.edit_guild(room.guild.id, {"owner_id": room.moderator.id})
    await sim.settle()
    report = await selftest(room)
    assert marks(report) == "✅✅➖➖✅✅"
    assert room.moderator.muted
    assert "owner" in report["rename"]


async def test_each_failure_comes_with_its_remedy(room):
    await invite(
        room, FIRST_INVITE & ~Permissions(mute_members=True, manage_nicknames=True, pin_messages=True)
    )
    await room.moderator.join_voice(room.voice)
    room.moderator.close_dms()
    before = await state(room)
    report = await selftest(room)
    assert marks(report) == "❌➖❌❌✅✅"
    remedies = ("Privacy Settings", "Pin Messages", "Mute Members", "Manage Nicknames", "oauth2/authorize")
    assert all(remedy in line for remedy, line in zip(remedies, report.values(), strict=False))
    assert await state(room) == before


@pytest.mark.parametrize(
    ("method", "path", "status", "code", "expected", "remedy"),
    [
        ("PUT", "/channels/*/pins/*", 400, 30003, "✅❌✅✅✅✅", "250 pins"),
        ("PATCH", "/guilds/*/members/*", 403, 50013, "✅✅❌❌✅✅", "code 50013"),
        ("PUT", "/channels/*/permissions/*", 403, 60003, "✅✅✅✅❌✅", "two-factor"),
        ("POST", "/users/@me/channels", 403, 20026, "❌✅✅✅✅✅", "spammer"),
    ],
)
async def test_a_refusal_spoils_no_other_trial(room, method, path, status, code, expected, remedy):
    await room.moderator.join_voice(room.voice)
    before = await state(room)
    room.env.inject_error(method, path, status=status, code=code, times=None)
    report = await selftest(room)
    assert marks(report) == expected
    assert remedy in "".join(report.values())
    assert await state(room) == before


async def test_what_cannot_be_undone_at_once_is_undone_later(room, sim):
    await room.moderator.join_voice(room.voice)
    before = await state(room)
    room.env.inject_error("DELETE", "/channels/*", times=None)
    report = await selftest(room)
    assert marks(report) == "❌❌✅✅❌✅"
    assert await state(room) != before
    room.env.backend.faults.clear()
    await sim.wait(20)
    assert await state(room) == before


async def test_a_running_game_is_left_alone(room):
    await room.deal()
    await room.until("night")
    before, asked = await state(room), changes(room)
    assert marks(await selftest(room)) == "✅➖➖➖➖➖"
    assert (await state(room), changes(room)) == (before, asked)
