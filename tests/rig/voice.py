"""Discord's voice servers: the websocket handshake, and encrypted Opus packets over UDP."""

import asyncio
import itertools
import secrets
import struct
import time
from collections import deque
from typing import NamedTuple

import nacl.exceptions
import nacl.secret
from aiohttp import web
from discord import Permissions
from pydantic_core import to_json
from simcord.enums import ChannelType

from tests.rig import dave
from tests.rig.connection import Binary, Connection

IDENTIFY, SELECT_PROTOCOL, READY, HEARTBEAT, SESSION_DESCRIPTION = 0, 1, 2, 3, 4
SPEAKING, HEARTBEAT_ACK, RESUME, HELLO, RESUMED = 5, 6, 7, 8, 9
MODE = "aead_xchacha20_poly1305_rtpsize"
SILENCE = b"\xf8\xff\xfe"
KEPT_PACKETS = 30_000  # Ten minutes.
DISCOVERY = struct.Struct(">HHI64sH")
RECEIVER_REPORT = struct.Struct(">BBHI")
RTP = struct.Struct(">2xHII")
KEPT_FOR_RESUMING = 32


class Packet(NamedTuple):
    at: float  # time.monotonic() on arrival.
    opus: bytes
    sequence: int
    timestamp: int
    channel_id: int


class Call:
    """The bot's voice in one server: what a listener has heard of it, and what can befall it."""

    def __init__(self, voice, world, guild_id):
        self._voice, self._world, self.guild_id = voice, world, guild_id
        self.packets = deque(maxlen=KEPT_PACKETS)
        self.undecryptable = 0  # Packets that were not encrypted, or that a listener should have read.
        self.unheard = 0  # Packets that reached nobody: the bot was alone or muted.
        self.joins = 0  # Requests to join a channel, granted or not.
        self.handshakes = 0
        self.refuse = False  # While true, requests to join go unanswered.
        self.dave_version = dave.VERSION  # With 0, the next handshake begins a call without DAVE.
        self.bot_commits = False  # While true, the bot's commit wins each change of keys.
        self.commits_won = 0
        self.stall_keys = False  # While true, the voice server proposes no change of keys.
        self.most_listeners = 4  # How many of the channel's people get keys.
        self.speaking = False
        self.group = None
        self._sent, self._sequence = deque(maxlen=KEPT_FOR_RESUMING), 0
        self.session = self.token = self.connection = self.ssrc = self.cipher = self.sender = None

    @property
    def state(self):
        guild = self._world.guilds.get(self.guild_id)
        return guild and guild.voice_states.get(self._world.bot_user.id)

    @property
    def channel_id(self):
        return self.state.channel_id if self.state else None

    @property
    def listener(self):
        """The id of the person whose ears `packets` are."""
        return self.group and self.group.listener and self.group.listener.user_id

    @property
    def connected(self):
        return self.connection is not None and self.cipher is not None

    def audio(self, since=0):
        """The packets that arrived after a time.monotonic(), without those that mark silence."""
        return [packet for packet in self.packets if packet.at > since and packet.opus != SILENCE]

    def change_server(self):
        self.token, self.cipher, self.group = secrets.token_hex(8), None, None
        update = {"guild_id": str(self.guild_id), "token": self.token, "endpoint": self._voice.address}
        self.session.dispatch("VOICE_SERVER_UPDATE", update)

    def drop(self, code=None):
        """Cut the voice websocket, or close it with a code, such as 4015 for a crashed server."""
        connection, self.connection = self.connection, None
        if connection:
            connection.close(code)

    def drag(self, channel):
        self.place(channel.id)
        self.drop(4014)
        self.change_server()

    def kick(self):
        self.place(None)

    def set_muted(self, muted):
        """As a server's admin would."""
        self._world.edit_member(self.guild_id, self._world.bot_user.id, {"mute": muted})

    def place(self, channel_id, **flags):
        world = self._world
        if channel_id:
            muted = world.get_member(self.guild_id, world.bot_user.id).mute
            flags = {"mute": muted, "suppress": not self._may_speak_in(channel_id)} | flags
        if state := world.prepare_voice_state(self.guild_id, world.bot_user.id, channel_id, **flags):
            state.session_id = self.session.id
            world.commit_voice_state(state)

    def may_join(self, channel_id):
        may, limit = self._permissions(channel_id), self._world.channels[channel_id].user_limit
        has_room = not limit or may.move_members or len(self._people_in(channel_id)) < limit
        return may.view_channel and may.connect and has_room

    def _may_speak_in(self, channel_id):
        is_stage = self._world.channels[channel_id].type == ChannelType.STAGE_VOICE
        is_afk = self._world.guilds[self.guild_id].afk_channel_id == channel_id
        return self._permissions(channel_id).speak and not is_stage and not is_afk

    def _permissions(self, channel_id):
        return Permissions(
            self._world.compute_permissions(self.guild_id, self._world.bot_user.id, channel_id)
        )

    def _people_in(self, channel_id):
        states, bot_id = self._world.guilds[self.guild_id].voice_states, self._world.bot_user.id
        return [user for user, state in states.items() if state.channel_id == channel_id and user != bot_id]

    def send(self, op, data):
        """A numbered message, which is sent again if the bot resumes without having seen it."""
        self._sequence += 1
        if isinstance(data, bytes):
            frame = Binary(struct.pack(">HB", self._sequence % 2**16, op) + data)
        else:
            frame = to_json({"op": op, "d": data, "seq": self._sequence % 2**16})
        self._sent.append((self._sequence % 2**16, frame))
        if self.connection:
            self.connection.send(frame)

    def missed_after(self, seen):
        """The frames that came after a number, or None if that one is no longer kept."""
        numbers = [number for number, _ in self._sent]
        return [frame for _, frame in self._sent][numbers.index(seen) + 1 :] if seen in numbers else None

    def begin_session(self):
        key = secrets.token_bytes(32)
        self.cipher, self.speaking = nacl.secret.Aead(key), False
        self.handshakes += 1
        description = {"mode": MODE, "secret_key": list(key), "dave_protocol_version": self.dave_version}
        self.send(SESSION_DESCRIPTION, description)
        if self.dave_version:
            self.group = dave.Group(self, self._world.bot_user.id, self._people_in(self.channel_id))

    def hear(self, data):
        """The protocol lets one frame through in the clear: that of silence."""
        sequence, timestamp, _ = RTP.unpack_from(data)
        try:
            frame = self.cipher.decrypt(data[RTP.size : -4], data[: RTP.size], data[-4:] + bytes(20))
            opus = self.group.decrypt(frame) if self.group and frame != SILENCE else frame
        except (nacl.exceptions.CryptoError, ValueError):
            self.undecryptable += 1
            return
        state = self.state
        has_listener = self.listener or not self.group
        if opus and has_listener and state and not state.mute and not state.suppress:
            self.packets.append(Packet(time.monotonic(), opus, sequence, timestamp, state.channel_id))
        else:
            self.unheard += frame != SILENCE


class Voice(asyncio.DatagramProtocol):
    def __init__(self, world):
        self._world = world
        self._calls = {}
        self._streams = {}  # By SSRC.
        self._ssrcs = itertools.count(1)
        self.address = self._udp = None
        world.subscribers.append(self._follow_voice_states)

    @property
    def undecryptable(self):
        return sum(call.undecryptable for call in self._calls.values())

    def call(self, guild_id):
        if guild_id not in self._calls:
            self._calls[guild_id] = Call(self, self._world, guild_id)
        return self._calls[guild_id]

    def request(self, session, data):
        """The bot asks, on the gateway, to join, move or leave."""
        world, call = self._world, self.call(int(data["guild_id"]))
        if call.guild_id not in world.guilds:
            return
        if data["channel_id"] is None:
            call.session = session
            call.place(None)
            return
        call.joins += 1
        channel_id = int(data["channel_id"])
        if call.refuse or channel_id not in world.channels:
            return
        if call.channel_id != channel_id and not call.may_join(channel_id):
            return
        is_new = call.session is not session or call.channel_id != channel_id
        if call.session is not session:
            call.drop(4014)
        call.session = session
        call.place(channel_id, self_mute=data["self_mute"], self_deaf=data["self_deaf"])
        if is_new:
            call.change_server()

    def session_ended(self, session):
        for call in self._calls.values():
            if call.session is session and call.channel_id:
                call.kick()

    def _follow_voice_states(self, event, state):
        if event != "VOICE_STATE_UPDATE" or (call := self._calls.get(int(state["guild_id"]))) is None:
            return
        user, channel_id = int(state["user_id"]), state["channel_id"] and int(state["channel_id"])
        if user != self._world.bot_user.id:
            if call.group:
                call.group.person_moved(user, channel_id)
        elif channel_id is None:
            call.token = call.cipher = call.group = None
            call.drop(4014)

    async def serve(self, http):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(http)
        connection, call = Connection(socket, http), None
        connection.send_op(HELLO, {"heartbeat_interval": 13_750})
        async for op, data in connection.frames():
            if op == HEARTBEAT:
                connection.send_op(HEARTBEAT_ACK, {"t": data["t"]})
            elif op in (IDENTIFY, RESUME):
                call = self._admit(op, data, connection)
            elif call is None or call.connection is not connection:
                continue
            elif op == SELECT_PROTOCOL:
                call.begin_session()
                # Discord sends RTCP too. Without any, discord.py's reader thread stays blocked on this
                # socket for 30 s, and so does a reconnection.
                self._udp.sendto(RECEIVER_REPORT.pack(0x80, 201, 1, call.ssrc), call.sender)
            elif op == SPEAKING:
                call.speaking = bool(data["speaking"])
            elif call.group:
                call.group.received(op, data)
        if call and call.connection is connection:
            call.connection = None
        return socket

    def _admit(self, op, data, connection):
        call = self.call(int(data["server_id"]))
        if call.token is None or data["token"] != call.token or data["session_id"] != call.session.id:
            return connection.close(4006)
        if op == IDENTIFY and not data.get("max_dave_protocol_version"):
            return connection.close(4017)
        if op == RESUME:
            return self._resume(call, connection, data.get("seq_ack"))
        call.connection = connection
        self._streams.pop(call.ssrc, None)
        call.ssrc, call.cipher, call.group = next(self._ssrcs), None, None
        self._streams[call.ssrc] = call
        host, port = self._udp.get_extra_info("sockname")
        connection.send_op(READY, {"ssrc": call.ssrc, "ip": host, "port": port, "modes": [MODE]})
        return call

    def _resume(self, call, connection, seen):
        if (missed := call.missed_after(seen)) is None:
            return connection.close(4006)
        call.connection = connection
        connection.send_op(RESUMED)
        for frame in missed:
            connection.send(frame)
        return call

    def connection_made(self, transport):
        self._udp = transport

    def datagram_received(self, data, sender):
        if len(data) == DISCOVERY.size and data.startswith(b"\x00\x01"):
            ssrc = DISCOVERY.unpack(data)[2]
            if ssrc in self._streams:
                self._streams[ssrc].sender = sender
            self._udp.sendto(DISCOVERY.pack(2, 70, ssrc, sender[0].encode(), sender[1]), sender)
            return
        call = self._streams.get(RTP.unpack_from(data)[2])
        if call and call.connected:
            call.hear(data)
