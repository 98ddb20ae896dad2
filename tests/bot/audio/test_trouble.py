"""What keeps the bot from being heard is named, and the sound comes back when it is mended."""

from typing import get_args

import pytest

from bot.audio import jukebox, voice_session
from bot.audio.trouble import Trouble
from locales import LANGUAGES, translator


def fill(server):
    server.set_permissions(server.bot_role, move_members=False)
    server.voice.set_user_limit(1)


def deny(**permissions):
    return lambda server: server.voice.set_permissions(server.bot_role, **permissions)


OBSTACLES = {
    "full, until the limit is raised": ("full", fill, lambda server: server.voice.set_user_limit(2)),
    "full, until it may move members": ("full", fill, deny(move_members=True)),
    "no Connect": ("connect", deny(connect=False), deny()),
    "no View Channel": ("connect", deny(view_channel=False), deny()),
    "no Speak": ("speak", deny(speak=False), deny()),
    "AFK": ("afk", lambda it: it.set_afk_channel(it.voice), lambda it: it.set_afk_channel(None)),
}


@pytest.mark.parametrize(("trouble", "cause", "mend"), OBSTACLES.values(), ids=OBSTACLES)
async def test_it_does_not_ask_where_it_cannot_be_heard(table, caplog, trouble, cause, mend):
    cause(table.server)
    await table.caught_up()
    table.want(playing=True)
    await table.told(heard=False, trouble=trouble)
    assert table.call.joins == 0
    mend(table.server)
    await table.told(heard=True)
    await table.hear(1)
    assert table.changes == [(False, trouble), (True, None)]
    assert caplog.text.count(translator("en")(f"sound-{trouble}")) == 1


async def test_the_rig_gives_no_answer_at_a_full_channel(table):
    fill(table.server)
    with pytest.raises(TimeoutError):
        await table.client.get_channel(table.server.voice.id).connect(timeout=0.3, reconnect=False)
    assert (table.call.joins, table.call.channel_id) == (1, None)


async def test_muted_by_an_admin_it_stops_and_stays_muted(table):
    await table.begin_night()
    table.call.set_muted(True)
    await table.told(heard=False, trouble="muted")
    table.call.set_muted(False)
    await table.told(heard=True)
    await table.hear(1)
    assert (table.call.joins, table.changes[-1]) == (1, (True, None))
    assert not table.rig.requests.of("unmute")


async def test_suppressed_it_joins_again(table):
    await table.begin_night()
    table.call.place(table.server.voice.id, suppress=True)
    await table.rig.until(lambda: table.call.joins == 2)
    await table.told(heard=True)
    await table.hear(1)
    assert (False, "suppressed") in table.changes
    assert table.status == (True, None)


async def test_no_answer_is_named_at_the_first_try(table, monkeypatch):
    with monkeypatch.context() as hurried:
        hurried.setattr(voice_session, "_CONNECT_SECONDS", 0.5)
        table.call.refuse = True
        table.want(playing=True)
        await table.told(heard=False, trouble="no_answer")
    table.call.refuse = False
    await table.told(heard=True)
    await table.hear(1)
    assert table.changes == [(False, "no_answer"), (True, None)]


async def test_a_trial_plays_and_leaves(table, monkeypatch):
    monkeypatch.setattr(jukebox, "TRIAL_SECONDS", 0.5)
    assert await table.jukebox.try_out(table.client.get_channel(table.server.voice.id)) is None
    await table.rig.until(lambda: len(table.call.audio()) >= 20)
    assert (table.call.channel_id, table.jukebox.holder(table.server.id)) == (None, None)


async def test_a_trial_that_fails_gives_the_cause(table):
    async def try_out(channel):
        await table.caught_up()
        return await table.jukebox.try_out(table.client.get_channel(channel.id))

    server = table.server
    assert await try_out(server.voice_channel("Empty")) == "alone"
    assert await try_out(server.stage_channel("Stage")) == "stage"
    table.rig.world.get_member(server.id, table.rig.world.bot_user.id).mute = True  # since its last call
    assert await try_out(server.voice) == "muted"
    assert table.call.channel_id is None
    table.want()
    assert await try_out(server.voice) == "busy"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_trouble_has_its_remedy_in_the_notice_to_the_moderator(language):
    say = translator(language)
    for trouble in set(get_args(Trouble)) - {"gone"}:
        assert say(f"sound-{trouble}") in say(f"announce-trouble_sound_{trouble}")
