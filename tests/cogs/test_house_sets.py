"""`/house`, and games under a server's own rules."""

import asyncio
import json

import pytest

from bot.games.house_sets import MOST_SETS, SHIPPED
from bot.runtime.pool import WorkerFailed
from engine.house import read_house
from engine.script import play, read_script
from tests.cogs.room import accepted
from tests.cogs.test_after_the_game import debrief, files
from tests.cogs.test_gathering import HOUR, gather

WARD = """\
name: {en: The Ward, ru: Палата}
options: {trial_below: 0}
roles:
  nurse:
    name: {en: Nurse, ru: Медсестра}
    side: town
    moves: [{effect: heal, uses: 2, repeat: false}]
  wolf:
    name: {en: "*Wolf* @everyone { $x }", ru: Волк}
    side: alone
    moves: [{effect: kill, nights: odd}]
"""
WOLF = "\\*Wolf\\* @\u200beveryone { $x }"
CAST = "don commissar doctor casanova citizen citizen nurse wolf"


@pytest.fixture(autouse=True)
def _few_games(sim):
    sim.bot.house_sets.seconds = 0


async def upload(manager, text, filename="rules.yaml", **options):
    return await manager.slash("house upload", file=(filename, text.encode()), **options)


async def keep(room, text=WARD):
    return await room.simulation.bot.house_sets.keep(room.guild.id, read_house(text.encode()))


async def stored(room):
    return [it.file for it in await room.simulation.bot.house_sets.own(room.guild.id)]


async def deal(room, key, cast=CAST):
    roles = cast.split()
    await room.open(len(roles), key)
    accepted(await room.moderator.slash("cast edit", roles=", ".join(roles)))
    room.simulation.runtime.random.roles = tuple(roles)
    accepted(await room.moderator.slash("host start"))
    accepted(await room.at(0).slash("theme", suggestion="noir"))
    await room.run_out()
    for number, person in enumerate(room.seats, 1):
        await person.rename(f"Nick{number}")
    await room.until("roles")


async def test_an_upload_is_played_saved_offered_and_shown_in_the_lobby(room):
    answer = accepted(await upload(room.manager(), WARD)).text
    assert "Saved: The Ward" in answer
    assert "**8 players:** Town" in answer
    offered = await room.moderator.complete("startgame", "ruleset")
    assert list(offered.values())[:3] == ["nmnl", "forum", "forum49"]
    assert list(offered)[3:] == ["🏠 The Ward", "🏠 City Mafia", "🏠 Weeknight game"]
    await room.open(10, offered["🏠 The Ward"])
    assert room.evening.terms.house.casts
    lobby = room.board.text
    assert "The Ward" in lobby
    assert "There is no trial" in lobby
    assert "**Nurse**, a new role. Plays for the town. Heals a player" in lobby
    assert "(twice a game; not the same player two nights running)" in lobby
    assert f"**{WOLF}**" in lobby
    assert "Nurse" in lobby.rpartition("Suggested")[2]
    labels = [it.label for it in (await room.moderator.slash("cast edit")).offers("cast_add")]
    assert "＋ *Wolf* @everyone { $x }" in labels


async def test_a_file_without_a_name_goes_by_its_own_and_replaces_its_namesake(room):
    manager = room.manager()
    assert "Saved: Quiet" in (await upload(manager, "options: {tie: nobody}", "Quiet.yaml")).text
    assert "Changed: quiet" in (await upload(manager, "options: {voting: together}", name="quiet")).text
    assert [it.options for it in await stored(room)] == [{"voting": "together"}]


async def test_mistakes_come_all_at_once_in_the_servers_language_and_the_earlier_set_stands(rooms):
    room = await rooms("ru")
    await keep(room)
    before = await stored(room)
    bad = WARD.replace("trial_below: 0", "trial_below: 99").replace("effect: heal", "effect: hael")
    answer = await upload(room.manager(), bad)
    assert answer.refused
    assert "**Строка 2**" in answer.text
    assert "Нужно целое число от 0 до 31" in answer.text
    assert "**Строка 7**" in answer.text
    assert "Может быть, «heal»?" in answer.text
    assert await stored(room) == before


async def test_a_failed_test_saves_nothing(room, monkeypatch):
    async def fail(*arguments, seconds):
        raise WorkerFailed

    monkeypatch.setattr(room.simulation.runtime.pool, "run", fail)
    assert "nothing was saved" in (await upload(room.manager(), WARD)).text
    assert await stored(room) == []


async def test_limits_are_refused_before_any_game_is_played(room, monkeypatch):
    monkeypatch.delattr(type(room.simulation.runtime.pool), "run")
    manager = room.manager()
    assert "over 64 KB" in (await upload(manager, "#" * 70_000)).text
    many = json.dumps({"roles": {f"r{n}": {"side": "town"} for n in range(21)}})
    assert "may add 20 roles" in (await upload(manager, many)).text
    await asyncio.gather(*(keep(room, f"name: Set {n}") for n in range(MOST_SETS)))
    assert f"can keep {MOST_SETS} sets" in (await upload(manager, WARD)).text


async def test_only_a_manager_changes_sets(room):
    key = await keep(room)
    (group,) = (it for it in await room.simulation.bot.tree.fetch_commands() if it.name == "house")
    room.guild.set_command_permissions(group.id, {room.moderator.actor: True})
    for command in ("edit", "download", "remove"):
        assert "Manage Server" in (await room.moderator.slash(f"house {command}", rules=key)).text
    assert "Manage Server" in (await upload(room.moderator, WARD)).text


async def test_the_menu_makes_a_set_and_changes_it(room):
    manager = room.manager()
    menu = await manager.slash("house edit")
    menu = await manager.press(await manager.press(menu, "house_option", "Trial"), "house_value", "30")
    menu = await manager.press(await manager.press(menu, "house_option", "Night 1"), "house_value", "Nobody")
    assert "🔸 **The suspect has a trial with fewer than 30 players.**" in menu.text
    assert await stored(room) == []
    saved = await manager.fill_in(await manager.press(menu, "house_save"), " Friday ")
    assert "Saved: Friday" in saved.text
    (file,) = await stored(room)
    assert file.options == {"trial_below": 30, "first_night_kill": False}

    menu = await manager.slash("house edit", rules="friday")
    menu = await manager.press(await manager.press(menu, "house_option", "Trial"), "house_value", "13")
    assert "Changed: Friday" in (await manager.press(menu, "house_save")).text
    assert [it.options for it in await stored(room)] == [{"first_night_kill": False}]


async def test_a_set_is_downloaded_renamed_and_removed(room):
    manager, key = room.manager(), await keep(room)
    (data,) = files(room, (await manager.slash("house download", rules=key)).messages[0]).values()
    assert read_house(data) == read_house(WARD.encode())
    (data,) = files(room, (await manager.slash("house download", rules="City Mafia")).messages[0]).values()
    assert data == (SHIPPED / "city.yaml").read_bytes()
    assert "already" in (await manager.slash("house rename", rules=key, name="forum rules")).text
    accepted(await manager.slash("house rename", rules="палата", name="_Ours_"))
    assert "- \\_Ours\\_" in (await manager.slash("house list")).text
    assert (await manager.slash("house remove", rules="city")).refused
    accepted(await manager.press(await manager.slash("house remove", rules=key), "house_remove"))
    assert "no rules called" in (await room.moderator.slash("startgame", ruleset=key)).text


async def test_another_server_has_no_part_in_a_set(room, rooms):
    key, other = await keep(room), await rooms()
    assert (await other.manager().slash("house download", rules=key)).refused
    assert key not in (await other.moderator.complete("startgame", "ruleset")).values()


async def test_the_weeknight_set_brings_its_timers(room):
    await room.open(6, "weeknight")
    assert room.evening.tempo == "quick"
    assert "Everyone votes at once" in room.board.text


async def test_rules_tell_what_the_set_has_changed(room):
    reader = room.person("Reader")
    don = (await reader.slash("rules", topic="don", ruleset="city")).text
    assert "Learns whether a player holds the role “Commissar”" in don
    trial = (await reader.slash("rules", topic="1.8.1", ruleset="city")).text
    assert trial.index("There is no trial") < trial.index("In the usual rules") < trial.index("13")
    await keep(room)
    assert "Heals a player" in (await reader.slash("rules", topic="медсестру")).text


async def test_a_game_keeps_its_rules_to_the_end_and_is_rated_apart(rooms):
    room = await rooms("ru")
    key = await keep(room)
    await deal(room, key)
    house = room.evening.terms.house
    assert "Медсестра" in room.dm_text(6)
    assert "2 раза за игру" in room.dm_text(6)
    await room.simulation.bot.database.house_sets.delete(room.guild.id, key)
    await room.simulation.restart()
    await room.until("night")
    assert (await room.at(6).write("лечу Nick5")).text.startswith("✅")
    accepted(await room.move(0, "kill", 4))
    accepted(await room.at(7).slash_in_dm("act", action="kill", target="Nick1"))
    await room.run_out()
    assert list(room.game.living) == [1, 2, 3, 4, 5, 6, 7]
    question = await room.moderator.slash("host result", winner="волк")
    accepted(await room.moderator.use(question, question.controls[0]))
    await room.simulation.wait(10)
    assert "Волк побеждает" in room.said

    script = files(room, (await room.at(0).press(debrief(room), "script")).messages[0])["game-1.yaml"]
    assert play(read_script(script)).game.setup.house == house
    nurse = room.at(6)
    assert "Медсестра" in (await nurse.slash("why")).text
    assert (await nurse.slash("stats", ruleset="nmnl")).refused
    stats = (await nurse.slash("stats")).text
    assert "домашние правила" in stats
    assert "Медсестра" in stats
    assert "Волк" in (await nurse.slash("history", ruleset="nmnl-house")).text
    assert "Волк" in next(iter(await nurse.complete("why", "game")))
    accepted(await room.moderator.press(next(it for it in room.messages if it.offers("rematch")), "rematch"))
    assert room.evening.terms.house == house


async def test_the_servers_own_mafia_wins_makes_no_house_rules(room):
    accepted(await room.manager().slash("setup", mafia_wins="parity"))
    await room.open(6, await keep(room, "name: As usual"))
    assert room.evening.terms.house is None
    assert (await room.simulation.bot.database.games.get(room.hosted.id)).ruleset == "nmnl"


async def test_a_saved_cast_with_an_own_role_is_for_rules_that_have_it(room, rooms):
    await room.open(6, await keep(room))
    accepted(await room.moderator.slash("cast edit", roles="don, commissar, doctor, casanova, Nurse"))
    accepted(await room.moderator.slash("cast save", name="Ward"))
    accepted(await room.moderator.slash("cast edit", roles="don, commissar, doctor, casanova"))
    accepted(await room.moderator.slash("cast load", name="Ward"))
    assert "nurse" in room.evening.cast.roles
    other = await (await rooms(beside=room)).open(0)
    assert "do not know" in (await other.moderator.slash("cast load", name="Ward")).text


@pytest.mark.parametrize("removed", [False, True])
async def test_an_announced_evening_opens_under_its_set(room, removed):
    key = await keep(room)
    await room.moderator.join_voice(room.voice)
    assert "The Ward" in (await gather(room, ruleset=key)).text
    if removed:
        await room.simulation.bot.database.house_sets.delete(room.guild.id, key)
    await room.simulation.wait(2 * HOUR + 60)
    if removed:
        assert any("“The Ward” has been removed" in it.text for it in room.messages)
    else:
        assert "nurse" in room.evening.rules.roles
