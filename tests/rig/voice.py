"""Discord's voice servers: the websocket handshake, and Opus packets over UDP."""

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

from tests.rig.connection import Connection

IDENTIFY, SELECT_PROTOCOL, READY, HEARTBEAT, SESSION_DESCRIPTION = 0, 1, 2, 3, 4
HEARTBEAT_ACK, RESUME, HELLO, RESUMED = 6, 7, 8, 9
MODE = "aead_xchacha20_poly1305_rtpsize"
SILENCE = b"\xf8\xff\xfe"
KEPT_PACKETS = 30_000  # Ten minutes.
DISCOVERY = struct.Struct(">HHI64sH")
RECEIVER_REPORT = struct.Struct(">BBHI")
RTP = struct.Struct(">2xHII")
MAY_JOIN = Permissions(view_channel=True, connect=True).value


class Packet(NamedTuple):
    at: float  # time.monotonic() on arrival.
    opus: bytes
    sequence: int
    timestamp: int
    channel_id: int


class Call:
    """The bot's voice in one server: what it has played, and what can befall it."""

    def __init__(self, voice, world, guild_id):
        self._voice, self._world, self.guild_id = voice, world, guild_id
        self.packets = deque(maxlen=KEPT_PACKETS)
        self.joins = 0  # Requests to join a channel, granted or not.
        self.handshakes = 0
        self.refuse = False  # While true, requests to join go unanswered.
        self.session = self.token = self.connection = self.ssrc = self.cipher = self.sender = None

    @property
    def channel_id(self):
        guild = self._world.guilds.get(self.guild_id)
        state = guild and guild.voice_states.get(self._world.bot_user.id)
        return state.channel_id if state else None

    @property
    def connected(self):
        return self.connection is not None and self.cipher is not None

    def audio(self, since=0):
        """The packets that arrived after a time.monotonic(), without those that mark silence."""
        return [packet for packet in self.packets if packet.at > since and packet.opus != SILENCE]

    def change_server(self):
        self.token, self.cipher = secrets.token_hex(8), None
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

    def place(self, channel_id, **flags):
        world = self._world
        if state := world.prepare_voice_state(self.guild_id, world.bot_user.id, channel_id, **flags):
            state.session_id = self.session.id
            world.commit_voice_state(state)


class Voice(asyncio.DatagramProtocol):
    def __init__(self, world):
        self._world = world
        self._calls = {}
        self._streams = {}  # By SSRC.
        self._ssrcs = itertools.count(1)
        self.address = self._udp = None
        self.undecryptable = 0
        world.subscribers.append(self._hang_up_when_out)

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
        if world.compute_permissions(call.guild_id, world.bot_user.id, channel_id) & MAY_JOIN != MAY_JOIN:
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

    def _hang_up_when_out(self, event, state):
        if event == "VOICE_STATE_UPDATE" and state["channel_id"] is None:  # noqa: SIM102
            if int(state["user_id"]) == self._world.bot_user.id:
                call = self.call(int(state["guild_id"]))
                call.token = call.cipher = None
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
            elif op == SELECT_PROTOCOL and call:
                key = secrets.token_bytes(32)
                call.cipher = nacl.secret.Aead(key)
                call.handshakes += 1
                description = {"mode": MODE, "secret_key": list(key), "dave_protocol_version": 0}
                connection.send_op(SESSION_DESCRIPTION, description)
                # Discord sends RTCP too. Without any, discord.py's reader thread stays blocked on this
                # socket for 30 s, and so does a reconnection.
                self._udp.sendto(RECEIVER_REPORT.pack(0x80, 201, 1, call.ssrc), call.sender)
        if call and call.connection is connection:
            call.connection = None
        return socket

    def _admit(self, op, data, connection):
        call = self.call(int(data["server_id"]))
        if call.token is None or data["token"] != call.token or data["session_id"] != call.session.id:
            return connection.close(4006)
        if op == IDENTIFY and not data.get("max_dave_protocol_version"):
            return connection.close(4017)
        call.connection = connection
        if op == RESUME:
            connection.send_op(RESUMED)
            return call
        self._streams.pop(call.ssrc, None)
        call.ssrc, call.cipher = next(self._ssrcs), None
        self._streams[call.ssrc] = call
        host, port = self._udp.get_extra_info("sockname")
        connection.send_op(READY, {"ssrc": call.ssrc, "ip": host, "port": port, "modes": [MODE]})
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
        sequence, timestamp, ssrc = RTP.unpack_from(data)
        call = self._streams.get(ssrc)
        if call is None or not call.connected:
            return
        try:
            opus = call.cipher.decrypt(data[RTP.size : -4], data[: RTP.size], data[-4:] + bytes(20))
        except nacl.exceptions.CryptoError:
            self.undecryptable += 1
        else:
            call.packets.append(Packet(time.monotonic(), opus, sequence, timestamp, call.channel_id))
