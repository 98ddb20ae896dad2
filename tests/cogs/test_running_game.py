"""Nothing in Discord exports or explains a game before its end."""

import re

from tests.cogs.hands import make_moderator, remove, undo, written_night
from tests.cogs.room import accepted

ACCOUNTS = ("why", "export", "history", "stats", "leaderboard")


def files(room):
    sent = [message for channel in room.env.backend.messages.values() for message in channel.values()]
    return {attachment["filename"]: attachment for message in sent for attachment in message.attachments}


async def end(room):
    accepted(await room.moderator.press(await room.moderator.slash("host result", winner="town"), "called"))
    await room.simulation.wait(5)


async def press_under_the_picture(room, person, button):
    debrief = next(message for message in room.messages if message.offers(button))
    return accepted(await person.press(debrief, button))


async def test_a_running_game_is_neither_exported_nor_explained_to_anyone(room):
    await written_night(room)
    accepted(await room.move(0, "kill", 5))
    await room.run_out()
    living, dead, number = room.at(2), room.at(5), str(room.hosted.id)
    await make_moderator(room, dead)
    for person in (living, dead, room.moderator, room.person("Spectator")):
        for command in ACCOUNTS:
            assert (await person.slash(command)).refused, (person, command)
        assert (await person.slash("why", game=number)).refused
        assert (await person.slash_in_dm("why", game=number)).refused
        assert (await person.slash("history", member=living)).refused
        assert await person.complete("why", "game") == {}
    assert not files(room)

    await end(room)
    for command in ACCOUNTS:
        accepted(await dead.slash(command))
    await press_under_the_picture(room, living, "script")
    assert {f"game-{number}.yaml", "records.csv"} <= files(room).keys()


async def test_the_export_and_the_story_leave_out_what_was_undone(room):
    await written_night(room)
    await remove(room, 4)
    await undo(room)
    await remove(room, 5)
    await room.run_out()
    await end(room)
    await press_under_the_picture(room, room.at(0), "script")
    script = room.env.backend.cdn.get(files(room)[f"game-{room.hosted.id}.yaml"]["url"]).decode()
    assert re.findall(r"remove: (\w+)", script) == ["Player6"]
    story = (await press_under_the_picture(room, room.at(1), "story")).text
    assert [("Player5" in line, "Player6" in line) for line in story.splitlines() if "remove" in line] == [
        (False, True)
    ]
