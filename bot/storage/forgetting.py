"""`/forgetme`: taking a person out of everything that is stored."""

import functools
from typing import NamedTuple

from bot.storage.anonymity import anonymised
from bot.storage.repository import Repository
from bot.storage.sql import Client, execute_many, for_update, query


class Forgotten(NamedTuple):
    games: int
    open_games: int  # these forget the person when they close
    bans: int  # which stay


class Forgetting(Repository):
    async def forget(self, user_id: int, now: float) -> Forgotten:
        """On every server. If it breaks off, calling it again does the rest."""

        async def begin(client: Client) -> tuple[list[int], int]:
            await query(client, "UPDATE participant SET to_forget = ? WHERE user_id = ?", True, user_id)
            await query(client, "UPDATE result SET user_id = NULL, name = '' WHERE user_id = ?", user_id)
            await query(client, "DELETE FROM standing WHERE user_id = ?", user_id)
            await query(client, "DELETE FROM season_standing WHERE user_id = ?", user_id)
            await query(
                client,
                "UPDATE record SET host_id = NULLIF(host_id, ?), theme = NULL "  # a theme may be typed
                "WHERE game_id IN (SELECT game_id FROM participant WHERE user_id = ?)",
                *(user_id, user_id),
            )
            await query(client, "DELETE FROM gathering_answer WHERE user_id = ?", user_id)
            await query(client, "UPDATE gathering SET host_id = 0 WHERE host_id = ?", user_id)
            await query(client, "DELETE FROM ping_wish WHERE user_id = ?", user_id)
            await query(client, "DELETE FROM dm_channel WHERE user_id = ?", user_id)
            await query(client, 'UPDATE blacklist_entry SET "by" = 0 WHERE "by" = ?', user_id)
            await query(client, "DELETE FROM blacklist_entry WHERE user_id = ? AND until <= ?", user_id, now)
            bans = await query(client, "SELECT 1 FROM blacklist_entry WHERE user_id = ?", user_id)
            games = await query(client, "SELECT game_id FROM participant WHERE user_id = ?", user_id)
            return [row[0] for row in games], len(bans)

        games, bans = await self._writer.run(begin)
        # One game to a transaction, since moves share them.
        erased = sum([await self._writer.run(functools.partial(_erase_if_closed, it)) for it in games])
        await self._writer.log.empty()
        return Forgotten(erased, len(games) - erased, bans)


async def _erase_if_closed(game_id: int, client: Client) -> bool:
    found = await query(client, f"SELECT status FROM game WHERE id = ?{for_update(client)}", game_id)
    if any(row[0] != "closed" for row in found):
        return False
    await erase_the_forgotten(client, game_id)
    return True


async def erase_the_forgotten(client: Client, game_id: int) -> bool:
    """Whether there was anyone. Only for a closed game: an open one needs its ids, to reach people."""
    marked = await query(client, "SELECT user_id FROM participant WHERE game_id = ? AND to_forget", game_id)
    if not (users := [row[0] for row in marked]):
        return False
    events = await query(client, "SELECT id, body FROM event WHERE game_id = ? ORDER BY number", game_id)
    changed = anonymised([row[1] for row in events], users)
    await execute_many(
        client,
        "UPDATE event SET body = ? WHERE id = ?",
        ((body, events[position][0]) for position, body in changed.items()),
    )
    for table in ("seat", "participant"):
        await execute_many(
            client, f"DELETE FROM {table} WHERE game_id = ? AND user_id = ?", ((game_id, it) for it in users)
        )
    return True
