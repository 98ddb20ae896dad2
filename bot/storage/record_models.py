"""The tables of results and ratings. The notes in `models.py` hold here too."""

from tortoise import fields
from tortoise.models import Model


class Record(Model):
    """A game that counts."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField(unique=True)
    guild_id = fields.BigIntField()
    ruleset = fields.CharField(max_length=32)
    players = fields.IntField()
    winner = fields.TextField()
    called = fields.BooleanField()
    ended_at = fields.FloatField()
    number = fields.BigIntField(null=True)  # as in `Game`

    class Meta:
        indexes = (("guild_id", "game_id"), ("guild_id", "ruleset", "ended_at"))


class Result(Model):
    """One seat of a record. It has no user if it changed hands, or its holder is forgotten."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    seat = fields.IntField()
    user_id = fields.BigIntField(null=True, db_index=True)
    name = fields.TextField()
    role = fields.TextField()
    side = fields.TextField()
    rating_change = fields.IntField()
    removed_for = fields.CharField(max_length=16, null=True)  # for absence, the seat has no user either

    class Meta:
        unique_together = (("game_id", "seat"),)


class Standing(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    ruleset = fields.CharField(max_length=32)
    user_id = fields.BigIntField(db_index=True)
    name = fields.TextField()
    games = fields.IntField()
    wins = fields.IntField()
    mu = fields.FloatField()
    sigma = fields.FloatField()

    class Meta:
        unique_together = (("guild_id", "ruleset", "user_id"),)


class SideTally(Model):
    """How a side has fared in a server's rated games."""

    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    ruleset = fields.CharField(max_length=32)
    side = fields.CharField(max_length=32)
    games = fields.IntField()
    wins = fields.IntField()
    presumed_wins = fields.FloatField()

    class Meta:
        table = "side_tally"
        unique_together = (("guild_id", "ruleset", "side"),)
