"""Votes as evidence: the timed trail, and a count that everyone can check (D2, D3)."""

from tests.cogs.calendar import DAY, wait_until
from tests.cogs.hands import defend_all, remove, undo, written_night
from tests.cogs.room import accepted

EIGHT = "rank1 rank2 commissar doctor citizen citizen citizen citizen"


async def first_day(room, roles=EIGHT):
    await written_night(room, roles, "daily")
    await room.run_out()


async def test_each_vote_and_change_is_timed_in_public_and_posts_no_message(room, friday):
    await first_day(room)
    assert "typed in the channel does not count" in room.board.text
    posted = len(room.record)
    await wait_until(room, friday + DAY, "10:00")
    first = int(room.simulation.now)
    accepted(await room.vote(4, "red", 0))
    await wait_until(room, friday + DAY, "21:59:50")
    second = int(room.simulation.now)
    accepted(await room.vote(4, "blue", 1))
    accepted(await room.vote(4, "blue", 1))
    await room.simulation.wait(3)
    trail = [f"<t:{first}:T> Player5 → 🔴 Player1", f"<t:{second}:T> Player5 → 🔵 Player2 (was 🔴 Player1)"]
    assert room.notes == [f"-# {line}" for line in trail]
    assert (await room.person("Spectator").press(room.board, "trail")).text.splitlines()[1:] == trail
    assert len(room.record) == posted
    await room.simulation.restart()
    await room.run_out()
    assert "\n-# ".join(trail) in room.record[-1].text
    assert len(room.record) == posted + 1


async def test_one_who_keeps_changing_floods_nothing_and_hides_nothing(room, friday):
    await first_day(room)
    posted = len(room.record)
    await defend_all(room)
    for turn in range(120):
        await room.simulation.wait(5)
        accepted(await room.at(4).slash("vote", choice=f"red #{1 + turn % 2}"))
    await room.run_out()
    [count] = room.record[posted:]
    assert (count.text.count("Player5 →"), count.text.count("→ 🔵")) == (3, 7)
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(30)
    reader = room.person("Reader")
    page = await reader.press(count, "trail")
    lines = page.text.count("<t:")
    while any("Earlier" in it.label for it in page.controls):
        page = await reader.press(page, "trail", "Earlier")
        lines += page.text.count("<t:")
    assert lines == 128


async def test_d2_d3_the_count_names_the_voters_and_shows_the_penalty_votes(room, friday):
    await first_day(room)
    await defend_all(room, but=[6, 7])
    accepted(await room.vote(2, "red", 6))
    await room.run_out()
    assert "🔴 **7. Player7** — 3\n-# ← 3. Player3, 2 for not voting\n" in room.said
    assert "🔴 **8. Player8** — 2\n-# ← 2 for not voting\n🔵" in room.said
    assert "**7. Player7** is hanged" in room.said
    await room.until("open_vote")
    await defend_all(room, but=[7])
    accepted(await room.vote(2, "red", 7))
    await room.run_out()
    assert "🔴 **8. Player8** — 1 (not counted: the player is removed)" in room.record[-1].text
    assert "for not voting" not in room.record[-1].text


async def test_an_undo_keeps_the_trail_of_the_votes_that_stand(room, friday):
    await first_day(room)
    await remove(room, 7)
    accepted(await room.vote(4, "red", 0))
    await room.simulation.wait(3)
    before = (await room.at(0).press(room.board, "trail")).text
    await room.simulation.wait(600)
    await undo(room)
    assert (await room.at(0).press(room.board, "trail")).text == before


async def test_a_vote_keeps_its_casters_name_and_a_dropped_one_is_marked(room, friday):
    await first_day(room)
    accepted(await room.vote(4, "red", 7))
    accepted(await room.vote(5, "red", 6))
    accepted(await room.moderator.slash("player substitute", player="#6", member=room.person("Newbie")))
    await remove(room, 7)
    await room.simulation.wait(3)
    trail = (await room.at(0).press(room.board, "trail")).text.splitlines()[1:]
    assert [it.partition(" ")[2] for it in trail] == [
        "Player5 → 🔴 Player8 (void after a removal)",
        "Player6 → 🔴 Player7",
    ]
