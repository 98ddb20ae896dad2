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
    season_id = fields.BigIntField(null=True)
    host_id = fields.BigIntField(null=True)
    theme = fields.TextField(null=True)
    nights = fields.IntField(null=True)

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
    saves = fields.IntField(db_default=0)
    right_votes = fields.IntField(db_default=0)
    best_vote = fields.IntField(null=True)  # the seat that this one named as the best player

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


class Season(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    number = fields.IntField()
    name = fields.TextField()
    started_at = fields.FloatField()
    ended_at = fields.FloatField(null=True)

    class Meta:
        unique_together = (("guild_id", "number"),)


class SeasonStanding(Model):
    """As `Standing`, but everyone starts each season level."""

    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    season_id = fields.BigIntField()
    ruleset = fields.CharField(max_length=32)
    user_id = fields.BigIntField(db_index=True)
    name = fields.TextField()
    games = fields.IntField()
    wins = fields.IntField()
    mu = fields.FloatField()
    sigma = fields.FloatField()

    class Meta:
        table = "season_standing"
        unique_together = (("season_id", "guild_id", "ruleset", "user_id"),)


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
