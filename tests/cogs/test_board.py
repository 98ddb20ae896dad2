from tests.cogs.room import accepted


async def two_quick_speeches(room):
    await room.deal()
    await room.until("introduction")
    for seat in (0, 1):
        accepted(await room.at(seat).slash("done"))


def speaker_line(room):
    return room.board.text.splitlines()[0]


async def test_the_board_follows_every_turn(room):
    await two_quick_speeches(room)
    assert "**3.**" in speaker_line(room)
