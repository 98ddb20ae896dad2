"""The moves of a forum night that take more than one order and one answer, and orders that are refused."""

import pytest

from engine.state import Setup
from tests.cogs.hands import act, defend_all, remove, written_night
from tests.cogs.room import accepted
from tests.secrecy.script import dealing

WITH_REANIMATOR = "rank1 rank2 reanimator girl citizen citizen citizen"
WITH_DETECTIVE = ("rank1", "commissar", "maniac", "detective", "citizen", "citizen")


async def next_night(room):
    await room.until("open_vote")
    await defend_all(room)
    await room.run_out()


def readers(room, words):
    assert words not in room.said
    return [seat for seat in range(len(room.game.roles)) if words in room.dm_text(seat)]


async def test_n7_the_reanimator_is_told_who_is_about_to_die_and_saves_one(room):
    await written_night(room, WITH_REANIMATOR)
    assert (await act(room.at(2), "save", 4)).refused
    accepted(await room.move(0, "kill", 4, 5))
    await room.run_out()
    assert readers(room, "About to die: **5. Player5** and **6. Player6**") == [2]
    assert list((await room.at(2).complete("act", "target", action="save")).values()) == ["#5", "#6"]
    assert "not about to die" in (await act(room.at(2), "save", 6)).text
    assert (await act(room.at(0), "kill", 6)).refused
    accepted(await room.move(2, "save", 4))
    await room.run_out()
    assert room.game.living == [0, 1, 2, 3, 4, 6]


@pytest.mark.parametrize("hindrance", ["blocked", "dead"])
async def test_n7_the_pause_is_the_same_when_the_reanimator_is_not_called(room, hindrance):
    await written_night(room, WITH_REANIMATOR)
    await (room.move(3, "block", 2) if hindrance == "blocked" else remove(room, 2))
    accepted(await room.move(0, "kill", 4))
    await room.run_out()
    assert (room.step.kind, round(room.time_left)) == ("call", 20)
    assert readers(room, "Your call has come") == []
    assert (await act(room.at(2), "save", 4)).refused
    assert (await room.moderator.slash("host skip")).refused


async def test_b4_the_bot_answers_its_own_questions_to_the_whole_clan(room):
    await written_night(room, "rank1 lawyer tramp girl citizen citizen citizen citizen")
    assert "this is the first." in (await act(room.at(0), "bribe", "visited", "tramp", 4)).text
    for question, answer in [
        (("count", "2"), "exactly 2 of the town's power roles alive at nightfall? Yes."),
        (("visited", "tramp", 4), "visit **5. Player5** on the night before you asked? Yes."),
        (("stopped", "girl"), "stop a move on the night before you asked? No."),
        (("among", 4, 5, 6, 7), "and **8. Player8**? No."),
    ]:
        accepted(await room.move(0, "bribe", *question))
        accepted(await room.move(2, "check", 4))
        await next_night(room)
        assert readers(room, answer) == [0, 1]
    assert "bribe" not in room.dm_text(room.moderator)


@pytest.mark.parametrize(
    ("press", "told"), [("Yes", "**yes**"), ("No", "**no**"), ("Refuse", "will not answer")]
)
async def test_b4_a_free_question_goes_to_the_moderator_and_the_morning_does_not_wait(room, press, told):
    await written_night(room)
    accepted(await room.move(0, "bribe", "ask", "Is @everyone _asleep_?"))
    await room.run_out()
    assert room.step.kind == "open_vote"
    question = await room.moderator.press(room.moderator.dms[-1], "questions")
    assert r"\_asleep\_" in question.text
    assert "@everyone" not in question.text
    accepted(await room.moderator.press(question, "answer", press))
    assert readers(room, told) == readers(room, "asleep") == [0, 1]
    assert (await room.moderator.press(room.moderator.dms[0], "questions")).refused
    await room.simulation.restart()
    assert [told in (await person.slash("role")).text for person in room.seats[:3]] == [True, True, False]
    substitute = room.person("Substitute")
    accepted(await room.moderator.slash("player substitute", player="#2", member=substitute))
    assert told in room.dm_text(substitute)


async def test_b4_a_moderator_who_plays_never_gets_a_free_question(room):
    await written_night(room, "citizen rank1 commissar doctor citizen citizen", moderator_plays=True)
    assert "ask" not in (await room.at(1).complete("act", "target", action="bribe")).values()
    assert (await act(room.at(1), "bribe", "ask", "Is it raining?")).refused
    await room.run_out()
    assert "bribe" not in room.dm_text(0).lower()


@pytest.mark.parametrize(("side", "quarry", "employer"), [("town", 0, 1), ("mafia", 1, 0), ("maniac", 1, 2)])
async def test_detective_finds_whom_his_employer_wants_and_chooses_to_tell(room, side, quarry, employer):
    with dealing(Setup("forum", WITH_DETECTIVE, detective_side=side)):
        await written_night(room, WITH_DETECTIVE)
    accepted(await room.move(2, "torture", 5))
    assert "Done" in (await room.move(2, "seek", "commissar")).text  # whomever the detective serves
    assert (await act(room.at(2), "seek", "boss")).refused
    assert readers(room, "has chosen: seek the commissar") == [3] * (side == "maniac")
    assert (await act(room.at(3), "send")).refused
    accepted(await room.move(3, "search", quarry))
    await room.run_out()
    assert room.game.silenced == (5,)  # the maniac kept his order
    assert readers(room, f"Your employer is **{employer + 1}. ") == [3]
    assert readers(room, "Your detective has found") == []
    assert room.at(3).dms[-1].offers("word"), "the finding comes with a way to send it"
    accepted(await room.move(3, "send"))
    assert readers(room, "Your detective has found") == [employer]
    assert f": **{quarry + 1}. " in room.at(employer).dms[-1].text


async def test_g5_an_illegal_order_is_refused_with_its_reason_and_the_earlier_one_stands(room):
    await written_night(room, "rank1 rank2 girl doctor postman fan maniac joker citizen")
    first = {
        0: ("kill", 8),
        2: ("block", 7),
        3: ("heal", 1),
        4: ("post", 0, 1),
        7: ("copy", "doctor", "drug", 5),
    }
    for seat, words in first.items():
        accepted(await act(room.at(seat), *words))
    await next_night(room)
    for seat, words, reason in [
        (0, ("kill", 8), "a living player"),
        (0, ("kill", 2, 2), "only once"),
        (0, ("scare", 1, 2, 3), "at least 10 living"),
        (0, ("heal", 2), "no such move"),
        (1, ("kill", 0), "does not attack its boss"),
        (2, ("block", 2), "cannot name yourself"),
        (2, ("block", 7), "already named"),
        (3, ("heal", 1), "the same player two nights"),
        (3, ("heal_from", "mafia"), "at least 11 alive"),
        (4, ("post", 2, 1), "(rule: Postman)"),
        (5, ("guard",), "First find the current maniac"),
        (7, ("copy", "doctor", "heal", 1), "(rule: Joker)"),
        (7, ("copy", "fan", "search", 1), "(rule: Joker)"),
    ]:
        accepted(await act(room.at(seat), "pass"))
        refusal = await act(room.at(seat), *words)
        assert refusal.refused, words
        assert reason in refusal.text, (words, refusal.text)
        assert "clause" not in refusal.text
        assert refusal.ephemeral
        assert room.game.orders[seat, ""].verb == "pass"


async def test_h1_h2_p11_an_order_that_will_fail_in_secret_is_accepted(room):
    await written_night(room, "rank1 doctor reanimator charmer maniac" + " citizen" * 8)
    await remove(room, 4)  # its role stays secret, and only the mafia's shooters are left
    accepted(await room.move(1, "heal_from", "maniac"))
    accepted(await room.move(0, "kill", 3))
    await room.run_out()
    accepted(await room.move(2, "save", 3))
    await next_night(room)
    assert 3 not in room.game.living
    accepted(await room.move(1, "heal_from", "mafia"))
    accepted(await room.move(0, "kill", 5))
    await room.until("open_vote")
    assert 5 not in room.game.living


async def test_werewolf_is_told_nothing_until_the_maniac_dies(room):
    await written_night(room, "rank1 maniac werewolf citizen citizen citizen")
    tries = [[(await act(room.at(seat), verb, 0)).text for verb in ("kill", "heal")] for seat in (2, 3)]
    assert tries[0] == tries[1]
    assert room.dm_text(2).replace("3. Player3", "4. Player4") == room.dm_text(3)
    accepted(await room.move(0, "kill", 1))
    await next_night(room)
    assert readers(room, "Your role is now **Maniac**") == [2]
    accepted(await room.move(2, "butcher", 0))


async def test_a_russian_table_gets_its_cards_menus_rules_and_reports_in_russian(rooms):
    room = await rooms("ru")
    await written_night(room)
    accepted(await room.at(0).write("-запугать Player5"))
    await room.run_out()
    assert "Сегодня без права голоса: **5. Player5**" in room.said
    assert "Комиссар" in room.dm_text(2)
    assert "Алкоголик" in (await room.at(4).slash("rules", topic="алкоголик")).text
    assert "22:00" in (await room.at(4).slash("rules", topic="g4")).text
