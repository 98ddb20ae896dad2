"""Orders and talk in DMs, edits and pictures, one vocabulary for commands, and the mafia's picks."""

import pytest

from bot.demo.messages import Reply
from tests.cogs.hands import remove, written_night
from tests.cogs.room import accepted

NMNL = "don mafia doctor commissar kamikaze casanova citizen citizen citizen"
NAMES = ("Барон", "Вася", "Доктор Зло", "Нюша", "Петя", "Маша", "Звёздная Пыль", "Совунья", "Туман")
PICTURE = {"id": "1", "filename": "map.png", "size": 7, "url": "", "proxy_url": ""}
FORUM = "rank1 rank2 lawyer doctor cop maniac werewolf citizen citizen citizen citizen"
CLANS = "rank1 rank1 rank2 rank2 double_agent" + " citizen" * 8


@pytest.fixture
async def table(room):
    await room.deal(NMNL, names=NAMES)
    await room.until("night")
    return room


def order(room, seat):
    return [move.words for move in room.game.orders.values() if move.seat == seat]


async def edit(room, person, message, text):
    seen = len(person.dms)
    room.env.backend.edit_message(message.channel.id, message.id, {"content": text})
    await room.simulation.settle()
    return Reply(person.dms[seen:])


def picks(person):
    return [message.text for message in person.dms if "As things stand" in message.text]


async def test_an_order_gets_its_receipt_and_is_not_passed_on(table):
    assert "✅" in (await table.at(0).write("убить Звёздную Пыль")).text
    assert "✅" in (await table.at(2).write("Нюша")).text
    assert (order(table, 0), order(table, 2)) == ([("kill", 6)], [("heal", 3)])
    assert "убить" not in table.dm_text(1)


async def test_a_bare_name_is_an_order_once_no_partner_can_be_meant(table):
    await table.at(0).write("Маша")
    assert order(table, 0) == []
    await remove(table, 1)
    await table.at(0).write("Маша")
    assert order(table, 0) == [("kill", 5)]


async def test_talk_is_passed_on_without_a_tick_and_a_proposal_is_one_tap_from_an_order(table):
    don = table.at(0)
    assert (await don.write("не убивай Машу")).controls == []
    offer = await don.write("может, убьём 5?")
    assert "✅" not in table.dm_text(0)
    assert order(table, 0) == []
    assert "не убивай Машу" in table.dm_text(1)
    assert "может, убьём 5?" in table.dm_text(1)
    assert "✅" in (await don.press(offer, "send")).text
    assert order(table, 0) == [("kill", 4)]


async def test_an_unclear_order_waits_and_can_still_go_as_talk(table):
    asked = await table.at(0).write("убиваем Пыль")
    assert (order(table, 0), "убиваем" in table.dm_text(1)) == ([], False)
    await table.at(0).press(asked, "line")
    assert (order(table, 0), "убиваем Пыль" in table.dm_text(1)) == ([], True)


async def test_an_order_that_the_rules_refuse_says_why(table):
    assert (await table.at(1).write("убить Барона")).refused
    assert "убить" not in table.dm_text(0)
    await table.until("speech")
    assert "This is not a move" in (await table.at(0).write("убить Машу")).text
    assert "убить Машу" in table.dm_text(1)


@pytest.mark.parametrize(
    ("text", "at_once"),
    [
        ('-кабум "Совунья"', True),
        ("—кабум «совунья»", True),
        ("кабум совунья", False),
        ("-кабум Совунью", False),
    ],
)
async def test_2_13_only_the_clauses_own_form_fires_at_once(table, text, at_once):
    reply = await table.at(4).write(text)
    assert (7 not in table.game.living) == at_once
    if not at_once:
        await table.at(4).use(reply, reply.controls[0])
        assert 7 not in table.game.living


async def test_a_vote_that_cannot_be_changed_is_confirmed(table):
    await table.until("vote", seat=2)
    asked = await table.at(2).write("голосую за Машу")
    assert 2 not in table.game.ballot.votes
    await table.at(2).press(asked, "send")
    assert table.game.ballot.votes[2].words == ("vote", 5)


async def test_an_edit_is_read_anew_but_an_old_one_only_with_a_tap(table):
    don = table.at(0)
    message = await don.actor.send_dm("-kill Маша")
    assert "Петя" in (await edit(table, don, message, "-kill Петя")).text
    assert not (await edit(table, don, message, "-kill Петя")).messages  # as when a link's preview comes
    assert "Your move is still this" in (await edit(table, don, message, "подожди")).text
    assert order(table, 0) == [("kill", 4)]
    await table.until("night", 2)
    asked = await edit(table, don, message, "-kill Туман")
    assert order(table, 0) == []
    await don.press(asked, "send")
    assert order(table, 0) == [("kill", 8)]


async def test_a_caption_arrives_and_its_sender_is_told_that_the_picture_does_not(table):
    don = table.at(0)
    await don.actor.send_dm("смотри сюда", attachments=[PICTURE])
    assert "смотри сюда" in table.dm_text(1)
    assert "only text" in don.dms[-1].text
    await don.actor.send_dm("", attachments=[PICTURE])
    assert "went to nobody" in don.dms[-1].text


async def test_r8_partners_see_the_picks_and_the_standing_order_in_one_message(table, sim):
    don, junior = table.at(0), table.at(1)
    await junior.write("убиваем Машу")
    [shown] = picks(don)
    assert "**As things stand:** Kill → **6. Маша**" in shown
    for name in ("Петю", "Нюшу", "Туман"):
        await don.write(f"убиваем {name}")
        await sim.wait(1)
    await sim.wait(3)
    assert picks(don) == picks(junior)
    [shown] = picks(junior)
    assert "**As things stand:** Kill → **9. Туман**" in shown
    assert "**2. Вася**: Kill → **6. Маша**" in shown
    assert shown in (await junior.slash_in_dm("act")).text
    await don.write("пас")
    await sim.wait(3)
    assert "there is no order" in picks(junior)[0]
    assert not any(map(picks, table.seats[2:]))


async def test_b2_picks_left_by_day_are_shown_and_a_planned_vote_is_talk(room, sim):
    await written_night(room, FORUM, "daily")
    await room.until("open_vote")
    await room.at(1).write("kill 9")
    await room.at(2).write("отмазываю себя")
    await room.at(0).write("вешаем 8")
    await sim.wait(3)
    [shown] = picks(room.at(0))
    assert "Night 2" in shown
    assert "**As things stand:** Kill → **9. Player9**" in shown
    assert "**3. Player3**: " in shown
    assert room.game.ballot.votes == {}
    assert not any(map(picks, room.seats[3:]))
    await room.at(7).write("вешаю 9")
    assert room.game.ballot.votes[7].words == ("red", 8)


async def test_two_clans_see_only_their_own_votes_and_no_rank(room, sim):
    await written_night(room, CLANS)
    red, black = (
        [seat for seat in members if seat != 4] for _, members in sorted(room.game.setup.clans)[::-1]
    )
    boss, junior = sorted(red, key=room.game.roles.__getitem__)
    await room.at(boss).write("kill 7")
    await room.at(junior).write("kill 8")
    await sim.wait(3)
    assert "seniority will decide" in picks(room.at(junior))[0]
    asked = await room.at(4).write("kill 8")
    assert len(asked.offers("send")) == 2
    await room.at(4).press(asked, "send", "Red")
    await sim.wait(3)
    assert "**As things stand:** Kill (Red clan) → **8. Player8**" in picks(room.at(boss))[0]
    assert not any("Player8" in room.dm_text(seat) or picks(room.at(seat)) for seat in black)


async def test_commands_share_the_vocabulary(room):
    await room.open(6, "forum", voice=False)
    accepted(await room.moderator.slash("cast edit", roles="1 ранг, ком, ман, мж, мир, путана, шахид"))
    assert sorted(room.evening.cast.roles) == sorted(
        ["rank1", "commissar", "maniac", "citizen", "citizen", "courtesan", "bomber"]
    )
    assert "Did you mean **Commissar**" in (await room.moderator.slash("cast edit", roles="камисар")).text
    assert "Avenger" in (await room.moderator.slash("rules", topic="хохол")).text
    assert "Did you mean **Sniper**" in (await room.moderator.slash("rules", topic="snipper")).text


async def test_act_takes_the_players_verbs_and_suggests_the_nearest(room):
    await written_night(room, FORUM)
    accepted(await room.at(4).slash("act", action="блок", target="8"))
    accepted(await room.at(2).slash("act", action="отмазать", target="себя"))
    accepted(await room.at(3).slash("act", action="травить", target="девятого"))
    accepted(await room.at(5).slash("act", action="убиваю 8 кроваво"))
    moves = [order(room, seat) for seat in (4, 2, 3, 5)]
    assert moves == [[("block", 7)], [("alibi", 2)], [("drug", 8)], [("butcher", 7)]]
    assert "Did you mean **Block**" in (await room.at(4).slash("act", action="блак", target="8")).text
    assert "Your moves now: **Block**" in (await room.at(4).slash("act", action="танцую", target="8")).text
