"""Finds the games in whose graveyard a user is, for a process that does not host them."""

import json

from bot.storage.sql import Client, query

_VISITED = '{"type":"GraveyardVisited",%'


async def games_visited(client: Client, user_id: int) -> list[int]:
    """The running ones whose chat the user has entered and not left."""
    rows = await query(
        client,
        "SELECT event.game_id, event.body FROM participant "
        "JOIN game ON game.id = participant.game_id JOIN event ON event.game_id = game.id "
        "WHERE participant.user_id = ? AND game.status = 'running' AND event.body LIKE ? "
        "ORDER BY event.number",
        *(user_id, _VISITED),
    )
    visits = ((game_id, json.loads(body)) for game_id, body in rows)
    latest = {game_id: visit["inside"] for game_id, visit in visits if visit["user"] == user_id}
    return [game_id for game_id, inside in latest.items() if inside]
