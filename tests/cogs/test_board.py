from bot.games import registry
from tests.cogs.room import accepted


async def two_quick_speeches(room):
    await room.deal()
    await room.until("introduction")
    for seat in (0, 1):
        accepted(await room.at(seat).slash("done"))


def speaker_line(room):
    return room.board.text.splitlines()[1]


async def test_the_board_follows_every_turn(room):
    await two_quick_speeches(room)
    assert "**3. " in speaker_line(room)


async def test_a_bot_with_many_games_lets_the_board_catch_up_within_half_a_minute(room, monkeypatch):
    monkeypatch.setattr(registry, "MANY_GAMES", 1)
    await two_quick_speeches(room)
    assert "**1. " in speaker_line(room)
    await room.simulation.wait(30)  # the third introduction has run out by then
    assert "**4. " in speaker_line(room)
