import re
from pathlib import Path

import pytest

from engine.rulesets import RULESET_IDS, ruleset
from locales import LANGUAGES, rulebook
from tests.cogs.room import accepted

NAME = re.compile(r"[-_\w]{1,32}")
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
SAME_IN_RUSSIAN = {"nmnl", "en"}


async def test_setup_creates_the_moderator_role_and_gives_it(room):
    room.env.backend.delete_role(room.guild.id, room.moderator_role.id)
    manager = room.manager()
    await manager.join_voice(room.voice)
    assert "`/setup`" in (await manager.slash("startgame")).text
    created = await manager.press(await manager.slash("setup"), "create_role")
    assert room.guild.roles["Mafia Moderator"].mention in created.text
    accepted(await manager.slash("startgame"))
    assert "setup" not in room.moderator.actor.available_commands(room.text)


async def test_setup_holds_the_language_timers_and_role_across_a_restart(room, sim):
    manager, hosts = room.manager(), room.guild.create_role("Hosts")
    assert "both" in (await manager.slash("setup", timer="timer-night")).text
    assert "time zone" in (await manager.slash("setup", time_zone="Atlantis")).text
    await manager.slash("setup", timer="timer-night", seconds=90)
    shown = await manager.slash("setup", language="ru", moderator_role=hosts, time_zone="berlin")
    assert "Europe/Berlin" in shown.text
    await sim.restart()
    assert "Hosts" in (await room.moderator.slash("startgame")).text
    room.moderator = room.person("Successor", hosts)
    await room.deal()
    await room.until("night")
    assert "Ночь 1" in room.last.text
    assert room.time_left == pytest.approx(90, abs=0.1)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_rules_explains_every_role_and_clause(rooms, sim, language):
    room = await rooms(language)
    for rules in map(ruleset, RULESET_IDS[:2]):
        for topic in {*rules.roles, *rulebook.clauses(rules.book, language)}:
            await sim.wait(1)
            answer = accepted(await room.moderator.slash("rules", topic=topic, ruleset=rules.id))
            assert bool(CYRILLIC.search(answer.messages[0].stored.embeds[0]["title"])) == (language == "ru")


async def test_rules_takes_a_topic_as_people_type_it(room):
    asker = room.person("Asker")
    assert "once in 5 nights" in (await asker.slash("rules", topic="Доктор")).text
    assert "Clause 3.12" in (await asker.slash_in_dm("rules", topic="3.12")).text
    assert "Clause R18" in (await asker.slash("rules", topic=" r18")).text
    assert "Clause 2.8" in (await asker.slash("rules", topic="mayor")).text
    assert "Kamikaze" in (await asker.slash("rules")).text
    assert (await asker.slash("rules", topic="9.99")).refused
    assert (await asker.complete("rules", "topic", "kami"))["Kamikaze"] == "kamikaze"


def russian(part, key):
    return part[f"{key}_localizations"]["ru"]


def check_siblings(parts):
    """Returns their size, which Discord counts by the longest translation of each text."""
    size = 0
    for read in (dict.get, russian):
        assert len({read(part, "name") for part in parts}) == len(parts)
    for part in parts:
        names, abouts = ([read(part, key) for read in (dict.get, russian)] for key in ("name", "description"))
        assert all(NAME.fullmatch(name) and name == name.lower() for name in names), names
        assert all(1 < len(about) <= 100 for about in abouts), abouts
        assert [bool(CYRILLIC.search(text)) for text in (*names, *abouts)] == [False, True, False, True], part
        options, choices = part.get("options") or [], part.get("choices") or []
        assert max(len(options), len(choices)) <= 25
        size += max(map(len, names)) + max(map(len, abouts)) + check_siblings(options)
        for choice in choices:
            labels = choice["name"], russian(choice, "name")
            assert max(map(len, labels)) <= 100
            assert CYRILLIC.search(labels[1]) or choice["value"] in SAME_IN_RUSSIAN
            size += max(map(len, labels)) + len(str(choice["value"]))
    return size


async def test_commands_register_themselves_within_discords_limits_in_both_languages(sim):
    commands = list(sim.env.backend.commands[None].values())
    assert {"startgame", "theme", "act", "vote", "role", "rules", "tell", "setup"} <= {
        it["name"] for it in commands
    }
    assert len(commands) <= 100
    check_siblings(commands)
    assert all(check_siblings([command]) <= 8000 for command in commands)


async def test_every_command_that_a_text_names_exists_in_that_language(sim):
    commands = sim.env.backend.commands[None].values()
    for language, read in [("en", dict.get), ("ru", russian)]:
        known = {
            read(it, "name"): [read(sub, "name") for sub in it.get("options") or () if sub["type"] == 1]
            for it in commands
        }
        for path in (Path(rulebook.__file__).parent / language).glob("*.ftl"):
            text = re.sub(r"(?m)^#.*", "", path.read_text(encoding="utf-8"))
            for name, sub in re.findall(r"(?<=[ `(])/(\w+)(?: (\w+))?", text) if path.stem != "demo" else ():
                assert name in known, (path, name)
                assert not known[name] or sub in ("", *known[name]), (path, name, sub)
