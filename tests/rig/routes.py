"""simcord's route table, corrected where it differs from Discord."""

import re
from collections.abc import Callable
from typing import NamedTuple

from simcord.backend import errors, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError
from simcord.enums import ChannelType
from simcord.http._helpers import commit_bot_message, prepare_bot_message
from simcord.http.routes import application, commands, guilds, interactions, messages

from tests.rig.channel_rules import route_table

MEMBERS_INTENT_FLAG = 1 << 15
AUTOCOMPLETE_RESULT = 8
COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")

_routes = route_table()
_corrections = {}
_known_shapes = {}


class Route(NamedTuple):
    name: str  # Such as "POST /channels/{channel_id}/messages".
    arguments: tuple[tuple[str, int], ...]
    handler: Callable


def correct(method, template):
    def register(handler):
        _corrections[f"{method} {template}"] = handler
        return handler

    return register


def is_interaction_path(segments):
    return segments[0] in ("interactions", "webhooks") and len(segments) > 2


def find_route(method, segments):
    """The most literal route that fits, or None. Paths of one shape are looked up once."""
    shape = ["" if segment.isdigit() else segment for segment in segments]
    if is_interaction_path(segments):
        shape[2] = ""
    key = (method, *shape)
    if key not in _known_shapes:
        fitting = [
            (template, handler)
            for template, handler in _routes.get(method, ())
            if len(template) == len(shape)
            and all(part[0] == "{" or part == given for part, given in zip(template, shape, strict=True))
        ]
        if not fitting:
            return None
        template, handler = max(fitting, key=lambda route: sum(part[0] != "{" for part in route[0]))
        name = f"{method} /{'/'.join(template)}"
        arguments = tuple((part[1:-1], index) for index, part in enumerate(template) if part[0] == "{")
        _known_shapes[key] = Route(name, arguments, _corrections.get(name, handler))
    return _known_shapes[key]


@correct("GET", "/oauth2/applications/@me")
def application_info(ctx):
    flags = MEMBERS_INTENT_FLAG if ctx.backend.members_intent_allowed else 0
    return application.application_info(ctx) | {"flags": flags}


@correct("PUT", "/applications/{application_id}/commands")
def register_commands(ctx):
    def check_siblings(nodes):
        for locale in {None, *(it for node in nodes for it in node.get("name_localizations") or {})}:
            names = [(node.get("name_localizations") or {}).get(locale, node["name"]) for node in nodes]
            if len(set(names)) < len(names):
                raise errors.invalid_form_body(f"a name is used twice among {names}")

    def size(node):
        """Of each text, its longest localisation counts."""
        texts = (
            [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]
            for key in ("name", "description", "value")
        )
        parts = [*(node.get("options") or []), *(node.get("choices") or [])]
        return sum(max(len(str(it)) for it in text) for text in texts) + sum(map(size, parts))

    def check(node):
        options, choices = node.get("options") or [], node.get("choices") or []
        check_siblings(options)
        required = [bool(option.get("required")) for option in options]
        if len(options) > 25 or len(choices) > 25 or required != sorted(required, reverse=True):
            raise errors.invalid_form_body(f"{node['name']}: at most 25 options or choices, required first")
        for choice in choices:
            names = (choice["name"], *(choice.get("name_localizations") or {}).values())
            if not all(1 <= len(name) <= 100 for name in names):
                raise errors.invalid_form_body(f"{node['name']}: a choice takes 1 to 100 characters")
        for name in (node["name"], *(node.get("name_localizations") or {}).values()):
            if not COMMAND_NAME.fullmatch(name) or name != name.lower():
                raise errors.invalid_form_body(f"{name!r} is not a valid command or option name")
        for text in (node["description"], *(node.get("description_localizations") or {}).values()):
            if not 1 <= len(text) <= 100:
                raise errors.invalid_form_body(f"{node['name']}: a description takes 1 to 100 characters")
        for option in options:
            check(option)

    check_siblings(ctx.json)
    for command in ctx.json:
        if size(command) > 8000:
            raise errors.invalid_form_body(f"{command['name']}: a command takes at most 8000 characters")
        if command.get("type", 1) == 1:
            check(command)
    return commands.bulk_upsert_global_commands(ctx)


@correct("POST", "/users/@me/channels")
def open_dm(ctx):
    if ctx.backend.quarantined:
        raise _flagged_as_spam()
    return application.create_dm(ctx)


def _flagged_as_spam():
    """From developers' reports: such a bot may go on with conversations, and start none."""
    return BackendError(403, 20026, "Your bot has been flagged by our anti-spam system for abusive behavior")


def _check_recipient(world, channel):
    (user_id,) = channel.recipient_ids
    if world.quarantined and not world.messages[channel.id]:
        raise _flagged_as_spam()
    if user_id in world.closed_dms:
        raise BackendError(403, 50007, "Cannot send messages to this user")
    if not world.guilds_of(user_id):
        raise BackendError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")


@correct("POST", "/channels/{channel_id}/messages")
def send_message(ctx):
    world, body = ctx.backend, ctx.body()
    channel = world.get_channel(ctx.int_arg("channel_id"))
    if channel.guild_id is None:
        _check_recipient(world, channel)
    messages._send_permissions(ctx, channel.id)
    if body.get("embeds"):
        ctx.require_channel_permissions(channel.id, "embed_links")
    if ctx.files:
        ctx.require_channel_permissions(channel.id, "attach_files")
    nonce = body.get("nonce")
    if nonce is None:
        echo = {}
    elif len(str(nonce)) > 25:
        raise errors.invalid_form_body("nonce: Must be 25 or fewer in length")
    else:
        echo = {"nonce": nonce}
        first = world.message_with_nonce(channel.id, nonce)
        if first and body.get("enforce_nonce"):
            return world.payload(first) | echo
    message = commit_bot_message(ctx, channel.id, prepare_bot_message(ctx, channel.id), broadcast=False)
    if echo:
        world.remember_nonce(message, nonce)
    payload = world.payload(message) | echo
    world.emit("MESSAGE_CREATE", payload)
    return payload


@correct("GET", "/channels/{channel_id}/messages")
def history(ctx):
    """With `after`, Discord gives the oldest messages that follow, where simcord gives the newest."""
    if "around" in ctx.params:
        return messages.get_history(ctx)
    world, channel = ctx.backend, ctx.require_channel_permissions(ctx.int_arg("channel_id"))
    if channel.type == ChannelType.VOICE:
        ctx.require_channel_permissions(channel.id, "connect")
    if not channel_accessible(world, channel.id, world.bot_user.id, history=True):
        return []
    limit = int(ctx.params.get("limit", 50))
    after, before = int(ctx.params.get("after", 0)), int(ctx.params.get("before", 1 << 64))
    found = [m for m in world.messages[channel.id].values() if after < m.id < before and not m.is_ephemeral]
    page = found[:limit] if "after" in ctx.params else found[-limit:]
    return [world.payload(message) for message in reversed(page)]


@correct("PATCH", "/guilds/{guild_id}/members/{user_id}")
def edit_member(ctx):
    world, changes = ctx.backend, dict(ctx.body())
    guild, user_id = world.get_guild(ctx.int_arg("guild_id")), ctx.int_arg("user_id")
    if len(changes.get("nick") or "") > 32:
        raise errors.invalid_form_body("nick: Must be 32 or fewer in length")
    if changes.keys() - {"nick", "mute", "deaf"}:
        return guilds.edit_member(ctx)
    world.get_member(guild.id, user_id)
    if "nick" in changes:
        ctx.require_guild_permissions(guild.id, "manage_nicknames")
        world.require_hierarchy(guild.id, world.bot_user.id, user_id)
        changes["nick"] = (changes["nick"] or "").strip() or None
        if any(word in (changes["nick"] or "").lower() for word in world.blocked_words[guild.id]):
            raise errors.invalid_form_body("nick: Contains content that this server's AutoMod blocks")
    for flag, permission in (("mute", "mute_members"), ("deaf", "deafen_members")):
        if flag in changes:
            if user_id not in guild.voice_states:
                raise errors.target_not_connected_to_voice()
            ctx.require_channel_permissions(guild.voice_states[user_id].channel_id, permission)
    return serializers.member_payload(world, guild, world.edit_member(guild.id, user_id, changes))


@correct("POST", "/interactions/{interaction_id}/{token}/callback")
def respond(ctx):
    if ctx.json["type"] == AUTOCOMPLETE_RESULT:
        choices = ctx.json["data"]["choices"]
        if len(choices) > 25:
            raise errors.invalid_form_body("choices: Must be 25 or fewer in length")
        if not all(
            1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices
        ):
            raise errors.invalid_form_body("choices: A name or value takes 1 to 100 characters")
    return interactions.interaction_callback(ctx)
