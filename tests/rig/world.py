"""simcord's Backend on the real clock, with bounded memory and the state that it lacks."""

import time
from collections import OrderedDict, defaultdict, deque
from datetime import UTC, datetime
from urllib.parse import quote

from simcord.backend import Backend, serializers
from simcord.backend.cdn import CdnStore

DISCORD_EPOCH_MS = 1_420_070_400_000
NONCE_SECONDS = 180
AUDIT_ENTRIES = 20
OLD_AFTER_SECONDS = 3600


def id_at(unix_time):
    return (int(unix_time * 1000) - DISCORD_EPOCH_MS) << 22


class WallClock:
    def now(self):
        return datetime.now(UTC)


class Files(CdnStore):
    """Attachments, served by the rig itself."""

    def __init__(self):
        super().__init__()
        self.base_url = ""
        self.data = {}

    def store_attachment(self, attachment_id, channel_id, filename, data, description):
        attachment = super().store_attachment(attachment_id, channel_id, filename, data, description)
        self.data[attachment["id"]] = self._blobs.pop(attachment["url"])
        url = f"{self.base_url}/{attachment_id}/{quote(filename, safe='')}"
        return attachment | {"url": url, "proxy_url": url}


class World(Backend):
    def __init__(self, *, keep_messages, keep_ephemerals):
        self._last_id = 0
        self.backdated_ids = None  # While set, an iterator of the ids to give out.
        self._joined = defaultdict(set)  # Ids of guilds, by user id.
        super().__init__(clock=WallClock())
        self.cdn = Files()
        self.keep_messages = keep_messages
        self.keep_ephemerals = keep_ephemerals
        self.closed_dms = set()
        self.quarantined = False
        self.blocked_words = defaultdict(list)  # By guild id.
        self.aged_until = 0  # Messages up to this id count as old, whatever their id says.
        self.members_intent_allowed = True
        self.watchers = defaultdict(list)  # By channel id; None watches every channel.
        self.ephemerals = defaultdict(OrderedDict)  # By user id, least recently used first.
        self._public = defaultdict(OrderedDict)  # By channel id, likewise.
        self._nonces = OrderedDict()
        self._interactions_by_age = deque()

    def snowflake(self):
        if self.backdated_ids:
            return next(self.backdated_ids)
        self._last_id = max(id_at(time.time()), self._last_id + 1)
        return self._last_id

    def is_old(self, message_id):
        return message_id <= max(self.aged_until, id_at(time.time() - OLD_AFTER_SECONDS))

    def add_member(self, guild_id, user_id, **options):
        self._joined[user_id].add(guild_id)
        return super().add_member(guild_id, user_id, **options)

    def guilds_of(self, user_id):
        """Those that they share with the bot."""
        joined = (self.guilds.get(guild_id) for guild_id in self._joined[user_id])
        return [guild for guild in joined if guild and user_id in guild.members]

    def emit(self, event, payload):
        for listener in self.subscribers:
            listener(event, payload)

    def record_audit_log(self, guild_id, *args, **kwargs):
        del self.get_guild(guild_id).audit_log_entries[:-AUDIT_ENTRIES]
        return super().record_audit_log(guild_id, *args, **kwargs)

    def payload(self, message):
        payload = serializers.message_payload(self, message)
        del payload["nonce"]
        return payload

    def commit_message(self, message, *, broadcast=True):
        message = super().commit_message(message, broadcast=broadcast)
        self._touch(message)
        return message

    def edit_message(self, channel_id, message_id, fields):
        message = super().edit_message(channel_id, message_id, fields)
        self._touch(message)
        return message

    def _touch(self, message):
        if message.is_ephemeral and message.interaction_metadata:
            recent = self.ephemerals[int(message.interaction_metadata["user"]["id"])]
            limit = self.keep_ephemerals
        else:
            recent, limit = self._public[message.channel_id], self.keep_messages
        recent[message.id] = message
        recent.move_to_end(message.id)
        if len(recent) > limit:
            self._forget(recent.popitem(last=False)[1])
        watchers = [*self.watchers.get(message.channel_id, ()), *self.watchers.get(None, ())]
        if watchers:
            payload = self.payload(message)
            for watcher in watchers:
                watcher(payload)

    def _forget(self, message):
        if not message.pinned:
            self.messages.get(message.channel_id, {}).pop(message.id, None)
            for attachment in message.attachments:
                self.cdn.data.pop(attachment["id"], None)

    def message_with_nonce(self, channel_id, nonce):
        now = time.monotonic()
        while self._nonces and next(iter(self._nonces.values()))[0] <= now:
            self._nonces.popitem(last=False)
        _, message_id = self._nonces.get((channel_id, str(nonce)), (0, None))
        return self.messages[channel_id].get(message_id)

    def remember_nonce(self, message, nonce):
        key = (message.channel_id, str(nonce))
        self._nonces[key] = (time.monotonic() + NONCE_SECONDS, message.id)
        self._nonces.move_to_end(key)

    def expire_nonces(self):
        self._nonces.clear()

    def new_interaction(self, *args):
        self.expire_tokens(self.now_iso())
        record = super().new_interaction(*args)
        self._interactions_by_age.append(record)
        return record

    def expire_tokens(self, until=None):
        records = self._interactions_by_age
        while records and (until is None or records[0].expires_at <= until):
            record = records.popleft()
            del self.interactions[record.id], self.interaction_tokens[record.token]

    def move_in_voice(self, guild_id, user_id, channel_id, **flags):
        """A server mute belongs to the member, so it outlives leaving voice."""
        member = self.get_member(guild_id, user_id)
        self.set_voice_state(guild_id, user_id, channel_id, mute=member.mute, deaf=member.deaf, **flags)

    def remove_member(self, guild_id, user_id):
        self.move_in_voice(guild_id, user_id, None)
        super().remove_member(guild_id, user_id)

    def delete_channel(self, channel_id):
        guild = self.guilds.get(self.get_channel(channel_id).guild_id)
        for state in list(guild.voice_states.values()) if guild else ():
            if state.channel_id == channel_id:
                self.move_in_voice(guild.id, state.user_id, None)
        self._public.pop(channel_id, None)
        super().delete_channel(channel_id)
