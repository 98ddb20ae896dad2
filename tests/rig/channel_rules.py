"""Discord's rules on pins, overwrites and a voice channel's status. They hold in simcord's rooms too."""

from unittest.mock import patch

from discord import Permissions
from simcord.backend import errors
from simcord.backend.errors import BackendError
from simcord.enums import ChannelType
from simcord.http import router
from simcord.http.routes import channels

from tests.rig import event_rules

MOST_PINS = 250
LONGEST_STATUS = 500


def pin(ctx):
    world, channel = ctx.backend, ctx.require_channel_permissions(ctx.int_arg("channel_id"))
    if channel.type == ChannelType.VOICE:
        raise BackendError(400, 50019, "A message can only be pinned to the channel it was sent in")
    message = ctx.require_message(channel.id, ctx.int_arg("message_id"), "pin_messages")
    pinning = ctx.method == "PUT"
    if pinning and sum(it.pinned for it in world.messages[channel.id].values()) >= MOST_PINS:
        raise BackendError(400, 30003, f"Maximum number of pins reached for the channel ({MOST_PINS})")
    world.set_pinned(channel.id, message.id, pinning)


def edit_overwrite(ctx):
    """A bot may allow or deny only what it has in the category, or else on the server.

    An overwrite that gives it Manage Roles in the channel lifts this.
    """
    world, body = ctx.backend, ctx.body()
    channel = ctx.require_channel_permissions(ctx.int_arg("channel_id"), "manage_roles")
    bot = world.get_member(channel.guild_id, world.bot_user.id)
    own = {channel.guild_id, bot.user_id, *bot.role_ids}
    if not any(it.target_id in own and Permissions(it.allow).manage_roles for it in channel.overwrites):
        held = world.compute_permissions(channel.guild_id, bot.user_id, channel.parent_id)
        if not Permissions(held).administrator:
            held &= ~Permissions.manage_roles.flag  # Only an administrator puts this one in an overwrite.
        if (int(body.get("allow") or 0) | int(body.get("deny") or 0)) & ~held:
            raise errors.missing_permissions()
    return channels.edit_overwrite(ctx)


def set_voice_status(ctx):
    world, status = ctx.backend, ctx.body().get("status")
    channel = ctx.require_channel_permissions(ctx.int_arg("channel_id"), "set_voice_channel_status")
    if channel.type != ChannelType.VOICE:
        raise errors.cannot_execute_on_channel_type()
    state = world.get_guild(channel.guild_id).voice_states.get(world.bot_user.id)
    if state is None or state.channel_id != channel.id:
        ctx.require_channel_permissions(channel.id, "manage_channels")
    if len(status or "") > LONGEST_STATUS:
        raise errors.invalid_form_body(f"status: Must be {LONGEST_STATUS} or fewer in length")
    channel.status = status or None
    update = {"id": str(channel.id), "guild_id": str(channel.guild_id), "status": channel.status}
    world.emit("VOICE_CHANNEL_STATUS_UPDATE", update)


RULES = {
    "PUT /channels/{channel_id}/messages/pins/{message_id}": pin,
    "DELETE /channels/{channel_id}/messages/pins/{message_id}": pin,
    "PUT /channels/{channel_id}/permissions/{target_id}": edit_overwrite,
    "PUT /channels/{channel_id}/voice-status": set_voice_status,
}


def route_table():
    """simcord's, with these rules first: of two routes that fit equally well, the first is taken."""
    table = {method: list(routes) for method, routes in router._ROUTES.items()}
    for name, handler in (RULES | event_rules.RULES).items():
        method, template = name.split(" /")
        table[method].insert(0, (template.split("/"), handler))
    return table


def in_simcord():
    """While this is entered, a bot under simcord is held to these rules."""
    return patch.dict(router._ROUTES, route_table())
