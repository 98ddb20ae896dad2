"""What a table sees of computer play: the lobby's odds, and a computer player's turn to speak."""

from types import SimpleNamespace

from engine.flow.casting import planned_cast
from engine.players.smart import WORDINGS
from locales import translator
from tests.cogs.room import accepted


async def test_the_lobby_shows_the_odds_of_the_moderators_cast_and_their_source(room, monkeypatch):
    async def estimator(ruleset_id, cast, mafia_wins, house):
        return {"town": 0.25, "mafia": 0.75} if "thief" in cast.roles else {"town": 0.5, "mafia": 0.5}

    monkeypatch.setattr(room.simulation.bot.delivery, "odds", SimpleNamespace(odds=estimator))
    await room.open(8)
    await room.simulation.wait(5)
    assert "thief" not in planned_cast(room.evening).roles
    assert "50%" in room.board.text

    accepted(await room.moderator.slash("cast edit", roles="don, mafia, commissar, doctor, casanova, thief"))
    await room.simulation.wait(5)
    shown = room.board.text.partition("Wins in computer play")[2]
    assert "25%" in shown
    assert "75%" in shown
    assert "50%" not in shown


async def test_a_computer_player_takes_its_turn_with_a_line_of_text(room):
    await room.deal("don commissar doctor casanova citizen citizen")
    await room.moderator.press(await room.moderator.slash("player substitute", player="#6"), "computer")
    await room.until("introduction", seat=5)
    greetings = [translator("en")(f"remark-hello-{number}") for number in range(1, WORDINGS + 1)]
    [line] = [line for line in room.notes if any(it in line for it in greetings)]
    assert "🤖" in line
