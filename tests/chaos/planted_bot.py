"""`nocturne run` with one bug for each figure of the chaos run, to show that none is 0 by construction."""

from dataclasses import replace

from bot.cli import main
from bot.delivery import mutes, nicknames, overwrites, sender
from bot.storage import UNDELIVERABLE
from bot.storage.games import GameRepository

commit, send = GameRepository.commit, sender.Sender._send


async def lose_orders(games, whole):
    kept = [event for event in whole.events if "Ordered" not in event and "OrderDropped" not in event]
    await commit(games, replace(whole, events=kept))


async def send_badly(self, hosted, message, spec, doubtful):
    if spec.embed and message.seat == 0:
        return UNDELIVERABLE
    if spec.embed and message.seat == 1:
        await send(self, hosted, replace(message, number=-message.number), spec, doubtful)
    return await send(self, hosted, message, spec, doubtful)


async def keep_the_bar(self, change, channel):
    await self._undo_log.forget(change)


async def keep_the_nickname(self, member, entry):
    self._believe(member.id, entry.before)


async def forget_the_mute(self, user):
    self._ours.discard(user)


if __name__ == "__main__":
    GameRepository.commit, sender.Sender._send, mutes.Mutes._unmute = (
        lose_orders,
        send_badly,
        forget_the_mute,
    )
    nicknames.Nicknames._give_back = keep_the_nickname
    overwrites.Overwrites._give_back = keep_the_bar
    main()
