"""The detective's signature, however it is given, and what a game with two clans says of its roles."""

import pytest

from bot.ui.cards import role_embed
from bot.ui.wording import Wording
from engine.house import read_house
from engine.state import Setup
from locales import LANGUAGES
from tests.cogs.hands import act, written_night
from tests.cogs.room import accepted
from tests.secrecy.script import dealing

WITH_DETECTIVE = ("rank1", "commissar", "maniac", "detective", "citizen", "citizen")
TWO_CLANS = Setup(
    "forum",
    ("rank1", "rank2", "double_agent", "rank1", "rank2", "joker", "detective", "commissar", "citizen"),
    clans=(("red", (1, 0, 2)), ("black", (2, 3, 4))),
)
OF_ONE_CLAN = ("in line to be boss", "kills one or two", "kills and scares", "exposed", "senior makes one")
FINDING = "Your detective has found the mafia's boss: **1. Player1**."
SIGNED = f"{FINDING} Signed: **4. Player4**."


@pytest.fixture
async def detective(room):
    """He works for the town, and has found the boss."""
    with dealing(Setup("forum", WITH_DETECTIVE)):
        await written_night(room, WITH_DETECTIVE)
    accepted(await room.move(3, "search", 0))
    await room.run_out()
    return room.at(3)


def received(room):
    assert "Your detective" not in room.said
    assert [seat for seat in range(6) if "Your detective has" in room.dm_text(seat)] == [1]
    return room.at(1).dms[-1].text


@pytest.mark.parametrize(
    ("words", "text"), [(("signed",), SIGNED), (("unsigned",), FINDING), ((), FINDING)], ids=str
)
@pytest.mark.parametrize("by_menu", [True, False])
async def test_a_finding_names_the_detective_only_if_he_signs(room, detective, by_menu, words, text):
    accepted(await (room.move(3, "send", *words) if by_menu else act(detective, "send", *words)))
    assert received(room).endswith(text)
    assert (await act(detective, "send", "signed")).refused


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("send the finding, signed", SIGNED),
        ("send it anonymously", FINDING),
        ("передаю находку с подписью", SIGNED),
        ("отправляю находку без подписи", FINDING),
    ],
)
async def test_a_typed_finding_is_confirmed_as_it_was_worded(room, detective, typed, text):
    asked = await detective.write(typed)
    (offer,) = asked.offers("send")
    accepted(await detective.use(asked, offer))
    assert received(room).endswith(text)


async def test_a_typed_finding_with_no_word_on_the_signature_is_asked_about(room, detective):
    asked = await detective.write("передаю находку")
    assert len(asked.offers("send")) == 2
    accepted(await detective.press(asked, "send", "Signed"))
    assert received(room).endswith(SIGNED)


@pytest.mark.parametrize(
    ("typed", "text"), [("-send", FINDING), ("-send signed", SIGNED), ("-передать без подписи", FINDING)]
)
async def test_a_finding_after_a_dash_goes_at_once(room, detective, typed, text):
    accepted(await detective.write(typed))
    assert received(room).endswith(text)


async def test_a_bare_name_is_still_a_search_while_a_finding_waits(room, detective):
    await room.until("night", 2)
    accepted(await detective.slash("act", target="Player5"))
    assert room.game.orders[3, ""].words == ("search", 4)
    accepted(await detective.write("Player6"))
    assert room.game.orders[3, ""].words == ("search", 5)


async def two_clans(room):
    with dealing(TWO_CLANS):
        await written_night(room, TWO_CLANS.roles)


async def test_with_two_clans_a_card_tells_of_no_other_game(room):
    await two_clans(room)
    cards = [(await room.at(seat).slash("role")).text for seat in range(7)]
    for card in cards[:5]:
        assert [words for words in OF_ONE_CLAN if words in card] == []
        assert card.count("vote counts one and a half") == 1
    assert "Mafia, in one of two rival clans." in cards[0]
    assert ["boss of the red clan" in card for card in cards[:2]] == [False, True]  # by lot, not by rank
    assert "Player4" not in cards[0], "the other clan stays unknown"
    assert "Red clan: **2. Player2** and **1. Player1**" in cards[2]
    assert "Black clan: **4. Player4** and **5. Player5**" in cards[2]
    assert "no double kill" in cards[5]
    assert "You seek the boss of either clan." in cards[6]


async def test_rules_explain_a_rank_as_it_plays_in_this_game_unless_a_ruleset_is_named(room):
    await two_clans(room)
    here = (await room.at(8).slash("rules", topic="rank2")).text
    assert [words for words in OF_ONE_CLAN if words in here] == []
    assert "a clan attacks only with one `kill`, by vote" in here
    assert "second in line" in (await room.at(8).slash("rules", topic="rank2", ruleset="forum")).text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("role", ["rank1", "rank2", "rank3", "capo"])
def test_a_rooms_own_rank_has_the_clans_rules_once(language, role):
    roles = "{rank1: {vote: 2}, rank2: {does: Ours.}, capo: {side: mafia, moves: [kill]}}"
    say = Wording(language, read_house(f"extends: forum\nroles: {roles}".encode()).rules)
    text = role_embed(say, role, two_clans=True).text
    assert text.count(say("fact-two-clans")) == 1
    assert "75%" not in text
    assert say("own-move-mafias-kill") not in text
