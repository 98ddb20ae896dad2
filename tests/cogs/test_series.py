"""An evening of several games: what is kept, who comes and goes, the score and the close."""

from types import SimpleNamespace

import pytest

from engine.flow.casting import planned_cast
from tests.cogs.hands import remove
from tests.cogs.room import SIX, accepted

SEVEN = f"{SIX} citizen"
SUMMARY = "The evening is over"


def ending(room):
    return next(message for message in reversed(room.messages) if message.offers("rematch"))


def summaries(room):
    return [it.text for it in room.messages if SUMMARY in it.text]


def nicknames(people):
    return [person.nickname for person in people]


async def call_result(room, winner="town"):
    await room.simulation.wait(5)
    accepted(await room.moderator.press(await room.moderator.slash("host result", winner=winner), "called"))


async def play_again(room):
    return accepted(await room.moderator.press(ending(room), "rematch"))


async def deal_again(room, roles=SIX):
    await play_again(room)
    room.simulation.runtime.random.roles = tuple(roles.split())
    accepted(await room.moderator.slash("host start"))
    await room.until("roles")


@pytest.fixture
def renames(sim, monkeypatch):
    """Every nickname that is set from now on, by anyone."""
    seen, backend = [], sim.env.backend
    edit = backend.edit_member

    def watched(guild_id, user_id, changes, *rest, **options):
        if "nick" in changes:
            seen.append(changes["nick"])
        return edit(guild_id, user_id, changes, *rest, **options)

    monkeypatch.setattr(backend, "edit_member", watched)
    return seen


async def test_r23_playing_again_keeps_the_theme_and_nicknames_and_deals_within_30_seconds(room, renames):
    await room.deal()
    people, theme = room.seats, room.evening.theme
    assert renames
    await call_result(room)
    renames.clear()
    began = room.simulation.now
    await deal_again(room)
    assert room.simulation.now - began < 30
    assert (room.seats, room.evening.theme, renames) == (people, theme, [])
    assert nicknames(people) == [f"{seat}. Nick{seat}" for seat in range(1, 7)]
    await call_result(room)
    board = (await room.moderator.slash("leaderboard")).text
    assert "Player1" in board
    assert "Nick" not in board + (await room.moderator.slash("history")).text


async def test_names_come_back_on_leaving_voice_and_after_five_minutes_even_over_a_restart(room, sim):
    await room.deal()
    first, *others = room.seats
    await call_result(room)
    await first.leave_voice()
    await sim.wait(200)
    await sim.restart(down_for=60)
    await sim.wait(30)
    assert first.nickname is None
    assert all(nicknames(others))
    await sim.wait(15)
    assert not any(nicknames(others))
    assert not summaries(room)  # one game's ending says it all
    await sim.wait(200)
    assert not await sim.database.changes.all(None, None)


async def test_a_nickname_is_given_back_to_whoever_leaves_the_next_lobby_or_its_voice(room, sim):
    await room.deal(SEVEN)
    people = room.seats
    await call_result(room)
    await play_again(room)
    accepted(await people[1].slash("leave"))
    await people[2].leave_voice()
    assert nicknames(people[:4]) == ["1. Nick1", None, None, "4. Nick4"]
    await people[2].join_voice(room.voice)
    accepted(await room.moderator.slash("host start"))
    await room.until("roles")
    assert nicknames(people) == ["1. Nick1", None, "3. Nick3", "4. Nick4", "5. Nick5", "6. Nick6", "2. Nick7"]


async def test_an_abort_gives_names_back_at_once_and_playing_again_sets_them_anew(room):
    await room.deal()
    people = room.seats
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    assert not any(nicknames(people))
    await deal_again(room)
    assert nicknames(people) == [f"{seat}. Nick{seat}" for seat in range(1, 7)]
    assert [it.usual_name for it in room.evening.players] == [f"Player{seat}" for seat in range(1, 7)]


async def test_a_name_taken_between_games_is_the_members_own_from_then_on(room):
    await room.deal()
    person = room.at(0)
    await call_result(room)
    await person.rename("Captain")
    await deal_again(room)
    assert person.nickname == "1. Nick1"
    await call_result(room)
    accepted(await room.moderator.slash("host close"))
    assert person.nickname == "Captain"


async def test_one_tap_brings_a_new_theme_and_new_nicknames_at_one_edit_each(room, renames):
    await room.deal()
    await call_result(room)
    await play_again(room)
    await room.simulation.wait(3)
    renames.clear()
    accepted(await room.moderator.press(room.board, "new_theme"))
    accepted(await room.moderator.slash("theme", choose="pirates"))
    assert (room.step.kind, room.evening.theme.id) == ("nicknames", "pirates")
    assert room.board.text.count("not changed") == 6
    for person in room.seats:
        accepted(await person.slash("nickname"))
    await room.until("roles")
    assert len(renames) == 6
    assert not any("Nick" in it for it in renames)


async def test_a_closed_evening_or_a_fresh_lobby_keeps_no_nicknames(room):
    await room.deal()
    people = room.seats
    await call_result(room)
    accepted(await room.moderator.slash("startgame"))
    assert (room.evening.theme, len(room.evening.tally.winners)) == (None, 1)
    assert not any(nicknames(people))
    accepted(await room.moderator.slash("host close"))  # with its lobby
    await room.simulation.wait(5)
    assert len(summaries(room)) == 1
    await play_again(room)
    assert (room.seats, room.evening.theme, room.evening.tally.winners) == (people, None, ())
    assert "closed already" in (await room.moderator.press(ending(room), "close_series")).text
    assert not room.evening.over


async def test_a_typed_theme_offers_no_nicknames(room):
    await room.open()
    assert (await room.at(0).slash("theme", choose="noir")).refused
    accepted(await room.moderator.slash("theme", choose="Pirates of our office"))
    accepted(await room.moderator.slash("host start"))
    assert not room.board.offers("any_nickname")
    assert "no nicknames for this theme" in (await room.at(0).slash("nickname")).text
    accepted(await room.at(0).slash("nickname", name="Stapler"))


async def test_a_late_comer_sits_down_until_the_deal(room):
    await room.open()
    accepted(await room.moderator.slash("theme", choose="noir"))
    accepted(await room.moderator.slash("host start"))
    for person in room.seats:
        await person.slash("nickname")
    assert room.step.kind == "nicknames_settled"
    late = await room.seat("Late")
    await room.simulation.wait(60)
    accepted(await late.slash("nickname", name="Marlowe"))
    await room.until("roles")
    assert (late.nickname, len(room.game.roles)) == ("7. Marlowe", 7)


async def test_the_line_gives_substitutes_first_and_is_seated_in_the_next_game(room, sim):
    await room.deal()
    people = room.seats
    await room.person("Onlooker").join_voice(room.voice)
    first, quitter, second = [await room.seat(name) for name in ("First", "Quitter", "Second")]
    assert "already" in (await second.press(room.board, "join")).text
    accepted(await quitter.slash("leave"))
    await sim.restart()
    assert "In line for the next game: First, Second" in (await room.moderator.slash("host panel")).text
    offer = await room.moderator.slash("player substitute", player="#6")
    assert [it.label for it in offer.offers("substituted")][:2] == ["First", "Second"]
    accepted(await room.moderator.press(offer, "substituted", "First"))
    await call_result(room)
    await people[1].leave_voice()
    await play_again(room)
    assert room.seats == [people[0], second, *people[2:5], first]


async def test_the_panel_and_player_find_people_by_either_name(room):
    await room.deal(names=["Spade", "Player3", "Marlowe", "Archer", "Hammer", "Gittes"])
    panel = await room.moderator.slash("host panel")
    assert panel.offers("player")[0].label == "1. Spade (Player1)"
    assert list((await room.moderator.complete("player foul", "player", "player5")).values()) == ["#5"]
    for typed in ("Player1", "Archer", "5. Hammer (Player5)"):
        accepted(await room.moderator.slash("player foul", player=typed))
    assert (await room.moderator.slash("player foul", player="Player3")).refused  # it may be either
    assert [it.fouls for it in room.evening.players] == [1, 0, 0, 1, 1, 0]


async def test_the_score_runs_through_the_evening_and_is_posted_once(room, sim):
    await room.deal(SEVEN)
    people = room.seats
    await remove(room, 6)  # for conduct, so the town's win is not theirs (R22)
    await call_result(room)
    assert "Tonight" not in ending(room).embed
    await deal_again(room, SEVEN)
    assert "under way" in (await room.moderator.slash("host close")).text
    await call_result(room)
    assert "2 wins: Player2, Player3, Player4, Player5, Player6\n🥈 1 win: Player7" in ending(room).embed
    assert (await people[0].press(ending(room), "close_series")).refused
    await people[1].press(await people[1].slash("forgetme"), "forget")
    accepted(await room.moderator.press(ending(room), "close_series"))
    assert (await room.moderator.slash("host close")).refused
    await sim.database.games.set_series(room.hosted.id, "closing")  # as after a crash right after posting
    await sim.restart(down_for=900)
    await sim.wait(400)
    [summary] = summaries(room)
    for line in ("We played 2 games", "🥇 Player3 — 2 of 2", "🥈 Player7 — 1 of 2", "Player1 — 0 of 2"):
        assert line in summary
    assert "Player2" not in summary
    assert not any(nicknames(people))
    assert not await sim.database.games.last_of_series(None, None)


async def test_an_evening_that_lapses_while_the_bot_is_down_is_closed_at_its_start(room, sim):
    await room.deal()
    await call_result(room)
    await deal_again(room)
    await call_result(room, "mafia")
    await sim.restart(down_for=3600)
    await sim.wait(5)
    assert len(summaries(room)) == 1
    assert not any(nicknames(room.seats))


async def test_forgetme_reaches_the_line_and_the_score_that_a_later_game_carries(room, sim):
    await room.deal()
    leaver, waiting = room.at(1), await room.seat("Waiting")
    await call_result(room)
    for person in (leaver, waiting):
        await person.leave_voice()
    await play_again(room)
    accepted(await room.moderator.slash("host close"))
    await sim.wait(5)
    games = range(1, room.hosted.id + 1)
    for person, name in ((leaver, "Player2"), (waiting, "Waiting")):
        before = str([await sim.database.games.events(it) for it in games])
        await person.press(await person.slash("forgetme"), "forget")
        after = str([await sim.database.games.events(it) for it in games])
        assert [(it in before, it in after) for it in (name, str(person.id))] == [(True, False)] * 2


async def test_each_server_numbers_its_own_games(room, rooms):
    other = await rooms()
    await other.deal(6, "forum", voice=False)
    await call_result(other)
    await room.deal()
    await room.until("night")
    await call_result(room)
    assert room.hosted.id == 2
    assert "Game 1: the turning points" in room.said
    assert "№ 1" in (await room.moderator.slash("history")).text
    assert "Game 1, seat 1" in (await room.at(0).slash("why", game="1")).text
    assert "Game 1, seat 1" in (await room.at(0).slash_in_dm("why", game="1")).text
    assert (await room.at(0).slash("why", game="2")).refused
    assert (await room.moderator.slash("export", before=1)).refused
    accepted(await room.moderator.slash("export", before=2))


async def test_a_preset_scales_this_games_timers_and_stays_for_the_next(room):
    await room.deal()
    accepted(await room.moderator.slash("host timers", preset="tempo-quick"))
    await room.until("night")
    assert room.time_left == pytest.approx(40, abs=1)
    await call_result(room)
    await play_again(room)
    panel = await room.moderator.press(await room.moderator.slash("host panel"), "tempo", "Quick")
    assert panel.offers("tempo")[0].label.endswith("Relaxed timers")
    accepted(await room.moderator.slash("host start"))
    await room.until("night")
    assert room.time_left == pytest.approx(90, abs=1)


async def test_an_edited_cast_follows_the_table_and_a_lopsided_one_is_warned_of(room):
    await room.open(8)
    editor = await room.moderator.press(await room.moderator.slash("cast edit"), "cast_add", "Journalist")
    assert "Lopsided" not in editor.text
    accepted(await room.moderator.slash("player computers", number=6))
    editor = await room.moderator.slash("cast edit")
    assert "Cast for 14" in editor.text
    assert "journalist" in planned_cast(room.evening).roles
    assert planned_cast(room.evening).roles.count("citizen") < 8  # the six new seats are not all citizens
    assert "Lopsided" not in editor.text
    assert "favours the town" in (await room.moderator.slash("cast edit", roles=SIX.replace(" ", ","))).text
    await room.simulation.wait(3)
    assert "favours the town" in room.board.text


async def test_the_editor_shows_the_odds_and_warns_by_them(room, monkeypatch):
    async def odds(ruleset_id, cast, mafia_wins, house):
        return {"town": 0.1, "mafia": 0.9}

    monkeypatch.setattr(room.simulation.bot.delivery, "odds", SimpleNamespace(odds=odds))
    await room.open(8)
    editor = await room.moderator.slash("cast edit", roles="don, mafia x2, commissar, doctor, casanova")
    assert "the town has little chance" in editor.text
    assert "90%" in editor.text


async def test_an_owner_who_renamed_themselves_keeps_that_nickname_too(room):
    await room.deal()
    owner = room.at(0)
    room.env.backend.edit_guild(room.guild.id, {"owner_id": owner.id})
    await call_result(room)
    await deal_again(room)
    assert room.at(0) is owner
    assert (room.evening.players[0].name, room.evening.players[0].usual_name) == ("Nick1", "Player1")
