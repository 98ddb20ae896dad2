"""Writing moves: a few statements, however many games moved."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from bot.storage.anonymity import users_in
from bot.storage.errors import AlreadySeated, Conflict
from bot.storage.outbox import OutboxMessage
from bot.storage.sql import Client, execute_many, for_update, marks, query


@dataclass(frozen=True, slots=True)
class Commit:
    game_id: int
    version: int
    """The version that the game is expected to have now."""
    events: Sequence[str]
    letters: Sequence[OutboxMessage]
    clock: str
    seated: Set[int] | None
    """Everyone at the table, or None if that has not changed."""
    ended: str | None
    """The winner, if this move ends the game."""
    now: float


async def write_commits(client: Client, commits: list[Commit]) -> None:
    ids = [commit.game_id for commit in commits]
    found = await query(
        client,
        f"SELECT id, version, status, live, event_count, letter_count FROM game WHERE id IN ({marks(ids)})"
        + for_update(client),
        *ids,
    )
    games = {game["id"]: game for game in found}
    updates: list[Sequence[object]] = []
    events: list[Sequence[object]] = []
    messages: list[Sequence[object]] = []
    for commit in commits:
        # Popped, so that a second commit for the game is judged after the first is written.
        game = games.pop(commit.game_id, None)
        if game is None or game["version"] != commit.version or game["status"] == "closed":
            raise Conflict(commit.game_id)
        if commit.seated is not None:
            exclusive = game["live"] and game["status"] == "running" and commit.ended is None
            await _seat(client, commit.game_id, commit.seated, exclusive=exclusive)
        if commit.ended is not None:
            await _end(client, commit)
        letter_count = max([game["letter_count"], *(it.number for it in commit.letters)])
        updates.append((commit.clock, len(commit.events), letter_count, commit.game_id))
        events += [(commit.game_id, *event) for event in enumerate(commit.events, game["event_count"])]
        messages += [
            (commit.game_id, it.number, it.user_id, it.seat, it.payload, it.created_at, it.message_id)
            for it in commit.letters
        ]
    await execute_many(
        client,
        "UPDATE game SET version = version + 1, clock = ?, event_count = event_count + ?, letter_count = ? "
        "WHERE id = ?",
        updates,
    )
    await execute_many(client, "INSERT INTO event (game_id, number, body) VALUES (?, ?, ?)", events)
    await execute_many(
        client,
        "INSERT INTO participant (game_id, user_id, to_forget) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        ((commit.game_id, user_id, False) for commit in commits for user_id in users_in(commit.events)),
    )
    await execute_many(
        client,
        "INSERT INTO letter (game_id, number, user_id, seat, payload, created_at, message_id) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        messages,
    )


async def release(client: Client, game_id: int) -> None:
    """Free a game's channels and players for other games."""
    await query(client, "DELETE FROM held_channel WHERE game_id = ?", game_id)
    await query(client, "UPDATE seat SET live_user_id = NULL WHERE game_id = ?", game_id)


async def _end(client: Client, commit: Commit) -> None:
    await query(
        client,
        "UPDATE game SET status = 'ended', winner = ?, ended_at = COALESCE(ended_at, ?) WHERE id = ?",
        commit.ended,
        commit.now,
        commit.game_id,
    )
    await release(client, commit.game_id)


async def _seat(client: Client, game_id: int, seated: Set[int], *, exclusive: bool) -> None:
    before = {row[0] for row in await query(client, "SELECT user_id FROM seat WHERE game_id = ?", game_id)}
    joined = sorted(seated - before)
    if joined and exclusive:
        busy = await query(
            client, f"SELECT user_id FROM seat WHERE live_user_id IN ({marks(joined)})", *joined
        )
        if busy:
            raise AlreadySeated(min(row[0] for row in busy))
    await execute_many(
        client,
        "DELETE FROM seat WHERE game_id = ? AND user_id = ?",
        ((game_id, user_id) for user_id in before - seated),
    )
    await execute_many(
        client,
        "INSERT INTO seat (game_id, user_id, live_user_id) VALUES (?, ?, ?)",
        ((game_id, user_id, user_id if exclusive else None) for user_id in joined),
    )
