from bot.storage import Change, Commit, OutboxMessage
from bot.storage.dm_channels import DmChannel
from bot.storage.sql import query
from engine.rules.written import Text

GUILD = 1_200_000_000_000_000_000
NOW = 1_800_000_000.25


async def new_game(db, channel=10, voice=None, *, guild=GUILD, live=True):
    return await db.games.create(guild, channel, voice, "nmnl", live, "ru", NOW)


def move(game, version=0, events=(), letters=(), clock="{}", seated=None, ended=None):
    return Commit(game.id, version, list(events), list(letters), clock, seated, ended, NOW + 1)


def letter(number, user=None, seat=None):
    return OutboxMessage(number, user, seat, f'{{"text": "письмо {number}"}}', NOW)


async def fill(db, guild=GUILD, channel=10):
    """Put a row of this server into every table that `models.py` has."""
    game = await new_game(db, channel, guild=guild)
    await db.games.commit(move(game, events=['"ход"', '"it\'s ?"'], letters=[letter(1)], seated={channel}))
    await db.changes.record(Change(guild, 1, "nickname", 0, game.id, None, "Ёж"))
    await db.servers.save_settings(guild, "{}")
    await db.blacklist.add(guild, 1, "спам", 2, None, NOW)
    await db.casts.save(guild, "Вечер", "nmnl", "[]")
    await db.house_sets.save(guild, "a1", '{"name": "Наши"}')
    await db.house_sets.note_roles(guild, {"сестра": Text("Nurse", "Медсестра")})
    await db.dm_channels.note(DmChannel(1, 2, NOW, True))
    await db.heartbeats.beat([0], NOW)
    return game


async def dump(db):
    """Every row of every table, with SQLite's 1 equal to PostgreSQL's True."""
    async with db.connection.reading() as client:
        tables = {}
        for model in db.connection.models:
            meta = model._meta
            rows = await query(client, f'SELECT * FROM "{meta.db_table}" ORDER BY "{meta.db_pk_column}"')
            tables[meta.db_table] = [dict(row) for row in rows]
        return tables
