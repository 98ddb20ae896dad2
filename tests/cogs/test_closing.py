import gc

from bot.delivery.reconciler import GuildReconciler
from bot.games.hosted import HostedGame


def games_and_reconcilers():
    gc.collect()
    return sum(isinstance(thing, HostedGame | GuildReconciler) for thing in gc.get_objects())


async def test_nothing_holds_on_to_a_closed_game(room):
    before = games_and_reconcilers()
    await room.deal()
    await room.until("night")
    assert games_and_reconcilers() == before + 2
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(1000)
    room._hosted = None
    assert games_and_reconcilers() == before
