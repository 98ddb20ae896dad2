"""Discord's gateway: sessions, shards, intents, resuming, and the ways a connection ends."""

import asyncio
import secrets
import time
from collections import Counter, deque

from aiohttp import web
from discord import Intents
from pydantic_core import to_json
from simcord.backend import serializers
from simcord.enums import ChannelType

from tests.rig.connection import Connection

HEARTBEAT, IDENTIFY, VOICE_STATE, RESUME, RECONNECT, REQUEST_MEMBERS = 1, 2, 4, 6, 7, 8
INVALID_SESSION, HELLO, HEARTBEAT_ACK, REQUEST_CHANNEL_INFO = 9, 10, 11, 43
REPLAY_EVENTS = 10_000
RESUME_SECONDS = 120
IDENTIFY_SECONDS = 5
CHUNK_MEMBERS = 1000
MEMBERS, CONTENT = Intents.members.flag, Intents.message_content.flag


def _intent_for(event, in_guild):
    if event.startswith("MESSAGE_REACTION"):
        return (Intents.guild_reactions if in_guild else Intents.dm_reactions).flag
    if event.startswith("MESSAGE_"):
        return (Intents.guild_messages if in_guild else Intents.dm_messages).flag
    if event.startswith("GUILD_MEMBER_"):
        return MEMBERS
    if event.startswith(("GUILD_AUDIT", "GUILD_BAN")):
        return Intents.moderation.flag
    if event == "VOICE_STATE_UPDATE":
        return Intents.voice_states.flag
    return 0 if event == "INTERACTION_CREATE" else Intents.guilds.flag


class Session:
    def __init__(self, client, identify, connection):
        self.id = secrets.token_hex(16)
        self.client = client
        self.shard, self.shard_count = identify.get("shard") or (0, 1)
        self.intents = identify["intents"]
        self.connection = connection
        self.sequence = 0
        self.sent = deque(maxlen=REPLAY_EVENTS)
        self.expiry = None

    def serves(self, guild_id):
        """DM events, which have no guild, go to shard 0."""
        return (guild_id >> 22) % self.shard_count == self.shard

    def dispatch(self, event, payload):
        self.sequence += 1
        frame = to_json({"op": 0, "t": event, "s": self.sequence, "d": payload})
        self.sent.append(frame)
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, rig):
        self._rig, self._world = rig, rig.world
        self.sessions = {}
        self.counts = Counter()  # Of "identify", "resume", "invalid_session" and "chunk".
        self.max_concurrency = 16  # As for a large bot, so that shards need not wait. Most bots have 1.
        self._identified = {}  # By bucket, the last shard and its time.
        self.heartbeat_seconds = 41.25
        self.send_all_members = False  # True spares a bot its one chunk request per server.
        rig.world.subscribers.append(self._publish)

    def url(self, client):
        return f"ws://{self._rig.address}/{client}/gateway"

    def describe(self, client):
        left = 1000 - self.counts["identify"]
        limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000}
        limit["max_concurrency"] = self.max_concurrency
        return {"url": self.url(client), "shards": self._rig.shards, "session_start_limit": limit}

    def connected(self, shard=None):
        return [s for s in self.sessions.values() if s.connection and shard in (None, s.shard)]

    def drop(self, code=None, shard=None):
        """Cut the wire, or close with a code. The session can be resumed."""
        for session in self.connected(shard):
            session.connection.close(code)

    def ask_to_reconnect(self, shard=None):
        for session in self.connected(shard):
            session.connection.send_op(RECONNECT)

    def invalidate(self, shard=None):
        """End sessions: what happens before the bot identifies again never reaches it."""
        for session in [s for s in self.sessions.values() if shard in (None, s.shard)]:
            self._end(session)
            if session.connection:
                self._refuse_session(session.connection)

    async def serve(self, http, client):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(http)
        connection, session = Connection(socket, http), None
        connection.send_op(HELLO, {"heartbeat_interval": self.heartbeat_seconds * 1000})
        async for op, data in connection.frames():
            if op == HEARTBEAT:
                connection.send_op(HEARTBEAT_ACK)
            elif op in (IDENTIFY, RESUME) and data["token"].removeprefix("Bot ") != self._rig.token:
                connection.close(4004)
            elif op == IDENTIFY:
                session = self._identify(client, data, connection)
            elif op == RESUME:
                session = self._resume(data, connection)
            elif session is None:
                connection.close(4003)
            elif op == REQUEST_MEMBERS:
                self._send_members(session, data)
            elif op == REQUEST_CHANNEL_INFO:
                self._send_statuses(session, int(data["guild_id"]))
            elif op == VOICE_STATE:
                self._rig.voice.request(session, data)
        if session and session.connection is connection:
            session.connection = None
            if socket.close_code in (1000, 1001) and not connection.closed_by_rig:
                self._end(session)
            else:
                session.expiry = asyncio.get_running_loop().call_later(RESUME_SECONDS, self._end, session)
        return socket

    def _end(self, session):
        if self.sessions.pop(session.id, None):
            self._rig.voice.session_ended(session)

    def _refuse_session(self, connection):
        self.counts["invalid_session"] += 1
        connection.send_op(INVALID_SESSION, False)

    def _identify(self, client, data, connection):
        self.counts["identify"] += 1
        world, session = self._world, Session(client, data, connection)
        if not 0 <= session.shard < session.shard_count:
            return connection.close(4010)
        if session.intents & MEMBERS and not world.members_intent_allowed:
            return connection.close(4014)
        bucket = session.shard % self.max_concurrency
        shard, then = self._identified.get(bucket, (session.shard, 0))
        # The same shard is excused, since tests restart a bot far sooner than an operator could.
        if shard != session.shard and time.monotonic() - then < IDENTIFY_SECONDS:
            return self._refuse_session(connection)
        self._identified[bucket] = (session.shard, time.monotonic())
        self.sessions[session.id] = session
        guilds = [guild for guild in world.guilds.values() if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(world.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url(client),
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(world.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", self._trim(serializers.guild_create_payload(world, guild)))
        return session

    def _trim(self, guild):
        """Without the presence intent, a guild arrives with only the bot and those in voice."""
        if self.send_all_members:
            return guild
        kept = {str(self._world.bot_user.id), *(state["user_id"] for state in guild["voice_states"])}
        return guild | {"members": [member for member in guild["members"] if member["user"]["id"] in kept]}

    def _resume(self, data, connection):
        session = self.sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if missed < 0 or missed > len(session.sent):
            return self._refuse_session(connection)
        self.counts["resume"] += 1
        if session.expiry:
            session.expiry.cancel()
        if session.connection:
            session.connection.close()
        session.connection = connection
        for frame in list(session.sent)[len(session.sent) - missed :]:
            connection.send(frame)
        session.dispatch("RESUMED", {})
        return session

    def _send_members(self, session, data):
        self.counts["chunk"] += 1
        world = self._world
        guild = world.guilds.get(int(data["guild_id"]))
        if guild is None:
            return
        wanted, prefix = {int(user) for user in data.get("user_ids") or ()}, data.get("query", "").lower()
        members = [
            serializers.member_payload(world, guild, member)
            for user_id, member in guild.members.items()
            if (not wanted or user_id in wanted)
            and any(
                name.lower().startswith(prefix) for name in (world.users[user_id].name, member.nick or "")
            )
        ][: data.get("limit") or None]
        starts = range(0, len(members) or 1, CHUNK_MEMBERS)
        for index, start in enumerate(starts):
            chunk = {"guild_id": str(guild.id), "members": members[start : start + CHUNK_MEMBERS]}
            place = {"chunk_index": index, "chunk_count": len(starts), "nonce": data.get("nonce")}
            session.dispatch("GUILD_MEMBERS_CHUNK", chunk | place)

    def _send_statuses(self, session, guild_id):
        channels = [
            {"id": str(it.id), "status": getattr(it, "status", None)}
            for it in self._world.channels.values()
            if it.guild_id == guild_id and it.type == ChannelType.VOICE
        ]
        session.dispatch("CHANNEL_INFO", {"guild_id": str(guild_id), "channels": channels})

    def _publish(self, event, payload):
        is_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        guild_id = int(payload["id"] if is_guild else payload.get("guild_id") or 0)
        intent = _intent_for(event, guild_id != 0)
        if event == "GUILD_CREATE":
            payload = {key: value for key, value in self._trim(payload).items() if key != "unavailable"}
        bot_id = str(self._world.bot_user.id)
        is_private = (
            guild_id
            and event in ("MESSAGE_CREATE", "MESSAGE_UPDATE")
            and all(user["id"] != bot_id for user in (payload["author"], *payload["mentions"]))
        )
        for session in self.sessions.values():
            if session.serves(guild_id) and session.intents & intent == intent:
                if session.connection and self._rig.faults.drops_gateway():
                    session.connection.close()
                hidden = is_private and not session.intents & CONTENT
                session.dispatch(event, payload | {"content": "", "attachments": []} if hidden else payload)
