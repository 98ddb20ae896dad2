"""Counting a finished game."""

from collections.abc import Sequence

from bot.records import feats
from bot.storage import Database
from bot.storage.records import Record, Result
from bot.ui.cards import goes_on_record
from engine import codec
from engine.events import Ended
from engine.flow.events import Substituted
from engine.flow.state import Evening


async def record_result(database: Database, game_id: int, evening: Evening) -> None:
    """Called before a game is closed, and again if the bot stopped in between."""
    game = evening.game
    if game is None or game.winner is None or not goes_on_record(evening):
        return
    row = await database.games.get(game_id)
    if row is None or row.ended_at is None:
        return
    shared = _shared_seats(await database.games.events(game_id)) if evening.past_players else set()
    sides = [evening.rules.side(game, seat) for seat in range(len(evening.players))]
    saves, right_votes = feats.saves(game), feats.right_votes(game, sides)
    results = [
        Result(
            seat,
            None if seat in shared or game.removed_for.get(seat) == "absence" else player.user,
            player.usual_name,
            game.setup.roles[seat],
            sides[seat],
            removed_for=game.removed_for.get(seat),
            saves=saves[seat],
            right_votes=right_votes[seat],
        )
        for seat, player in enumerate(evening.players)
    ]
    called = any(isinstance(event, Ended) and event.called for event in game.log)
    record = Record(
        game_id,
        row.guild_id,
        row.ruleset,
        len(results),
        game.winner,
        called,
        row.ended_at,
        row.number,
        evening.moderator,
        evening.name or (evening.theme.label if evening.theme else None),
        game.number,
    )
    rated = not called and game.winner in sides and len(set(sides)) > 1
    rules = evening.rules
    if names := {it.id: it.name for it in rules.written.roles if it.id not in rules.built_in_roles}:
        await database.house_sets.note_roles(row.guild_id, names)
    await database.records.add(record, results, rated=rated)


def _shared_seats(stored: Sequence[str]) -> set[int]:
    return {event.seat for event in map(codec.decode, stored) if isinstance(event, Substituted)}
