"""From `/startgame` to a full table."""

import discord
import pytest

from tests.cogs.room import accepted

DAY = 24 * 3600


async def test_1_1_only_a_moderator_starts_and_runs_a_game(room, sim):
    stranger = room.person("Stranger")
    await stranger.join_voice(room.voice)
    refusal = await stranger.slash("startgame")
    assert (refusal.refused, refusal.ephemeral) == (True, True)
    assert "Moderator" in refusal.text
    assert "clause 1.1" in refusal.text
    assert not room.messages

    await room.open()
    for button in ("start", "cast", "panel"):
        assert "clause 1.1" in (await room.at(0).press(room.board, button)).text
    for command in ("theme", "host start", "host abort", "host skip", "host pause", "release"):
        assert "clause 1.1" in (await room.at(0).slash(command)).text
    assert room.step.kind == "lobby"


async def test_startgame_lists_every_missing_permission_and_where(room, sim):
    [own_role] = [role for role in room.guild.me.roles if not role.is_default()]
    lacking = discord.Permissions(
        mute_members=True, manage_nicknames=True, manage_roles=True, attach_files=True
    )
    everyone = discord.Permissions(view_channel=True, send_messages=True, use_application_commands=True)
    room.env.backend.edit_role(room.guild.id, room.guild.id, {"permissions": everyone.value})
    room.env.backend.edit_role(
        room.guild.id, own_role.id, {"permissions": (own_role.permissions & ~lacking).value}
    )
    await room.moderator.join_voice(room.voice)
    refusal = await room.moderator.slash("startgame")
    assert refusal.text.splitlines()[1:] == [
        f"- {room.text.mention}: Attach Files",
        "- On the server: Manage Nicknames",
        f"- {room.voice.mention}: Mute Members",
    ]
    assert not room.messages


async def test_a_voice_game_needs_a_voice_channel(room):
    assert "Join one first" in (await room.moderator.slash("startgame")).text
    assert "forum ruleset" in (await room.moderator.slash("startgame", text_only=True)).text
    accepted(await room.moderator.slash("startgame", voice=room.voice))
    assert room.voice.mention in room.board.text


async def test_the_lobby_is_one_board_that_follows_joins_leaves_and_kicks(room, sim):
    await room.open(3)
    late = room.person("Late")
    assert (await late.press(room.board, "join")).messages[-1].stored.is_ephemeral
    assert "already have a seat" in (await late.slash("join")).text
    await sim.wait(3)
    assert "4. Late — not in voice yet" in room.board.text
    assert "We need 2 more players" in room.board.text
    assert "at least 6 players" in (await room.moderator.press(room.board, "start")).text

    await late.join_voice(room.voice)
    accepted(await room.at(0).press(room.board, "leave"))
    accepted(await room.moderator.slash("player kick", player="Player2"))
    await sim.wait(3)
    assert "▫️ 1. Player3\n▫️ 2. Late\n" in room.board.text
    assert [message.id for message in room.messages if message.embed] == [room.board.id]


async def test_closed_dms_are_found_on_joining(room):
    await room.open(1)
    shy = room.person("Shy")
    shy.close_dms()
    assert "Privacy Settings" in (await shy.slash("join")).text
    assert room.evening.seat_of(shy.id) is None
    shy.open_dms()
    accepted(await shy.slash("join"))
    assert "DMs are working" in room.dm_text(shy)


async def test_1_2_the_moderator_changes_the_cast_but_not_the_clauses(room, sim):
    await room.open(8)
    assert "Suggested cast for 8" in room.board.text
    assert (await room.moderator.slash("cast edit", roles="don, commissar, casanova")).text.endswith(
        "(clause 2.4)"
    )
    editor = accepted(await room.moderator.slash("cast edit", roles="don, commissar, doctor, путана"))
    editor = await room.moderator.press(editor, "cast_add", "Thief")
    assert "This cast is in use" in editor.text
    assert "Not in use yet" in (await room.moderator.press(editor, "cast_add", "Doctor")).text
    await sim.wait(3)
    assert (
        "The moderator's cast for 8\nDon, Commissar, Doctor, Casanova, Thief, Citizen ×3" in room.board.text
    )


async def test_a_saved_cast_serves_a_later_game(room, rooms):
    await room.open(6)
    await room.moderator.slash("cast edit", roles="don, commissar, doctor, casanova, healer")
    accepted(await room.moderator.slash("cast save", name="Friday"))
    later = await (await rooms(beside=room)).open(7)
    assert await later.moderator.complete("cast load", "name", "fri") == {"Friday": "Friday"}
    assert "Healer, Citizen ×2" in (await later.moderator.slash("cast load", name="Friday")).text


async def test_two_games_on_one_server_keep_apart(room, rooms):
    other = await rooms(beside=room)
    await room.deal()
    await room.moderator.slash("host pause")
    await other.deal()
    assert "Another game" in (await room.moderator.slash("startgame")).text
    await other.until("night")
    assert room.step.kind == "roles"
    assert "Night 1" not in room.said
    accepted(await other.move(1, "check", 0))
    assert not room.game.orders
    assert "You are watching" in (await room.at(0).press(other.board, "menu")).text


async def test_a_person_sits_in_one_live_game_at_a_time(room, rooms):
    await room.open(2)
    live, daily = await rooms(beside=room), await rooms(beside=room)
    await live.open(1)
    await daily.open(1, "forum", "daily")
    player = room.at(0)
    assert "only one live game" in (await player.press(live.board, "join")).text
    accepted(await player.press(daily.board, "join"))
    accepted(await player.press(room.board, "leave"))
    accepted(await player.press(live.board, "join"))


async def test_1_5_the_blacklist_bars_a_seat_until_it_expires(room, sim):
    blabber = room.person("Blabber")
    accepted(await room.moderator.slash("blacklist add", member=blabber, reason="Named *a* role", days=2))
    assert "On the blacklist: 1" in (await room.moderator.slash("blacklist list")).text
    await sim.wait(2 * DAY - 60)
    await room.open(1)
    refusal = await blabber.slash("join")
    assert refusal.ephemeral
    assert refusal.text.endswith(r"Named \*a\* role (clause 1.5)")
    await sim.wait(60)
    accepted(await blabber.slash("join"))
    assert "On the blacklist: 0" in (await room.moderator.slash("blacklist list")).text


async def test_the_blacklist_takes_a_seat_away_and_a_pardon_gives_the_right_back(room):
    await room.open(2)
    player, moderator = room.at(0), room.moderator
    assert (await room.at(1).slash("blacklist add", member=player, reason="spite")).refused
    assert "until pardoned" in (await moderator.slash("blacklist add", member=player, reason="spoilers")).text
    assert room.evening.seat_of(player.id) is None
    assert (await player.slash("join")).refused
    accepted(await moderator.slash("blacklist pardon", member=player))
    assert "not on the blacklist" in (await moderator.slash("blacklist pardon", member=player)).text
    accepted(await player.slash("join"))


@pytest.mark.parametrize(("language", "words"), [("en", "There is no game here"), ("ru", "игры")])
async def test_a_command_without_a_game_is_refused_in_the_servers_language(rooms, language, words):
    room = await rooms(language)
    for command in ("join", "leave", "act", "vote", "role", "board", "done", "floor", "host panel"):
        reply = await room.moderator.slash(command)
        assert reply.refused
        assert words in reply.text
