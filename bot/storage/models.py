"""The tables. After a change, run `make migration`.

Backup and purge find every model by themselves: a row belongs to a server through a column named `guild_id`
or `game_id`. A new column that cannot be null needs `db_default=`. Every table has a generated `id`, since
Tortoise's migrations lose `generated=False`.
"""

from tortoise import fields
from tortoise.models import Model


class Game(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField(db_index=True)
    channel_id = fields.BigIntField()
    voice_id = fields.BigIntField(null=True)
    ruleset = fields.TextField()
    live = fields.BooleanField()
    language = fields.TextField()
    version = fields.IntField(default=0)
    status = fields.CharField(max_length=8, default="running", db_index=True)
    clock = fields.TextField(default="{}")
    board_id = fields.BigIntField(null=True)
    created_at = fields.FloatField()
    ended_at = fields.FloatField(null=True)
    winner = fields.TextField(null=True)
    event_count = fields.IntField(default=0)
    letter_count = fields.IntField(default=0)
    number = fields.BigIntField(null=True)  # on its server; a game that has none goes by its id
    # Set only for the latest game of a series, until that is closed.
    series = fields.CharField(max_length=8, null=True)


class HeldChannel(Model):
    """Text and voice in one table, since one game's voice channel can be another's text channel."""

    id = fields.BigIntField(primary_key=True)
    channel_id = fields.BigIntField(unique=True)
    game_id = fields.BigIntField(db_index=True)

    class Meta:
        table = "held_channel"


class Seat(Model):
    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    # The user again while the game is live and running, else null: one live game for each person.
    live_user_id = fields.BigIntField(null=True, unique=True)

    class Meta:
        unique_together = (("game_id", "user_id"),)


class Participant(Model):
    """Someone whom a game's events name, seated or not, so that they can be found and forgotten."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    to_forget = fields.BooleanField()  # as soon as the game is closed

    class Meta:
        unique_together = (("game_id", "user_id"),)


class Event(Model):
    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    number = fields.IntField()
    body = fields.TextField()

    class Meta:
        unique_together = (("game_id", "number"),)


class Letter(Model):
    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    number = fields.IntField()
    user_id = fields.BigIntField(null=True)
    seat = fields.IntField(null=True)
    payload = fields.TextField()
    created_at = fields.FloatField()
    message_id = fields.BigIntField(null=True)
    dm_channel_id = fields.BigIntField(null=True)

    class Meta:
        unique_together = (("game_id", "number"),)


class Change(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    user_id = fields.BigIntField()
    kind = fields.CharField(max_length=16)
    channel_id = fields.BigIntField()
    game_id = fields.BigIntField()
    before = fields.TextField(null=True)
    after = fields.TextField(null=True)

    class Meta:
        unique_together = (("guild_id", "user_id", "kind", "channel_id"),)


class DmChannel(Model):
    id = fields.BigIntField(primary_key=True)
    user_id = fields.BigIntField(unique=True)
    channel_id = fields.BigIntField()
    noted_at = fields.FloatField()
    tested = fields.BooleanField()

    class Meta:
        table = "dm_channel"


class Heartbeat(Model):
    id = fields.BigIntField(primary_key=True)
    shard_id = fields.IntField(unique=True)
    beat_at = fields.FloatField()


class Server(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField(unique=True)
    settings = fields.TextField(null=True)
    left_at = fields.FloatField(null=True)


class BlacklistEntry(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    reason = fields.TextField()
    by = fields.BigIntField(db_index=True)  # 0 once forgotten
    until = fields.FloatField(null=True)
    created_at = fields.FloatField()

    class Meta:
        table = "blacklist_entry"
        unique_together = (("guild_id", "user_id"),)


class SavedCast(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    # Folded here, since SQLite ignores case for ASCII only.
    folded_name = fields.CharField(max_length=400)
    name = fields.TextField()
    ruleset = fields.TextField()
    json = fields.TextField()

    class Meta:
        table = "saved_cast"
        unique_together = (("guild_id", "folded_name"),)


class PingWish(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)

    class Meta:
        table = "ping_wish"
        unique_together = (("guild_id", "user_id"),)


class HouseSet(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    key = fields.CharField(max_length=16)
    json = fields.TextField()

    class Meta:
        table = "house_set"
        unique_together = (("guild_id", "key"),)


class OwnRole(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    role = fields.CharField(max_length=32)
    en = fields.TextField()
    ru = fields.TextField()

    class Meta:
        table = "own_role"
        unique_together = (("guild_id", "role"),)
