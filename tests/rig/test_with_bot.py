"""Real discord.py in a second process. Each start costs a second, so each test covers a whole area."""

import asyncio
import signal
import subprocess
import sys
import time
from itertools import pairwise

import pytest
from simcord.backend.errors import SetupError

from tests.rig import BARE_BOT, custom_id_of, text_of


async def test_interactions_files_and_dms(rig, sample_bot):
    server = rig.server()
    ann, bob = server.person("Ann", locale="ru"), server.person("Bob")
    await sample_bot().start()
    seen = []
    server.text.watch(seen.append)

    menu = await ann.slash(server.text, "menu")
    assert (menu.text, menu.ephemeral, server.text.messages) == ("ru", True, [])
    with pytest.raises(SetupError, match="ephemeral"):
        bob.press(menu.message, "later")
    later = await ann.press(menu.message, custom_id_of(menu.message, "Later"))
    assert [reply.kind for reply in later.replies] == ["defer", "edit"]
    assert later.reply_time >= later.response_time + 0.1
    await ann.choose(menu.message, "pick", ["b"])
    assert [message["content"] for message in seen] == ["", "edited", "picked b"]
    assert [message["content"] for message in ann.ephemerals] == ["picked b"]
    asked = await ann.press(menu.message, "ask")
    assert (await ann.submit(asked, {"words": "прощай"})).text == "said прощай"

    assert (await bob.autocomplete(server.text, "census", "name", "A")).choices[0]["name"] == "Ann"
    assert (await bob.slash(server.text, "census")).text.startswith("4 members")
    assert rig.gateway.counts["chunk"] == 1
    reversed_file = await bob.slash(server.text, "reverse", file=("ночь 1.txt", b"abc"))
    assert rig.download(reversed_file.message["attachments"][0]) == b"cba"

    bob.dm("hello")
    await bob.dms.wait_for(lambda message: text_of(message) == "heard hello")
    in_dm = await bob.slash(bob.dms, "menu")
    assert (await bob.choose(in_dm.message, "pick", ["a"])).message["content"] == "picked a"

    rig.limits.set("members", 2, 0.2)
    crowd = server.people(5)
    for person in (ann, *crowd):
        person.join_voice()
    assert (await ann.slash(server.text, "hush", channel=server.voice, speaker=ann)).text == "done"
    assert server.muted == {person.id for person in crowd}
    mutes = [request for request in rig.requests.of("mute") if request.status == 200]
    assert mutes[-1].at - mutes[0].at >= 0.39
    assert [rig.requests.kinds[kind] for kind in ("role", "overwrite", "pin", "dm")] == [1, 1, 1, 1]
    assert [request for request in rig.requests.refused if request.status != 429] == []
    assert list(rig.requests.violations) == []


async def test_resume_replays_and_an_invalid_session_does_not(rig, sample_bot):
    ann = rig.server().person("Ann")
    await sample_bot().start()

    rig.gateway.drop()
    ann.dm("during the drop")
    await ann.dms.wait_for(lambda message: text_of(message) == "heard during the drop")
    assert (rig.gateway.counts["identify"], rig.gateway.counts["resume"]) == (1, 1)
    rig.gateway.ask_to_reconnect()
    await rig.until(lambda: rig.gateway.counts["resume"] == 2)

    rig.gateway.invalidate()
    ann.dm("lost")
    await rig.until(lambda: rig.gateway.counts["identify"] == 2)
    ann.dm("after")
    await ann.dms.wait_for(lambda message: text_of(message) == "heard after")
    assert [request.body["content"] for request in rig.requests.of("dm")] == [
        "heard during the drop",
        "heard after",
    ]


async def test_shards_in_two_processes(rig, sample_bot):
    rig.shards = 2
    servers = [rig.server(shard=shard) for shard in (0, 1)]
    bots = [sample_bot(shard_count=2, shard_ids=[shard]) for shard in (0, 1)]
    await asyncio.gather(*(bot.start() for bot in bots))

    answers = await asyncio.gather(*(server.owner.slash(server.text, "census") for server in servers))
    assert [answer.text for answer in answers] == [f"2 members, pid {bot.pid}" for bot in bots]
    servers[1].owner.dm("hello")
    await rig.until(lambda: rig.requests.of("dm"))
    assert [request.client for request in rig.requests.of("dm")] == [bots[0].client]


async def test_voice_packets_survive_each_mishap_but_a_kick(rig, sample_bot):
    server = rig.server()
    other = server.voice_channel("Other")
    server.owner.join_voice()
    server.person("Ann").join_voice(other)
    await sample_bot().start()
    call = server.call

    asked = await server.owner.slash(server.text, "play")
    assert asked.text == "playing"
    await rig.until(lambda: len(call.audio()) >= 20)
    packets = call.audio()[:20]
    assert [packet.opus for packet in packets] == [b"frame%d" % number for number in range(20)]
    assert {after.timestamp - before.timestamp for before, after in pairwise(packets)} == {960}
    # From the press, since a rig that was held up reads many packets at once.
    assert all(packet.at > asked.sent_at + 0.02 * number for number, packet in enumerate(packets))

    for handshakes, mishap in enumerate((call.change_server, lambda: call.drag(other), call.drop), 2):
        mishap()
        since = time.monotonic()
        await rig.until(lambda since=since: call.audio(since))
        assert call.handshakes == handshakes
    assert call.packets[-1].channel_id == other.id

    call.kick()
    assert (call.channel_id, call.connected) == (None, False)


async def test_the_bare_bot_through_a_kill_and_a_rejected_token(rig):
    server = rig.server()
    bot = await rig.bot(BARE_BOT).start()
    pong = await server.owner.slash(server.text, "ping")
    assert bot.cpu_seconds > 0
    assert bot.rss_bytes > 10_000_000

    await bot.restart()
    assert (await server.owner.press(pong.message, "press")).text == "pressed"
    assert await bot.terminate() == -signal.SIGTERM

    bot.settings["token"] = "wrong"
    with pytest.raises(RuntimeError, match="LoginFailure"):
        await bot.start()
    assert rig.requests.invalid == 1


# The events are only announced to the guard: no socket is made, so nothing is dialled even if it fails.
GUARD_PROBE = """
import sys
for event in [
    ("socket.connect", None, ("127.0.0.1", 1)),
    ("socket.getaddrinfo", "localhost", 1),
    ("socket.connect", None, ("192.0.2.1", 1)),
    ("socket.sendto", None, ("2001:db8::1", 1)),
    ("socket.getaddrinfo", "host.invalid", 1),
]:
    try:
        sys.audit(*event)
        print("allowed")
    except PermissionError:
        print("refused")
"""


def test_a_bot_may_reach_only_loopback(rig):
    command = [sys.executable, "-c", GUARD_PROBE]
    printed = subprocess.check_output(command, env=rig.bot().environment(), text=True)
    assert printed.split() == ["allowed"] * 2 + ["refused"] * 3
