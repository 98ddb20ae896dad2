"""A bot that is stopping leaves nobody without an answer."""

import asyncio
from types import SimpleNamespace

from bot.cluster.relay import Relay
from bot.runtime.tasks import LAST_REQUESTS_SECONDS
from locales import translator

STOPPING = translator("en")("refusal-stopping")


async def test_a_command_a_press_and_a_dm_are_asked_to_try_again(room, sim):
    await room.open(1)
    late = room.person("Late")
    await sim.bot.tasks.close()
    assert STOPPING in (await late.slash("join")).text
    assert STOPPING in (await late.press(room.board, "join")).text
    assert STOPPING in (await room.at(0).write("hello")).text
    assert len(room.evening.players) == 1


async def test_an_answer_that_is_cut_short_does_not_stay_at_thinking(room, sim, monkeypatch):
    await room.open(1)

    async def hang(*_):
        await sim.runtime.sleep(600)

    monkeypatch.setattr(sim.bot.delivery.dms, "test", hang)
    slow = await room.person("Slow").actor.slash(room.text, "join")
    await sim.wait(2)
    assert slow.deferred
    with sim.env.time_context():
        closed = asyncio.create_task(sim.bot.tasks.close())
    await sim.wait(LAST_REQUESTS_SECONDS + 2)
    await closed
    assert STOPPING in slow.response.content


async def test_a_process_among_several_answers_the_dms_that_it_no_longer_hands_on(room, sim, monkeypatch):
    bot = sim.bot
    monkeypatch.setattr(bot, "shard_ids", [0])
    Relay(bot, SimpleNamespace(lost=False), bot.games, bot.database.games, bot.tasks, bot.flood_gate).attach()
    await bot.tasks.close()
    assert STOPPING in (await room.person("Late").write("hello")).text
