"""Discord's rules on scheduled events. simcord asks for Manage Events, which a bot's own do not need."""

from datetime import datetime

from discord import Permissions
from simcord.backend import errors, serializers
from simcord.backend.errors import BackendError

MOST_EVENTS = 100
VOICE, EXTERNAL = 2, 3
SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4
_TRANSITIONS = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELLED)}


def _require(ctx, channel_id, *any_of):
    world = ctx.backend
    held = Permissions(world.compute_permissions(ctx.int_arg("guild_id"), world.bot_user.id, channel_id))
    if not any(getattr(held, it) for it in any_of) or (
        channel_id and not (held.view_channel and held.connect)
    ):
        raise errors.missing_permissions()


def create(ctx):
    world, body = ctx.backend, ctx.body()
    guild, channel_id = world.get_guild(ctx.int_arg("guild_id")), int(body.get("channel_id") or 0) or None
    _require(ctx, channel_id, "create_events")
    location = (body.get("entity_metadata") or {}).get("location") or ""
    is_external = not channel_id and 1 <= len(location) <= 100 and body.get("scheduled_end_time")
    if not {VOICE: channel_id, EXTERNAL: is_external}.get(body["entity_type"]):
        raise errors.invalid_form_body("a voice event takes a channel, an external one a location and an end")
    if not 1 <= len(body["name"]) <= 100 or len(body.get("description") or "") > 1000:
        raise errors.invalid_form_body("name takes 1 to 100 characters, and description up to 1000")
    if body.get("privacy_level") != 2:
        raise errors.invalid_form_body("privacy_level: This field is required")
    if datetime.fromisoformat(body["scheduled_start_time"]) < datetime.fromisoformat(world.now_iso()):
        raise errors.invalid_form_body("scheduled_start_time: Cannot schedule event in the past")
    if sum(it.status in (SCHEDULED, ACTIVE) for it in guild.scheduled_events.values()) >= MOST_EVENTS:
        raise BackendError(400, 30038, "Maximum number of uncompleted guild scheduled events reached (100)")
    names = "name entity_type scheduled_start_time scheduled_end_time description entity_metadata"
    given = {name: body.get(name) for name in names.split()}
    return serializers.scheduled_event_payload(
        world, world.create_scheduled_event(guild.id, channel_id=channel_id, **given)
    )


def change(ctx):
    world, guild_id = ctx.backend, ctx.int_arg("guild_id")
    event = world.get_scheduled_event(guild_id, ctx.int_arg("event_id"))
    own = ["create_events"] if event.creator_id == world.bot_user.id else []
    _require(ctx, event.channel_id, "manage_events", *own)
    if ctx.method == "DELETE":
        return world.delete_scheduled_event(guild_id, event.id)
    if event.status in (COMPLETED, CANCELLED):
        raise BackendError(400, 180000, "Cannot update a finished event")
    status = ctx.body().get("status", event.status)
    if status != event.status and (event.status, status) not in _TRANSITIONS:
        raise errors.invalid_form_body("status: Invalid transition")
    changed = world.edit_scheduled_event(guild_id, event.id, {"status": status})
    return serializers.scheduled_event_payload(world, changed)


RULES = {
    "POST /guilds/{guild_id}/scheduled-events": create,
    "PATCH /guilds/{guild_id}/scheduled-events/{event_id}": change,
    "DELETE /guilds/{guild_id}/scheduled-events/{event_id}": change,
}
