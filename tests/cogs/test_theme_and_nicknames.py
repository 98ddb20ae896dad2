import pytest

from tests.cogs.room import accepted


@pytest.fixture
async def voting(room):
    await room.open(7)
    accepted(await room.moderator.slash("theme"))
    return room


@pytest.fixture
async def renaming(voting):
    await voting.at(0).slash("theme", suggestion="pirates")
    await voting.run_out()
    return voting


async def test_1_3_the_players_choose_the_theme_by_vote(voting, sim):
    room = voting
    form = await room.at(0).press(room.board, "suggest")
    accepted(await room.at(0).fill_in(form, "Cats @everyone"))
    await sim.wait(3)
    assert "no seat" in (await room.person("Onlooker").press(room.board, "theme")).text
    for person in room.seats[1:4]:
        await person.press(room.board, "theme", "Pirates")
    await room.at(3).press(room.board, "theme", "Cats")  # a change of mind
    await sim.wait(3)
    assert "**Pirates** — 2" in room.board.text
    for person in room.seats[4:]:
        await person.press(room.board, "theme", "Cats")
    assert "Tonight's theme: **Cats @\u200beveryone**." in room.said
    assert room.step.kind == "nicknames"


async def test_r3_a_tied_theme_vote_goes_to_the_lot(voting):
    await voting.at(0).slash("theme", suggestion="Cats")
    await voting.at(1).slash("theme", suggestion="Dogs")
    await voting.run_out()
    assert "picked at random" in voting.said
    assert voting.evening.theme.label in ("Cats", "Dogs")
    assert "No theme vote is open" in (await voting.at(2).slash("theme", suggestion="Birds")).text


async def test_1_4_whoever_keeps_their_name_is_warned_and_then_dropped(renaming, sim):
    room, (idler, typist, *others) = renaming, renaming.seats
    await typist.fill_in(await typist.press(room.board, "own_nickname"), "  Long   John ")
    for person in others:
        accepted(await person.press(room.board, "any_nickname"))
    await sim.wait(3)
    assert "❌ 1. Player1 — not changed\n✅ 2. Long John" in room.board.text
    await room.run_out()
    assert "you will be dropped" in room.last.text
    assert room.last.pings == [idler.id]
    await room.run_out()
    assert "**Player1** is dropped" in room.said
    assert room.seats == [others[-1], typist, *others[:-1]]  # only one number changes
    assert "Your role:" not in room.dm_text(idler)
    assert room.step.kind == "roles"


async def test_r3_a_nickname_must_be_new_and_unique(renaming, sim):
    first, second, third, *_ = renaming.seats
    accepted(await first.slash("nickname", name="Parrot"))
    for name, why in [
        ("player2", "your usual name"),
        ("Pаrrоt", "looks the same"),  # with Cyrillic vowels
        ("\u3164", "cannot be seen"),
        ("x" * 33, "at most 32"),
    ]:
        assert why in (await second.slash("nickname", name=name)).text
    assert second.nickname is None
    await third.rename("Parrot")
    await sim.wait(3)
    assert "✅ 1. Parrot" in renaming.board.text
    assert "❌ 3. Parrot — already taken" in renaming.board.text


async def test_r3_whether_a_nickname_fits_is_the_moderators_call(renaming, sim):
    room = renaming
    await room.at(0).slash("nickname", name="Accountant")
    accepted(await room.moderator.slash("player nickname", player="1", verdict="reject"))
    accepted(await room.moderator.slash("player nickname", player="2", verdict="waive"))
    await sim.wait(3)
    assert "❌ 1. Accountant — turned down\n✅ 2. Player2" in room.board.text
    assert "turned that nickname down" in (await room.at(0).slash("nickname", name="accountant")).text


async def test_too_many_dropped_players_reopen_the_lobby(renaming):
    await renaming.at(0).slash("nickname", name="Parrot")
    await renaming.until("lobby")
    assert "the lobby is open again" in renaming.said
    assert renaming.board.offers("join")


async def test_nicknames_that_the_bot_set_are_given_back(room):
    await room.open(6)
    plain, known, changer, own, *_ = room.seats
    await known.rename("Old Salt")
    await room.moderator.slash("theme")
    await room.run_out()
    for person, name in [(plain, "Bosun"), (known, "Cook"), (known, "Gunner"), (changer, "Mate")]:
        accepted(await person.slash("nickname", name=name))
    await changer.rename("My Choice")
    await own.rename("Lookout")
    assert known.nickname == "2. Gunner"
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert [it.nickname for it in (plain, known, changer, own)] == [None, "Old Salt", None, None]
