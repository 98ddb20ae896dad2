"""Servers, their roles and their channels, as a test sets them up."""

import asyncio
from typing import NamedTuple

from discord import PermissionOverwrite, Permissions
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType


class Role(NamedTuple):
    id: int
    name: str


class Channel:
    def __init__(self, rig, channel_id):
        self._rig, self._world, self.id = rig, rig.world, channel_id
        self.guild_id = rig.world.channels[channel_id].guild_id

    @property
    def messages(self):
        """The history as payloads, oldest first, without ephemeral messages."""
        stored = self._world.messages.get(self.id, {}).values()
        return [self._world.payload(message) for message in stored if not message.is_ephemeral]

    @property
    def pins(self):
        return [message for message in self.messages if message["pinned"]]

    @property
    def status(self):
        """A voice channel's status line, or None."""
        return getattr(self._world.channels[self.id], "status", None)

    def overwrite(self, target):
        """What the overwrite of a role or person sets, as `set_permissions` takes it, or None."""
        for it in self._world.channels[self.id].overwrites:
            if it.target_id == target.id:
                both = PermissionOverwrite.from_pair(Permissions(it.allow), Permissions(it.deny))
                return {name: value for name, value in both if value is not None}
        return None

    def watch(self, callback):
        """Call back with each new or edited message here, ephemeral too. Returns a way to stop."""
        return self._rig.watch(callback, self)

    async def wait_for(self, fits, seconds=10):
        """The latest message of the history that fits, or else the next one, new or edited."""
        for message in reversed(self._world.messages[self.id].values()):
            if not message.is_ephemeral and fits(payload := self._world.payload(message)):
                return payload
        found = asyncio.get_running_loop().create_future()

        def offer(payload):
            is_public = not self._world.get_message(self.id, int(payload["id"])).is_ephemeral
            if not found.done() and is_public and fits(payload):
                found.set_result(payload)

        stop = self.watch(offer)
        try:
            return await asyncio.wait_for(found, seconds)
        finally:
            stop()

    def set_permissions(self, target, **permissions):
        """Replace the overwrite of a role or person: True allows, False denies."""
        allow, deny = PermissionOverwrite(**permissions).pair()
        kind = OverwriteType.ROLE if isinstance(target, Role) else OverwriteType.MEMBER
        others = [o for o in self._world.channels[self.id].overwrites if o.target_id != target.id]
        overwrite = Overwrite(target.id, kind, allow.value, deny.value)
        self._world.edit_channel(self.id, {}, overwrites=[*others, overwrite])

    def set_user_limit(self, limit):
        self._world.edit_channel(self.id, {"user_limit": limit})

    def delete_message(self, message):
        self._world.delete_message(self.id, int(message["id"]))

    def delete(self):
        self._world.delete_channel(self.id)


class Server:
    """Comes with an owner, a text channel and a voice channel."""

    def __init__(self, rig, guild_id, name, locale):
        self._rig, self._world, self.id = rig, rig.world, guild_id
        self.locale = locale
        self.owner = rig.person(f"{name} owner", locale=locale)
        self.owner.server = self
        self._guild = rig.world.create_guild(
            name, id=guild_id, owner_id=self.owner.id, preferred_locale=locale
        )
        self.everyone = Role(guild_id, "@everyone")
        self.bot_role = Role(self._guild.members[rig.world.bot_user.id].role_ids[0], "bot")
        self.text = self.text_channel("general")
        self.voice = self.voice_channel("Table")

    @property
    def call(self):
        return self._rig.voice.call(self.id)

    @property
    def muted(self):
        """The ids of server-muted members, in voice or not."""
        return {user_id for user_id, member in self._guild.members.items() if member.mute}

    def text_channel(self, name, category=None):
        parent_id = category and category.id
        return Channel(self._rig, self._world.create_channel(self.id, name, parent_id=parent_id).id)

    def category(self, name):
        return Channel(self._rig, self._world.create_channel(self.id, name, type=ChannelType.CATEGORY).id)

    def voice_channel(self, name):
        return Channel(self._rig, self._world.create_channel(self.id, name, type=ChannelType.VOICE).id)

    def stage_channel(self, name):
        return Channel(self._rig, self._world.create_channel(self.id, name, type=ChannelType.STAGE_VOICE).id)

    def set_afk_channel(self, channel):
        self._world.edit_guild(self.id, {"afk_channel_id": channel and channel.id})

    def role(self, name, *, above_bot=False, **permissions):
        place = (
            {"position": max(role.position for role in self._guild.roles.values()) + 1} if above_bot else {}
        )
        role = self._world.create_role(self.id, name, permissions=Permissions(**permissions).value, **place)
        return Role(role.id, name)

    def find_role(self, name):
        """A role by name, such as one that the bot created, or None."""
        return next((Role(r.id, name) for r in self._guild.roles.values() if r.name == name), None)

    def set_permissions(self, role, **changes):
        permissions = Permissions(self._guild.roles[role.id].permissions)
        permissions.update(**changes)
        self._world.edit_role(self.id, role.id, {"permissions": permissions.value})

    def invite_with(self, permissions):
        """The bot's role gets only these `Permissions`. At first it has all but Administrator."""
        self._world.edit_role(self.id, self.bot_role.id, {"permissions": permissions.value})

    def block_in_nicknames(self, *words):
        """As an AutoMod rule on members' profiles does."""
        self._world.blocked_words[self.id] += [word.lower() for word in words]

    def person(self, name, *, locale=None, **membership):
        return self.add(self._rig.person(name, locale=locale or self.locale), **membership)

    def people(self, count, **traits):
        return [self.person(f"Player{number}", **traits) for number in range(1, count + 1)]

    def add(self, person, *, nick=None, roles=()):
        self._world.add_member(
            self.id, person.id, roles=[role.id for role in roles], nick=nick, announce=True
        )
        person.server = person.server or self
        return person

    def remove_bot(self):
        self._world.remove_guild(self.id)
