"""What the rig adds to simcord, seen by a plain HTTP and websocket client."""

import asyncio
import math
import time
from typing import NamedTuple

import aiohttp
import discord
import pytest

from tests.rig import Rig, schema


class Answer(NamedTuple):
    status: int
    body: dict | list | None
    headers: dict


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def api(rig, http):
    async def call(method, path, body=None, **options):
        headers = {"Authorization": f"Bot {rig.token}"}
        async with http.request(method, rig.api_url() + path, json=body, headers=headers, **options) as got:
            return Answer(got.status, await got.json(content_type=None), got.headers)

    return call


@pytest.fixture
def server(rig):
    return rig.server()


@pytest.fixture
def send(api, server):
    def post(content="hello", channel=server.text, **fields):
        return api("POST", f"/channels/{channel.id}/messages", {"content": content, **fields})

    return post


@pytest.fixture
def edit(api, server):
    return lambda person, **body: api("PATCH", f"/guilds/{server.id}/members/{person.id}", body)


@pytest.fixture
def interact(rig, server):
    """Starts an interaction; gives it with the paths of its callback and its webhook."""
    rig.world.register_commands(None, [{"name": "ping"}])

    def start():
        exchange = server.owner.slash(server.text, "ping")
        record = list(rig.world.interactions.values())[-1]
        webhook = f"/webhooks/{rig.world.application_id}/{record.token}"
        return exchange, f"/interactions/{record.id}/{record.token}/callback", webhook

    return start


async def test_a_nonce_returns_the_first_message_until_it_expires(rig, server, api, send):
    first = await send("one", nonce="n", enforce_nonce=True)
    again = await send("two", nonce="n", enforce_nonce=True)
    assert (again.body["id"], again.body["nonce"]) == (first.body["id"], "n")
    await send("not enforced", nonce="n")
    rig.expire_nonces()
    await send("expired", nonce="n", enforce_nonce=True)

    history = (await api("GET", f"/channels/{server.text.id}/messages")).body
    assert [message["content"] for message in history] == ["expired", "not enforced", "one"]
    assert not any("nonce" in message for message in history)
    assert (await send(nonce="n" * 26)).status == 400


async def test_history_after_a_message_starts_with_its_neighbour(server, api, send):
    ids = [(await send(text)).body["id"] for text in "abcd"]
    page = await api("GET", f"/channels/{server.text.id}/messages?limit=2&after={ids[0]}")
    assert [message["content"] for message in page.body] == ["c", "b"]


async def test_hierarchy_guards_nicknames_but_not_mutes(rig, server, edit):
    rig.limits.lift()
    plain, admin = server.person("Plain"), server.person("Admin", roles=[server.role("Top", above_bot=True)])
    assert (await edit(plain, nick="я" * 32)).status == 200
    assert (await edit(plain, nick="я" * 33)).body["code"] == 50035
    assert plain.nick == "я" * 32
    for person in (admin, server.owner):
        person.join_voice()
        assert (await edit(person, nick="Nova")).body["code"] == 50013
        assert (await edit(person, mute=True)).status == 200
    assert rig.requests.invalid == 2


async def test_a_mute_outlives_leaving_voice(rig, server, edit):
    ann = server.person("Ann")
    ann.join_voice()
    await edit(ann, mute=True)
    ann.leave_voice()
    assert (await edit(ann, mute=False)).body["code"] == 40032
    ann.join_voice(server.voice_channel("Other"))
    assert rig.world.guilds[server.id].voice_states[ann.id].mute
    await edit(ann, mute=False)
    assert not ann.muted


async def test_closed_dms(server, send):
    server.owner.close_dms()
    assert (await send(channel=server.owner.dms)).body["code"] == 50007
    server.owner.open_dms()
    assert (await send(channel=server.owner.dms)).status == 200


async def test_pins_and_embeds_need_their_own_permissions(server, api, send):
    pin = f"/channels/{server.text.id}/messages/pins/{(await send()).body['id']}"
    server.text.set_permissions(server.bot_role, pin_messages=False, embed_links=False)
    assert (await api("PUT", pin)).status == 403
    assert (await send(embeds=[{"title": "Night"}])).status == 403
    server.text.set_permissions(server.bot_role, manage_messages=False)
    assert (await api("PUT", pin)).status == 204


async def test_a_voice_channels_chat_has_no_pins(server, api, send):
    pin = f"/channels/{server.voice.id}/messages/pins/{(await send(channel=server.voice)).body['id']}"
    for method in ("PUT", "DELETE"):
        answer = await api(method, pin)
        assert (answer.status, answer.body["code"]) == (400, 50019)


async def test_an_overwrite_may_hold_only_what_the_bot_has_in_the_category_or_on_the_server(server, api):
    category = server.category("Games")
    inside, body = server.text_channel("inside", category), {"type": 1, "deny": str(1 << 6)}

    async def deny_reactions(channel):
        return (await api("PUT", f"/channels/{channel.id}/permissions/{server.owner.id}", body)).status

    category.set_permissions(server.bot_role, add_reactions=False)
    assert [await deny_reactions(it) for it in (server.text, inside)] == [204, 403]
    assert server.text.overwrite(server.owner) == {"add_reactions": False}
    for role in (server.everyone, server.bot_role):
        server.set_permissions(role, add_reactions=False)
    server.text.set_permissions(server.bot_role, add_reactions=True)
    assert await deny_reactions(server.text) == 403
    server.text.set_permissions(server.bot_role, manage_roles=True)
    assert await deny_reactions(server.text) == 204


async def test_edits_to_old_messages_are_capped(rig, server, api, send):
    rig.limits.lift("edits")
    aged = (await send()).body["id"]
    rig.age_messages()
    with rig.backdated(3700):
        backdated = (await send()).body["id"]
    fresh = (await send()).body["id"]
    answers = [
        await api("PATCH", f"/channels/{server.text.id}/messages/{message}", {"content": "new"})
        for message in (aged, backdated, aged, backdated, fresh)
    ]
    assert [answer.status for answer in answers] == [200, 200, 200, 429, 200]
    assert answers[3].body["code"] == 30046


async def test_opening_dms_is_limited_and_quarantine_stops_new_conversations(rig, server, api, send):
    async def open_dm(person):
        return (await api("POST", "/users/@me/channels", {"recipient_id": person.id})).body.get("code")

    rig.limits.set("open_dms", 2, 60)
    ann, bob, cat = server.people(3)
    assert [await open_dm(it) for it in (ann, bob, cat)] == [None, None, 40003]
    await send(channel=ann.dms)
    rig.limits.lift()
    rig.quarantine()
    assert await open_dm(cat) == 20026
    assert [(await send(channel=it.dms)).body.get("code") for it in (ann, bob)] == [None, 20026]
    ann.leave_server()
    assert (await send(channel=ann.dms)).body["code"] == 50278


async def test_a_voice_status_takes_its_permission_and_being_in_the_channel(rig, server, api):
    async def set_status(text):
        return (await api("PUT", f"/channels/{server.voice.id}/voice-status", {"status": text})).status

    server.invite_with(discord.Permissions(set_voice_channel_status=True))
    assert await set_status("Night 1") == 403
    rig.world.move_in_voice(server.id, rig.world.bot_user.id, server.voice.id)
    assert [await set_status(text) for text in ("Night 1", "x" * 501)] == [204, 400]
    server.invite_with(discord.Permissions.none())
    assert await set_status(None) == 403
    assert server.voice.status == "Night 1"


async def test_automod_refuses_a_nickname(server, edit):
    server.block_in_nicknames("Don")
    assert (await edit(server.person("Ann"), nick="The don")).status == 400


async def test_a_new_display_name_arrives_as_a_member_update_without_a_nickname(rig, server, http):
    ann = server.person("Ann")
    socket = await identify(http, rig, intents=discord.Intents(members=True).value)
    assert [(await socket.receive_json())["t"] for _ in range(2)] == ["READY", "GUILD_CREATE"]
    ann.set_display_name("Nova")
    event = await socket.receive_json()
    assert event["t"] == "GUILD_MEMBER_UPDATE"
    assert (event["d"]["nick"], event["d"]["user"]["global_name"]) == (None, "Nova")


@pytest.mark.parametrize(
    "options",
    [
        [{"name": "a", "name_localizations": {"ru": "я"}}, {"name": "b", "name_localizations": {"ru": "я"}}],
        [{"name": "a"}, {"name": "b", "required": True}],
        [{"name": f"o{n}", "choices": [{"name": "x" * 100, "value": "v"}] * 25} for n in range(4)],
    ],
    ids=["a localised name twice", "required after optional", "over 8000 characters"],
)
async def test_commands_that_discord_refuses(rig, api, options):
    options = [{"type": 3, "description": "d", **option} for option in options]
    path = f"/applications/{rig.world.application_id}/commands"
    for given, status in ((options[:1], 200), (options, 400)):
        command = {"name": "ping", "description": "d", "options": given}
        assert (await api("PUT", path, [command])).status == status


async def test_a_voice_channels_history_takes_connect(server, api):
    server.voice.set_permissions(server.bot_role, connect=False)
    assert (await api("GET", f"/channels/{server.voice.id}/messages")).status == 403


async def test_the_gateway_tells_a_voice_channels_status_on_request(rig, server, api, http):
    await api("PUT", f"/channels/{server.voice.id}/voice-status", {"status": "Night 1"})
    socket = await identify(http, rig)
    await socket.send_json({"op": 43, "d": {"guild_id": server.id, "fields": ["status"]}})
    *_, info = [await socket.receive_json() for _ in range(3)]
    assert info["t"] == "CHANNEL_INFO"
    assert info["d"]["channels"] == [{"id": str(server.voice.id), "status": "Night 1"}]


def select(count):
    options = [{"label": str(n), "value": str(n)} for n in range(count)]
    return [{"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options}]}]


async def test_message_limits(server, api, send):
    assert (await send("x" * 2000, components=select(25))).status == 200
    assert (await send("x" * 2001)).status == 400
    assert (await send(components=select(26))).status == 400
    assert (await send("")).status == 400
    message = f"/channels/{server.text.id}/messages/{server.text.messages[0]['id']}"
    assert (await api("PATCH", message, {"components": select(26)})).status == 400
    form = aiohttp.FormData()
    form.add_field("files[0]", bytes(10 * 2**20 + 1), filename="big.bin")
    assert (await api("POST", f"/channels/{server.text.id}/messages", data=form)).status == 413


async def test_an_interaction_has_a_deadline_one_response_and_a_token_that_expires(rig, api, interact):
    hello = {"type": 4, "data": {"content": "hello"}}
    exchange, callback, webhook = interact()
    choices = [{"name": str(n), "value": str(n)} for n in range(26)]
    assert (await api("POST", callback, {"type": 8, "data": {"choices": choices}})).status == 400
    assert (await api("POST", callback, hello)).status == 204
    assert (await api("POST", callback, hello)).body["code"] == 40060
    assert (await api("PATCH", f"{webhook}/messages/@original", {"content": "bye"})).status == 200
    assert exchange.text == "bye"
    rig.expire_tokens()
    assert (await api("POST", webhook, {"content": "late"})).body["code"] == 50027

    late, callback, _ = interact()
    assert (await late).missed
    assert (await api("POST", callback, hello)).body["code"] == 10062
    assert rig.missed == 1


async def test_the_sixth_member_edit_in_five_seconds_is_refused(rig, server, edit):
    answers = [await edit(person, nick="Nova") for person in server.people(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert "Via" in answers[-1].headers
    assert 0 < answers[-1].body["retry_after"] <= 5.001
    assert rig.requests.kinds == {"nick": 6}
    rig.limits.lift("members")
    assert (await edit(server.person("Ann"), nick="Nova")).status == 200


async def test_the_global_limit_spares_interactions(rig, api, send, interact):
    rig.limits.set("global", 1, 60)
    await send()
    assert (await api("GET", "/users/@me")).body["global"] is True
    assert (await api("POST", interact()[1], {"type": 5})).status == 204
    assert rig.requests.rate_limited == {"message": 1, "other": 1}


@pytest.mark.parametrize(("effect", "posted"), [("drop", 0), ("drop_after", 1)])
async def test_dropped_connections(rig, server, send, effect, posted):
    rig.faults.inject(effect, route="POST /channels/*/messages")
    with pytest.raises(aiohttp.ClientConnectionError):
        await send()
    assert len(server.text.messages) == posted
    assert (await send()).status == 200


@pytest.mark.parametrize(("effect", "posted"), [("error", 0), ("error_after", 2)])
async def test_errors_hit_only_their_aim(rig, server, send, effect, posted):
    rig.faults.inject(effect, kind="dm", status=503, times=math.inf)
    assert (await send()).status == 200
    assert [(await send(channel=server.owner.dms)).status for _ in range(2)] == [503, 503]
    assert len(server.owner.dms.messages) == posted


async def test_a_held_request_is_overtaken(rig, server, send):
    held = rig.faults.inject("hold")
    first = asyncio.create_task(send("first"))
    await rig.until(lambda: held.hits)
    await send("second")
    held.release()
    await first
    assert [message["content"] for message in server.text.messages] == ["second", "first"]


async def test_chance_faults_follow_the_seed(http):
    async def statuses(seed):
        async with Rig(seed=seed, validate=False) as rig:
            rig.faults.error_rate, rig.faults.latency = 0.5, (0.004, 0.006)
            started = time.monotonic()
            for _ in range(20):
                await http.get(rig.api_url() + "/users/@me", headers={"Authorization": f"Bot {rig.token}"})
            assert time.monotonic() - started >= 0.08
            return [request.status for request in rig.requests.recent]

    first = await statuses(1)
    assert min(first) == 200
    assert max(first) >= 500
    assert first == await statuses(1) != await statuses(2)


@pytest.mark.skipif(not schema.SPEC.exists(), reason="needs Discord's openapi.json: see docs/rig.md")
async def test_schema_violations_are_counted_apart(rig, send):
    await send(embeds=[{"title": "Night", "color": 0xFFFFFF}])
    await send(embeds=[{"title": "Night", "color": 0x1000000}])
    assert [problem.split(":")[0] for _, problem in rig.requests.violations] == ["$.embeds[0].color"]
    assert rig.requests.invalid == 0


async def test_old_messages_are_forgotten_unless_edited_or_pinned(rig, server, api, send):
    rig.limits.lift()
    rig.world.keep_messages = 3
    path = f"/channels/{server.text.id}/messages"
    await api("PUT", f"{path}/pins/{(await send('pinned')).body['id']}")
    board = (await send("board")).body["id"]
    for text in "abcd":
        await send(text)
        await api("PATCH", f"{path}/{board}", {"content": "board"})
    assert [message["content"] for message in server.text.messages] == ["pinned", "board", "c", "d"]


async def identify(http, rig, token=None, intents=1 << 12):
    socket = await http.ws_connect(rig.gateway.url("test"))
    await socket.receive_json()
    await socket.send_json({"op": 2, "d": {"token": token or rig.token, "intents": intents}})
    return socket


async def test_two_sessions_on_a_shard_both_get_the_events_they_asked_for(rig, http):
    sockets = [await identify(http, rig) for _ in range(2)]
    for socket in sockets:
        assert (await socket.receive_json())["t"] == "READY"
    rig.server().person("Ann").dm("hello")
    for socket in sockets:
        assert (await socket.receive_json())["d"]["content"] == "hello"
        await socket.send_json({"op": 1, "d": 2})
        assert (await socket.receive_json())["op"] == 11
        await socket.close()
    await rig.until(lambda: not rig.gateway.sessions)


async def test_the_gateway_refuses_a_wrong_token_and_a_disallowed_intent(rig, http):
    assert (await (await identify(http, rig, token="wrong")).receive()).data == 4004
    rig.world.members_intent_allowed = False
    assert (await (await identify(http, rig, intents=1 << 1)).receive()).data == 4014


async def test_what_people_and_admins_do_reaches_the_gateway(rig, server, http):
    ann, bob = server.people(2)
    ann.join_voice()
    bob.join_voice()
    socket = await identify(
        http, rig, intents=discord.Intents(guilds=True, members=True, voice_states=True).value
    )
    await socket.receive_json()
    members = (await socket.receive_json())["d"]["members"]
    assert {int(member["user"]["id"]) for member in members} == {ann.id, bob.id, rig.world.bot_user.id}

    ann.rename("Nova")
    ann.leave_server()
    server.voice.delete()
    server.remove_bot()
    assert [(await socket.receive_json())["t"] for _ in range(6)] == [
        "GUILD_MEMBER_UPDATE",
        "VOICE_STATE_UPDATE",
        "GUILD_MEMBER_REMOVE",
        "VOICE_STATE_UPDATE",
        "CHANNEL_DELETE",
        "GUILD_DELETE",
    ]


async def test_an_event_that_cuts_the_gateway_is_replayed_on_resuming(rig, server, http):
    socket = await identify(http, rig)
    session_id = (await socket.receive_json())["d"]["session_id"]
    seen = (await socket.receive_json())["s"]
    rig.faults.gateway_drop_rate = 1
    server.owner.dm("hello")
    assert (await socket.receive()).type is not aiohttp.WSMsgType.TEXT

    socket = await http.ws_connect(rig.gateway.url("test"))
    await socket.send_json({"op": 6, "d": {"token": rig.token, "session_id": session_id, "seq": seen}})
    assert [(await socket.receive_json()).get("t") for _ in range(3)] == [None, "MESSAGE_CREATE", "RESUMED"]
