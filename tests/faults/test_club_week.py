"""A club's week, from the announcement to the season's end, on a bot that is killed again and again."""

import asyncio
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

from engine.flow.events import Joined
from tests.faults.stage import PATIENCE, on_own_bot
from tests.rig.payloads import text_of
from tests.rig.table import QUICK_TIMERS, accepted, offered

ACTIVE = 2
PLAYERS = 8


async def come_back(stage, evening_in=None):
    """Starts the killed bot. Days pass by moving the stored evening nearer."""
    if evening_in is not None:
        hour = (datetime.now(UTC) + timedelta(seconds=evening_in)).replace(tzinfo=None, microsecond=0)
        with closing(stage.audit.connect()) as database, database:
            database.execute("UPDATE gathering SET local_time = ?", (hour.isoformat(),))
    stage.rig.expire_nonces()
    await stage.bot.start(wait=False)
    await stage.bot.ready(PATIENCE)


async def press(table, person, message, name, index=0):
    return await table.insist(lambda: person.press(message, offered(message, name)[index]))


def said(table, words):
    return [it for it in table.text.messages if words in text_of(it)]


async def gather(stage, table):
    """Everyone answers and is reminded, and the last player does not come in time."""
    rig, server = stage.rig, table.server
    held = rig.faults.inject("hold_after", kind="message")
    asked = {"when": "tomorrow 8pm", "weekly": True, "ruleset": "forum", "voice": table.voice}
    command = table.moderator.slash(table.text, "gather", **asked)
    await command.acknowledged()
    (announcement,) = await stage.until(lambda: said(table, "Mafia night, every week"))
    await stage.bot.kill()  # the announcement is out, and the bot never learnt it
    held.release()
    await come_back(stage)
    events = rig.world.guilds[server.id].scheduled_events
    await stage.until(lambda: stage.audit.query("SELECT 1 FROM gathering WHERE event_id"))
    await asyncio.gather(*(press(table, it, announcement, "attend") for it in table.players))
    assert f"Playing: {PLAYERS}" in text_of(rig.refresh(announcement))

    await stage.bot.kill()
    await come_back(stage, evening_in=20 * 60)
    (reminder,) = await stage.until(lambda: said(table, "⏰"))
    assert {int(it["id"]) for it in reminder["mentions"]} == {it.id for it in table.players}

    await stage.bot.kill()
    for person in [table.moderator, *table.players[:-1]]:
        person.join_voice(table.voice)
    await come_back(stage, evening_in=0)
    await stage.until(lambda: [it.status for it in events.values()] == [ACTIVE])
    (call,) = said(table, "The lobby is open")
    assert {int(it["id"]) for it in call["mentions"]} == {table.players[-1].id, table.moderator.id}
    await stage.until(lambda: table.board)


async def call_after_a_night(stage, table, winner):
    """Only the game with the kill is played out, which keeps the week short."""
    table.held |= {"night", "open_vote"}  # a move could end the game before the call
    await stage.skip_to_night(table)
    await table.reach("open_vote")
    question = (await table.command(table.moderator, "host result", winner=winner)).message
    await press(table, table.moderator, question, "called")
    await table.reach("over")
    table.held.clear()


async def vote_for_best(table, voters, best):
    for person in voters:
        menu = (await press(table, person, table.prompt, "best_player")).message
        (select,) = offered(menu, "best_vote")
        options = menu["components"][0]["components"][0]["options"]
        choice = [it["value"] for it in options if it["label"].endswith(best.name)]
        assert accepted(await person.choose(menu, select, choice))


@on_own_bot
async def test_a_clubs_week(stage):
    table = stage.table(timers=QUICK_TIMERS, players=PLAYERS)
    host, owner, (leaver, star, *_, late_comer) = table.moderator, table.server.owner, table.players
    for name, seconds in table.timers.items():
        await table.command(owner, "setup", timer=f"timer-{name}", seconds=seconds)
    await table.command(owner, "setup", narrator="narrator-off")
    assert accepted(await table.command(host, "season start", name="Winter"))
    await gather(stage, table)

    await table.start()
    await table.reach("roles")
    late_comer.join_voice(table.voice)
    assert accepted(await table.command(late_comer, "join"))
    await call_after_a_night(stage, table, "town")
    await stage.until(lambda: stage.audit.query("SELECT 1 FROM record"))
    await vote_for_best(table, table.players[2:4], star)

    await table.rematch()
    await table.reach("roles")
    await stage.skip_to_night(table)
    await stage.bot.kill()
    await come_back(stage)
    await table.reach("over", 300)  # a night and its day take 15 s, and chance decides how many there are

    await stage.muted(table, [])
    leaver.leave_voice()
    await table.rematch()
    await table.reach("roles")
    await call_after_a_night(stage, table, "mafia")
    await table.close_evening()
    await stage.until(lambda: stage.audit.is_settled(table))

    everyone = {it.id for it in table.players}
    tables = [
        {event.user for event in stage.audit.events(table, game) if isinstance(event, Joined)}
        for game in table.game_ids
    ]
    assert tables == [everyone - {late_comer.id}, everyone, everyone - {leaver.id}]

    question = (await table.command(host, "season close")).message
    await host.press(question, offered(question, "close_season")[0]).acknowledged()
    (results,) = await stage.until(lambda: said(table, "Season 1 · Winter: the results"))
    for words in ("3 games", "🏆 Champion", f"favourite: **{star.name}**", f"<@{host.id}> · 3 games"):
        assert words in text_of(results)
    assert stage.rig.download(results["attachments"][0]).startswith(b"\x89PNG")
    played = dict.fromkeys(everyone, 3) | {late_comer.id: 2, leaver.id: 2}
    for standings in ("standing", "season_standing"):
        assert dict(stage.audit.query(f"SELECT user_id, games FROM {standings}")) == played

    assert [len(said(table, it)) for it in ("Playing:", "⏰", "lobby is open", "evening is over")] == [1] * 4
    assert stage.audit.query("SELECT weekly, message_id FROM gathering") == [(1, None)]  # next week's
    found = stage.audit.findings(table)
    # The audit knows only a game's own messages, and takes any other for a double.
    others = re.compile(r"Mafia night|lobby is open|evening is over|the results|: (<@\d+> ?)+$")
    found.doubled = [it for it in found.doubled if not others.search(it)]
    assert not found.wrong
