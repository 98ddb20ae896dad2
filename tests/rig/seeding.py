"""Games put straight into a database and the rig, as if a bot had hosted them so far and then stopped."""

import asyncio
import json

from bot.games.clock import CLOCK_JSON, STEP, Clock
from bot.runtime import now
from bot.storage import Change, Commit, Letter
from engine import codec
from engine.flow import casting, lobby, play, silence, timing
from engine.flow.draft import Draft
from engine.flow.names import with_seat
from engine.flow.state import VOTING_STEPS
from engine.players import choose
from engine.views import View


def played(terms, moderator, people, steps, random):
    """An evening and its events: dealt, and then played for that many steps unless it ends sooner."""
    evening, events = lobby.open_evening(terms, moderator.id)
    draft = Draft(evening, random)
    for person in people:
        lobby.join(draft, person.id, person.name)
    casting.deal(draft)
    for _ in range(steps):
        if not evening.over:
            _play_step(draft)
    return evening, events + draft.events


def _play_step(draft):
    evening = draft.evening
    step, serial = evening.step, evening.step_serial
    together = list(draft.game.living) if step.kind in ("night", "open_vote") else []
    for seat in [step.seat] if step.kind in VOTING_STEPS else together:
        for move in choose(View(draft.game, seat), draft.random, "random"):
            if move.verb not in draft.rules.instant_verbs:
                play.make_move(draft, evening.players[seat].user, evening.stage_serial, move.words)
    if evening.step_serial == serial:
        timing.end_step(draft, "timer")


async def store(rig, database, text, voice, evening, events, seconds_left):
    """With its board posted, DMs opened, and mutes and nicknames in place. Returns the game's id."""
    terms, users, world = evening.terms, {player.user for player in evening.people}, rig.world
    row = await database.games.create(
        text.guild_id, text.id, voice and voice.id, terms.ruleset, terms.pace == "live", "en", now()
    )
    clock = CLOCK_JSON.dump_json(Clock({STEP: now() + seconds_left}, None, now())).decode()
    cards = [Letter(seat + 1, it.user, seat, "{}", now()) for seat, it in enumerate(evening.players)]
    await database.games.commit(
        Commit(row.id, 0, list(map(codec.encode, events)), cards, clock, users, None, now())
    )
    board = world.create_message(text.id, world.bot_user.id, "board")
    world.set_pinned(text.id, board.id, True)
    await database.games.set_board(row.id, board.id)
    await asyncio.gather(
        *(
            database.outbox.mark(row.id, it.number, board.id, world.get_dm_channel(it.user_id).id)
            for it in cards
        )
    )
    muted = [user for user in users if voice and silence.is_muted(evening, "strict", user)]
    await database.changes.record(*(Change(text.guild_id, it, "mute", 0, row.id, None, None) for it in muted))
    for user in muted:
        world.edit_member(text.guild_id, user, {"mute": True})
    seats = enumerate(evening.players if evening.game and evening.rules.format.nicknames.required else ())
    names = {it.user: with_seat(seat, it.name) for seat, it in seats if not it.computer}
    await database.changes.record(
        *(Change(text.guild_id, it, "nickname", 0, row.id, None, json.dumps([names[it]])) for it in names)
    )
    for user, name in names.items():
        world.edit_member(text.guild_id, user, {"nick": name})
    return row.id
