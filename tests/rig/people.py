"""A Discord user, and all that they can do."""

from functools import cached_property

from simcord import interactions
from simcord.backend.access import channel_accessible
from simcord.backend.errors import SetupError

from tests.rig.exchange import Exchange
from tests.rig.inputs import Input
from tests.rig.places import Channel
from tests.rig.rest import UPLOAD_LIMIT

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


class Person:
    """`server` is the first that they joined; nickname, roles and mute refer to it."""

    def __init__(self, rig, name, locale):
        self._rig, self._world = rig, rig.world
        self.id = rig.world.make_user(name).id
        self.name, self.locale = name, locale
        self.server = None

    def __repr__(self):
        return f"Person({self.name!r})"

    def slash(self, channel, command, /, **options):
        """`command` is like "theme add". An option may be a person, role, channel or (filename, bytes)."""
        return self._interact(COMMAND, channel.id, self._input(channel.id).command(command, options))

    def autocomplete(self, channel, command, option, typed="", /, **others):
        data = self._input(channel.id).command(command, others | {option: typed}, focused=option)
        return self._interact(AUTOCOMPLETE, channel.id, data)

    def press(self, message, custom_id):
        """The button is looked for in the payload given, so an old payload is a stale screen."""
        return self.choose(message, custom_id, None)

    def choose(self, message, custom_id, values):
        channel_id = int(message["channel_id"])
        stored = self._world.messages.get(channel_id, {}).get(int(message["id"]))
        if stored and not stored.visible_to(self.id):
            raise SetupError(f"{self} cannot see another person's ephemeral message")
        data = self._input(channel_id).component(message, custom_id, values)
        return self._interact(COMPONENT, channel_id, data, self._world.payload(stored) if stored else message)

    def submit(self, exchange, values):
        """Fill in the modal that `exchange` opened; `values` are by custom_id."""
        data = self._input(exchange.channel_id).modal(exchange.modal, values)
        return self._interact(MODAL_SUBMIT, exchange.channel_id, data, exchange.source)

    def _input(self, channel_id):
        if not channel_accessible(self._world, channel_id, self.id):
            raise SetupError(f"{self} cannot see channel {channel_id}")
        return Input(self._world, self.id, channel_id)

    def _interact(self, kind, channel_id, data, source=None):
        world = self._world
        guild_id = world.channels[channel_id].guild_id
        record, payload = interactions.base_payload(
            world, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=self.id, data=data
        )
        payload |= {"locale": self.locale, "attachment_size_limit": UPLOAD_LIMIT}
        if guild_id:
            payload["guild_locale"] = world.guilds[guild_id].preferred_locale
        if source:
            payload["message"], record.source_message_id = source, int(source["id"])
        exchange = self._rig.exchanges[record.token] = Exchange(self._rig, channel_id, source)
        world.emit("INTERACTION_CREATE", payload)
        return exchange

    @cached_property
    def dms(self):
        """The DM channel with the bot."""
        return Channel(self._rig, self._world.get_dm_channel(self.id).id)

    @property
    def ephemerals(self):
        """The private replies on their screen, the one sent or edited last at the end."""
        world, shown = self._world, self._world.ephemerals.get(self.id, {}).values()
        return [world.payload(m) for m in shown if m.id in world.messages.get(m.channel_id, ())]

    def say(self, channel, text, files=()):
        attachments = self._world.store_attachments(channel.id, files)
        return self._world.payload(
            self._world.create_message(channel.id, self.id, text, attachments=attachments)
        )

    def dm(self, text, files=()):
        return self.say(self.dms, text, files)

    def close_dms(self):
        self._world.closed_dms.add(self.id)

    def open_dms(self):
        self._world.closed_dms.discard(self.id)

    def join_voice(self, channel=None):
        """Join a voice channel or move to it; by default the server's own."""
        channel = channel or self.server.voice
        self._world.move_in_voice(channel.guild_id, self.id, channel.id)

    def leave_voice(self):
        self._world.move_in_voice(self.server.id, self.id, None)

    @property
    def voice_channel_id(self):
        state = self._world.get_guild(self.server.id).voice_states.get(self.id)
        return state and state.channel_id

    @property
    def muted(self):
        return self._world.get_member(self.server.id, self.id).mute

    def set_muted(self, muted):
        """As a server's admin would."""
        self._world.edit_member(self.server.id, self.id, {"mute": muted})

    @property
    def nick(self):
        return self._world.get_member(self.server.id, self.id).nick

    def rename(self, nick):
        if len(nick or "") > 32:
            raise SetupError("A nickname takes at most 32 characters")
        self._world.edit_member(self.server.id, self.id, {"nick": nick})

    def set_display_name(self, name):
        """The account's own name. Discord tells each of their servers, in a member update."""
        self._world.users[self.id].global_name = name
        for guild in self._world.guilds_of(self.id):
            self._world.announce_member_update(guild.id, self.id)

    def give_role(self, role):
        self._world.add_member_role(self.server.id, self.id, role.id)

    def take_role(self, role):
        self._world.remove_member_role(self.server.id, self.id, role.id)

    def leave_server(self):
        self._world.remove_member(self.server.id, self.id)
