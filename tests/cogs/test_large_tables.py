"""A table of more than twenty has its seats side by side, and the board still says all that it did."""

import re
import textwrap

from tests.cogs.hands import remove
from tests.cogs.room import accepted

PHONE_COLUMNS = 42


def lines_on_a_phone(text):
    return sum(len(textwrap.wrap(line, PHONE_COLUMNS)) for line in re.sub("[*`~]", "", text).splitlines())


async def board(room):
    await room.simulation.wait(3)
    return room.board.text.replace("\u00a0", " ")


async def test_a_day_at_forty_seats(room):
    await room.deal(["rank1", "commissar", *["citizen"] * 38], "forum")
    await room.until("night")
    await room.move(0, "kill", 9)
    await room.until("open_vote")
    await remove(room, 19)
    await room.at(6).leave_voice()
    accepted(await room.moderator.slash("player foul", player="#8"))
    for seat, vote in {1: "red 1", 2: "red 1", 3: "red 1", 30: "red 1", 0: "blue 5"}.items():
        accepted(await room.at(seat).slash("vote", choice=vote))

    text = await board(room)
    living, dead = text.split("💀")
    for number in set(range(1, 41)) - {10, 20}:
        assert f"`{number}` Player{number}" in living
    assert dead.startswith(" `10` ~~Player10~~ — Citizen `20` ~~Player20~~")
    assert "🔌`7` Player7 `8` Player8 ⚠️1 " in living
    assert "🔴 **1. Player1** — 4 (← 2–4, 31)\n🔵 **5. Player5** — 1 (← 1)\n" in living
    assert "Still to vote: 5–9, 11–19, 21–30, 32–40\n" in living
    assert lines_on_a_phone(room.board.text) <= 32


async def test_a_spoken_evening_at_twenty_one_seats(room):
    await room.open(2)
    accepted(await room.moderator.slash("player computers", number=19))
    await room.at(1).leave_voice()
    assert "🔇 not in voice yet: `2` Player2\n" in await board(room)
    await room.at(1).join_voice(room.voice)
    accepted(await room.moderator.slash("host start"))
    await room.until("nicknames")
    await room.at(0).rename("Ann")
    text = await board(room)
    assert "✅ `1` Ann `3` " in text
    assert text.endswith("❌ not changed: `2` Player2")
    await room.at(1).rename("Bob")
    await room.until("introduction")
    text = await board(room)
    assert f"Next: <@{room.at(1).id}> → 3–21\n" in text
    assert "🎙️`1` Ann `2` Bob `3` " in text
