"""Keeping the dead from writing, within what Discord lets a bot allow or deny."""

from discord import Permissions
from simcord.backend.models import Overwrite

from tests.cogs.hands import may_write, remove, written_night
from tests.cogs.test_forum_talk import overwrites

FIRST_INVITE = Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
    manage_roles=True,
    connect=True,
    speak=True,
    mute_members=True,
    manage_nicknames=True,
)


def bits(*names):
    return Permissions(**dict.fromkeys(names, True)).value


async def invite(room, permissions):
    """On a server whose @everyone has only the right to see and write."""
    backend = room.env.backend
    [own_role] = [role for role in room.guild.me.roles if not role.is_default()]
    backend.edit_role(room.guild.id, own_role.id, {"permissions": permissions.value})
    everyone = bits("view_channel", "send_messages", "use_application_commands", "read_message_history")
    backend.edit_role(room.guild.id, room.guild.id, {"permissions": everyone})
    await room.simulation.settle()


async def set_overwrite(room, target_id, allow=0, deny=0, channel=None):
    kind = int(target_id != room.guild.id)
    room.env.backend.set_overwrite((channel or room.text).id, Overwrite(target_id, kind, allow, deny))
    await room.simulation.settle()


async def end(room):
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(10)


def writes(room):
    return sum(it.method == "PUT" and "/permissions/" in it.path for it in room.env.backend.http_requests)


async def test_what_the_bot_has_only_in_the_channel_is_not_denied(room):
    await invite(room, FIRST_INVITE)
    await set_overwrite(room, room.guild.id, allow=bits("add_reactions", "create_public_threads"))
    before = overwrites(room)
    await written_night(room)
    await remove(room, 4)
    assert overwrites(room)[room.at(4).id] == (0, bits("send_messages"))
    await end(room)
    assert (overwrites(room), writes(room)) == (before, 1)


async def test_the_category_limits_what_is_denied_and_the_channel_does_not(room):
    category = room.guild.create_category("Games")
    room.env.backend.edit_channel(room.text.id, {"parent_id": category.id})
    await set_overwrite(room, room.guild.id, deny=bits("add_reactions"), channel=category)
    await set_overwrite(room, room.guild.id, deny=bits("create_public_threads"))
    await written_night(room)
    await remove(room, 4)
    denied = Permissions(overwrites(room)[room.at(4).id][1])
    assert (denied.send_messages, denied.create_public_threads, denied.add_reactions) == (True, True, False)


async def test_an_overwrite_that_the_bot_could_not_give_back_is_left_whole(room):
    await invite(room, FIRST_INVITE)
    await written_night(room)
    await set_overwrite(room, room.at(4).id, allow=bits("manage_messages"))
    before = overwrites(room)
    await remove(room, 4)
    await room.simulation.wait(20)
    assert "cannot keep one of the dead from writing" in room.dm_text(room.moderator)
    assert (overwrites(room), writes(room)) == (before, 1)

    await set_overwrite(room, room.env.backend.bot_user.id, allow=bits("manage_roles"))  # the remedy
    assert not may_write(room, room.at(4))
    await end(room)
    assert overwrites(room)[room.at(4).id] == before[room.at(4).id]


async def test_a_bot_that_lost_a_permission_frees_the_dead_and_gives_back_the_rest_when_it_can(room, sim):
    await written_night(room)
    await set_overwrite(room, room.at(4).id, bits("attach_files", "manage_messages"), bits("add_reactions"))
    before, dead = overwrites(room), room.at(4)
    await remove(room, 4)
    await invite(room, FIRST_INVITE)
    await end(room)
    assert overwrites(room) == {dead.id: (bits("attach_files"), 0)}
    await sim.restart()
    await invite(room, FIRST_INVITE | Permissions(manage_messages=True, add_reactions=True))
    assert overwrites(room) == before
    assert await sim.database.changes.all(None, None) == []


async def test_what_an_admin_sets_during_the_game_outlives_it(room):
    await written_night(room)
    await remove(room, 4)
    dead = room.at(4)
    await set_overwrite(room, dead.id, deny=overwrites(room)[dead.id][1] | bits("attach_files"))
    await end(room)
    assert overwrites(room) == {dead.id: (0, bits("attach_files"))}


async def test_a_bot_that_may_not_pin_hosts_all_the_same(room):
    await invite(room, FIRST_INVITE & ~Permissions(pin_messages=True))
    await room.open(2)
    assert "Player2" in room.board.text


async def test_a_game_in_a_voice_channels_chat_needs_connect(room):
    await invite(room, FIRST_INVITE & ~Permissions(connect=True))
    room.moderator.channel = room.voice
    refusal = await room.moderator.slash("startgame", ruleset="forum", text_only=True)
    assert refusal.text.splitlines()[1:] == [f"- {room.voice.mention}: Connect, Manage Permissions"]
