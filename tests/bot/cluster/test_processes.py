"""Real processes on the rig, over a real PostgreSQL."""

import asyncio
from random import Random

import pytest

from bot.cluster.locks import is_answering
from bot.cluster.session import open_session
from bot.settings import Settings
from bot.storage import Database
from engine import codec
from engine.events import Ordered
from engine.flow.state import Terms
from engine.views import View
from tests.rig import Rig, seeding
from tests.rig.payloads import controls_of, custom_id_of, text_of
from tests.rig.table import accepted, offered

PATIENCE = 60
AWAY = "I cannot reach the game"


@pytest.fixture
async def rig():
    async with Rig(shards=2, validate=False) as rig:
        rig.limits.lift()
        yield rig


@pytest.fixture
async def database(url):
    async with Database(Settings(database_url=url)) as database:
        yield database


class Night:
    """A forum game in its first night, where `mafioso` has an order to give and one line, to `partner`."""

    @classmethod
    async def on_shard(cls, rig, database, shard, mafioso=None, pace="daily"):
        self, server = cls(), rig.server(shard=shard)
        self.rig, self.database, self.server, self.text = rig, database, server, server.text
        terms, people = Terms("forum", pace, voice=False), server.people(12)
        evening, _ = seeding.played(terms, server.owner, people, 1, Random(1))
        lines = {seat: View(evening.game, seat).lines for seat in range(12)}
        seat, mates = next(
            (seat, *it.values()) for seat, it in lines.items() if len(it) == 1 and "mafia" in str(it)
        )
        if mafioso:
            people[seat] = server.add(mafioso)
        self.mafioso, self.partner = people[seat], people[next(it for it in mates if it != seat)]
        game = seeding.played(terms, server.owner, people, 1, Random(1))
        self.id = await seeding.store(rig, database, server.text, None, *game, 3600)
        return self

    async def menu(self):
        """Asked for on the server, and so from the game's own process."""
        return (await answered(lambda: self.mafioso.slash(self.text, "act"))).message

    async def order(self, menu):
        while True:
            control = offered(menu, "word")[0]
            options = controls_of(menu)[control].get("options")
            values = options and [options[0]["value"]]
            exchange = await answered(lambda: self.mafioso.choose(menu, control, values))  # noqa: B023
            if accepted(exchange) or not offered(exchange.message, "word"):
                return exchange
            menu = exchange.message

    async def stored_orders(self):
        events = map(codec.decode, await self.database.games.events(self.id))
        return sum(isinstance(event, Ordered) for event in events)

    def heard(self, words):
        return sum(words in text_of(message) for message in self.partner.dms.messages)

    async def hears(self, words):
        await self.rig.until(lambda: self.heard(words), PATIENCE)


async def answered(act):
    """On a crowded machine a press may miss Discord's 3 s, and a person would press again."""
    for _ in range(5):
        if (exchange := await act()).messages:
            break
    return exchange


async def reply_to(person, words):
    sent = int(person.dm(words)["id"])
    return await person.dms.wait_for(lambda it: int(it["id"]) > sent, PATIENCE)


def process(rig, url, *shards):
    ready = "".join(f"(?=[^$]*{line} shard {n})" for n in shards for line in ("Hosting on", "Taking DMs for"))
    return rig.bot(database_url=url, shard_count=2, shard_ids=list(shards), ready_log=rf"\A{ready}")


async def logged(rig, bot, words, times=1):
    await rig.until(lambda: bot.log.count(words) >= times, PATIENCE)


async def test_dms_find_their_games_while_each_process_is_killed_in_turn(rig, url, database):
    far = await Night.on_shard(rig, database, 1)
    near = await Night.on_shard(rig, database, 0)
    both = await Night.on_shard(rig, database, 0, near.partner, "live")
    also = await Night.on_shard(rig, database, 1, near.partner)
    zero, one = await asyncio.gather(process(rig, url, 0).start(), process(rig, url, 1).start())

    long_secret = "тайна " * 249  # over 8,000 bytes on its way
    for words in ("first", long_secret, "last"):
        far.mafioso.dm(words)
    await far.hears("last")
    heard = [text_of(message) for message in far.partner.dms.messages]
    assert len(heard) == 3
    assert "first" in heard[0]
    assert long_secret.strip() in heard[1]
    menu = (await answered(lambda: far.mafioso.slash(far.mafioso.dms, "act"))).message
    assert accepted(await far.order(menu))
    assert await far.stored_orders() == 1
    assert {it.client for it in rig.requests.recent if it.user_id == far.mafioso.id} == {one.client}

    typo = far.mafioso.dm("a tpyo")
    await far.hears("a tpyo")
    rig.world.edit_message(far.mafioso.dms.id, int(typo["id"]), {"content": "a typo, mended"})
    await far.hears("a typo, mended")

    question = await reply_to(both.mafioso, "for one table")
    number = next(line[0] for line in question["content"].splitlines() if str(also.text.id) in line)
    await answered(lambda: both.mafioso.press(question, custom_id_of(question, number)))
    await also.hears("for one table")
    await answered(lambda: both.mafioso.slash(both.mafioso.dms, "say", text="for the live game"))
    await both.hears("for the live game")
    assert not both.heard("for one table")
    assert not also.heard("for the live game")

    await one.kill()
    async with open_session(url) as session:  # PostgreSQL takes a moment to notice
        while await is_answering(session, 1):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert AWAY in (await far.order(menu)).text
    assert AWAY in (await reply_to(far.mafioso, "unheard"))["content"]
    assert await far.stored_orders() == 1
    assert accepted(await near.order(await near.menu()))

    await one.start()
    await zero.kill()
    assert accepted(await also.order(await also.menu()))

    await zero.start()
    far.mafioso.dm("back again")
    await far.hears("back again")
    assert not far.heard("unheard")
    assert [await it.stored_orders() for it in (far, near, also)] == [1, 1, 1]
    assert "тайна" not in zero.log + one.log
    assert "u0442" not in zero.log + one.log
    assert " error " not in zero.log + one.log


async def test_a_spectator_s_dm_finds_the_graveyard_in_another_process(rig, url, database):
    far, near = [await Night.on_shard(rig, database, shard) for shard in (1, 0)]
    watcher, busy = far.server.people(1)[0], far.server.add(near.mafioso)
    await asyncio.gather(process(rig, url, 0).start(), process(rig, url, 1).start())
    board = await far.text.wait_for(lambda it: offered(it, "graveyard"), PATIENCE)
    for person in (watcher, busy):
        screen = (await answered(lambda: person.press(board, offered(board, "graveyard")[0]))).message  # noqa: B023
        await answered(lambda: person.press(screen, offered(screen, "graveyard_enter")[0]))  # noqa: B023

    watcher.dm("from the stands")
    await busy.dms.wait_for(lambda it: "from the stands" in text_of(it), PATIENCE)
    assert "⛔" in (await answered(lambda: busy.slash(busy.dms, "say", text="for the dead"))).text
    busy.dm("for the dead")
    question = await busy.dms.wait_for(lambda it: offered(it, "dm"), PATIENCE)
    number = next(line[0] for line in question["content"].splitlines() if str(far.text.id) in line)
    await answered(lambda: busy.press(question, custom_id_of(question, number)))
    await watcher.dms.wait_for(lambda it: "for the dead" in text_of(it), PATIENCE)
    assert not near.heard("for the dead")
    assert not far.heard("for the dead")


async def test_a_new_process_waits_for_the_old_and_one_that_loses_its_locks_stops(rig, url, database):
    game = await Night.on_shard(rig, database, 1)
    old, new = process(rig, url, 0, 1), process(rig, url, 1)
    await old.start(wait=False)
    await rig.until(rig.gateway.connected, PATIENCE)
    await new.start(wait=False)
    await old.ready()
    await logged(rig, new, "Waiting for another Nocturne")
    game.mafioso.dm("while both run")
    await game.hears("while both run")
    assert {session.client for session in rig.gateway.connected()} == {old.client}

    async with open_session(url) as session:
        holders = "pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'"
        await session.value(f"SELECT pg_terminate_backend(pid) FROM {holders}")
    await logged(rig, old, "Hosting nothing")
    await new.ready()
    await logged(rig, old, "Waiting for another Nocturne")
    assert {session.client for session in rig.gateway.connected()} == {new.client}
    assert accepted(await game.order(await game.menu()))

    assert await new.terminate() == 0
    await logged(rig, old, "Hosting on shard 1", times=2)
    game.mafioso.dm("after the handover")
    await game.hears("after the handover")
    assert game.heard("while both run") == game.heard("after the handover") == 1
    assert await game.stored_orders() == 1
