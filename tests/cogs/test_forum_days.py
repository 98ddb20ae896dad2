"""Red and blue votes, missed votes, and a full table."""

import pytest

from engine.rulesets import ruleset
from engine.state import Setup
from tests.cogs.hands import defend_all, written_night
from tests.cogs.room import accepted
from tests.secrecy.script import dealing

WEIGHTED = "rank1 prosecutor doctor citizen citizen citizen citizen"


async def day(room, votes):
    await room.until("open_vote")
    for seat, words in votes.items():
        accepted(await room.vote(seat, *words))
    await room.simulation.wait(3)


async def test_d1_a_vote_can_be_changed_and_names_neither_oneself_nor_comes_from_a_spectator(room):
    await written_night(room)
    await day(room, {0: ("red", 4)})
    assert "🔴 **5. Player5** — 1" in room.board.text
    await day(room, {0: ("blue", 3)})
    assert "cannot name yourself" in (await room.at(0).slash("vote", choice="red #1")).text
    assert (await room.person("Spectator").press(room.board, "ballot")).refused
    assert "🔵 **4. Player4** — 1" in room.board.text
    assert "🔴" not in room.board.embed


@pytest.mark.parametrize(
    ("defender", "verdict"), [(2, "is defended"), (5, "The town condemns **7. Player7**")]
)
async def test_d3_the_doctors_blue_counts_three_and_shows_as_one(room, defender, verdict):
    await written_night(room, WEIGHTED)
    await room.run_out()
    await defend_all(room)
    await day(room, {3: ("red", 6), 4: ("red", 6), defender: ("blue", 6)})
    assert "🔵 **7. Player7** — 1" in room.board.text
    await room.run_out()
    assert "🔵 **7. Player7** — 1" in room.said
    assert verdict in room.said
    assert ("secretly count for more" in room.said) == (defender == 2)


async def test_d3_the_prosecutors_red_counts_two_and_shows_as_one(room):
    await written_night(room, WEIGHTED)
    await room.run_out()
    await defend_all(room)
    await day(room, {1: ("red", 5), 3: ("red", 6)})
    shown = room.board.text
    await room.run_out()
    for tally in (shown, room.said):
        assert "🔴 **6. Player6** — 1" in tally
        assert "🔴 **7. Player7** — 1" in tally
    assert "The town condemns **6. Player6**" in room.said


async def test_d2_a_missed_vote_is_two_red_ones_and_the_second_is_a_removal_with_the_role_kept_secret(room):
    await written_night(room, "rank1 tramp" + " citizen" * 10)
    await room.run_out()
    await defend_all(room, but=[1, 2])
    await room.run_out()
    assert "**2. Player2** and **3. Player3** will be removed for one more" in room.said
    await room.run_out()
    await defend_all(room, but=[1])
    await room.run_out()
    assert "**2. Player2** is removed for missing a second vote" in room.said
    assert "Role:" not in room.said
    assert "~~2. Player2~~\n" in room.board.text


async def test_g7_whoever_has_no_vote_is_refused_one_and_misses_none(room):
    await written_night(room)
    accepted(await room.move(0, "scare", 4))
    await room.run_out()
    assert "no vote today" in (await room.at(4).slash("vote", choice="red #1")).text
    await defend_all(room)
    await room.run_out()
    assert "missed vote" not in room.said


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_forty_players_with_the_longest_names_fit_and_can_all_be_chosen(rooms, language):
    """simcord refuses whatever is past one of Discord's limits, and that fails the test."""
    room = await rooms(language)
    roles = [role for role in ruleset("forum").roles if role != "double_agent"]
    setup = Setup("forum", (*roles, *["citizen"] * (40 - len(roles))))
    await room.open(0, "forum", voice=False)
    for seat in range(40):
        await room.seat(f"{seat:_>32}")  # each underscore takes two characters once it is escaped
    assert (await room.person("Late").slash("join")).refused
    accepted(await room.moderator.slash("cast edit", roles=",".join(roles)))
    with dealing(setup):
        accepted(await room.moderator.slash("host start"))
    await room.until("night")
    boss, tramp = room.at(0), room.at(roles.index("tramp"))
    assert len(tramp.menu.offers("word")) == 39 + 1  # and the pass
    assert len(await tramp.complete("act", "target")) == 25
    assert list((await tramp.complete("act", "target", "40")).values()) == ["#40"]
    accepted(await room.moderator.slash("host time", seconds=600))
    menu = await boss.slash("act", action="bribe", target="among")
    for _ in range(40):
        await room.simulation.wait(0.5)
        menu = accepted(await boss.use(menu, menu.offers("word")[-1]))
    assert len(room.game.orders[0, ""].targets) == 40
    assert len(accepted(await room.moderator.slash("host panel")).offers("player")) == 40
    await room.until("open_vote")
    assert all(f"**{seat}. " in room.dm_text(1) for seat in range(1, 41))
    for seat, person in enumerate(room.seats):
        accepted(await person.slash("vote", choice=f"{('red', 'blue')[seat % 2]} #{(seat + 1) % 40 + 1}"))
    await room.simulation.wait(3)
    assert all(f"`{seat}`" in room.board.text for seat in range(1, 41))
    for command in ("board", "role", "inbox"):
        accepted(await boss.slash(command))
    await room.run_out()
    await room.moderator.press(await room.moderator.slash("host result", winner="town"), "called")
    ending = next(message for message in room.messages if message.offers("rematch"))
    assert all(f" {seat}. " in ending.text for seat in range(1, 41))
