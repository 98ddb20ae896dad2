"""Turns Python values into the `data` of an interaction, as a Discord client would."""

from simcord import interactions
from simcord.backend import serializers
from simcord.backend.command_access import command_access
from simcord.backend.errors import SetupError
from simcord.enums import OptionType

from tests.rig.payloads import controls_of
from tests.rig.places import Channel, Role

ENTITY_OPTIONS = (OptionType.USER, OptionType.CHANNEL, OptionType.ROLE, OptionType.MENTIONABLE)
BUTTON, TEXT_INPUT, RADIO_GROUP, CHECKBOX = 2, 4, 21, 23


class Input:
    """What one person enters in one channel. Refuses what their client would not let them send."""

    def __init__(self, world, user_id, channel_id):
        self._world, self._user_id = world, user_id
        self._channel = world.get_channel(channel_id)
        self._resolved = {}

    def command(self, name, values, focused=None):
        root, *path = name.split()
        command = self._world.find_command(root, self._channel.guild_id)
        if command is None:
            raise SetupError(f"The bot has registered no /{root}")
        access = command_access(self._world, command, user_id=self._user_id, channel_id=self._channel.id)
        if not access.allowed:
            raise SetupError(f"Discord does not offer /{root} to this person here: {access}")
        leaf, nesting = interactions.walk_to_subcommand(command, path)
        declared = {option["name"]: option for option in leaf.get("options") or []}
        required = {key for key, option in declared.items() if option.get("required") or option["type"] <= 2}
        if values.keys() - declared.keys() or (not focused and required - values.keys()):
            raise SetupError(f"/{name} takes {list(declared)} and needs {required}, not {list(values)}")
        options = [self._option(name, declared[key], value, key == focused) for key, value in values.items()]
        options = interactions.nest_options(command, nesting, options)
        return {"id": command["id"], "name": root, "type": 1, "options": options, "resolved": self._resolved}

    def _option(self, command, option, value, is_focused):
        entry = {"name": option["name"], "type": option["type"]}
        if is_focused:
            return entry | {"value": value, "focused": True}
        if option["type"] in (*ENTITY_OPTIONS, OptionType.ATTACHMENT):
            return entry | {"value": self._resolve(value)}
        return entry | {"value": interactions.validate_option_value(command, option, value)}

    def component(self, message, custom_id, values=None):
        control = controls_of(message).get(custom_id)
        if control is None or control.get("disabled"):
            raise SetupError(f"No enabled control {custom_id!r} among {list(controls_of(message))}")
        if (control["type"] == BUTTON) != (values is None):
            raise SetupError(f"{custom_id!r}: press a button, choose in a select")
        data = {"custom_id": custom_id, "component_type": control["type"]}
        if values is None:
            return data
        if not control.get("min_values", 1) <= len(values) <= control.get("max_values", 1):
            raise SetupError(f"{custom_id!r} does not take {len(values)} values")
        return data | {"values": self._selection(control, values), "resolved": self._resolved}

    def modal(self, modal, values):
        if unknown := values.keys() - controls_of(modal).keys():
            raise SetupError(f"No inputs {unknown} among {list(controls_of(modal))}")
        fields = [self._field(part, values) for part in modal["components"]]
        return {"custom_id": modal["custom_id"], "components": fields, "resolved": self._resolved}

    def _field(self, part, values):
        entry = {"type": part["type"]}
        if "components" in part:
            return entry | {"components": [self._field(child, values) for child in part["components"]]}
        if "component" in part:
            return entry | {"component": self._field(part["component"], values)}
        if "custom_id" not in part:
            return entry
        entry["custom_id"], value = part["custom_id"], values.get(part["custom_id"])
        if part["type"] == TEXT_INPUT:
            value = part.get("value") or "" if value is None else value
            fits = (part.get("min_length") or 1) <= len(value) <= (part.get("max_length") or 4000)
            if not fits and (value or part.get("required", True)):
                raise SetupError(f"{part['custom_id']!r} does not take {len(value)} characters")
        if part["type"] in (TEXT_INPUT, RADIO_GROUP, CHECKBOX):
            return entry | {"value": value}
        return entry | {"values": self._selection(part, value or [])}

    def _selection(self, control, values):
        if "options" not in control:
            return [self._resolve(value) for value in values]
        offered = [option["value"] for option in control["options"]]
        if not set(values) <= set(offered):
            raise SetupError(f"{control['custom_id']!r} offers {offered}, not {values}")
        return list(values)

    def _resolve(self, value):
        """A person, role, channel or (filename, bytes), as an id with its details on the side."""
        world, guild = self._world, self._world.guilds.get(self._channel.guild_id)
        if isinstance(value, Role):
            details = {"roles": serializers.role_payload(guild.roles[value.id])}
        elif isinstance(value, tuple):
            return interactions.store_interaction_attachment(world, self._channel.id, *value, self._resolved)
        elif isinstance(value, Channel):
            allowed = {"permissions": str(world.compute_permissions(guild.id, self._user_id, value.id))}
            details = {"channels": serializers.channel_payload(world, world.channels[value.id]) | allowed}
        else:
            details = {"users": serializers.user_payload(world.users[value.id])}
            if guild and (member := guild.members.get(value.id)):
                details["members"] = serializers.member_payload(world, guild, member, with_user=False)
        for group, payload in details.items():
            self._resolved.setdefault(group, {})[str(value.id)] = payload
        return str(value.id)
