"""DAVE, as people come and go. Every test here also fails on a packet that a listener could not decrypt."""

import ssl
import threading
from itertools import pairwise

import aiohttp
import davey
import discord
import pytest

from bot.audio import voice_session
from bot.audio.encryption_check import encryption_fault
from bot.discord.patches import StrictVoiceClient
from tests.rig import dave


async def after_new_keys(table, change):
    group = table.call.group
    epoch = group.epoch
    change()
    await table.rig.until(lambda: group.epoch > epoch and group.settled)
    await table.hear(3)


@pytest.mark.parametrize("bot_commits", [False, True], ids=["a listener commits", "the bot commits"])
async def test_the_track_goes_on_as_people_come_and_go(table, bot_commits):
    call, (ann, bob) = table.call, table.server.people(2)
    call.bot_commits = bot_commits
    await table.begin_night()
    assert call.speaking
    for change in (ann.join_voice, bob.join_voice, ann.leave_voice, table.server.owner.leave_voice):
        await after_new_keys(table, change)
    assert call.listener == bob.id
    assert {after.timestamp - before.timestamp for before, after in pairwise(call.packets)} == {960}
    assert call.commits_won == (5 if bot_commits else 0)
    assert (call.handshakes, table.changes) == (1, [(True, None)])


async def test_thirty_people_arrive_at_once_and_the_last_of_them_hears(table):
    table.call.most_listeners = 31
    people = table.server.people(30)
    await table.begin_night()
    await after_new_keys(table, lambda: [person.join_voice() for person in people])
    await after_new_keys(table, lambda: [it.leave_voice() for it in (table.server.owner, *people[:-1])])
    assert table.call.listener == people[-1].id


@pytest.mark.parametrize("bot_commits", [False, True], ids=["a listener commits", "the bot commits"])
async def test_left_alone_it_waits_in_silence_and_plays_for_whoever_comes(table, bot_commits):
    call, ann = table.call, table.server.person("Ann")
    call.bot_commits = bot_commits
    await table.begin_night()
    table.server.owner.leave_voice()
    await table.told(heard=False)
    await table.rig.until(lambda: "music-sender" not in [thread.name for thread in threading.enumerate()])
    ann.join_voice()
    await table.told(heard=True)
    await table.hear(3)
    assert (call.listener, call.joins) == (ann.id, 1)
    assert table.changes == [(True, None), (False, None), (True, None)]


async def test_an_empty_channel_is_no_trouble_however_long_it_stays_empty(table, monkeypatch):
    monkeypatch.setattr(voice_session, "_KEYS_SECONDS", 0)
    looks, listeners = [], voice_session.listeners
    monkeypatch.setattr(voice_session, "listeners", lambda channel: looks.append(1) or listeners(channel))
    table.server.owner.leave_voice()
    await table.caught_up()
    table.want(playing=True)
    await table.rig.until(lambda: len(looks) > 3)
    assert (table.status, table.changes, table.call.joins, table.call.unheard) == ((False, None), [], 1, 0)


async def test_without_keys_it_sends_nothing_says_so_and_tries_again(table, monkeypatch, caplog):
    monkeypatch.setattr(voice_session, "_KEYS_SECONDS", 0.5)
    table.call.stall_keys = True
    table.want(playing=True)
    await table.told(heard=False, trouble="encryption")
    assert "nocturne doctor" in caplog.text
    assert (len(table.call.packets), table.call.unheard) == (0, 0)
    monkeypatch.undo()
    table.call.stall_keys = False
    await table.begin_night()
    assert table.status == (True, None)


async def test_keys_that_come_while_the_cues_load_start_the_music(table, library, monkeypatch):
    load = library.cue

    async def load_until_the_keys_come(cue):
        table.call.stall_keys = False
        ann.join_voice()
        await table.rig.until(lambda: table.status[0])
        return await load(cue)

    ann = table.server.person("Ann")
    monkeypatch.setattr(library, "cue", load_until_the_keys_come)
    # Its own voice state would wake the session, and hide the fault.
    monkeypatch.setattr(table.jukebox, "voice_changed", lambda _: None)
    table.call.stall_keys = True
    await table.begin_night()


async def test_it_recovers_from_a_commit_that_it_cannot_read(table):
    await table.begin_night()
    listener = table.call.group.listener.session
    table.call.send(dave.ANNOUNCE_COMMIT, b"\0\7damaged")
    await table.rig.until(lambda: table.call.group.listener.session is not listener)
    await table.hear(3)
    assert table.call.handshakes == 1


async def test_a_resumed_gateway_does_not_break_the_track(table):
    await table.begin_night()
    table.rig.gateway.ask_to_reconnect()
    await table.caught_up()
    await after_new_keys(table, table.server.person("Ann").join_voice)
    assert (table.call.handshakes, table.changes) == (1, [(True, None)])


async def test_the_rig_sends_a_resuming_client_what_it_missed(table):
    voice = await table.client.get_channel(table.server.voice.id).connect()
    await table.rig.until(lambda: voice.voice_privacy_code and table.call.group.settled)
    resume = {"server_id": str(table.server.id), "session_id": voice.session_id, "token": voice.token}
    context = ssl.create_default_context(cafile=table.rig.certificate_file)
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"wss://{voice.endpoint}", ssl=context) as socket,
    ):
        await socket.send_json({"op": 7, "d": resume | {"seq_ack": 2}})
        assert [(await socket.receive_json())["op"] for _ in range(2)] == [8, 9]
        missed = [(await socket.receive_bytes())[:3] for _ in range(2)]
    assert missed == [bytes([0, 3, dave.EXTERNAL_SENDER]), bytes([0, 4, dave.WELCOME])]
    await voice.disconnect()


async def test_it_is_heard_on_a_call_that_discord_declares_to_be_without_dave(table):
    table.call.dave_version = 0
    await table.begin_night()
    assert table.call.group is None


@pytest.mark.parametrize(("kind", "plain"), [(discord.VoiceClient, 1), (StrictVoiceClient, 0)])
async def test_only_our_voice_client_holds_back_a_packet_that_it_cannot_encrypt(table, kind, plain):
    """Once discord.py's own does too, `StrictVoiceClient.send_audio_packet` can go."""
    call = table.call
    call.stall_keys, table.spoiled = True, plain
    voice = await table.client.get_channel(table.server.voice.id).connect(cls=kind)
    voice.send_audio_packet(b"too early", encode=False)
    await table.rig.until(lambda: call.undecryptable == plain)
    call.stall_keys = False
    table.server.person("Ann").join_voice()
    await table.rig.until(lambda: voice.voice_privacy_code)
    voice.send_audio_packet(b"in time", encode=False)
    assert [packet.opus for packet in await table.rig.until(call.audio)] == [b"in time"]
    await voice.disconnect()


class Silence(discord.AudioSource):
    def is_opus(self):
        return True

    def read(self):
        self.thread = threading.current_thread()
        return b""


async def test_discord_py_still_starts_a_thread_for_each_stream(table):
    """That is the whole reason for bot/audio/sender.py: if this fails, measure again."""
    voice = await table.client.get_channel(table.server.voice.id).connect()
    sources = [Silence(), Silence()]
    for source in sources:
        voice.play(source)
        await table.rig.until(lambda: not voice.is_playing())
    assert len({source.thread for source in sources} - {threading.current_thread()}) == 2
    await voice.disconnect()


def test_the_installed_libraries_pass_the_check():
    assert encryption_fault() is None


@pytest.mark.parametrize(
    "flaw",
    [{"ready": False}, {"encrypt_opus": lambda self, frame: frame}, {"process_welcome": lambda self: None}],
    ids=["never ready, as in davey 0.2", "encrypts nothing", "takes other arguments"],
)
def test_the_check_names_the_remedy_for_a_davey_that_does_not_suit(monkeypatch, flaw):
    real = davey.DaveSession

    class Session:
        def __init__(self, *arguments):
            self.session = real(*arguments)

        def __getattr__(self, name):
            return getattr(self.session, name)

    monkeypatch.setattr(davey, "DaveSession", type("Flawed", (Session,), flaw))
    assert 'pip install "davey>=0.1.7,<0.2"' in encryption_fault()
