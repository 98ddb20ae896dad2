"""Whoever reads a message gets its nonce, and the outbox's numbers would count the private ones."""

from types import SimpleNamespace

from bot.delivery.sender import nonce


def numbers_behind(nonces, game, client):
    guesses = {nonce(client, game, number): number for number in range(200)}
    return [guesses[it] for it in nonces if it in guesses]


async def test_a_player_who_runs_our_code_cannot_count_letters_by_their_nonces(room, monkeypatch):
    http, seen = room.simulation.bot.http, []
    send = http.send_message

    def overhear(channel_id, *, params):
        if channel_id == room.text.id:
            seen.append(params.payload["nonce"])
        return send(channel_id, params=params)

    await room.deal()
    monkeypatch.setattr(http, "send_message", overhear)
    await room.until("dawn")

    # The gap at nightfall is the menus of the four roles that act.
    numbers = numbers_behind(seen, room.hosted, room.simulation.bot)
    assert numbers[-1] - numbers[-2] - 1 == 4
    for token in (None, "a guess"):
        outsider = SimpleNamespace(http=SimpleNamespace(token=token))
        assert numbers_behind(seen, room.hosted, outsider) == []
